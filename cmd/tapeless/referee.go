package main

import (
	"fmt"

	"tapeless/internal/printout"
	"tapeless/rules"
)

func init() { register[refereeCommand]("referee", "Judge the move in a game file.", "Rules") }

type refereeCommand struct {
	File gameFileFlags `embed:""`
}

func (refereeCommand) Help() string {
	return "Exit status: 0 when nothing is broken, 1 when the move has a fault, 2 for bad input."
}

func (c refereeCommand) Run(term console) error {
	game, err := c.File.read(term)
	if err != nil {
		return err
	}
	if game.Move == nil {
		return fmt.Errorf("%s has no move to judge; add one, as in move: {unit: Guard, steps: [{id: g1, x: 16, y: 12}]}, or use tapeless check", c.File.Game)
	}
	ruling, err := rules.Referee(game.Table, *game.Move)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File.Game, err)
	}
	return c.File.finish(term, ruling, printout.Ruling(game.Table, *game.Move, ruling, c.File.CM), ruling.Alarm())
}

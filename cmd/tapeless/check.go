package main

import (
	"slices"

	"tapeless/internal/printout"
	"tapeless/rules"
)

func init() { register[checkCommand]("check", "Judge coherency and command in a game file.", "Rules") }

type checkCommand struct {
	File gameFileFlags `embed:""`
}

func (checkCommand) Help() string {
	return "Exit status: 0 when nothing is broken, 1 when a unit is out of coherency, 2 for bad input."
}

func (c checkCommand) Run(term console) error {
	game, err := c.File.read(term)
	if err != nil {
		return err
	}
	report := rules.Check(game.Table)
	return c.File.finish(term, report, printout.Report(game.Table, report, c.File.CM), slices.ContainsFunc(report.Units, rules.UnitReport.Alarm))
}

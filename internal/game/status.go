package game

import (
	"errors"
	"fmt"

	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
)

func (g *Game) setStatus(c *command.SetStatus) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	return g.changeStatus(u, c.Status, c.Transport)
}

// changeStatus puts a unit somewhere off the table, or back where it last stood.
func (g *Game) changeStatus(u *state.Unit, status, transportID string) error {
	whereabouts := map[string]string{state.OnTable: "on the table", state.InReserve: "in reserve", state.Embarked: "embarked", state.Destroyed: "destroyed"}
	if whereabouts[status] == "" {
		return fmt.Errorf("there is no status %.40q; choose table, reserve, embarked or destroyed", status)
	}
	if transportID != "" && (status != state.Embarked || transportID == u.ID || g.Unit(transportID) == nil) {
		return errors.New("a transport is another unit in the game, and goes with the status embarked")
	}
	g.log.Note(timeline.Command, u.Name+" is "+whereabouts[status])
	if status == state.OnTable {
		back := g.Members(u.ID, state.Withdrawn)
		if len(back) == 0 && g.Status(u) == state.Destroyed {
			back = g.Members(u.ID, state.Casualty)
		}
		u.Status, u.Transport = "", ""
		for _, m := range back {
			g.keep(g.Piece(m))
		}
		return nil
	}
	// A character that was lifted with its unit has gone the same way.
	for _, party := range list.Filter(g.Units, func(other *state.Unit) bool {
		return other == u || other.AttachedTo == u.ID && other.Status == state.Lifted
	}) {
		g.withdraw(party, status)
		party.Transport = transportID
		for _, m := range g.Members(party.ID, state.Withdrawn) {
			g.Board.Release(g.Piece(m))
		}
	}
	return nil
}

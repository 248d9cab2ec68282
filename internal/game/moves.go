package game

import (
	"errors"
	"fmt"

	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/rules"
)

func (g *Game) chooseUnit(c *command.Choose) error {
	u, err := g.namedUnit(c.Unit)
	if err == nil {
		g.choose(g.Body(u), c.Chosen == nil || *c.Chosen)
	}
	return err
}

// choose makes u its side's one chosen unit, or stops it being that.
func (g *Game) choose(u *state.Unit, chosen bool) {
	g.focus.Chosen = list.Without(g.focus.Chosen, func(id string) bool {
		other := g.Unit(id)
		return other == nil || other == u || chosen && other.Side == u.Side
	})
	if chosen {
		g.focus.Chosen = list.With(g.focus.Chosen, u.ID)
	}
}

func (g *Game) declare(c *command.Declare) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	u = g.Body(u)
	said := g.referee().DeclarationFor(u)
	if c.Pace != nil {
		if said.Pace = rules.Pace(*c.Pace); said.Pace != "" && said.Pace != rules.Advance && said.Pace != rules.Double {
			return fmt.Errorf("there is no pace %.40q; choose advance or double", *c.Pace)
		}
	}
	if c.Assault != nil {
		// Switching it off withdraws the declaration: a leader that ends in contact has assaulted all the same.
		if said.Assault = nil; *c.Assault {
			said.Assault = c.Assault
		}
	}
	assign(&said.Limit, c.Limit)
	assign(&said.KeepOut, c.KeepOut)
	g.LastMoved = u.ID
	g.choose(u, true)
	g.log.Note(timeline.Command, u.Name+" declares its move")
	return nil
}

func (g *Game) endMove() error {
	if reason := g.Board.Stale(); reason != "" {
		return errors.New("a move cannot be judged now: " + reason)
	}
	g.referee().EndOpenMoves()
	return nil
}

func (g *Game) waive(c *command.Waive) error {
	call := g.Call(c.Call)
	switch {
	case call == nil:
		return state.Unknown("call", c.Call)
	case call.Status == state.CallMended:
		return errors.New("that fault has been mended already")
	case call.Status != state.CallWaived:
		call.Status = state.CallWaived
		g.log.Note(timeline.Command, "Waived: "+g.Read(call.Words))
	}
	return nil
}

package game

import (
	"errors"
	"slices"

	"tapeless/internal/game/command"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
)

func (g *Game) measure(c *command.Measure) error {
	g.focus.Tape = [2]string{c.From, c.To}
	if c.From == "" && c.To == "" {
		return nil
	}
	for _, id := range g.focus.Tape {
		if len(show.TapeEnd(&g.State, id)) == 0 {
			return state.Unknown("model or unit on the table", id)
		}
	}
	return nil
}

func (g *Game) setRings(c *command.SetRings) error {
	p, err := g.namedPiece(c.Model)
	if err != nil {
		return err
	}
	g.Rings = list.Without(g.Rings, func(r state.Ring) bool { return r.Model == p.ID })
	if len(c.Ranges) > 0 {
		g.Rings = list.With(g.Rings, state.Ring{Model: p.ID, Ranges: slices.Compact(slices.Sorted(slices.Values(c.Ranges)))})
	}
	if len(c.Ranges) > state.MaxRanges || len(g.Rings) > state.MaxRinged {
		return errors.New("at most 20 models can have rings, and 8 each; take some off first")
	}
	g.log.Note(timeline.Command, "The rings on "+g.NameOf(p.ID)+" are changed")
	return nil
}

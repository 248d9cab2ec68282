package game

import (
	"fmt"
	"slices"

	"tapeless/internal/game/command"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/models"
	"tapeless/rules"
)

func (g *Game) agree(c *command.Agree) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	u = g.Body(u)
	before := len(g.Agreements)
	// Settling one pair can bring the next close one to light, as when a model needs two neighbours.
	for added := true; added && len(g.Agreements) < state.MaxModels; {
		added = g.agreeOn(closePairs(judge.Check(&g.State, u)))
	}
	mv := g.MoveOf(u.ID)
	closeMove := mv != nil && slices.ContainsFunc(judge.Ruling(&g.State, mv).Faults, func(fault rules.Call) bool { return fault.Verdict == rules.Close })
	if closeMove {
		mv.Agreed = true
	} else if len(g.Agreements) == before {
		return fmt.Errorf("%s has no close call to agree on", u.Name)
	}
	g.log.Note(timeline.Command, "The players agree on "+u.Name)
	return nil
}

func (g *Game) agreeOn(pairs [][2]string) (added bool) {
	for _, pair := range pairs {
		a, b := g.Board.Piece(pair[0]), g.Board.Piece(pair[1])
		known := slices.ContainsFunc(g.Agreements, func(agreed state.Agreement) bool {
			return agreed.Models == pair || agreed.Models == [2]string{pair[1], pair[0]}
		})
		if a != nil && b != nil && !known {
			g.Agreements = append(g.Agreements, state.Agreement{Models: pair, Places: [2]models.Point{a.Apparent(), b.Apparent()}})
			added = true
		}
	}
	return added
}

func closePairs(report rules.UnitReport) [][2]string {
	var pairs [][2]string
	for _, link := range report.Links {
		if link.Verdict == rules.Close {
			pairs = append(pairs, [2]string{link.A, link.B})
		}
	}
	for _, call := range report.Calls {
		if call.Verdict == rules.Close {
			pairs = append(pairs, [2]string{call.Model, call.Other})
		}
	}
	for _, m := range report.Models {
		if m.Command == rules.Close {
			pairs = append(pairs, [2]string{m.ID, report.Leader})
		}
	}
	return pairs
}

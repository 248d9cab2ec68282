package game

import (
	"fmt"
	"slices"

	"tapeless/models"
	"tapeless/rules"
)

// agreement records that the players count two models as within a limit, for as long as both stand still.
type agreement struct {
	Models [2]string       `json:"models"`
	Places [2]models.Point `json:"places"`
}

func (s *State) holds(agreed agreement) bool {
	for i, id := range agreed.Models {
		if m := s.model(id); m == nil || m.Fate != alive || m.apparent().Distance(agreed.Places[i]) > remeasured {
			return false
		}
	}
	return true
}

func (g *Game) agree(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	u = g.body(u)
	before := len(g.Agreements)
	// Settling one pair can bring the next close one to light, as when a model needs two neighbours.
	for added := true; added && len(g.Agreements) < maxModels; {
		added = g.agreeOn(closePairs(g.standing(u)))
	}
	mv := g.moveOf(u.ID)
	closeMove := mv != nil && slices.ContainsFunc(g.ruling(mv).Faults, func(fault rules.Call) bool { return fault.Verdict == rules.Close })
	if closeMove {
		mv.Agreed = true
	} else if len(g.Agreements) == before {
		return fmt.Errorf("%s has no close call to agree on", u.Name)
	}
	g.note(kindCommand, "The players agree on "+u.Name)
	return nil
}

func (s *State) agreeOn(pairs [][2]string) (added bool) {
	for _, pair := range pairs {
		a, b := s.model(pair[0]), s.model(pair[1])
		known := slices.ContainsFunc(s.Agreements, func(agreed agreement) bool {
			return agreed.Models == pair || agreed.Models == [2]string{pair[1], pair[0]}
		})
		if a != nil && b != nil && !known {
			s.Agreements = append(s.Agreements, agreement{pair, [2]models.Point{a.apparent(), b.apparent()}})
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

package game

import (
	"errors"
	"slices"

	"tapeless/internal/game/match"
	"tapeless/internal/game/suggest"
	"tapeless/internal/game/view"
	"tapeless/models"
)

// A base on its own is offered as a unit only from this size: a smaller one is more often a token than a hero.
const smallestLoner models.Millimetres = 50

func (s *State) groupsOf(free []*model) [][]*model {
	var groups [][]*model
	for _, indexes := range suggest.Groups(s.basesOf(free)) {
		group := make([]*model, len(indexes))
		for i, index := range indexes {
			group[i] = free[index]
		}
		groups = append(groups, group)
	}
	return groups
}

func (s *State) suggestions() []view.Suggestion {
	groups := s.groupsOf(s.loose())
	if len(groups) == 0 {
		return []view.Suggestion{}
	}
	sides := s.likelySides(groups)
	listed := filter(s.Units, func(u *unit) bool { return s.status(u) == waiting && u.ID != s.Deploying })
	partners := match.Nearest(len(groups), len(listed), func(i, j int) float64 { return misfit(listed[j], groups[i], sides[i]) })
	suggestions := []view.Suggestion{}
	var names []string
	for i, group := range groups {
		bases := s.basesOf(group)
		suggestion := view.Suggestion{
			ID: group[0].ID, Models: idsOf(group), Side: sides[i], Leader: group[suggest.Leader(bases)].ID, Area: around(bases),
		}
		switch {
		case partners[i] != match.None:
			u := listed[partners[i]]
			suggestion.Unit, suggestion.Name, suggestion.Side = u.ID, u.Name, u.Side
		case len(group) > 1 || group[0].base().Length >= smallestLoner:
			suggestion.Name = s.freshName(sides[i], names)
		default:
			continue
		}
		names = append(names, suggestion.Name)
		suggestions = append(suggestions, suggestion)
	}
	return suggestions
}

// misfit is how unlikely it is that a group of bases is a unit from a list.
func misfit(u *unit, group []*model, side string) float64 {
	short := float64(u.Size-len(group)) / float64(max(1, u.Size))
	if short > 0.3 || short < -0.2 {
		return match.Never
	}
	cost := max(short, -short)
	if u.Base != nil {
		if others := without(group, func(m *model) bool { return suggest.SimilarSize(*u.Base, m.base()) }); 2*len(others) > len(group) {
			return match.Never
		}
	}
	if u.Side != side {
		cost += 0.1
	}
	return cost
}

// likelySides guesses each group's side from its paint and its place, and from the units that there are.
func (s *State) likelySides(groups [][]*model) []string {
	var bands []suggest.Band
	for _, group := range groups {
		bands = append(bands, suggest.BandOf(s.basesOf(group), match.None))
	}
	armies := s.armies()
	for i := range s.Units {
		side := slices.Index(armies[:], s.Units[i].Side)
		if living := s.members(s.Units[i].ID, alive); side >= 0 && len(living) > 0 {
			bands = append(bands, suggest.BandOf(s.basesOf(living), side))
		}
	}
	sides := make([]string, len(groups))
	for i, side := range suggest.Sides(bands)[:len(groups)] {
		sides[i] = armies[side]
	}
	return sides
}

// armies returns the two sides that a new unit is likely to be on: those that have units come first.
func (s *State) armies() [2]string {
	var used, unused []string
	for _, side := range s.Sides {
		if find(s.Units, func(u *unit) bool { return u.Side == side.ID }) != nil {
			used = append(used, side.ID)
		} else {
			unused = append(unused, side.ID)
		}
	}
	return [2]string(append(used, unused...))
}

// around returns a loop about some bases.
func around(bases []suggest.Base) view.Area {
	const corners, margin = 24, 0.3
	middle := suggest.BandOf(bases, 0).Centre
	area := view.Area{X: rounded(middle.X), Y: rounded(middle.Y)}
	for i := range corners {
		outwards := models.Point{X: 1}.Turn(360 * float64(i) / corners)
		reach := func(p models.Point) models.Inches { return p.X*outwards.X + p.Y*outwards.Y }
		var furthest models.Point
		for j, base := range bases {
			if rim := base.Centre.Add(outwards.Scale(float64(base.Base.Radius() + margin))); j == 0 || reach(rim) > reach(furthest) {
				furthest = rim
			}
		}
		area.Outline = append(area.Outline, roundedPoint(furthest))
	}
	return area
}

func (g *Game) acceptSuggestions(c *command) error {
	accepted := g.suggestions()
	if len(c.Suggestions) > 0 {
		for _, id := range c.Suggestions {
			if !slices.ContainsFunc(accepted, func(offered view.Suggestion) bool { return offered.ID == id }) {
				return unknown("suggestion", id)
			}
		}
		accepted = without(accepted, func(offered view.Suggestion) bool { return !slices.Contains(c.Suggestions, offered.ID) })
	}
	if len(accepted) == 0 && (!c.Start || len(g.Units) == 0) {
		return errors.New("no units are suggested; put models on the table, or draw round some")
	}
	g.note(kindCommand, "Confirmed: "+count(len(accepted), "unit"))
	for _, suggestion := range accepted {
		u := g.unit(suggestion.Unit)
		if u == nil {
			u = g.addUnit()
			if u.Side = suggestion.Side; c.Side == nil {
				u.Name = suggestion.Name
			}
		}
		if err := g.describe(u, &c.profile); err != nil {
			return err
		}
		g.enlistAll(g.modelsOf(suggestion.Models), u)
		c.made = u.ID
	}
	if c.Start && g.Phase == deployment {
		return g.goTo(1, movement)
	}
	return nil
}

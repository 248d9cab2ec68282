package game

import (
	"cmp"
	"fmt"
	"slices"

	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
)

func (g *Game) addUnits(c *command.AddUnits) error {
	side := g.Sides[0].ID
	if c.Side != nil && *c.Side != "" {
		side = g.SideFor(*c.Side)
	}
	label, earlier := "", []string(nil)
	if c.List != nil {
		label, earlier = g.earlierList(side, c)
	}
	ids := make([]string, len(c.Units))
	for _, stem := range []func(string) string{func(name string) string { return name }, state.WithoutLetter} {
		for i, listed := range c.Units {
			k := slices.IndexFunc(earlier, func(id string) bool { return listed.Name != nil && stem(g.Unit(id).Name) == stem(*listed.Name) })
			if ids[i] == "" && k >= 0 {
				ids[i] = earlier[k]
				earlier = slices.Delete(earlier, k, k+1)
			}
		}
	}
	g.Units = list.Without(g.Units, func(u state.Unit) bool { return slices.Contains(earlier, u.ID) && len(g.AllMembers(u.ID)) == 0 })
	for i := range c.Units {
		if ids[i] == "" {
			ids[i] = g.AddUnit().ID
		}
		u := g.Unit(ids[i])
		u.Side, u.List, u.AttachedTo = side, label, ""
		if err := g.applyProfile(u, &c.Units[i].Profile); err != nil {
			return fmt.Errorf("unit %d: %w", i+1, err)
		}
		u.Listed = true
	}
	for i, listed := range c.Units {
		if listed.AttachTo < 0 || listed.AttachTo > len(c.Units) {
			return fmt.Errorf("unit %d: attach_to is the place of another unit in this list, from 1", i+1)
		}
		if listed.AttachTo > 0 {
			if err := g.join(g.Unit(ids[i]), g.Unit(ids[listed.AttachTo-1])); err != nil {
				return err
			}
		}
	}
	g.recallLooks(label, ids)
	g.log.Note(timeline.Command, "Ready to deploy: "+state.Count(len(c.Units), "unit"))
	return nil
}

// earlierList finds the side's list of which this is a correction: one of the same name, or with half of the same units.
// Any other is an ally's.
func (g *Game) earlierList(side string, c *command.AddUnits) (label string, units []string) {
	for _, candidate := range list.Filter(g.Units, func(u *state.Unit) bool { return u.Side == side && u.List != "" }) {
		fellows := list.Filter(g.Units, func(u *state.Unit) bool { return u.Side == side && u.List == candidate.List })
		shared := list.Filter(c.Units, func(listed *command.ListedUnit) bool {
			return listed.Name != nil && slices.ContainsFunc(fellows, func(u *state.Unit) bool { return state.WithoutLetter(u.Name) == state.WithoutLetter(*listed.Name) })
		})
		if candidate.List == *c.List || 2*len(shared) >= min(len(fellows), len(c.Units)) {
			return cmp.Or(*c.List, candidate.List), list.Map(fellows, func(u *state.Unit) string { return u.ID })
		}
	}
	return cmp.Or(*c.List, g.NewID("list")), nil
}

package muster

import (
	"errors"
	"fmt"
	"slices"

	"tapeless/rules/fod"
)

// choice is a unit that can be picked, with the points of any squads that share its slot.
type choice struct {
	id int
	fod.Unit
}

func (s *seat) choices() []choice {
	squadPoints := map[int]float64{}
	for _, unit := range s.Collection {
		squadPoints[unit.InSlotOf] += unit.Points
	}
	var all []choice
	for _, unit := range s.Collection {
		if unit.InSlotOf == 0 {
			all = append(all, choice{unit.ID, fod.Unit{Role: unit.Role, Points: unit.Points + squadPoints[unit.ID]}})
		}
	}
	return all
}

func (s *seat) canPick(id int) bool {
	return slices.ContainsFunc(s.Collection, func(unit Unit) bool { return unit.ID == id && unit.InSlotOf == 0 })
}

func (c *chart) pick(s *seat, picks []int) error {
	if c.inForce(s) == nil {
		return errNoRoll
	}
	picks = slices.Compact(slices.Sorted(slices.Values(picks)))
	for _, id := range picks {
		if !s.canPick(id) {
			return fmt.Errorf("your collection has no choice with the id %d: load the page again", id)
		}
	}
	s.Picks = picks
	return nil
}

func (c *chart) suggest(s *seat) error {
	dice := c.inForce(s)
	if dice == nil {
		return errNoRoll
	}
	choices := s.choices()
	var collection []fod.Unit
	for _, each := range choices {
		collection = append(collection, each.Unit)
	}
	places, err := fod.Suggest(collection, dice.Choices, c.Terms.Points)
	if err != nil && s.Revealed {
		return fmt.Errorf("%w. Change your collection, or agree a new game with your opponent", err)
	}
	if err != nil {
		return fmt.Errorf("%w. Change your collection, or roll again in the open", err)
	}
	s.Picks = nil
	for _, place := range places {
		s.Picks = append(s.Picks, choices[place].id)
	}
	return nil
}

// fit is how the seat's picks stand against its roll.
func (c *chart) fit(s *seat) (fod.Fit, error) {
	dice := c.inForce(s)
	if dice == nil {
		return fod.Fit{}, errNoRoll
	}
	var army []fod.Unit
	for _, each := range s.choices() {
		if slices.Contains(s.Picks, each.id) {
			army = append(army, each.Unit)
		}
	}
	return fod.Check(army, dice.Choices, c.Terms.Points)
}

func (c *chart) send(s *seat, table Table) error {
	fit, err := c.fit(s)
	switch {
	case err != nil:
		return err
	case !fit.Fits:
		return errors.New("the army does not fit the roll and the points: fill exactly the rolled slots")
	case !s.Revealed:
		return errors.New("the army on the table would give your roll away: reveal it first")
	}
	army := slices.DeleteFunc(slices.Clone(s.Collection), func(unit Unit) bool {
		return !slices.Contains(s.Picks, unit.ID) && !slices.Contains(s.Picks, unit.InSlotOf)
	})
	s.Sent = true
	return deliver(c.sideOf(s), "the force chart", army, table)
}

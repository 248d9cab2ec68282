package muster

import (
	"errors"
	"fmt"
	"slices"

	"tapeless/internal/roster"
	"tapeless/models"
	"tapeless/rules/fod"
)

const maxMove = 99

// Facts are what a list may lack and a player can tell. Each is empty while it is unknown.
type Facts struct {
	Models int           `json:"models,omitempty"`
	Role   fod.Role      `json:"role,omitempty"`
	Move   models.Inches `json:"mv,omitempty"`
	// Ld is the house rules' Leadership. It never comes from a list.
	Ld   int         `json:"ld,omitempty"`
	Base models.Base `json:"base_mm,omitzero"`
	// Hull is set for models that have no base. It is told and remembered as the base is.
	Hull bool        `json:"hull,omitempty"`
	Kind models.Kind `json:"kind,omitempty"`
}

// Unit is a unit of an imported army or of a collection.
type Unit struct {
	// ID is unique in its army or collection, from 1.
	ID       int     `json:"id"`
	Name     string  `json:"name"`
	Nickname string  `json:"nickname,omitempty"`
	Label    string  `json:"label,omitempty"`
	Points   float64 `json:"points"`
	Leader   string  `json:"leader,omitempty"`
	Facts
	Datasheet  models.Datasheet `json:"datasheet,omitzero"`
	Reinforced bool             `json:"reinforced,omitempty"`
	// AttachedTo is the ID of the unit that this character has joined.
	AttachedTo int `json:"attached_to,omitempty"`
	// InSlotOf is the ID of the unit whose choice this one shares, as a platoon's squads do.
	InSlotOf int `json:"in_slot_of,omitempty"`
	// Told names the facts that came from a player and not from the list. Those are remembered.
	Told []string `json:"told,omitempty"`
	// Filled names the facts that came from the unit's datasheet or battle profile.
	Filled []string `json:"filled,omitempty"`
}

// unitsOf makes one unit of each combined pair in a list.
func unitsOf(list roster.List) []Unit {
	units := make([]Unit, len(list.Units))
	for i, entry := range list.Units {
		units[i] = Unit{
			ID: i + 1, Name: entry.Name, Nickname: entry.Nickname, Label: entry.Label, Points: entry.Points, Leader: entry.Leader,
			Facts:      Facts{Models: entry.Models, Role: entry.Role(), Move: entry.Move, Base: entry.Base},
			Reinforced: entry.Reinforced, AttachedTo: entry.AttachedTo, InSlotOf: entry.InSlotOf,
		}
	}
	mergedInto := map[int]int{}
	for i, entry := range list.Units {
		if entry.CombinedWith == 0 || list.Units[entry.CombinedWith-1].CombinedWith != 0 {
			continue
		}
		units[entry.CombinedWith-1].Models += entry.Models
		units[entry.CombinedWith-1].Points += entry.Points
		mergedInto[i+1] = entry.CombinedWith
	}
	for i := range units {
		if host, merged := mergedInto[units[i].AttachedTo]; merged {
			units[i].AttachedTo = host
		}
	}
	return slices.DeleteFunc(units, func(unit Unit) bool { return mergedInto[unit.ID] != 0 })
}

// checked cleans units that a page has sent, and drops links to units that are not among them.
func checked(units []Unit) ([]Unit, error) {
	if len(units) > roster.MaxUnits {
		return nil, fmt.Errorf("that makes %d units and the limit is %d: remove some", len(units), roster.MaxUnits)
	}
	units = slices.Clone(units)
	byID := map[int]Unit{}
	for i := range units {
		unit := &units[i]
		for _, name := range []*string{&unit.Name, &unit.Nickname, &unit.Label, &unit.Leader} {
			*name = roster.CleanName(*name)
		}
		if unit.Name == "" {
			return nil, errors.New("a unit has no name: give it one")
		}
		if err := unit.validate(); err != nil {
			return nil, fmt.Errorf("%s: %w", unit.Name, err)
		}
		if _, repeated := byID[unit.ID]; repeated || unit.ID < 1 {
			return nil, fmt.Errorf("%s has the id %d: give each unit a different one, from 1", unit.Name, unit.ID)
		}
		byID[unit.ID] = *unit
	}
	for i := range units {
		if host, found := byID[units[i].AttachedTo]; !found || host.AttachedTo != 0 {
			units[i].AttachedTo = 0
		}
		if head, found := byID[units[i].InSlotOf]; !found || head.InSlotOf != 0 {
			units[i].InSlotOf = 0
		}
	}
	return units, nil
}

func (u *Unit) validate() error {
	role, onChart := fod.ParseRole(string(u.Role))
	switch {
	case u.Role != "" && !onChart:
		return fmt.Errorf("%q is not on the force chart: use hq, elite, troop, fast, heavy or none", u.Role)
	case u.Models < 0 || u.Models > roster.MaxModels:
		return fmt.Errorf("give 1 to %d models", roster.MaxModels)
	case u.Points < 0 || u.Points > roster.MaxPoints:
		return fmt.Errorf("give 0 to %d points", roster.MaxPoints)
	case u.Move < 0 || u.Move > maxMove:
		return fmt.Errorf("give a Move of up to %d in", maxMove)
	case u.Ld < 0 || u.Ld > models.MaxLd:
		return fmt.Errorf("the house rules' Ld is from 1 to %d, and is not the Leadership in the list", models.MaxLd)
	case u.Base.Shape == models.Hull:
		return errors.New("give a round, oval or rectangular base; for a model without one, give \"hull\": true")
	case u.Kind != "" && !slices.Contains(models.Kinds(), u.Kind):
		return fmt.Errorf("%q is not a kind of unit: use standard, knights, grun or swarm", u.Kind)
	}
	u.Role, u.Hull = role, u.Hull && u.Base.Length == 0
	return checkDatasheet(u.Datasheet)
}

package muster

import (
	"errors"
	"fmt"
	"slices"

	"tapeless/internal/datasheet"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/internal/roster"
	"tapeless/models"
)

// lookUp fills the gaps that the list and the players have left in an army's units.
func lookUp(units []Unit, army datasheet.Army) {
	army.Units = list.Map(units, func(unit Unit) datasheet.Unit {
		return datasheet.Unit{Name: unit.Name, Label: unit.Label, Points: unit.Points}
	})
	for i, found := range datasheet.Look(army) {
		units[i].Filled = units[i].fill(Facts{Models: found.Models, Move: found.Move, Base: found.Base, Hull: found.Hull})
		units[i].Datasheet = found.Datasheet
	}
}

func checkDatasheet(sheet models.Datasheet) error {
	names, figures := slices.Clone(sheet.Keywords), []float64{float64(sheet.Wounds)}
	if sheet.Control != nil {
		figures = append(figures, float64(*sheet.Control))
	}
	for _, weapon := range sheet.Weapons {
		names, figures = append(names, weapon.Name), append(figures, float64(weapon.Range))
	}
	for _, aura := range sheet.Auras {
		names, figures = append(names, aura.Name), append(figures, float64(aura.Range))
	}
	switch {
	case max(len(sheet.Keywords), len(sheet.Weapons), len(sheet.Auras)) > state.MaxEntries:
		return fmt.Errorf("give up to %d each of keywords, weapons and auras", state.MaxEntries)
	case slices.Min(figures) < 0 || slices.Max(figures) > state.MaxChange:
		return fmt.Errorf("give wounds, Objective Control and ranges from 0 to %d", state.MaxChange)
	case slices.ContainsFunc(names, func(name string) bool { return name == "" || name != roster.CleanName(name) }):
		return errors.New("give each keyword, weapon and aura a short name on one line")
	}
	return nil
}

// describe gathers what tells a list's game and faction.
func describe(list roster.List) datasheet.Army {
	army := datasheet.Army{Format: list.Format, System: list.System, Heading: list.Factions}
	if army.Heading == nil {
		army.Heading = append([]string{list.Name}, list.About...)
	}
	return army
}

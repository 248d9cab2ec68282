// Package roster reads the army lists that players already have. It tells the format from the content.
package roster

import (
	"encoding/json"
	"fmt"
	"slices"

	"tapeless/models"
	"tapeless/rules/fod"
)

// List is an army list as its file states it.
type List struct {
	Format string `json:"format"`
	Name   string `json:"name,omitempty"`
	// System and Factions are stated only by BattleScribe's and New Recruit's files.
	System   string   `json:"-"`
	Factions []string `json:"-"`
	// About holds a text list's opening lines, such as its faction.
	About []string `json:"about,omitempty"`
	// Points is the total that the list states, or else the sum of its parts. It is nil for a list without points.
	Points *float64 `json:"points"`
	Units  []Unit   `json:"units"`
	// Extras are what the list takes besides its units, such as a spell or a piece of terrain.
	Extras  []Extra  `json:"extras,omitempty"`
	Unread  []Line   `json:"unread,omitempty"`
	Notices []string `json:"notices,omitempty"`
}

// Unit is one entry of a list. Whatever the list does not state is left empty.
type Unit struct {
	Name string
	// Nickname is the name that the player gave the unit in the list's app.
	Nickname string
	Models   int
	// Label is the list's own word for the unit's role.
	Label  string
	Points float64
	Move   models.Inches
	Base   models.Base
	// Leader is the name of the model that leads the unit.
	Leader string
	// Reinforced is set when the unit has twice its usual models.
	Reinforced bool
	// CombinedWith is the place in the list, from 1, of the entry that this one is the other half of.
	CombinedWith int
	// AttachedTo is the place in the list, from 1, of the unit that this character has joined.
	AttachedTo int
	// InSlotOf is the place in the list, from 1, of the unit whose force-chart choice this one shares, as in a platoon.
	InSlotOf int
}

// Extra is a part of a list that is not a unit.
type Extra struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
}

// Line is a line of text that was not understood.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
}

// Role is the unit's place on the force chart, or empty where the chart lacks its label.
func (u Unit) Role() fod.Role {
	if u.CombinedWith != 0 || u.InSlotOf != 0 {
		return fod.NoSlot
	}
	role, _ := fod.ParseRole(u.Label)
	return role
}

// MarshalJSON gives the role the chart's name where it has one, and writes null for an unknown role or size.
func (u Unit) MarshalJSON() ([]byte, error) {
	role := u.Label
	if onChart, ok := fod.ParseRole(u.Label); ok && onChart != fod.NoSlot {
		role = string(onChart)
	}
	return json.Marshal(struct {
		Name         string        `json:"name"`
		Models       *int          `json:"models"`
		Role         *string       `json:"role"`
		Points       float64       `json:"points"`
		Label        string        `json:"label,omitempty"`
		Nickname     string        `json:"nickname,omitempty"`
		Move         models.Inches `json:"mv,omitempty"`
		Base         models.Base   `json:"base_mm,omitzero"`
		Leader       string        `json:"leader,omitempty"`
		Reinforced   bool          `json:"reinforced,omitempty"`
		CombinedWith int           `json:"combined_with,omitempty"`
		AttachedTo   int           `json:"attached_to,omitempty"`
		InSlotOf     int           `json:"in_slot_of,omitempty"`
	}{
		u.Name, orNil(u.Models), orNil(role), u.Points, u.Label, u.Nickname, u.Move, u.Base, u.Leader,
		u.Reinforced, u.CombinedWith, u.AttachedTo, u.InSlotOf,
	})
}

func orNil[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Sum adds up the units and the extras.
func (l List) Sum() float64 {
	sum := 0.0
	for _, unit := range l.Units {
		sum += unit.Points
	}
	for _, extra := range l.Extras {
		sum += extra.Points
	}
	return sum
}

// Warnings is all that a player should be told about the reading: the lines not understood, then the notices.
func (l List) Warnings() []string {
	var lines []string
	for _, line := range l.Unread {
		lines = append(lines, fmt.Sprintf("Line %d was not understood: %s", line.Number, line.Text))
	}
	return slices.Concat(lines, l.Notices)
}

func (l *List) noticef(format string, args ...any) {
	l.Notices = append(l.Notices, fmt.Sprintf(format, args...))
}

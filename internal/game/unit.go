package game

import (
	"slices"
	"strconv"
	"strings"

	"tapeless/internal/game/suggest"
	"tapeless/internal/game/view"
	"tapeless/models"
)

// Where a unit is. Only reserve, embarked, destroyed and lifted are saved; the others follow from its models.
const (
	onTable   = "table"
	waiting   = "waiting"
	lifted    = "lifted"
	inReserve = string(models.InReserve)
	embarked  = string(models.Embarked)
	destroyed = string(models.Destroyed)
)

type unit struct {
	ID        string           `json:"id"`
	Name      string           `json:"name"`
	Side      string           `json:"side"`
	Kind      models.Kind      `json:"kind"`
	Ld        int              `json:"ld"`
	Mv        models.Inches    `json:"mv"`
	Overrides models.Overrides `json:"overrides,omitzero"`
	// Size is its models at full strength, and Listed is set when a list or a player stated it.
	Size       int          `json:"size"`
	Listed     bool         `json:"listed,omitempty"`
	Base       *models.Base `json:"base,omitempty"`
	LeaderName string       `json:"leader_name,omitempty"`
	Points     float64      `json:"points,omitempty"`
	Role       string       `json:"role,omitempty"`

	Leader       string `json:"leader,omitempty"`
	LeaderChosen bool   `json:"leader_chosen,omitempty"`
	AttachedTo   string `json:"attached_to,omitempty"`
	Status       string `json:"status,omitempty"`
	Transport    string `json:"transport,omitempty"`
	Tray         bool   `json:"tray,omitempty"`
	// Slots are the empty places in its tray.
	Slots []models.Point `json:"slots,omitempty"`

	// Doubled is set from a move at the double until the turn ends.
	Doubled bool `json:"doubled,omitempty"`
	// Declared is for its next move.
	Declared declaration `json:"declared,omitzero"`
	// Due is set while its coherency is waiting to be called, and Called lists the rules that have been.
	Due    bool     `json:"due,omitempty"`
	Called []string `json:"called,omitempty"`
}

func (s *State) unit(id string) *unit {
	return find(s.Units, func(u *unit) bool { return u.ID == id })
}

// body returns the unit that u moves and is judged with: its own, unless it is an attached character.
func (s *State) body(u *unit) *unit {
	if host := s.unit(u.AttachedTo); host != nil && s.status(host) == onTable {
		return host
	}
	return u
}

// company returns the living models of u and of the characters attached to it.
func (s *State) company(u *unit) []*model {
	group := s.members(u.ID, alive)
	for _, character := range filter(s.Units, func(other *unit) bool { return other.AttachedTo == u.ID }) {
		if s.body(character) == u {
			group = append(group, s.members(character.ID, alive)...)
		}
	}
	return group
}

func (s *State) status(u *unit) string {
	switch {
	case u.Status != "":
		return u.Status
	case find(s.Models, func(m *model) bool { return m.Unit == u.ID && m.Fate == alive }) != nil:
		return onTable
	case len(s.members(u.ID, withdrawn)) > 0:
		return inReserve
	case len(s.members(u.ID, casualty)) > 0:
		return destroyed
	default:
		return waiting
	}
}

// addUnit adds a unit with the usual profile. Pointers to other units do not survive it.
func (s *State) addUnit() *unit {
	s.Units = append(s.Units, unit{ID: s.newID("u"), Kind: models.Standard, Ld: models.DefaultLd, Mv: models.DefaultMv})
	return &s.Units[len(s.Units)-1]
}

// sideFor returns the ID of the side with that ID or name, adding it if it is new.
func (s *State) sideFor(name string) string {
	if side := find(s.Sides, func(side *view.Side) bool { return strings.EqualFold(side.ID, name) }); side != nil {
		return side.ID
	}
	if side := find(s.Sides, func(side *view.Side) bool { return strings.EqualFold(side.Name, name) }); side != nil {
		return side.ID
	}
	s.Sides = append(s.Sides, view.Side{ID: name, Name: name})
	return name
}

func (s *State) sideName(id string) string {
	if side := find(s.Sides, func(side *view.Side) bool { return side.ID == id }); side != nil {
		return side.Name
	}
	return id
}

// freshName returns a name such as "Red C" that is not taken. A letter keeps its models' names, "Red C 4", clear.
func (s *State) freshName(side string, taken []string) string {
	const letters = 26
	for n := 0; ; n++ {
		name := s.sideName(side) + " " + string(rune('A'+n%letters))
		if n >= letters {
			name += strconv.Itoa(n/letters + 1)
		}
		if !slices.Contains(taken, name) && find(s.Units, func(u *unit) bool { return u.Name == name }) == nil {
			return name
		}
	}
}

// enlist moves a model into a unit, or into none.
func (s *State) enlist(m *model, u *unit) {
	if u != nil && m.Unit == u.ID {
		return
	}
	former := s.unit(m.Unit)
	m.Unit, m.Number, m.Name, m.Fate, m.Offered, m.Away = "", 0, "", alive, false, false
	m.Seat = models.Point{}
	m.Kept = !m.tracked()
	if former != nil {
		s.muster(former)
	}
	if u == nil {
		return
	}
	for _, other := range filter(s.Models, func(other *model) bool { return other.Unit == u.ID }) {
		m.Number = max(m.Number, other.Number)
	}
	m.Unit, m.Number = u.ID, m.Number+1
	u.Status, u.Transport = "", ""
	if u.Base != nil && m.Base == nil && suits(*u.Base, m.Found) {
		m.Base = u.Base
	}
	m.Rest = s.placeOf(m)
	s.muster(u)
}

// suits reports whether a list's base is what the camera found. A leader's larger base is not.
func suits(listed, found models.Base) bool {
	const mistake = 1.1
	return listed.Shape != models.Ellipse ||
		suggest.SimilarSize(listed, found) && max(listed.Length, found.Length) <= mistake*min(listed.Length, found.Length)
}

// muster brings a unit's size and leader up to date with its models.
func (s *State) muster(u *unit) {
	all := filter(s.Models, func(m *model) bool { return m.Unit == u.ID })
	if !u.Listed || len(all) > u.Size {
		u.Size = len(all)
	}
	leader := s.model(u.Leader)
	if u.Leader != "" && (leader == nil || leader.Unit != u.ID) {
		u.Leader, u.LeaderChosen = "", false
	}
	living := s.members(u.ID, alive)
	// Once play begins, a leader that the game guessed is as mortal as one that a player chose.
	guessing := u.Leader == "" || leader.Fate == alive && (s.Phase == deployment || s.Deploying == u.ID)
	if !u.LeaderChosen && guessing && len(living) > 0 {
		u.Leader = living[suggest.Leader(s.basesOf(living))].ID
	}
}

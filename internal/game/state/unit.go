package state

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
	"tapeless/rules"
)

// Where a unit is. Only reserve, embarked, destroyed and lifted are saved; the others follow from its models.
const (
	OnTable   = "table"
	Waiting   = "waiting"
	Lifted    = "lifted"
	InReserve = string(models.InReserve)
	Embarked  = string(models.Embarked)
	Destroyed = string(models.Destroyed)
)

// Unit is a unit's profile, and what it has been doing.
type Unit struct {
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
	Hull       bool         `json:"hull,omitempty"`

	Datasheet models.Datasheet `json:"datasheet,omitzero"`
	// MvGiven is set once a list or a player has stated its Move.
	MvGiven bool     `json:"mv_given,omitempty"`
	Excuses []Excuse `json:"excuses,omitempty"`
	Wounded Wounded  `json:"wounded,omitzero"`
	// Reserved is set from when it is in reserve until it has arrived.
	Reserved bool `json:"reserved,omitempty"`

	Leader       string `json:"leader,omitempty"`
	LeaderChosen bool   `json:"leader_chosen,omitempty"`
	AttachedTo   string `json:"attached_to,omitempty"`
	Status       string `json:"status,omitempty"`
	Transport    string `json:"transport,omitempty"`
	Tray         bool   `json:"tray,omitempty"`

	// Doubled is set from a move at the double until the turn ends.
	Doubled bool `json:"doubled,omitempty"`
	// Declared is for its next move.
	Declared Declaration `json:"declared,omitzero"`
	// Due is set while its coherency is waiting to be called, and TurnEnded if that is for the end of a turn.
	Due       bool `json:"due,omitempty"`
	TurnEnded bool `json:"turn_ended,omitempty"`

	// List names the army list that it came in.
	List string `json:"list,omitempty"`
	// LastGame is how its models looked in its last game.
	LastGame []Likeness `json:"last_game,omitempty"`
}

// StatedMv is 0 while the unit has only the usual Move, which no call may rest on.
func (u *Unit) StatedMv() models.Inches {
	if u.MvGiven || u.Mv != models.DefaultMv {
		return u.Mv
	}
	return 0
}

// Excuse is a fault that an ability allows a unit, and the players' reason.
type Excuse struct {
	Code rules.Code `json:"code"`
	Why  string     `json:"why,omitempty"`
}

// Excused reports whether the unit is never called for a fault.
func (u *Unit) Excused(code rules.Code) bool {
	return slices.ContainsFunc(u.Excuses, func(excuse Excuse) bool { return excuse.Code == code })
}

// Wounded is the wounds that one of a unit's models had lost, when the unit had that many casualties.
type Wounded struct {
	Lost       int `json:"lost"`
	Casualties int `json:"casualties,omitempty"`
}

// Likeness is enough to know a model again by. At is where it was left standing, if it was.
type Likeness struct {
	Base  models.Base   `json:"base"`
	Paint sight.Paint   `json:"paint"`
	At    *models.Point `json:"at,omitempty"`
}

// ForNextGame is a unit as it is before another game, with how its models looked in this one.
func (s *State) ForNextGame(u Unit) Unit {
	u.Listed, u.Leader, u.LeaderChosen, u.Status, u.Transport, u.Reserved = true, "", false, "", "", false
	u.Declared, u.Due, u.Doubled, u.TurnEnded, u.Wounded = Declaration{}, false, false, false, Wounded{}
	if members := s.AllMembers(u.ID); len(members) > 0 {
		u.LastGame = list.Map(members, s.likenessOf)
	}
	return u
}

// Unit returns the one with an ID, or nil.
func (s *State) Unit(id string) *Unit {
	return list.Find(s.Units, func(u *Unit) bool { return u.ID == id })
}

// Body returns the unit that u moves and is judged with: its own, unless it is an attached character.
func (s *State) Body(u *Unit) *Unit {
	if host := s.Unit(u.AttachedTo); host != nil && s.Status(host) == OnTable {
		return host
	}
	return u
}

// BodyOf is the Body of a model's unit.
func (s *State) BodyOf(m *Model) *Unit { return s.Body(s.Unit(m.Unit)) }

// HasLeader reports whether a unit's leader is alive and in play.
func (s *State) HasLeader(u *Unit) bool {
	leader := s.Model(u.Leader)
	return leader != nil && s.AliveInPlay(leader)
}

// Company returns the living models of u and of the characters attached to it.
func (s *State) Company(u *Unit) []*Model {
	group := s.Members(u.ID, Alive)
	for _, character := range list.Filter(s.Units, func(other *Unit) bool { return other.AttachedTo == u.ID }) {
		if s.Body(character) == u {
			group = append(group, s.Members(character.ID, Alive)...)
		}
	}
	return group
}

// CompanyInPlay is Company without the models that stand out of play.
func (s *State) CompanyInPlay(u *Unit) []*Model {
	return list.Without(s.Company(u), func(m *Model) bool { return !s.AliveInPlay(m) })
}

// Status says where a unit is.
func (s *State) Status(u *Unit) string {
	switch {
	case u.Status != "":
		return u.Status
	case list.Find(s.Models, func(m *Model) bool { return m.Unit == u.ID && m.Fate == Alive }) != nil:
		return OnTable
	case len(s.Members(u.ID, Withdrawn)) > 0:
		return InReserve
	case len(s.Members(u.ID, Casualty)) > 0:
		return Destroyed
	default:
		return Waiting
	}
}

// AddUnit adds a unit with the usual profile. Pointers to other units do not survive it.
func (s *State) AddUnit() *Unit {
	s.Units = append(s.Units, Unit{ID: s.NewID("u"), Kind: models.Standard, Ld: models.DefaultLd, Mv: models.DefaultMv})
	return &s.Units[len(s.Units)-1]
}

// SideNamed returns the side with that ID or name, or nil.
func (s *State) SideNamed(name string) *Side {
	return cmp.Or(
		list.Find(s.Sides, func(side *Side) bool { return strings.EqualFold(side.ID, name) }),
		list.Find(s.Sides, func(side *Side) bool { return strings.EqualFold(side.Name, name) }))
}

// SideFor returns the ID of the side with that ID or name, adding it if it is new.
func (s *State) SideFor(name string) string {
	if side := s.SideNamed(name); side != nil {
		return side.ID
	}
	s.Sides = append(s.Sides, Side{ID: name, Name: name})
	return name
}

// SideName is what the players call a side.
func (s *State) SideName(id string) string {
	if side := list.Find(s.Sides, func(side *Side) bool { return side.ID == id }); side != nil {
		return side.Name
	}
	return id
}

var unnamedList = regexp.MustCompile(`^(list[0-9]+)?$`)

// ListName is the name of a side's army list, or empty if it has none with a name.
func (s *State) ListName(side string) string {
	if u := list.Find(s.Units, func(u *Unit) bool { return u.Side == side && !unnamedList.MatchString(u.List) }); u != nil {
		return u.List
	}
	return ""
}

// FreshName returns a name such as "Red C" that is not taken.
func (s *State) FreshName(side string, taken []string) string {
	for n := 0; ; n++ {
		name := WithLetter(s.SideName(side), n)
		if !slices.Contains(taken, name) && list.Find(s.Units, func(u *Unit) bool { return u.Name == name }) == nil {
			return name
		}
	}
}

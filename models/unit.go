package models

import "strings"

// Model is one miniature on the table.
type Model struct {
	// ID is unique in a game.
	ID string
	// Name is what a call names it by, such as "Guard 7". It may be empty.
	Name string
	// Tray names the movement tray that it stands in, if any.
	Tray string
	Footprint
}

// Label is the model's name, or its ID if it has none.
func (m Model) Label() string {
	if m.Name != "" {
		return m.Name
	}
	return m.ID
}

// Kind says what a unit does about its leader. The zero value counts as Standard.
type Kind string

// The kinds of unit.
const (
	Standard Kind = "standard"
	Knights  Kind = "knights"
	Grun     Kind = "grun"
	Swarm    Kind = "swarm"
)

// Kinds lists every kind of unit.
func Kinds() []Kind { return []Kind{Standard, Knights, Grun, Swarm} }

// Status says where a unit is when it is not on the table.
type Status string

// The places where a unit can be.
const (
	OnTable   Status = ""
	InReserve Status = "reserve"
	Embarked  Status = "embarked"
	Destroyed Status = "destroyed"
)

// The profile of a unit that states none, and the ends of the Leadership scale.
const (
	DefaultLd        = 3
	DefaultMv Inches = 6
	MinLd            = 1
	MaxLd            = 6
)

// Unit is a group of models that keep together.
type Unit struct {
	// ID tells apart units of one name. It may be empty: see Key.
	ID   string
	Name string
	// Side is any text. Units of other sides are enemies.
	Side string
	// Ld is the base Leadership, from MinLd to MaxLd. Zero counts as DefaultLd.
	Ld   int
	Mv   Inches
	Kind Kind
	// Leader is a model's ID. If no living model has it, the leader is dead.
	Leader string
	// Models are the living ones.
	Models []Model
	Status Status
	// Transport is the Key of the unit that an Embarked unit rides in.
	Transport string
	// AttachedTo is the Key of the unit that this character has joined, and whose model it then counts as.
	AttachedTo string
	Overrides  Overrides
	Datasheet  Datasheet
}

// Key is what other units and moves refer to u by: its ID, or its name if it has none.
func (u Unit) Key() string {
	if u.ID != "" {
		return u.ID
	}
	return u.Name
}

// IsEnemyOf reports whether the two units are on different sides, whatever their letter case.
func (u Unit) IsEnemyOf(other Unit) bool { return !strings.EqualFold(u.Side, other.Side) }

// Rim says where command is measured from on a leader whose base is wider than her troops'.
type Rim string

// The places to measure command from. The zero value counts as RimInside.
const (
	RimInside  Rim = "inside"
	RimOutside Rim = "outside"
)

// Overrides are the figures in which a unit, or a whole game, departs from its rule set. Nil leaves one alone.
type Overrides struct {
	Link *Inches `json:"link,omitempty"`
	// Neighbours holds for a unit of any size.
	Neighbours  *int    `json:"neighbours,omitempty"`
	Connected   *bool   `json:"connected,omitempty"`
	Spread      *Inches `json:"spread,omitempty"`
	LeaderRange *Inches `json:"leader_range,omitempty"`
	Vertical    *Inches `json:"vertical,omitempty"`
	Engagement  *Inches `json:"engagement,omitempty"`
	LeaderRim   *Rim    `json:"leader_rim,omitempty"`
}

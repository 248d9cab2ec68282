// Package state is a game as it is saved, with the questions that can be answered from that alone.
// Where each model stands is the board's to say; here are its unit, its name and its fate.
package state

import (
	"crypto/rand"
	"encoding/hex"
	"slices"
	"strconv"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// Version is that of State's JSON. See docs/reference/stored-formats.md.
const Version = 2

// State is everything about a game that is saved.
// Lists within its items are replaced, never changed, so a copy need only go one level deep.
type State struct {
	Version  int       `json:"version"`
	GameID   string    `json:"game"`
	Started  time.Time `json:"started"`
	Title    string    `json:"title,omitempty"`
	Settings Settings  `json:"settings"`
	Sides    []Side    `json:"sides"`
	Turn     int       `json:"turn"`
	Phase    string    `json:"phase"`
	Play     Play      `json:"play,omitzero"`
	// Ended is set from when the players end the game until it is resumed.
	Ended bool `json:"ended,omitempty"`
	// Serial is the last number used in an ID.
	Serial int `json:"serial"`

	Board board.Board `json:"board"`
	board.Terrain

	Models    []Model    `json:"models,omitempty"`
	Units     []Unit     `json:"units,omitempty"`
	Deploying string     `json:"deploying,omitempty"`
	Mixups    []Mixup    `json:"mixups,omitempty"`
	Newcomers []Newcomer `json:"newcomers,omitempty"`

	// Moves holds each unit's latest move of this phase, in the order in which they began.
	Moves      []Move      `json:"moves,omitempty"`
	LastMoved  string      `json:"last_moved,omitempty"`
	Calls      []Call      `json:"calls,omitempty"`
	Agreements []Agreement `json:"agreements,omitempty"`

	Rings      []Ring      `json:"rings,omitempty"`
	Objectives []Objective `json:"objectives,omitempty"`
	Mission    Mission     `json:"mission,omitzero"`
	PutBack    PutBack     `json:"put_back,omitzero"`

	Scores    []Score    `json:"scores,omitempty"`
	Spendings []Spending `json:"spendings,omitempty"`
	Clock     Clock      `json:"clock,omitzero"`

	// HeightForRig is a measured height of the camera that is on its way to the rig, which keeps it.
	// It comes from a command, a game file or a version 1 game.
	HeightForRig *models.Inches `json:"-"`
	Memo         Memo           `json:"-"`
}

// Side is a player or a team.
type Side struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Army string `json:"army,omitempty"`
}

// Settings are the players' choices.
type Settings struct {
	// Ruleset is a copy, so that a game stays readable when a club's file has changed or gone.
	Ruleset        rules.Set        `json:"ruleset"`
	Overrides      models.Overrides `json:"overrides,omitzero"`
	Centimetres    bool             `json:"centimetres,omitempty"`
	MoveEndsAfterS float64          `json:"move_ends_after_s"`
	// RulesetChosen is set once the players have said what they are playing.
	RulesetChosen bool `json:"ruleset_chosen,omitempty"`
	ManualTurns   bool `json:"manual_turns,omitempty"`
}

// Mixup is a group of models that the players have been asked to tell apart.
type Mixup struct {
	ID     string   `json:"id"`
	Models []string `json:"models"`
}

// Newcomer is a base that arrived during the game, and has not been claimed or waved away.
type Newcomer struct {
	ID string `json:"id"`
	// Asked is set once it is clear that only the players can say whose it is.
	Asked bool      `json:"asked,omitempty"`
	At    time.Time `json:"-"`
}

// Agreement records that the players count two models as within a limit, for as long as both stand still.
type Agreement struct {
	Models [2]string       `json:"models"`
	Places [2]models.Point `json:"places"`
}

// Ring is the ranges that are drawn about a model.
type Ring struct {
	Model  string          `json:"model"`
	Ranges []models.Inches `json:"ranges_in"`
}

// Objective is a marker on the table.
type Objective struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	models.Point
	Z      models.Inches      `json:"z,omitempty"`
	Error  models.Inches      `json:"error_in,omitempty"`
	Marker models.Millimetres `json:"marker_mm,omitempty"`
	Range  models.Inches      `json:"range_in,omitempty"`
	// Held is the side that last held it as a turn ended.
	Held string `json:"held,omitempty"`
}

// New is a game at deployment, with nothing on the table.
func New(now time.Time) State {
	suffix := make([]byte, 3)
	_, _ = rand.Read(suffix) // It never fails.
	return State{
		Version:  Version,
		GameID:   now.UTC().Format("20060102-150405-") + hex.EncodeToString(suffix),
		Started:  now.UTC().Truncate(time.Second),
		Settings: Settings{Ruleset: rules.Builtin()[0], MoveEndsAfterS: 10},
		Sides:    []Side{{ID: "red", Name: "Red"}, {ID: "blue", Name: "Blue"}},
		Phase:    Deployment,
	}
}

// Clone returns a state that can be changed without disturbing this one.
func (s State) Clone() State {
	s.Board = s.Board.Clone()
	s.Sides = slices.Clone(s.Sides)
	s.Models = slices.Clone(s.Models)
	s.Units = slices.Clone(s.Units)
	s.Mixups = slices.Clone(s.Mixups)
	s.Newcomers = slices.Clone(s.Newcomers)
	s.Moves = slices.Clone(s.Moves)
	s.Calls = slices.Clone(s.Calls)
	s.Agreements = slices.Clone(s.Agreements)
	s.Rings = slices.Clone(s.Rings)
	s.Objectives = slices.Clone(s.Objectives)
	s.Scores = slices.Clone(s.Scores)
	s.Spendings = slices.Clone(s.Spendings)
	s.Zones = slices.Clone(s.Zones)
	return s
}

// NewID returns an ID that nothing in the game has had, not even a model named in a game file.
func (s *State) NewID(prefix string) string {
	for {
		s.Serial++
		if id := prefix + strconv.Itoa(s.Serial); s.Board.Piece(id) == nil && s.Unit(id) == nil {
			return id
		}
	}
}

// Ruleset is the rules in force, with the players' changes.
func (s *State) Ruleset() rules.Set { return s.Settings.Ruleset.With(s.Settings.Overrides) }

// UsesLeaders reports whether units need a leader.
func (s *State) UsesLeaders() bool {
	set := s.Ruleset()
	return set.Command != nil || set.LeaderRange > 0
}

// Objective returns the one with an ID, or nil.
func (s *State) Objective(id string) *Objective {
	return list.Find(s.Objectives, func(o *Objective) bool { return o.ID == id })
}

package game

import (
	"crypto/rand"
	"encoding/hex"
	"slices"
	"strconv"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

// stateVersion is that of State's JSON. See docs/stored-formats.md.
const stateVersion = 1

// State is everything about a game that is saved.
// Lists within its items are replaced, never changed, so a copy need only go one level deep.
type State struct {
	Version  int         `json:"version"`
	GameID   string      `json:"game"`
	Started  time.Time   `json:"started"`
	Title    string      `json:"title,omitempty"`
	Settings settings    `json:"settings"`
	Sides    []view.Side `json:"sides"`
	Turn     int         `json:"turn"`
	Phase    string      `json:"phase"`
	// Serial is the last number used in an ID.
	Serial int `json:"serial"`
	Eye    eye `json:"eye"`

	Models    []model `json:"models,omitempty"`
	Units     []unit  `json:"units,omitempty"`
	Deploying string  `json:"deploying,omitempty"`
	Mixups    []mixup `json:"mixups,omitempty"`

	// Moves holds each unit's latest move of this phase, in the order in which they began.
	Moves      []move      `json:"moves,omitempty"`
	LastMoved  string      `json:"last_moved,omitempty"`
	Calls      []view.Call `json:"calls,omitempty"`
	Agreements []agreement `json:"agreements,omitempty"`

	Rings      []ring         `json:"rings,omitempty"`
	Objectives []objective    `json:"objectives,omitempty"`
	Zones      []view.Zone    `json:"zones,omitempty"`
	Edge       models.Polygon `json:"edge,omitempty"`
}

type settings struct {
	// Ruleset is a copy, so that a game stays readable when a club's file has changed or gone.
	Ruleset        rules.Set        `json:"ruleset"`
	Overrides      models.Overrides `json:"overrides,omitzero"`
	Centimetres    bool             `json:"centimetres,omitempty"`
	MoveEndsAfterS float64          `json:"move_ends_after_s"`
	CameraHeight   models.Inches    `json:"camera_height_in,omitempty"`
}

// eye is a models.Eye as it is saved.
type eye struct {
	Foot        models.Point  `json:"foot"`
	Height      models.Inches `json:"height_in,omitempty"`
	HeightError models.Inches `json:"height_error_in,omitempty"`
}

func newState(now time.Time) State {
	suffix := make([]byte, 3)
	_, _ = rand.Read(suffix) // It never fails.
	return State{
		Version:  stateVersion,
		GameID:   now.UTC().Format("20060102-150405-") + hex.EncodeToString(suffix),
		Started:  now.UTC().Truncate(time.Second),
		Settings: settings{Ruleset: rules.Builtin()[0], MoveEndsAfterS: 10},
		Sides:    []view.Side{{ID: "red", Name: "Red"}, {ID: "blue", Name: "Blue"}},
		Phase:    deployment,
	}
}

func (s State) clone() State {
	s.Sides = slices.Clone(s.Sides)
	s.Models = slices.Clone(s.Models)
	s.Units = slices.Clone(s.Units)
	s.Mixups = slices.Clone(s.Mixups)
	s.Moves = slices.Clone(s.Moves)
	s.Calls = slices.Clone(s.Calls)
	s.Agreements = slices.Clone(s.Agreements)
	s.Rings = slices.Clone(s.Rings)
	s.Objectives = slices.Clone(s.Objectives)
	s.Zones = slices.Clone(s.Zones)
	return s
}

// newID returns an ID that nothing in the game has had, not even a model named in a game file.
func (s *State) newID(prefix string) string {
	for {
		s.Serial++
		if id := prefix + strconv.Itoa(s.Serial); s.model(id) == nil && s.unit(id) == nil {
			return id
		}
	}
}

// find returns the first item that passes the test, or nil. The pointer lasts until the list changes.
func find[T any](items []T, test func(*T) bool) *T {
	for i := range items {
		if test(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

// filter returns every item that passes the test. The pointers last until the list changes.
func filter[T any](items []T, test func(*T) bool) []*T {
	var passed []*T
	for i := range items {
		if test(&items[i]) {
			passed = append(passed, &items[i])
		}
	}
	return passed
}

// with returns a new list, so that a saved state that shares the old one is not disturbed.
func with[T any](items []T, more ...T) []T { return append(slices.Clip(items), more...) }

// without is the counterpart of with.
func without[T any](items []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(items, unwanted) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

// listOf copies items into a list that is never null in JSON.
func listOf[T any](items []T) []T { return append([]T{}, items...) }

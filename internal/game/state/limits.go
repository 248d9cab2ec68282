package state

import (
	"encoding/json"
	"fmt"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/rules"
)

// ErrTooMany refuses a game that is past the limits.
var ErrTooMany = fmt.Errorf("a game holds at most %d units and %d models; leave some out", MaxUnits, MaxModels)

// The limits that docs/reference/game-api.md states.
const (
	MaxModels     = 2000
	MaxUnits      = 500
	MaxUnitSize   = 500
	MaxSides      = 8
	MaxZones      = 200
	MaxCorners    = 256
	MaxFloors     = 20
	MaxObjectives = 200
	MaxRinged     = 20
	MaxRanges     = 8
	MaxCalls      = 500
	MaxScores     = 2000
	MaxChange     = 999
	MaxMinutes    = 1440
	MaxEntries    = 64
	MaxTurn       = 999
	MaxName       = 125
	MaxCommand    = 256 << 10

	MaxLength     = 1000  // inches
	MaxCoordinate = 20000 // inches from the origin
	MaxNumber     = 1e9
)

// CheckCounts refuses a state that is past the limits.
func (s *State) CheckCounts() error {
	added := list.Filter(s.Board.Pieces, func(p *board.Piece) bool { return p.Placed != nil && s.Model(p.ID) == nil })
	switch {
	case len(s.Models)+len(added) > MaxModels || len(s.Units) > MaxUnits:
		return ErrTooMany
	case list.Find(s.Units, func(u *Unit) bool { return u.Size > MaxUnitSize }) != nil:
		return fmt.Errorf("a unit has at most %d models; make two", MaxUnitSize)
	case len(s.Sides) > MaxSides:
		return fmt.Errorf("a game has at most %d sides; use one that it has", MaxSides)
	case len(s.Zones) > MaxZones || len(s.Objectives) > MaxObjectives:
		return fmt.Errorf("a table has at most %d zones and %d objectives; delete some first", MaxZones, MaxObjectives)
	case len(s.Mission.Zones) > MaxSides || slices.ContainsFunc(s.Mission.Zones, func(zone rules.DeploymentZone) bool { return len(zone.Outline) < 3 || len(zone.Outline) > MaxCorners }):
		return fmt.Errorf("a table has at most %d deployment zones, of 3 to %d corners", MaxSides, MaxCorners)
	case len(s.Scores) > MaxScores || len(s.Spendings) > MaxScores:
		return fmt.Errorf("a game keeps at most %d scores; start a new one", MaxScores)
	default:
		return nil
	}
}

// CheckRuleset holds a game's rule set to the limits of a club's file.
func CheckRuleset(set rules.Set) error {
	file, err := json.Marshal(set)
	if err == nil {
		_, err = rules.ParseSet(file)
	}
	return err
}

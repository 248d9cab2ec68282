package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"

	"tapeless/internal/game/view"
	"tapeless/models"
)

var gameIDPattern = regexp.MustCompile(`^[0-9A-Za-z-]{1,64}$`)

// DecodeState reads a saved State, and refuses one that the game could not go on from.
func DecodeState(data []byte) (State, error) {
	var tree map[string]any
	if err := json.Unmarshal(data, &tree); err != nil {
		return State{}, fmt.Errorf("the saved game is not readable: %w", err)
	}
	if version, _ := tree["version"].(float64); version > stateVersion {
		return State{}, fmt.Errorf("a newer Tapeless saved this game (version %g, and this one reads %d); update Tapeless", version, stateVersion)
	}
	var state State
	err := checkTree(tree)
	if err == nil {
		err = json.Unmarshal(data, &state)
	}
	if err == nil {
		err = state.check()
	}
	if err != nil {
		return State{}, fmt.Errorf("the saved game is damaged: %w", err)
	}
	state.tidy()
	return state, nil
}

// checkTree bounds every number, text and list, wherever it is.
func checkTree(value any) error {
	const longestText, longestList = 4000, 3 * maxModels
	var members []any
	switch value := value.(type) {
	case float64:
		if math.Abs(value) > maxNumber {
			return fmt.Errorf("%g is too large", value)
		}
	case string:
		if len(value) > longestText {
			return errors.New("a text is too long")
		}
	case []any:
		if members = value; len(value) > longestList {
			return errors.New("a list is too long")
		}
	case map[string]any:
		for _, member := range value {
			members = append(members, member)
		}
	}
	for _, member := range members {
		if err := checkTree(member); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) check() error {
	if s.Version != stateVersion || !gameIDPattern.MatchString(s.GameID) || !slices.Contains(phases, s.Phase) || len(s.Sides) < 2 {
		return errors.New("it lacks a version, an ID, a phase or its sides")
	}
	if err := checkRuleset(s.Settings.Ruleset); err != nil {
		return fmt.Errorf("its rule set: %w", err)
	}
	if len(s.Rings) > maxRinged || slices.ContainsFunc(s.Rings, func(r ring) bool { return len(r.Ranges) > maxRanges }) {
		return errors.New("it has too many rings")
	}
	if len(s.Moves) > len(s.Units) || len(s.Edge) > maxCorners ||
		slices.ContainsFunc(s.Zones, func(zone view.Zone) bool { return len(zone.Outline) > maxCorners }) {
		return errors.New("it has too many moves or corners")
	}
	if err := s.checkCounts(); err != nil {
		return err
	}
	return s.checkPieces()
}

func (s *State) checkPieces() error {
	taken := map[string]bool{"": true}
	units := map[string]bool{"": true}
	for _, u := range s.Units {
		if taken[u.ID] || u.Size < 0 || u.Ld < models.MinLd || u.Ld > models.MaxLd {
			return fmt.Errorf("the unit %.40q is repeated or impossible", u.ID)
		}
		taken[u.ID], units[u.ID] = true, true
	}
	for _, m := range s.Models {
		if taken[m.ID] || !units[m.Unit] || m.Found.Length == 0 || m.Floor < 0 || m.At.Error < 0 {
			return fmt.Errorf("the model %.40q is repeated or impossible", m.ID)
		}
		taken[m.ID] = true
	}
	return nil
}

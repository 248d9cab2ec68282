package game

import (
	"encoding/json"
	"errors"
	"fmt"

	"tapeless/models"
	"tapeless/rules"
)

const figureFields = " link_in connected neighbours engagement_in objective_range_in objective_marker_mm called_after"

// figures are those of a rule set that players may correct from their own book, besides the two that a profile has.
type figures struct {
	Neighbours      *int                `json:"neighbours"`
	Engagement      *models.Inches      `json:"engagement_in"`
	ObjectiveRange  *models.Inches      `json:"objective_range_in"`
	ObjectiveMarker *models.Millimetres `json:"objective_marker_mm"`
	CalledAfter     *[]rules.Moment     `json:"called_after"`
}

func (s *settings) changeFigures(c *command) error {
	override(&s.Overrides.Link, c.Link)
	override(&s.Overrides.Neighbours, c.Neighbours)
	override(&s.Overrides.Engagement, c.Engagement)
	if c.Connected != nil {
		s.Overrides.Connected = c.Connected
	}
	if c.ObjectiveMarker != nil && *c.ObjectiveMarker == 0 {
		return errors.New("an objective's marker needs a size; give millimetres, such as 40")
	}
	set := &s.Ruleset
	correct(set, "objective_range", &set.ObjectiveRange, c.ObjectiveRange)
	correct(set, "objective_marker_mm", &set.ObjectiveMarker, c.ObjectiveMarker)
	correct(set, "called_after", &set.CalledAfter, c.CalledAfter)
	if err := checkRuleset(set.With(s.Overrides)); err != nil {
		return fmt.Errorf("that figure cannot be used: %w", err)
	}
	return nil
}

// override replaces a figure if the command gave one, and goes back to the rule set's for 0.
func override[T comparable](figure **T, given *T) {
	var zero T
	if given != nil {
		if *figure = given; *given == zero {
			*figure = nil
		}
	}
}

// correct changes a figure that no unit can override, in the game's own copy of its rule set.
func correct[T any](set *rules.Set, key string, figure, given *T) {
	if given != nil {
		*figure, set.Unsure = *given, without(set.Unsure, func(unsure string) bool { return unsure == key })
	}
}

// checkRuleset holds a game's rule set to the limits of a club's file.
func checkRuleset(set rules.Set) error {
	file, err := json.Marshal(set)
	if err == nil {
		_, err = rules.ParseSet(file)
	}
	return err
}

package game

import (
	"errors"
	"fmt"

	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/rules"
)

// changeFigures corrects the rule set's figures from the players' own book.
func changeFigures(s *state.Settings, c *command.Settings) error {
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
	if err := state.CheckRuleset(set.With(s.Overrides)); err != nil {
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
		*figure, set.Unsure = *given, list.Without(set.Unsure, func(unsure string) bool { return unsure == key })
	}
}

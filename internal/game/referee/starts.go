package referee

import (
	"math"
	"slices"

	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

// reassignStarts gives a unit's models each other's starts, where that makes the longest step shorter.
// The board cannot be sure which of a squad went where, and a roll or a call must not rest on that.
func (r Referee) reassignStarts(mv *state.Move) {
	const mostPaired, steepness = 60, 4
	steps := mv.Steps
	if r.Settings.Ruleset.Movement == nil || mv.HasGoneTwice() || len(steps) > mostPaired {
		return
	}
	longest := func(steps []state.Step) models.Inches { return slices.Max(append(list.Map(steps, r.Travel), 0)) }
	furthest := longest(steps)
	if furthest <= r.Unit(mv.Unit).StatedMv() {
		return
	}
	starts := match.Cheapest(len(steps), len(steps), func(i, j int) float64 {
		own, other := r.Model(steps[i].Model), r.Model(steps[j].Model)
		if i != j && (steps[i].Arrived || steps[j].Arrived || r.Role(own) != r.Role(other) || !sight.SimilarSize(r.Piece(own).Size(), r.Piece(other).Size())) {
			return match.Never
		}
		return math.Pow(float64(r.PlaceOf(own).Distance(steps[j].From.Point)/furthest), steepness)
	})
	if slices.Contains(starts, match.None) {
		return
	}
	paired := list.Map(starts, func(j int) state.Step { return steps[j] })
	for i := range paired {
		paired[i].Model = steps[i].Model
	}
	if longest(paired) < furthest {
		mv.Steps = paired
	}
}

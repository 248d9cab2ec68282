package state

import (
	"cmp"
	"slices"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// Nudge is the furthest that a model shifts without making a move.
const Nudge models.Inches = 0.5

// Move is what a unit has done since it last stood still. Its models' ends are wherever they are now.
type Move struct {
	Unit  string `json:"unit"`
	Open  bool   `json:"open,omitempty"`
	Steps []Step `json:"steps,omitempty"`
	// Earlier are the steps from before the move last seemed to have ended.
	Earlier  []Step      `json:"earlier,omitempty"`
	Declared Declaration `json:"declared,omitzero"`
	// Phase is set on a move that was called as that phase ended, and is kept so that it can be mended.
	Phase string `json:"phase,omitempty"`
	// Mending is set while it is open again to put a fault right.
	Mending bool `json:"mending,omitempty"`
	// Last is the model that moved last.
	Last string `json:"last,omitempty"`
	// Due is set while the move is waiting to be called.
	Due bool `json:"due,omitempty"`
	// Agreed is set once the players have settled its close calls.
	Agreed bool `json:"agreed,omitempty"`
	// Counted is set once its latest steps have been taken into the guess at the turn.
	Counted bool `json:"counted,omitempty"`
	// FromReserve is set on the arrival of a unit that had not been on the table or in a transport.
	FromReserve bool `json:"from_reserve,omitempty"`
	// ChangedAt is when a model last moved, or the move ended. While it is zero, the move waits for the players.
	ChangedAt time.Time `json:"-"`
}

// Step is one model's part in a move.
type Step struct {
	Model string      `json:"model"`
	From  board.Place `json:"from"`
	// Guessed is set when the model set out from where the camera could not see it.
	Guessed bool `json:"guessed,omitempty"`
	Arrived bool `json:"arrived,omitempty"`
}

// Declaration is what a player has said of a move.
type Declaration struct {
	Kind    rules.MoveKind `json:"kind,omitempty"`
	Pace    rules.Pace     `json:"pace,omitempty"`
	Assault *bool          `json:"assault,omitempty"`
	Leader  string         `json:"leader,omitempty"`
	Limit   models.Inches  `json:"limit_in,omitempty"`
	KeepOut models.Inches  `json:"keep_out_in,omitempty"`
}

// StepOf returns a model's step, or nil.
func StepOf(steps []Step, id string) *Step {
	return list.Find(steps, func(taken *Step) bool { return taken.Model == id })
}

// Stepped reports whether a model has one of the steps.
func Stepped(steps []Step, id string) bool { return StepOf(steps, id) != nil }

// Arrives reports whether any of the steps brought its model onto the table.
func Arrives(steps []Step) bool {
	return slices.ContainsFunc(steps, func(taken Step) bool { return taken.Arrived })
}

// Whole returns one step for each model that has moved, from its first start.
func (mv *Move) Whole() []Step {
	return list.With(mv.Earlier, list.Without(mv.Steps, func(taken Step) bool { return Stepped(mv.Earlier, taken.Model) })...)
}

// HasGoneTwice reports whether some of its models have moved again since it last seemed to have ended.
func (mv *Move) HasGoneTwice() bool { return len(mv.Whole()) < len(mv.Earlier)+len(mv.Steps) }

// Latest are the steps that taking the move back would undo: only the last, if some models have gone twice.
func (mv *Move) Latest() []Step {
	steps := mv.Whole()
	if mv.HasGoneTwice() && !mv.Mending {
		steps = mv.Steps
	}
	return list.Without(steps, func(taken Step) bool { return taken.Arrived })
}

// Drop takes out the steps that are unwanted.
func (mv *Move) Drop(unwanted func(Step) bool) {
	mv.Steps, mv.Earlier = list.Without(mv.Steps, unwanted), list.Without(mv.Earlier, unwanted)
}

// MoveOf returns a unit's latest move of this phase, or nil.
func (s *State) MoveOf(unitID string) *Move {
	return list.Find(s.Moves, func(mv *Move) bool { return mv.Unit == unitID })
}

// Travel is how far a step has taken its model.
func (s *State) Travel(taken Step) models.Inches {
	if taken.Arrived {
		return 0
	}
	return s.PlaceOf(s.Model(taken.Model)).Distance(taken.From.Point)
}

// Sequenced reports whether a move answers to the movement sequence.
func (s *State) Sequenced(mv *Move) bool {
	return s.Settings.Ruleset.Command != nil && s.PhaseNamed(cmp.Or(mv.Phase, s.StatedPhase())).HasMoves() && !Arrives(mv.Whole())
}

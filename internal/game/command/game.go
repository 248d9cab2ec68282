package command

import (
	"tapeless/models"
	"tapeless/rules"
)

// NewGame starts at deployment.
type NewGame struct {
	Common
	KeepUnits bool `json:"keep_units"`
}

// EndGame stops the game from following the table.
type EndGame struct{ Common }

// CarryOn goes on with a game that has ended, or that the table does not fit.
type CarryOn struct{ Common }

// Settings changes those that are given.
type Settings struct {
	Common
	Title          *string        `json:"title"`
	Ruleset        *string        `json:"ruleset"`
	LengthUnit     *string        `json:"length_unit"`
	MoveEndsAfterS *float64       `json:"move_ends_after_s"`
	CameraHeight   *models.Inches `json:"camera_height_in"`
	ManualTurns    *bool          `json:"manual_turns"`
	// The rest are the rule set's figures, which players may correct from their own book.
	Link            *models.Inches      `json:"link_in"`
	Connected       *bool               `json:"connected"`
	Neighbours      *int                `json:"neighbours"`
	Engagement      *models.Inches      `json:"engagement_in"`
	ObjectiveRange  *models.Inches      `json:"objective_range_in"`
	ObjectiveMarker *models.Millimetres `json:"objective_marker_mm"`
	CalledAfter     *[]rules.Moment     `json:"called_after"`
}

// NameSide names a side or its player.
type NameSide struct {
	Common
	Side string  `json:"side" need:""`
	Name string  `json:"name" need:""`
	Army *string `json:"army"`
}

// NextPhase goes on to the next phase, or turn.
type NextPhase struct{ Common }

// NextTurn goes on to the start of the next turn.
type NextTurn struct{ Common }

// SetTurn goes straight to a turn and phase. The turn is given by its number, or by its round or side.
type SetTurn struct {
	Common
	Turn  *int   `json:"turn"`
	Round *int   `json:"round"`
	Side  string `json:"side"`
	Phase string `json:"phase"`
}

// Undo takes back the latest command or conclusion.
type Undo struct{ Common }

// Choose shows or hides a unit's help.
type Choose struct {
	Common
	Unit   string `json:"unit" need:""`
	Chosen *bool  `json:"chosen"`
}

// Declare says something of a unit's open or next move.
type Declare struct {
	Common
	Unit    string         `json:"unit" need:""`
	Kind    *string        `json:"kind"`
	Pace    *string        `json:"pace"`
	Assault *bool          `json:"assault"`
	Limit   *models.Inches `json:"limit_in"`
	KeepOut *models.Inches `json:"keep_out_in"`
}

// EndMove ends every open move.
type EndMove struct{ Common }

// Waive lets a call go. With Remember, its unit is never called for that fault again.
type Waive struct {
	Common
	Call     string `json:"call" need:""`
	Remember bool   `json:"remember"`
	Why      string `json:"why"`
}

// ForgetExcuses has a unit called like any other again.
type ForgetExcuses struct {
	Common
	Unit string `json:"unit" need:""`
}

// PutBack shows where a unit stood before its latest move or, with no unit, where a held game's models stood.
type PutBack struct {
	Common
	Unit string `json:"unit"`
}

// FinishPutBack stops showing it.
type FinishPutBack struct{ Common }

// Agree settles a unit's close calls.
type Agree struct {
	Common
	Unit string `json:"unit" need:""`
}

// Answer answers a question.
type Answer struct {
	Common
	Question string `json:"question" need:""`
	Choice   string `json:"choice" need:""`
}

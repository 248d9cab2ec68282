package command

import (
	"tapeless/models"
	"tapeless/rules"
)

// NewGame starts at deployment.
type NewGame struct {
	marked
	KeepUnits bool `json:"keep_units"`
}

// Settings changes those that are given.
type Settings struct {
	marked
	Title          *string        `json:"title"`
	Ruleset        *string        `json:"ruleset"`
	LengthUnit     *string        `json:"length_unit"`
	MoveEndsAfterS *float64       `json:"move_ends_after_s"`
	CameraHeight   *models.Inches `json:"camera_height_in"`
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
	marked
	Side string `json:"side" need:""`
	Name string `json:"name" need:""`
}

// NextPhase goes on to the next phase, or turn.
type NextPhase struct{ marked }

// SetTurn goes straight to a turn and phase.
type SetTurn struct {
	marked
	Turn  *int   `json:"turn"`
	Phase string `json:"phase"`
}

// Undo takes back the latest command or conclusion.
type Undo struct{ marked }

// Choose shows or hides a unit's help.
type Choose struct {
	marked
	Unit   string `json:"unit" need:""`
	Chosen *bool  `json:"chosen"`
}

// Declare says something of a unit's open or next move.
type Declare struct {
	marked
	Unit    string         `json:"unit" need:""`
	Pace    *string        `json:"pace"`
	Assault *bool          `json:"assault"`
	Limit   *models.Inches `json:"limit_in"`
	KeepOut *models.Inches `json:"keep_out_in"`
}

// EndMove ends every open move.
type EndMove struct{ marked }

// Waive lets a call go.
type Waive struct {
	marked
	Call string `json:"call" need:""`
}

// Agree settles a unit's close calls.
type Agree struct {
	marked
	Unit string `json:"unit" need:""`
}

// Answer answers a question.
type Answer struct {
	marked
	Question string `json:"question" need:""`
	Choice   string `json:"choice" need:""`
}

package command

import (
	"tapeless/internal/game/view"
	"tapeless/models"
)

// Point is a place that must be given.
type Point struct {
	X models.Inches `json:"x" need:""`
	Y models.Inches `json:"y" need:""`
}

// AddModel adds one that the camera missed.
type AddModel struct {
	Common
	Point
	BaseSize
	AngleDeg *float64 `json:"angle_deg"`
	Unit     string   `json:"unit"`
}

// Dismiss says that some bases are no miniatures.
type Dismiss struct {
	Common
	Models []string `json:"models" need:""`
}

// Place drags a model to where it is.
type Place struct {
	Common
	Model string `json:"model" need:""`
	Point
	AngleDeg *float64 `json:"angle_deg"`
}

// Pin keeps models where they are, or lets go.
type Pin struct {
	Common
	Models []string `json:"models" need:""`
	Pinned *bool    `json:"pinned"`
}

// SetBase gives models a base.
type SetBase struct {
	Common
	Models      []string   `json:"models" need:""`
	Millimetres *view.Size `json:"base_mm" need:""`
	Shape       string     `json:"shape"`
	AngleDeg    *float64   `json:"angle_deg"`
}

// OutlineHull gives a model an outline, or adds one that has it.
type OutlineHull struct {
	Common
	Outline []models.Point `json:"outline" need:""`
	Model   string         `json:"model"`
	Unit    string         `json:"unit"`
}

// Swap says that each of two models is the other.
type Swap struct {
	Common
	Models []string `json:"models" need:""`
}

// Remove says that models are casualties.
type Remove struct {
	Common
	Models []string `json:"models" need:""`
}

// Restore says that models are still where they last stood.
type Restore struct {
	Common
	Models []string `json:"models" need:""`
}

// SetFloor puts models on a floor, or on the next.
type SetFloor struct {
	Common
	Models []string `json:"models" need:""`
	Floor  *int     `json:"floor"`
}

// Measure lays the tape between two models or units, or puts it away.
type Measure struct {
	Common
	From string `json:"from"`
	To   string `json:"to"`
}

// SetRings draws ranges about a model.
type SetRings struct {
	Common
	Model  string          `json:"model" need:""`
	Ranges []models.Inches `json:"ranges_in" need:""`
}

// SetObjective places an objective, or moves one.
type SetObjective struct {
	Common
	Point
	Objective string  `json:"objective"`
	Name      *string `json:"name"`
}

// DeleteObjective takes one away.
type DeleteObjective struct {
	Common
	Objective string `json:"objective" need:""`
}

// SetZone marks a zone, or changes one.
type SetZone struct {
	Common
	Zone    string          `json:"zone"`
	Kind    *string         `json:"kind"`
	Outline []models.Point  `json:"outline"`
	Name    *string         `json:"name"`
	Floors  []models.Inches `json:"floors_in"`
}

// DeleteZone takes one away.
type DeleteZone struct {
	Common
	Zone string `json:"zone" need:""`
}

// SetEdge marks the table's edge, or removes it.
type SetEdge struct {
	Common
	Outline []models.Point `json:"outline" need:""`
}

// SetMission lays a mission, a terrain layout or both on the mat. An empty name takes that one away.
type SetMission struct {
	Common
	Mission *string `json:"mission"`
	Layout  *string `json:"layout"`
}

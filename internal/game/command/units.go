package command

import (
	"tapeless/internal/game/view"
	"tapeless/models"
)

// Profile describes a unit.
type Profile struct {
	Name      *string        `json:"name"`
	Side      *string        `json:"side"`
	Kind      *string        `json:"kind"`
	Ld        *int           `json:"ld"`
	Mv        *models.Inches `json:"mv"`
	Link      *models.Inches `json:"link_in"`
	Connected *bool          `json:"connected"`
	LeaderRim *models.Rim    `json:"leader_rim"`
	Tray      *bool          `json:"tray"`
	Size      *int           `json:"size"`
	BaseSize
	LeaderName *string  `json:"leader_name"`
	Points     *float64 `json:"points"`
	Role       *string  `json:"role"`
	// Datasheet replaces the whole of the unit's, and Hull says that its models have no base.
	Datasheet *models.Datasheet `json:"datasheet"`
	Hull      *bool             `json:"hull"`
}

// BaseSize is a base as a command gives it.
type BaseSize struct {
	Millimetres *view.Size `json:"base_mm"`
	Shape       string     `json:"shape"`
}

// Selection is some models: those listed, and those in play within the outline.
type Selection struct {
	Models  []string       `json:"models"`
	Outline []models.Point `json:"outline"`
}

// AcceptSuggestions makes units of some suggestions, or of all.
type AcceptSuggestions struct {
	Common
	Suggestions []string `json:"suggestions"`
	Side        *string  `json:"side"`
	Name        *string  `json:"name"`
	Start       bool     `json:"start"`
}

// MakeUnit makes a unit of some models.
type MakeUnit struct {
	Common
	Selection
	Profile
}

// EditUnit changes a unit's profile.
type EditUnit struct {
	Common
	Unit string `json:"unit" need:""`
	Profile
}

// DeleteUnit leaves its bases in no unit.
type DeleteUnit struct {
	Common
	Unit string `json:"unit" need:""`
}

// Assign puts models in a unit, or in none.
type Assign struct {
	Common
	Unit string `json:"unit" need:""`
	Selection
}

// SetLeader makes a model lead its unit.
type SetLeader struct {
	Common
	Model string `json:"model" need:""`
}

// Attach attaches a character to a unit, or detaches it.
type Attach struct {
	Common
	Unit string `json:"unit" need:""`
	To   string `json:"to" need:""`
}

// AddUnits adds units that wait to be deployed.
type AddUnits struct {
	Common
	Units []ListedUnit `json:"units" need:""`
	Side  *string      `json:"side"`
	// List names the army, and may be empty. With it, a list that was sent before is corrected instead of doubled.
	List *string `json:"list"`
}

// ListedUnit is one of a list.
type ListedUnit struct {
	Profile
	// AttachTo is the place, from 1, of another unit in the list.
	AttachTo int `json:"attach_to"`
}

// Deploy has new bases join a unit.
type Deploy struct {
	Common
	Unit string `json:"unit"`
	Profile
}

// FinishDeploy stops waiting for more.
type FinishDeploy struct{ Common }

// SetStatus takes a unit off the table, or puts it back.
type SetStatus struct {
	Common
	Unit      string `json:"unit" need:""`
	Status    string `json:"status" need:""`
	Transport string `json:"transport"`
}

// FieldArmy adds the units of an army that has played here before.
type FieldArmy struct {
	Common
	Army string `json:"army" need:""`
	Side string `json:"side" need:""`
}

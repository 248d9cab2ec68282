package view

import "tapeless/models"

// Options are what a unit could do from where it stands.
type Options struct {
	Unit string `json:"unit"`
	// Targets are the enemy units, the nearest first.
	Targets []Target `json:"targets"`
	// Auras are the unit's own, and those that may reach it.
	Auras []AuraReach `json:"auras"`
	// Areas are its threat ranges, or the limits on where it may arrive.
	Areas []LabelledArea `json:"areas"`
	// Arrival says where a unit that is off the table may come on.
	Arrival string `json:"arrival,omitempty"`
}

// Target is an enemy unit. Each text is left out where there is nothing to say.
type Target struct {
	Unit     string        `json:"unit"`
	Distance models.Inches `json:"distance_in"`
	Text     string        `json:"text"`
	Unseen   bool          `json:"unseen,omitempty"`
	From     models.Point  `json:"from"`
	To       models.Point  `json:"to"`
	Weapons  []InRange     `json:"weapons"`
	Charge   string        `json:"charge,omitempty"`
	// Needs is the roll for a charge that is surely in reach, with its odds.
	Needs string `json:"needs,omitempty"`
	// Line is ok if some line between the bases is clear of terrain footprints. It is not true line of sight.
	Line Verdict `json:"line,omitempty"`
}

// InRange counts the models that have the target within a weapon's range, surely and perhaps.
type InRange struct {
	Name   string `json:"name"`
	Models int    `json:"models"`
	Close  int    `json:"close,omitempty"`
	Text   string `json:"text"`
}

// AuraReach is a unit's aura, with the units that it surely reaches and those that it may.
type AuraReach struct {
	Unit   string   `json:"unit"`
	Text   string   `json:"text"`
	Within []string `json:"within"`
	Close  []string `json:"close"`
}

// LabelledArea is a HelpArea with a few words to draw beside it.
type LabelledArea struct {
	HelpArea
	Label string `json:"label,omitempty"`
}

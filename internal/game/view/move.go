package view

import (
	"time"

	"tapeless/models"
)

// Move is a unit's move, open or just ended.
type Move struct {
	Unit     string        `json:"unit"`
	Open     bool          `json:"open,omitempty"`
	Judged   bool          `json:"judged,omitempty"`
	Verdict  Verdict       `json:"verdict"`
	Pace     string        `json:"pace,omitempty"`
	Assault  bool          `json:"assault,omitempty"`
	Evasion  int           `json:"evasion,omitempty"`
	Declared bool          `json:"declared,omitempty"`
	Limit    models.Inches `json:"limit_in,omitempty"`
	KeepOut  models.Inches `json:"keep_out_in,omitempty"`
	Model    string        `json:"model,omitempty"`
	Distance models.Inches `json:"distance_in"`
	Furthest models.Inches `json:"furthest_in"`
	Text     string        `json:"text"`
	// Kind is what sort of move it is, and Reading says so, with the roll that it needs.
	Kind    string `json:"kind,omitempty"`
	Reading string `json:"reading,omitempty"`
	// FurthestText is Furthest in the players' unit, and Needs is a charge's roll with its odds.
	FurthestText string  `json:"furthest_text,omitempty"`
	Needs        string  `json:"needs,omitempty"`
	Trails       []Trail `json:"trails"`
	Faults       []Fault `json:"faults"`
}

// Trail is one model's part in a move.
type Trail struct {
	Model    string        `json:"model"`
	From     models.Point  `json:"from"`
	To       models.Point  `json:"to"`
	Distance models.Inches `json:"distance_in"`
	Verdict  Verdict       `json:"verdict"`
}

// Fault is a rule that one model has broken, or may have.
type Fault struct {
	Code    string  `json:"code"`
	Model   string  `json:"model"`
	Verdict Verdict `json:"verdict"`
	Unseen  bool    `json:"unseen,omitempty"`
	Text    string  `json:"text"`
	// Other is the model that it was measured to, and From is where it set out from in a move that is at fault.
	Other  string        `json:"other,omitempty"`
	From   *models.Point `json:"from,omitempty"`
	MendTo *models.Point `json:"mend_to,omitempty"`
}

// The statuses of a Call.
const (
	CallOpen   = "open"
	CallMended = "mended"
	CallWaived = "waived"
	CallPast   = "past"
)

// Call is the referee speaking up about one rule that a unit has clearly broken.
type Call struct {
	ID     string    `json:"id"`
	Code   string    `json:"code"`
	Unit   string    `json:"unit"`
	Turn   int       `json:"turn"`
	Phase  string    `json:"phase"`
	At     time.Time `json:"at"`
	Status string    `json:"status"`
	Text   string    `json:"text"`
	Faults []Fault   `json:"faults"`
	// Rule is the address of the rule that was applied.
	Rule string `json:"rule"`
	// Excusable is set if a waiver can be remembered for the unit.
	Excusable bool `json:"excusable,omitempty"`
	// Remove are the models to take off, where that is the mend.
	Remove []string `json:"remove,omitempty"`
}

// Help is what a chosen unit's player should see before moving it.
type Help struct {
	Unit  string     `json:"unit"`
	Areas []HelpArea `json:"areas"`
}

// HelpArea is an Area with what it means.
type HelpArea struct {
	Kind string `json:"kind"`
	Area
}

package view

import "tapeless/models"

// Unit is a unit's card, and what is drawn between its models.
type Unit struct {
	ID            string        `json:"id"`
	Name          string        `json:"name"`
	Side          string        `json:"side"`
	Status        string        `json:"status"`
	Transport     string        `json:"transport,omitempty"`
	AttachedTo    string        `json:"attached_to,omitempty"`
	Kind          string        `json:"kind"`
	Ld            int           `json:"ld"`
	Mv            models.Inches `json:"mv"`
	Link          models.Inches `json:"link_in,omitempty"`
	Connected     *bool         `json:"connected,omitempty"`
	LeaderRim     string        `json:"leader_rim,omitempty"`
	Tray          bool          `json:"tray,omitempty"`
	Size          int           `json:"size"`
	Strength      int           `json:"strength"`
	BaseSize      *Size         `json:"base_mm,omitempty"`
	Points        float64       `json:"points,omitempty"`
	Role          string        `json:"role,omitempty"`
	Leader        string        `json:"leader,omitempty"`
	Coherency     Verdict       `json:"coherency"`
	LeaderMayMove Verdict       `json:"leader_may_move,omitempty"`
	Unseen        bool          `json:"unseen,omitempty"`
	LeaderUnseen  bool          `json:"leader_may_move_unseen,omitempty"`
	Agreed        bool          `json:"agreed,omitempty"`
	Moving        bool          `json:"moving,omitempty"`
	Engaged       Verdict       `json:"engaged,omitempty"`
	Text          string        `json:"text"`
	Notes         []string      `json:"notes"`
	Models        []Model       `json:"models"`
	Links         []Link        `json:"links"`
	CommandArea   *Area         `json:"command_area,omitempty"`
	RemoveToMend  []string      `json:"remove_to_mend"`
	Casualties    []Casualty    `json:"casualties"`
	// HasCoherency is set if the rules ask its models to keep together.
	HasCoherency bool `json:"has_coherency,omitempty"`
	// MvKnown is set once a list or a player has given its Move.
	MvKnown   bool             `json:"mv_known,omitempty"`
	Hull      bool             `json:"hull,omitempty"`
	Datasheet models.Datasheet `json:"datasheet,omitzero"`
	// WoundsLost are those of its one wounded model.
	WoundsLost int      `json:"wounds_lost,omitempty"`
	Excuses    []Excuse `json:"excuses"`
	// InZone says, during deployment, whether it is wholly within its side's zone.
	InZone Verdict `json:"in_zone,omitempty"`
	// MayPutBack is set while it has a move that could be taken back.
	MayPutBack bool `json:"may_put_back,omitempty"`
}

// Excuse is a fault that is never called on a unit, and the players' reason.
type Excuse struct {
	Code string `json:"code"`
	Why  string `json:"why,omitempty"`
}

// Model is the verdicts on one model.
type Model struct {
	ID            string        `json:"id"`
	Name          string        `json:"name"`
	Coherency     Verdict       `json:"coherency"`
	Command       Verdict       `json:"command,omitempty"`
	Unseen        bool          `json:"unseen,omitempty"`
	CommandUnseen bool          `json:"command_unseen,omitempty"`
	MayLead       Verdict       `json:"may_lead,omitempty"`
	Text          string        `json:"text,omitempty"`
	MendTo        *models.Point `json:"mend_to,omitempty"`
}

// Link joins two neighbours.
type Link struct {
	From    string        `json:"from"`
	To      string        `json:"to"`
	Gap     models.Inches `json:"gap_in"`
	Verdict Verdict       `json:"verdict"`
}

// Casualty is a lost model, and where it last stood.
type Casualty struct {
	ID   string        `json:"id"`
	Name string        `json:"name"`
	X    models.Inches `json:"x"`
	Y    models.Inches `json:"y"`
}

// Suggestion is a group of bases that looks like a unit.
type Suggestion struct {
	ID     string   `json:"id"`
	Models []string `json:"models"`
	Name   string   `json:"name"`
	Side   string   `json:"side"`
	Leader string   `json:"leader"`
	Unit   string   `json:"unit,omitempty"`
	Area   Area     `json:"area"`
}

// Deploying is the unit that new bases join.
type Deploying struct {
	Unit   string `json:"unit"`
	Placed int    `json:"placed"`
	Size   int    `json:"size"`
	Text   string `json:"text"`
}

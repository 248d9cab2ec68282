package command

// Score takes an offer, or gives a side other points. Points of 0 turn an offer down.
type Score struct {
	Common
	Offer  string `json:"offer"`
	Side   string `json:"side"`
	Points *int   `json:"points"`
}

// ChangeCommandPoints gives a side some, or spends them.
type ChangeCommandPoints struct {
	Common
	Side   string `json:"side" need:""`
	Change int    `json:"change" need:""`
}

// Wound adds to the wounds that a unit's wounded model has lost, or heals them.
type Wound struct {
	Common
	Unit   string `json:"unit" need:""`
	Change int    `json:"change" need:""`
}

// Clock sets each side's time on the chess clock, or pauses it. 0 minutes puts it away.
type Clock struct {
	Common
	Minutes *int  `json:"minutes"`
	Paused  *bool `json:"paused"`
}

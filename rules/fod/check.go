package fod

import "fmt"

// Unit is what the chart needs to know of a unit. Its Role is empty until the player has given it one.
type Unit struct {
	Role   Role
	Points float64
}

// Fit is how an army stands against a roll and the game's points.
type Fit struct {
	// Fits is set when the army has exactly the rolled choices and is within the points.
	Fits bool `json:"fits"`
	// Undecided is set when the answer depends on the roles of units that have none yet.
	Undecided bool    `json:"undecided"`
	Points    float64 `json:"points"`
	// Over is how many points too many the army costs.
	Over    float64 `json:"over"`
	Missing Choices `json:"missing"`
	Extra   Choices `json:"extra"`
}

// Check compares an army with the rolled choices and the game's points.
func Check(army []Unit, rolled Choices, limit int) (Fit, error) {
	if err := checkArmy(army, rolled, limit); err != nil {
		return Fit{}, err
	}
	fit := Fit{Missing: Choices{}, Extra: Choices{}}
	taken := Choices{}
	for _, unit := range army {
		fit.Points += unit.Points
		taken[unit.Role]++
	}
	fit.Over = max(0, fit.Points-float64(limit))
	for _, role := range roles {
		switch spare := taken[role] - rolled[role]; {
		case spare > 0:
			fit.Extra[role] = spare
		case spare < 0:
			fit.Missing[role] = -spare
		}
	}
	withoutRole := taken[""]
	couldFit := fit.Over == 0 && len(fit.Extra) == 0 && fit.Missing.Total() <= withoutRole
	fit.Fits = couldFit && withoutRole == 0
	fit.Undecided = couldFit && withoutRole > 0
	return fit, nil
}

func checkArmy(army []Unit, rolled Choices, limit int) error {
	if err := validatePoints(limit); err != nil {
		return err
	}
	for i, unit := range army {
		if _, onChart := titles[unit.Role]; !onChart && unit.Role != NoSlot && unit.Role != "" {
			return fmt.Errorf("unit %d has the role %q: use hq, elite, troop, fast, heavy or none", i+1, unit.Role)
		}
		if !(unit.Points >= 0 && unit.Points <= maxPoints) {
			return fmt.Errorf("unit %d costs %v points: use 0 to %d", i+1, unit.Points, maxPoints)
		}
	}
	return rolled.validate()
}

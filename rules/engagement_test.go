package rules

import (
	"testing"

	"tapeless/models"
)

func TestEngagementRangeInEachGame(t *testing.T) {
	for set, reach := range map[string]models.Inches{
		"command": 0.05, "40k9": 1, "40k10": 1, "40k11": 2, "aos4": 3, "heresy": 0.05, "grimdark": 1, "bolt-action": 1, "legion": 0.05,
	} {
		report := checkOf(set, unitAt("a", 0, 0), unitAt("e", reach+1, 0))
		expect(t, set+" at the limit", []any{report.Engaged, report.Models[0].Engaged, report.EngagedWith}, "[yes yes [e]]")
		expect(t, set+" past it", checkOf(set, unitAt("a", 0, 0), unitAt("e", reach+1.01, 0)).Engaged, No)
	}
}

func TestEngagementIsInDoubtButContactNeverIs(t *testing.T) {
	expect(t, "1 in", checkOf("40k10", withError(unitAt("a", 0, 0), 0.1), unitAt("e", 2.05, 0)).Engaged, Maybe)
	expect(t, "contact", checkOf("legion", withError(unitAt("a", 0, 0), 0.1), unitAt("e", 1.15, 0)).Engaged, Yes)
}

func TestFriendsAreNotEngagedWhateverTheLetterCaseOfTheirSide(t *testing.T) {
	friend := unitAt("f", 1, 0)
	friend.Side = "A"
	expect(t, "engaged", checkOf("40k10", unitAt("a", 0, 0), friend).Engaged, No)
}

func TestAnObjectiveIsHeldWithinThreeInchesOfItsMarkersEdge(t *testing.T) {
	limit := 3.5 + models.Millimetres(20).Inches()
	unit := unitAt("a", limit, 0, -limit-0.01, 0, 0, limit, 0, 1)
	unit.Models[2].Error, unit.Models[3].Height = 0.05, 6
	table := tableOf("40k10", unit)
	table.Objectives = []models.Objective{{Name: "Relic"}}
	var holders []string
	for _, holder := range Check(table).Objectives[0].Models {
		holders = append(holders, holder.ID+" "+string(holder.InRange))
	}
	expect(t, "holders", holders, "[a1 yes a3 close]")
}

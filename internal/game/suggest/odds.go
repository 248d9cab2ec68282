package suggest

import (
	"math"

	"tapeless/models"
)

// How armies are usually deployed. Each function gives a logarithm, so that they add up.

// usualSizes are the shares of units that have so many models. One more or less is a leader, or a missed model.
var usualSizes = map[int]float64{2: 0.015, 3: 0.12, 4: 0.03, 5: 0.22, 6: 0.06, 9: 0.025, 10: 0.25, 11: 0.025, 12: 0.015, 15: 0.02, 20: 0.05}

// asOneUnit is how likely a unit is to have the group's number, spacing and looks.
func (g *group) asOneUnit(legalGap models.Inches) float64 {
	const otherSize, largestUnit, heroMM = 0.01, 30, 45
	share := max(usualSizes[len(g.members)], otherSize)
	switch {
	case len(g.members) == 1 && g.logSize > math.Log(heroMM):
		share = 0.2
	case len(g.members) > largestUnit:
		share /= 4
	}
	return math.Log(share) + gapsInUnit(g.gaps, legalGap) + g.alike
}

// gapsInUnit supposes that a player keeps to one spacing in a unit, and that the odd gap is wider for a wall or a hidden model.
func gapsInUnit(gaps []models.Inches, legalGap models.Inches) float64 {
	const oddShare, blur = 0.025, 0.08
	most := math.Inf(-1)
	for spacing := models.Inches(0.15); spacing < 1.25*min(legalGap, widestGap); spacing *= 1.25 {
		odds := -math.Log(4) // Another unit has another spacing.
		for _, gap := range gaps {
			within := 1 / (1 + math.Exp(float64(gap-spacing)/blur))
			odds += math.Log(within/float64(spacing+blur) + oddShare/float64(widestGap))
		}
		most = max(most, odds)
	}
	if len(gaps) == 0 {
		return 0
	}
	return max(most, float64(len(gaps))*math.Log(oddShare/float64(widestGap)))
}

// gapBetweenUnits has players leave some room between units, where they can.
func gapBetweenUnits(gap models.Inches) float64 { return math.Log(0.02 + 0.12*float64(min(gap, 2))) }

// alikeOdds is little for groups that look the same, since so do many units.
func alikeOdds(a, b *group, noise float64) float64 {
	const sameKindShare, leaderOdds = 0.6, -2
	odds := -math.Log(sameKindShare + (1-sameKindShare)*math.Exp(min(0.3*(unlikeness(a, b, noise)-chanceUnlikeness), 20)))
	if mayLead(a, b) || mayLead(b, a) {
		return max(odds, leaderOdds)
	}
	return odds
}

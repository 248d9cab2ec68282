package suggest

import (
	"cmp"
	"math"
	"slices"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Band is a unit, or a group that may become one.
type Band struct {
	Centre models.Point
	Paint  sight.Paint
	Models int
	// Side is 0 or 1, or match.None while it is not known.
	Side int
}

// BandOf sums up some bases.
func BandOf(bases []Base, side int) Band {
	paints := list.Map(bases, func(base Base) sight.Paint { return base.Paint })
	return Band{Centre: Middle(bases), Paint: sight.MeanPaint(paints), Models: len(bases), Side: side}
}

const traitCount = 5

// traits are what may tell two armies apart: two of place and three of paint. Each is in units of its usual scatter.
func (b Band) traits() [traitCount]float64 {
	const inches, steps = 4, 3
	red, green, blue := float64(b.Paint[0]), float64(b.Paint[1]), float64(b.Paint[2])
	return [traitCount]float64{
		float64(b.Centre.X) / inches, float64(b.Centre.Y) / inches,
		(red - blue) / steps, (green - (red+blue)/2) / steps, (red + green + blue) / 3 / (2 * steps),
	}
}

// Sides gives every band a side, keeping those that are known. With none known, side 0 is the redder army.
// It tries parting the bands by each trait in turn, and keeps the parting that leaves each army most of a kind.
func Sides(bands []Band) []int {
	var best []int
	bestScore := math.Inf(-1)
	for trait := range traitCount {
		for lowSide := range 2 {
			sides := partBy(bands, trait, lowSide)
			if score := improve(bands, sides); score > bestScore || best == nil {
				best, bestScore = sides, score
			}
		}
	}
	if !slices.ContainsFunc(bands, func(band Band) bool { return band.Side != match.None }) {
		armies := sumUp(bands, best)
		const redness = 2
		if armies[0].models == 0 || armies[1].models > 0 && armies[1].mean(redness) > armies[0].mean(redness)+1e-6 {
			for i := range best {
				best[i] = 1 - best[i]
			}
		}
	}
	return best
}

// partBy puts the bands that are below the mean of a trait on one side.
func partBy(bands []Band, trait, lowSide int) []int {
	sides := make([]int, len(bands))
	middle := sumUp(bands, sides)[0].mean(trait)
	for i, band := range bands {
		switch {
		case band.Side != match.None:
			sides[i] = band.Side
		case band.traits()[trait] <= middle:
			sides[i] = lowSide
		default:
			sides[i] = 1 - lowSide
		}
	}
	return sides
}

// improve moves each band to the other side if it fits better there, and returns the score that is reached.
func improve(bands []Band, sides []int) float64 {
	const passes = 3
	armies := sumUp(bands, sides)
	for range passes {
		for i, band := range bands {
			trial := armies
			trial[sides[i]].add(band, -1)
			trial[1-sides[i]].add(band, 1)
			if band.Side == match.None && score(trial) > score(armies) {
				armies, sides[i] = trial, 1-sides[i]
			}
		}
	}
	return score(armies)
}

// army sums its models' traits.
type army struct {
	models       float64
	sum, squares [traitCount]float64
}

func sumUp(bands []Band, sides []int) (armies [2]army) {
	for i, band := range bands {
		armies[sides[i]].add(band, 1)
	}
	return armies
}

func (a *army) add(band Band, sign float64) {
	weight := sign * float64(cmp.Or(band.Models, 1))
	a.models += weight
	for trait, value := range band.traits() {
		a.sum[trait] += weight * value
		a.squares[trait] += weight * value * value
	}
}

func (a army) mean(trait int) float64 { return a.sum[trait] / max(1, a.models) }

// score is the log likelihood of two armies that each scatter about their own means, and are of like size.
// Two that barely differ score less than one.
func score(armies [2]army) float64 {
	const secondArmy = 1
	all := armies[0].models + armies[1].models
	total := 0.0
	for trait := range traitCount {
		scatter := 0.0
		for _, a := range armies {
			scatter += a.squares[trait] - a.sum[trait]*a.mean(trait)
		}
		total -= math.Log(1 + scatter/max(1, all))
	}
	if armies[0].models > 0 && armies[1].models > 0 {
		total += math.Log(4*armies[0].models*armies[1].models/(all*all)) - secondArmy
	}
	return total
}

package suggest

import (
	"math"

	"tapeless/internal/game/match"
	"tapeless/models"
)

// Band is a unit, or a group that may become one.
type Band struct {
	Centre models.Point
	Paint  match.Paint
	// Side is 0 or 1, or match.None while it is not known.
	Side int
}

// BandOf sums up some bases.
func BandOf(bases []Base, side int) Band {
	band := Band{Side: side}
	var paints []match.Paint
	for _, base := range bases {
		band.Centre = band.Centre.Add(base.Centre.Scale(1 / float64(len(bases))))
		paints = append(paints, base.Paint)
	}
	band.Paint = match.Mean(paints)
	return band
}

// unlike is how surely two bands are enemies. Paint decides; between unpainted armies, the ground between them does.
func unlike(a, b Band) float64 {
	const stepsPerInch = 0.5
	return math.Hypot(a.Paint.Distance(b.Paint), stepsPerInch*float64(a.Centre.Distance(b.Centre)))
}

// Sides gives every band a side, keeping those that are known. With none known, side 0 is the redder army.
func Sides(bands []Band) []int {
	sides := make([]int, len(bands))
	known := false
	for i, band := range bands {
		sides[i] = band.Side
		known = known || band.Side != match.None
	}
	if len(bands) == 0 {
		return sides
	}
	if !known {
		sides[reddest(bands)] = 0
	}
	const rounds = 4
	for range rounds {
		armies := [2]Band{armyOf(bands, sides, 0), armyOf(bands, sides, 1)}
		for side, army := range armies {
			if army.Side == match.None {
				armies[side] = mostUnlike(bands, armies[1-side])
			}
		}
		for i, band := range bands {
			if band.Side == match.None {
				sides[i] = nearerArmy(band, armies)
			}
		}
	}
	return sides
}

func nearerArmy(band Band, armies [2]Band) int {
	if unlike(band, armies[1]) < unlike(band, armies[0]) {
		return 1
	}
	return 0
}

func reddest(bands []Band) int {
	redness := func(band Band) int { return int(band.Paint[0]) - int(band.Paint[2]) }
	best := 0
	for i, band := range bands {
		if redness(band) > redness(bands[best]) {
			best = i
		}
	}
	return best
}

// armyOf sums up a side. Its Side is match.None if it has no bands.
func armyOf(bands []Band, sides []int, side int) Band {
	var members []Base
	for i, band := range bands {
		if sides[i] == side {
			members = append(members, Base{Footprint: models.Footprint{Centre: band.Centre}, Paint: band.Paint})
		}
	}
	if len(members) == 0 {
		side = match.None
	}
	return BandOf(members, side)
}

func mostUnlike(bands []Band, army Band) Band {
	most := army
	for _, band := range bands {
		if band.Side == match.None && unlike(band, army) > unlike(most, army) {
			most = band
		}
	}
	return most
}

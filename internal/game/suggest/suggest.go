// Package suggest guesses which bases form units, who leads them, and which army they belong to.
package suggest

import (
	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Base is a model that is in no unit.
type Base struct {
	models.Footprint
	Paint sight.Paint
}

// Middle is the mean of the bases' centres.
func Middle(bases []Base) models.Point {
	return models.Mean(list.Map(bases, func(base Base) models.Point { return base.Centre }))
}

// Leader returns the index of the one largest base, or else of the base nearest the middle.
func Leader(bases []Base) int {
	middle, largest := Middle(bases), 0
	for i, base := range bases {
		if base.Base.Length > bases[largest].Base.Length {
			largest = i
		}
	}
	leader := largest
	for i, base := range bases {
		// The camera often takes a size for the next one up, so only a clear difference counts.
		const clearlyLarger = 1.1
		asLarge := base.Base.Length*clearlyLarger > bases[largest].Base.Length
		if asLarge && base.Centre.Distance(middle) < bases[leader].Centre.Distance(middle) {
			leader = i
		}
	}
	return leader
}

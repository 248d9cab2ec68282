package rules

import (
	"cmp"
	"math"
	"slices"

	"tapeless/models"
)

// longestRange is more than any rule measures between two models.
const longestRange models.Inches = 48

// disc is a circle that holds a base wherever its error lets it be.
type disc struct {
	model  int
	row    float64
	centre models.Point
	radius models.Inches
}

// appendDiscs numbers the new discs on from those already there.
func appendDiscs(discs []disc, all []models.Model) []disc {
	discs = slices.Grow(discs, len(all))
	for i := range all {
		discs = append(discs, disc{model: len(discs), centre: all[i].Centre, radius: all[i].Base.Radius() + all[i].ErrorOver(longestRange)})
	}
	return discs
}

// eachNearPair visits, once, every pair of models whose gap could be reach or less, and few others.
// It sorts the table into rows as tall as the furthest such pair, so a model meets only those
// beside it in its own row and the next, and the cost grows in step with the number of models.
func eachNearPair(discs []disc, reach models.Inches, visit func(i, j int)) {
	reach += 2 * tolerance
	window := reach
	for i := range discs {
		window = max(window, reach+2*discs[i].radius)
	}
	for i := range discs {
		discs[i].row = math.Floor(float64(discs[i].centre.Y / window))
	}
	slices.SortFunc(discs, func(a, b disc) int {
		if a.row != b.row {
			return cmp.Compare(a.row, b.row)
		}
		return cmp.Compare(a.centre.X, b.centre.X)
	})
	scan := func(a disc, from int, row float64) {
		for _, b := range discs[from:] {
			if b.row != row || b.centre.X > a.centre.X+window {
				return
			}
			if a.centre.Distance(b.centre) <= reach+a.radius+b.radius {
				visit(min(a.model, b.model), max(a.model, b.model))
			}
		}
	}
	below := 0
	for i, a := range discs {
		scan(a, i+1, a.row)
		for below < len(discs) && (discs[below].row <= a.row ||
			discs[below].row == a.row+1 && discs[below].centre.X < a.centre.X-window) {
			below++
		}
		scan(a, below, a.row+1)
	}
}

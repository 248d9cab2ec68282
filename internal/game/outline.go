package game

import (
	"errors"

	"tapeless/models"
)

func cross(a, b models.Point) float64 { return float64(a.X*b.Y - a.Y*b.X) }

// area is negative for an outline that runs the other way round.
func area(outline []models.Point) (sum float64) {
	for i, corner := range outline {
		sum += cross(corner, outline[(i+1)%len(outline)]) / 2
	}
	return sum
}

// centroid is the middle of an outline's area, however its corners are spread.
func centroid(outline []models.Point) (middle models.Point) {
	whole := area(outline)
	for i, corner := range outline {
		next := outline[(i+1)%len(outline)]
		middle = middle.Add(corner.Add(next).Scale(cross(corner, next) / (6 * whole)))
	}
	return middle
}

// checkOutline allows the small loop that a finger makes where it passes its start.
func checkOutline(outline []models.Point) error {
	const mostTwisted = 0.1
	for i := range outline {
		for k := i + 2; k < len(outline); k++ {
			along, across, between := outline[i+1].Sub(outline[i]), outline[(k+1)%len(outline)].Sub(outline[k]), outline[k].Sub(outline[i])
			t, u := cross(between, across)/cross(along, across), cross(between, along)/cross(along, across)
			if !(t > 0 && t < 1 && u > 0 && u < 1) {
				continue
			}
			lobe := area(append([]models.Point{outline[i].Add(along.Scale(t))}, outline[i+1:k+1]...))
			if ratio := -lobe / (area(outline) - lobe); ratio > mostTwisted && ratio < 1/mostTwisted {
				return errors.New("that outline crosses itself; go round the edge in order")
			}
		}
	}
	if whole := area(outline); max(whole, -whole) < 0.5 {
		return errors.New("that outline holds next to nothing; go round the edge in order, with at least three corners")
	}
	return nil
}

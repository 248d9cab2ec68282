package calibrate

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"tapeless/models"
)

// snap moves each corner onto the sides that meet there. slip is the furthest that a side was from a corner, in pixels,
// which is how far a side that was not made out may still be.
func snap(marked [4]models.Pixel, sides [4][]models.Pixel) (corners [4]models.Pixel, slip float64) {
	for i, px := range marked {
		corner := point(px[0], px[1])
		var ends []sideEnd
		for _, side := range [][]models.Pixel{sides[(i+3)%4], sides[i]} {
			if end, ok := endOf(side, corner); ok {
				ends, slip = append(ends, end), max(slip, float64(end.onto(corner).Distance(corner)))
			}
		}
		// The sides are nearly square to each other, so going from one to the other soon finds where they cross.
		for range 20 {
			for _, end := range ends {
				corner = end.onto(corner)
			}
		}
		corners[i] = models.Pixel{float64(corner.X), float64(corner.Y)}
	}
	return corners, slip
}

// sideEnd is a parabola through the part of a side that is near a corner. Its points are pixels.
type sideEnd struct {
	origin  models.Point
	turnDeg float64
	curve   [3]float64
}

func endOf(side []models.Pixel, corner models.Point) (sideEnd, bool) {
	if side == nil {
		return sideEnd{}, false
	}
	var near []models.Point
	for _, px := range side {
		near = append(near, point(px[0], px[1]))
	}
	slices.SortFunc(near, func(a, b models.Point) int { return cmp.Compare(a.Distance(corner), b.Distance(corner)) })
	near = near[:max(fewestSidePixels, len(near)/2)]
	along := near[len(near)-1].Sub(near[0])
	end := sideEnd{origin: near[0], turnDeg: math.Atan2(float64(along.Y), float64(along.X)) * 180 / math.Pi}
	powers, offsets := mat.NewDense(len(near), len(end.curve), nil), mat.NewVecDense(len(near), nil)
	for i, p := range near {
		p = p.Sub(end.origin).Turn(-end.turnDeg)
		powers.SetRow(i, []float64{1, float64(p.X), float64(p.X * p.X)})
		offsets.SetVec(i, float64(p.Y))
	}
	err := mat.NewVecDense(len(end.curve), end.curve[:]).SolveVec(powers, offsets)
	return end, err == nil
}

// onto moves a point across the side until it lies on it.
func (e sideEnd) onto(p models.Point) models.Point {
	x := float64(p.Sub(e.origin).Turn(-e.turnDeg).X)
	return point(x, e.curve[0]+x*(e.curve[1]+x*e.curve[2])).Turn(e.turnDeg).Add(e.origin)
}

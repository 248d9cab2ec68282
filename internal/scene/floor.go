package scene

import (
	"math"

	"tapeless/internal/scene/render"
)

// floor is the ground that is taken, as circles: x, y, and the radius in Z.
type floor []render.Vec

// claim takes an oval of ground with the given half-axes, if it is free.
func (f *floor) claim(at render.Vec, turn, long, short float64) bool {
	if short == 0 {
		return true
	}
	circles := []render.Vec{render.V(at.X, at.Y, short)}
	if long > short {
		end := 0.8 * short
		x, y := math.Cos(turn)*(long-end), math.Sin(turn)*(long-end)
		circles = append(circles, render.V(at.X+x, at.Y+y, end), render.V(at.X-x, at.Y-y, end))
	}
	for _, wanted := range circles {
		for _, taken := range *f {
			if math.Hypot(wanted.X-taken.X, wanted.Y-taken.Y) < wanted.Z+taken.Z {
				return false
			}
		}
	}
	*f = append(*f, circles...)
	return true
}

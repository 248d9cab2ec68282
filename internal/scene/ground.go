package scene

import (
	"math"

	"tapeless/internal/scene/render"
)

// takenGround is where things already stand, as circles: x, y, and the radius in Z.
type takenGround []render.Vec

// claim takes an oval of ground with the given half-axes, if it is free.
func (f *takenGround) claim(at render.Vec, turn, long, short float64) bool {
	if short == 0 {
		return true
	}
	circles := []render.Vec{render.V(at.X, at.Y, short)}
	if long > short {
		end := 0.8 * short
		x, y := math.Cos(turn)*(long-end), math.Sin(turn)*(long-end)
		circles = append(circles, render.V(at.X+x, at.Y+y, end), render.V(at.X-x, at.Y-y, end))
	}
	return f.take(circles)
}

func (f *takenGround) take(circles takenGround) bool {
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

// claimBox takes a rectangle of ground with the given half-sides, if it is free.
func (f *takenGround) claimBox(at render.Vec, turn, long, short float64) bool {
	const across = 3
	frame, radius, along := render.Standing(at, turn, 1), short/across, int(math.Ceil(across*long/short))
	var circles takenGround
	for i := range across * along {
		x, y := (long-radius)*(2*float64(i/across)/float64(along-1)-1), 2*radius*float64(i%across-1)
		circles = append(circles, frame.Point(render.V(x, y, 1.25*radius)))
	}
	return f.take(circles)
}

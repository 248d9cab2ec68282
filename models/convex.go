package models

import "math"

const (
	// gapPrecision is far below the millionth of an inch that typed positions are exact to.
	gapPrecision = 1e-10
	// Each step cuts the error to about a quarter, so some twenty are used.
	maxGapSteps = 80
	// Newton's method doubles its digits at each step when it works at all.
	maxNewtonSteps = 7
)

// convex is an ellipse given by its two half axes and grown by padding.
// With no minor axis it is a line segment, and with neither axis a circle.
type convex struct {
	centre, major, minor Point
	padding              Inches
	// reach bounds the distance of its points from its centre.
	reach Inches
}

// furthest returns the point of the unpadded shape that lies furthest in a direction.
// For a direction of length 1, it also gives the radius of the edge's curve there.
func (c *convex) furthest(direction Point) (point Point, curve float64) {
	along, across := dot(c.major, direction), dot(c.minor, direction)
	squared := along*along + across*across
	if squared == 0 {
		return c.centre, 0
	}
	inverse, area := 1/math.Sqrt(squared), cross(c.major, c.minor)
	point = c.centre.Add(c.major.Scale(along * inverse)).Add(c.minor.Scale(across * inverse))
	return point, area * area * inverse * inverse * inverse
}

func spanBetween(a, b *convex) Span {
	best, found := chordByNewton(a, b)
	if !found {
		best = chordBySearch(a, b)
	}
	return Span{best.step().Length(), best.from, best.to}.shortened(a.padding, b.padding)
}

// chordByNewton turns a direction until the chord between the shapes' extremes runs along it.
// It is the quick way for ovals, and gives up on shapes that overlap or face each other with a flat side.
func chordByNewton(a, b *convex) (best chord, found bool) {
	direction := b.centre.Sub(a.centre)
	for range maxNewtonSteps {
		direction = direction.Scale(float64(1 / direction.Length()))
		from, curveA := a.furthest(direction)
		to, curveB := b.furthest(direction.Scale(-1))
		best = chord{from, to}
		step := best.step()
		along := dot(step, direction)
		if float64(step.Length())-along <= gapPrecision {
			return best, true
		}
		turn := cross(direction, step) / (along + curveA + curveB)
		direction = direction.Add(Point{-direction.Y, direction.X}.Scale(turn))
	}
	return best, false
}

// chord joins a point of one shape to a point of another.
type chord struct{ from, to Point }

func (c chord) step() Point { return c.to.Sub(c.from) }

// shortestBlend returns the shortest chord among the weighted means of a and b.
func shortestBlend(a, b chord) chord {
	change := b.step().Sub(a.step())
	squared := dot(change, change)
	if squared == 0 {
		return a
	}
	weight := min(1, max(0, -dot(a.step(), change)/squared))
	return chord{a.from.Add(b.from.Sub(a.from).Scale(weight)), a.to.Add(b.to.Sub(a.to).Scale(weight))}
}

// chordBySearch is the Gilbert–Johnson–Keerthi search. The best chord so far bounds the gap from above,
// and the shapes' extremes along it bound the gap from below; it stops when the two bounds meet.
func chordBySearch(a, b *convex) chord {
	best := chord{a.centre, b.centre}
	left, right := best, best
	for range maxGapSteps {
		step := best.step()
		length := float64(step.Length())
		var next chord
		next.from, _ = a.furthest(step)
		next.to, _ = b.furthest(step.Scale(-1))
		if length <= gapPrecision || length-dot(next.step(), step)/length <= gapPrecision {
			break
		}
		if surroundOrigin(left.step(), right.step(), next.step()) {
			return chord{best.from, best.from}
		}
		viaLeft, viaRight := shortestBlend(left, next), shortestBlend(right, next)
		if viaLeft.step().Length() <= viaRight.step().Length() {
			best, right = viaLeft, next
		} else {
			best, left = viaRight, next
		}
	}
	return best
}

// surroundOrigin leaves out a triangle with no area, where rounding alone would decide the signs.
func surroundOrigin(a, b, c Point) bool {
	ab, bc, ca := cross(a, b), cross(b, c), cross(c, a)
	sameSide := (ab > 0 && bc > 0 && ca > 0) || (ab < 0 && bc < 0 && ca < 0)
	return sameSide && math.Abs(ab+bc+ca) > gapPrecision*gapPrecision*1e6
}

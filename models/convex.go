package models

import "math"

const (
	// gapPrecision is far below the millionth of an inch that typed positions are exact to.
	gapPrecision = 1e-10
	// Each step cuts the error to about a quarter, so some twenty are used.
	maxGapSteps = 80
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
func (c convex) furthest(direction Point) Point {
	along, across := dot(c.major, direction), dot(c.minor, direction)
	norm := math.Sqrt(along*along + across*across)
	if norm == 0 {
		return c.centre
	}
	return c.centre.Add(c.major.Scale(along / norm)).Add(c.minor.Scale(across / norm))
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

// spanBetween is the Gilbert–Johnson–Keerthi search. The best chord so far bounds the gap from above,
// and the shapes' extremes along it bound the gap from below; it stops when the two bounds meet.
func spanBetween(a, b convex) Span {
	best := chord{a.centre, b.centre}
	left, right := best, best
	for range maxGapSteps {
		step := best.step()
		length := float64(step.Length())
		next := chord{a.furthest(step), b.furthest(step.Scale(-1))}
		if length <= gapPrecision || length-dot(next.step(), step)/length <= gapPrecision {
			break
		}
		if surroundOrigin(left.step(), right.step(), next.step()) {
			return Span{From: best.from, To: best.from}
		}
		viaLeft, viaRight := shortestBlend(left, next), shortestBlend(right, next)
		if viaLeft.step().Length() <= viaRight.step().Length() {
			best, right = viaLeft, next
		} else {
			best, left = viaRight, next
		}
	}
	return Span{best.step().Length(), best.from, best.to}.shortened(a.padding, b.padding)
}

// surroundOrigin leaves out a triangle with no area, where rounding alone would decide the signs.
func surroundOrigin(a, b, c Point) bool {
	ab, bc, ca := cross(a, b), cross(b, c), cross(c, a)
	sameSide := (ab > 0 && bc > 0 && ca > 0) || (ab < 0 && bc < 0 && ca < 0)
	return sameSide && math.Abs(ab+bc+ca) > gapPrecision*gapPrecision*1e6
}

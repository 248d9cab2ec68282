package models

import "math"

// Span is the shortest line between two bases, on the table plane.
type Span struct {
	// Gap is its length: 0 when the bases touch or overlap.
	Gap Inches
	// From is on the first base and To on the second.
	From, To Point
}

// Gap is the distance between the nearest points of two bases, on the table plane.
// It is exact to a billionth of an inch for every shape.
func Gap(a, b Footprint) Inches {
	if a.Base.IsRound() && b.Base.IsRound() {
		return max(0, a.Centre.Distance(b.Centre)-(a.Base.Length+b.Base.Length).Inches()/2)
	}
	return Between(a, b).Gap
}

// Between finds the nearest points of two bases.
func Between(a, b Footprint) Span {
	if a.Base.IsRound() && b.Base.IsRound() {
		return Span{a.Centre.Distance(b.Centre), a.Centre, b.Centre}.shortened(a.Base.Radius(), b.Base.Radius())
	}
	if a.Base.Shape == Ellipse && b.Base.Shape == Ellipse {
		return spanBetween(new(a.piece(nil, 0)), new(b.piece(nil, 0)))
	}
	cornersA, cornersB := a.Corners(), b.Corners()
	if inner := a.anyPoint(cornersA); cornersB.Contains(inner) {
		return Span{From: inner, To: inner}
	}
	if inner := b.anyPoint(cornersB); cornersA.Contains(inner) {
		return Span{From: inner, To: inner}
	}
	best := Span{Gap: Inches(math.Inf(1))}
	for i := range max(1, len(cornersA)) {
		pieceA := a.piece(cornersA, i)
		for j := range max(1, len(cornersB)) {
			pieceB := b.piece(cornersB, j)
			if pieceA.centre.Distance(pieceB.centre)-pieceA.reach-pieceB.reach >= best.Gap {
				continue
			}
			if span := spanBetween(&pieceA, &pieceB); span.Gap < best.Gap {
				best = span
			}
		}
	}
	return best
}

func (f Footprint) anyPoint(corners Polygon) Point {
	if len(corners) > 0 {
		return corners[0]
	}
	return f.Centre
}

// piece returns a polygon's i-th edge, or the whole of an ellipse.
func (f Footprint) piece(corners Polygon, i int) convex {
	if len(corners) > 0 {
		from, to := corners[i], corners[(i+1)%len(corners)]
		half := to.Sub(from).Scale(0.5)
		return convex{centre: from.Add(half), major: half, reach: half.Length()}
	}
	radius := f.Base.Radius()
	if f.Base.IsRound() {
		return convex{centre: f.Centre, padding: radius, reach: radius}
	}
	axis := Point{X: 1}.Turn(f.AngleDeg)
	return convex{
		centre: f.Centre,
		major:  axis.Scale(float64(radius)),
		minor:  Point{-axis.Y, axis.X}.Scale(float64(f.Base.Width.Inches() / 2)),
		reach:  radius,
	}
}

// shortened takes a length off each end of the span.
func (s Span) shortened(atFrom, atTo Inches) Span {
	step := s.To.Sub(s.From)
	if s.Gap <= atFrom+atTo {
		meeting := s.From
		if atFrom > 0 {
			meeting = meeting.Add(step.Scale(float64(atFrom / (atFrom + atTo))))
		}
		return Span{From: meeting, To: meeting}
	}
	return Span{
		Gap:  s.Gap - atFrom - atTo,
		From: s.From.Add(step.Scale(float64(atFrom / s.Gap))),
		To:   s.To.Sub(step.Scale(float64(atTo / s.Gap))),
	}
}

package render

import "math"

// Form is the shape of a solid in its own frame, where it fills the cube from −1 to 1.
type Form uint8

// The forms. A Drum's axis is z. Its top, and a Block's, is Taper times as wide as its bottom.
// A Shard is an octahedron.
const (
	Ball Form = iota
	Block
	Drum
	Shard
)

// Solid is one convex, painted part of a thing.
type Solid struct {
	Form  Form
	Frame Frame
	Taper float64
	Paint *Paint
	// Tag is any number but 0, for finding this solid in a Shot.
	Tag int32
}

// Upright is a solid with the given centre and half-sizes along x, y and z.
func Upright(form Form, centre, half Vec, paint *Paint) Solid {
	return Solid{Form: form, Frame: Frame{centre, V(half.X, 0, 0), V(0, half.Y, 0), V(0, 0, half.Z)}, Taper: 1, Paint: paint}
}

// Between is a solid whose z axis runs from one place to another. Its half-width is level and its half-depth is not.
func Between(form Form, from, to Vec, halfWidth, halfDepth float64, paint *Paint) Solid {
	axis := to.Sub(from).Scale(0.5).Add(V(1e-5, 0, 0))
	across := axis.Cross(V(0, 0, 1)).Unit()
	frame := Frame{from.Add(axis), across.Scale(halfWidth), axis.Cross(across).Unit().Scale(halfDepth), axis}
	return Solid{Form: form, Frame: frame, Taper: 1, Paint: paint}
}

// Tapered returns s with a narrower top.
func (s Solid) Tapered(taper float64) Solid {
	s.Taper = taper
	return s
}

// Place returns the solids, moved from their own space into frame.
func Place(solids []Solid, frame Frame) []Solid {
	placed := make([]Solid, len(solids))
	for i, s := range solids {
		s.Frame = Frame{frame.Point(s.Frame.Origin), frame.Direction(s.Frame.X), frame.Direction(s.Frame.Y), frame.Direction(s.Frame.Z)}
		placed[i] = s
	}
	return placed
}

var miss = math.Inf(1)

// enter returns how far along a ray, given in the solid's own frame, it first meets the solid.
func (s *Solid) enter(o, d Vec) float64 {
	if s.Form == Ball {
		a, b := d.Dot(d), o.Dot(d)
		if root := b*b - a*(o.Dot(o)-1); root > 0 {
			return (-b - math.Sqrt(root)) / a
		}
		return miss
	}
	inside := span{-miss, miss}
	switch s.Form {
	case Drum:
		return s.enterDrum(o, d)
	case Block:
		if s.Taper != 1 {
			return s.enterTaperedBlock(o, d)
		}
		inside = inside.within(o.X, d.X).within(o.Y, d.Y).within(o.Z, d.Z)
	default:
		inside = inside.within(o.X+o.Y+o.Z, d.X+d.Y+d.Z).within(o.X+o.Y-o.Z, d.X+d.Y-d.Z).
			within(o.X-o.Y+o.Z, d.X-d.Y+d.Z).within(o.X-o.Y-o.Z, d.X-d.Y-d.Z)
	}
	if inside.from > inside.to {
		return miss
	}
	return inside.from
}

func (s *Solid) enterTaperedBlock(o, d Vec) float64 {
	inside := span{-miss, miss}.within(o.Z, d.Z)
	slope, waist := (s.Taper-1)/2, (s.Taper+1)/2
	for _, face := range [...]Vec{{1, 0, -slope}, {-1, 0, -slope}, {0, 1, -slope}, {0, -1, -slope}} {
		rate := face.Dot(d) + 1e-18
		if crossing := (waist - face.Dot(o)) / rate; rate < 0 {
			inside.from = max(inside.from, crossing)
		} else {
			inside.to = min(inside.to, crossing)
		}
	}
	if inside.from > inside.to {
		return miss
	}
	return inside.from
}

func (s *Solid) enterDrum(o, d Vec) float64 {
	inside := span{-miss, miss}.within(o.Z, d.Z)
	slope, waist := (s.Taper-1)/2, (s.Taper+1)/2
	r, dr := waist+slope*o.Z, slope*d.Z
	a, b, c := d.X*d.X+d.Y*d.Y-dr*dr, o.X*d.X+o.Y*d.Y-r*dr, o.X*o.X+o.Y*o.Y-r*r
	if t := inside.from; (a*t+2*b)*t+c <= 0 {
		return t
	}
	if root := b*b - a*c; root > 0 {
		if t := (-b - math.Sqrt(root)) / a; t >= inside.from && t <= inside.to {
			return t
		}
	}
	return miss
}

// normal is the outward direction at p, both in the solid's own frame.
func (s *Solid) normal(p Vec) Vec {
	const onFace = 1 - 1e-5
	switch {
	case s.Form == Ball:
		return p
	case s.Form == Shard:
		return V(math.Copysign(1, p.X), math.Copysign(1, p.Y), math.Copysign(1, p.Z))
	case math.Abs(p.Z) > onFace:
		return V(0, 0, p.Z)
	case s.Form == Drum:
		slope := (s.Taper - 1) / 2
		return V(p.X, p.Y, -slope*((s.Taper+1)/2+slope*p.Z)+1e-9)
	case math.Abs(p.X) > math.Abs(p.Y):
		return V(math.Copysign(1, p.X), 0, (1-s.Taper)/2)
	}
	return V(0, math.Copysign(1, p.Y), (1-s.Taper)/2)
}

// span is a stretch of a ray.
type span struct{ from, to float64 }

// within keeps the part of s where start + t×rate is between −1 and 1.
func (s span) within(start, rate float64) span {
	step := 1 / (rate + 1e-18)
	a, b := (-1-start)*step, (1-start)*step
	if a > b {
		a, b = b, a
	}
	if a > s.from {
		s.from = a
	}
	if b < s.to {
		s.to = b
	}
	return s
}

// corners are those of the box round the solid.
func (s *Solid) corners() (corners [8]Vec) {
	for i := range corners {
		corners[i] = s.Frame.Point(V(float64(i&1*2-1), float64(i&2-1), float64(i&4/2-1)))
	}
	return corners
}

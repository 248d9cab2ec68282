// Package render draws solids on a table: a small ray caster with soft shadows, fast enough to make
// training pictures by the thousand. Lengths are inches, and z is up.
package render

import "math"

// Vec is a place, a direction or a linear colour.
type Vec struct{ X, Y, Z float64 }

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Grey is a colour without hue.
func Grey(level float64) Vec { return Vec{level, level, level} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a − b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns a × s.
func (a Vec) Scale(s float64) Vec { return Vec{a.X * s, a.Y * s, a.Z * s} }

// Tint multiplies a and b channel by channel.
func (a Vec) Tint(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Mix goes share of the way from a to b.
func (a Vec) Mix(b Vec, share float64) Vec {
	return Vec{a.X + (b.X-a.X)*share, a.Y + (b.Y-a.Y)*share, a.Z + (b.Z-a.Z)*share}
}

// Dot is the scalar product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the vector product.
func (a Vec) Cross(b Vec) Vec { return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

// Length is a's distance from the origin.
func (a Vec) Length() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns a with length 1.
func (a Vec) Unit() Vec { return a.Scale(1 / a.Length()) }

// Frame is an affine map: an origin and where the three axes go.
type Frame struct{ Origin, X, Y, Z Vec }

// Standing is a frame at a place, turned about the vertical by an angle in radians, and scaled.
func Standing(at Vec, turn, scale float64) Frame {
	sin, cos := math.Sincos(turn)
	return Frame{at, V(cos*scale, sin*scale, 0), V(-sin*scale, cos*scale, 0), V(0, 0, scale)}
}

// Direction maps a direction.
func (f *Frame) Direction(d Vec) Vec {
	return Vec{
		f.X.X*d.X + f.Y.X*d.Y + f.Z.X*d.Z,
		f.X.Y*d.X + f.Y.Y*d.Y + f.Z.Y*d.Z,
		f.X.Z*d.X + f.Y.Z*d.Y + f.Z.Z*d.Z,
	}
}

// Point maps a place.
func (f *Frame) Point(p Vec) Vec { return f.Direction(p).Add(f.Origin) }

func (f *Frame) inverse() Frame {
	a, b, c := f.Y.Cross(f.Z), f.Z.Cross(f.X), f.X.Cross(f.Y)
	s := 1 / f.X.Dot(a)
	inverse := Frame{X: V(a.X, b.X, c.X).Scale(s), Y: V(a.Y, b.Y, c.Y).Scale(s), Z: V(a.Z, b.Z, c.Z).Scale(s)}
	inverse.Origin = inverse.Direction(f.Origin).Scale(-1)
	return inverse
}

// Clamp limits x to the range 0 to 1.
func Clamp(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

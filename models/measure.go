// Package models is the vocabulary that every other package shares: lengths, bases, models and units.
// It knows nothing of cameras, HTTP or storage.
package models

import "math"

// Inches is a length on the table.
type Inches float64

// Millimetres is a length in the unit that bases are sold in.
type Millimetres float64

const millimetresPerInch = 25.4

// Inches converts m.
func (m Millimetres) Inches() Inches { return Inches(m / millimetresPerInch) }

// Millimetres converts i.
func (i Inches) Millimetres() Millimetres { return Millimetres(i * millimetresPerInch) }

// Point is a place on the table. Seen from above, +y is a quarter turn clockwise from +x, as in a picture.
type Point struct {
	X Inches `json:"x"`
	Y Inches `json:"y"`
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p stretched from the origin.
func (p Point) Scale(by float64) Point { return Point{p.X * Inches(by), p.Y * Inches(by)} }

// Turn returns p turned about the origin, from +x towards +y.
func (p Point) Turn(degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X*Inches(cos) - p.Y*Inches(sin), p.X*Inches(sin) + p.Y*Inches(cos)}
}

// Length is p's distance from the origin.
func (p Point) Length() Inches { return Inches(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }

// Distance is the straight line from p to q.
func (p Point) Distance(q Point) Inches { return p.Sub(q).Length() }

// Mean is the average of some points. With none it is the origin.
func Mean(points []Point) (mean Point) {
	for _, p := range points {
		mean = mean.Add(p.Scale(1 / float64(len(points))))
	}
	return mean
}

// Pixel is a place in a picture, as x and y. The centre of the top left pixel is 0,0.
type Pixel [2]float64

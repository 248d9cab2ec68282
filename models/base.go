package models

import "math"

// Shape is the kind of outline that a base has.
type Shape uint8

// The shapes of a base. A round base is an ellipse with equal axes.
const (
	Ellipse Shape = iota
	Rectangle
	Hull
)

// Base is the size and shape of what a model stands on, measured at its underside.
type Base struct {
	Shape Shape
	// Length is the long axis and Width the short one.
	Length, Width Millimetres
	// Outline is a Hull's corners about its centre, before it is turned.
	Outline []Point
}

// Round returns a round base.
func Round(diameter Millimetres) Base { return Base{Length: diameter, Width: diameter} }

// Oval returns an oval base.
func Oval(length, width Millimetres) Base {
	return Base{Length: max(length, width), Width: min(length, width)}
}

// IsRound reports whether b is a circle.
func (b Base) IsRound() bool { return b.Shape == Ellipse && b.Length == b.Width }

// SameSize reports whether b and other have one shape and the same axes.
func (b Base) SameSize(other Base) bool {
	return b.Shape == other.Shape && b.Length == other.Length && b.Width == other.Width
}

// StandardBases lists the round and oval bases that are on sale, smallest first within each kind.
func StandardBases() []Base {
	return []Base{
		Round(25), Round(27), Round(28.5), Round(30), Round(32), Round(40), Round(50), Round(60),
		Round(65), Round(70), Round(80), Round(90), Round(100), Round(120), Round(130), Round(160),
		Oval(60, 35), Oval(75, 42), Oval(90, 52), Oval(105, 70), Oval(120, 92), Oval(150, 95), Oval(170, 109),
	}
}

// SquareBases lists the square and rectangular bases that are on sale, smallest first.
func SquareBases() []Base {
	return []Base{
		Rect(20, 20), Rect(25, 25), Rect(30, 30), Rect(50, 25), Rect(40, 40), Rect(60, 30), Rect(50, 50),
		Rect(60, 40), Rect(75, 50), Rect(100, 50), Rect(100, 60), Rect(150, 100),
	}
}

// Footprint is a base at a place on the table, with how well that place is known.
type Footprint struct {
	Centre Point
	Base   Base
	// AngleDeg is the direction of the base's long axis, from +x towards +y.
	AngleDeg float64
	// Height is how far above the table the base stands.
	Height Inches
	// Error is this base's share of the error in a distance: two bases' values add.
	Error Inches
	// CalibrationError is what went into Error for the calibration, over a distance of CalibratedSpan.
	CalibrationError Inches
	// Unseen is set while the place is only remembered.
	Unseen bool
}

// CalibratedSpan is the distance that a footprint's Error is for.
const CalibratedSpan Inches = 12

// ErrorOver is the base's share of the error in a distance between centres that are span apart.
// A calibration stretches the table, so its error is in proportion to the distance.
func (f Footprint) ErrorOver(span Inches) Inches {
	if f.CalibrationError == 0 {
		return f.Error
	}
	stretch := f.CalibrationError * span / CalibratedSpan
	return Inches(math.Sqrt(float64(max(0, f.Error*f.Error-f.CalibrationError*f.CalibrationError) + stretch*stretch)))
}

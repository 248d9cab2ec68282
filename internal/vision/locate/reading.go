package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"tapeless/models"
)

// Kind is what sort of model a reading is of. The order is that of the gauge's outputs.
type Kind int

// The kinds. A Round base may be an oval, and a Square one a rectangle. A Fallen model lies on its side.
const (
	Round Kind = iota
	Square
	Vehicle
	Fallen
	kinds
)

// These are probabilities of Fallen. Over mayHaveFallen, which a half-hidden model often is, the base's error allows
// for a fall. Over hasFallen, the model is taken to lie on its side.
const mayHaveFallen, hasFallen = 0.08, 0.3

// Reading is a base as the networks measure it, before it is given a size from the list.
type Reading struct {
	Centre models.Point
	// Diameter is the geometric mean of the two axes.
	Diameter models.Inches
	// Stretch has the log of the aspect as its size, and twice the long axis's angle as its phase.
	Stretch complex128
	// Corners has four times the angle of a rectangle's sides as its phase.
	Corners complex128
	// Kinds is the probability of each.
	Kinds [kinds]float64
	// CentreMiss and DiameterMiss are the errors that the gauge expects of itself, on average.
	CentreMiss, DiameterMiss models.Inches
	// Odds is the log of the odds that this is a miniature.
	Odds float64
	// Contrast is the spread of the levels on and round it.
	Contrast float64
	// Paint is the model's average colour: red, green, blue.
	Paint [3]uint8
}

// ReadingOf is the reading that a known base would give.
func ReadingOf(f models.Footprint) Reading {
	length, width := float64(f.Base.Length.Inches()), float64(f.Base.Width.Inches())
	return Reading{Centre: f.Centre, Diameter: models.Inches(math.Sqrt(length * width)), Stretch: cmplx.Rect(math.Log(length/width), f.AngleDeg*math.Pi/90)}
}

// Kind is the likeliest, except that Fallen needs only hasFallen, since it was rare in the gauge's training.
func (r Reading) Kind() Kind {
	kind := Kind(slices.Index(r.Kinds[:], slices.Max(r.Kinds[:])))
	if kind == Round && r.Kinds[Fallen] > hasFallen {
		return Fallen
	}
	return kind
}

func (r Reading) hasCorners() bool { return r.Kind() == Square || r.Kind() == Vehicle }

// axes are the length and the width.
func (r Reading) axes() (length, width models.Inches) {
	aspect := models.Inches(math.Exp(cmplx.Abs(r.Stretch) / 2))
	return r.Diameter * aspect, r.Diameter / aspect
}

// AngleDeg is the direction of the long axis, from 0 to 180, if the base has a given shape.
func (r Reading) AngleDeg(shape models.Shape) float64 {
	angle := cmplx.Phase(r.Stretch) * 90 / math.Pi
	if shape == models.Rectangle { // The corners give it more exactly, but cannot tell the long side from the short.
		angle += math.Remainder(cmplx.Phase(r.Corners)*45/math.Pi-angle, 90)
	}
	return math.Mod(angle+360, 180)
}

// radiusTowards is how far the rim is from the centre in the direction of p.
func (r Reading) radiusTowards(p models.Point) models.Inches {
	step := p.Sub(r.Centre)
	if r.Kind() == Fallen { // Its base stands on edge.
		return r.Diameter / 4
	}
	if r.hasCorners() {
		length, width := r.axes()
		sin, cos := math.Sincos(math.Atan2(float64(step.Y), float64(step.X)) - r.AngleDeg(models.Rectangle)*math.Pi/180)
		return min(length/models.Inches(math.Abs(cos)), width/models.Inches(math.Abs(sin))) / 2
	}
	twice := 2*math.Atan2(float64(step.Y), float64(step.X)) - cmplx.Phase(r.Stretch)
	aspect := cmplx.Abs(r.Stretch)
	return r.Diameter / 2 / models.Inches(math.Sqrt(math.Cosh(aspect)-math.Sinh(aspect)*math.Cos(twice)))
}

// overlap is how far two bases reach into each other, in diameters of the smaller.
func (r Reading) overlap(other Reading) float64 {
	a, b := r.radiusTowards(other.Centre), other.radiusTowards(r.Centre)
	return float64((a + b - r.Centre.Distance(other.Centre)) / (2 * min(a, b)))
}

// Clashes reports whether two bases overlap by more than measuring can explain, so that only one can be real.
func (r Reading) Clashes(other Reading) bool {
	return r.Centre.Distance(other.Centre) < r.Diameter+other.Diameter && r.overlap(other) > 0.35
}

// SizeGap is how far two diameters differ, as the log of their ratio.
func (r Reading) SizeGap(other Reading) float64 {
	return math.Abs(math.Log(float64(r.Diameter / other.Diameter)))
}

func (r Reading) paintDistance(other Reading) float64 {
	step := func(channel int) float64 { return float64(r.Paint[channel]) - float64(other.Paint[channel]) }
	return math.Hypot(math.Hypot(step(0), step(1)), step(2))
}

// Mean averages readings of one base. Their disagreement adds to the errors expected.
func Mean(readings ...Reading) Reading {
	mean, share := Reading{Paint: readings[0].Paint}, 1/float64(len(readings))
	for _, r := range readings {
		mean.Centre = mean.Centre.Add(r.Centre.Scale(share))
		mean.Diameter += r.Diameter * models.Inches(share)
		mean.Stretch += r.Stretch * complex(share, 0)
		mean.Corners += r.Corners * complex(share, 0)
		for kind, probability := range r.Kinds {
			mean.Kinds[kind] += probability * share
		}
		mean.Contrast += r.Contrast * share
		mean.Odds += r.Odds * share
	}
	for _, r := range readings {
		mean.CentreMiss += models.Inches(share * math.Hypot(float64(r.CentreMiss), float64(r.Centre.Distance(mean.Centre))))
		mean.DiameterMiss += models.Inches(share * math.Hypot(float64(r.DiameterMiss), float64(r.Diameter-mean.Diameter)))
	}
	return mean
}

package locate

import (
	"math"
	"math/cmplx"

	"tapeless/models"
)

// Reading is a base as the networks measure it, before it is given a size from the list.
type Reading struct {
	Centre models.Point
	// Diameter is the geometric mean of the two axes.
	Diameter models.Inches
	// Stretch has the log of the aspect as its size, and twice the long axis's angle as its phase.
	Stretch complex128
	// CentreMiss and DiameterMiss are the errors that the gauge expects of itself, on average.
	CentreMiss, DiameterMiss models.Inches
	// RimSeen is the share of the rim in view.
	RimSeen float64
	// Odds is the log of the odds that this is a miniature.
	Odds float64
	// Paint is the model's average colour: red, green, blue.
	Paint [3]uint8
}

// Of is the reading that a known base would give.
func Of(f models.Footprint) Reading {
	length, width := float64(f.Base.Length.Inches()), float64(f.Base.Width.Inches())
	return Reading{Centre: f.Centre, Diameter: models.Inches(math.Sqrt(length * width)), Stretch: cmplx.Rect(math.Log(length/width), f.AngleDeg*math.Pi/90)}
}

func (r Reading) angleDeg() float64 { return math.Mod(cmplx.Phase(r.Stretch)*90/math.Pi+180, 180) }

// radiusTowards is how far the rim is from the centre in the direction of p.
func (r Reading) radiusTowards(p models.Point) models.Inches {
	step := p.Sub(r.Centre)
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

// Mean averages readings of one base. Their disagreement adds to the errors expected.
func Mean(readings ...Reading) Reading {
	mean, share := Reading{Paint: readings[0].Paint}, 1/float64(len(readings))
	for _, r := range readings {
		mean.Centre = mean.Centre.Add(r.Centre.Scale(share))
		mean.Diameter += r.Diameter * models.Inches(share)
		mean.Stretch += r.Stretch * complex(share, 0)
		mean.RimSeen += r.RimSeen * share
		mean.Odds += r.Odds * share
	}
	for _, r := range readings {
		mean.CentreMiss += models.Inches(share * math.Hypot(float64(r.CentreMiss), float64(r.Centre.Distance(mean.Centre))))
		mean.DiameterMiss += models.Inches(share * math.Hypot(float64(r.DiameterMiss), float64(r.Diameter-mean.Diameter)))
	}
	return mean
}

package locate

import (
	"math"

	"tapeless/models"
)

const (
	// A distance errs by both centres' errors along it. For normal errors, 1.5 mean misses at each end cover
	// 99% of distances. A base that is hard to measure errs more wildly, so its miss beyond roughMiss counts twice.
	missesCovered = 1.5
	// leastError is for what no picture shows, such as a base that is a little off its nominal size.
	leastError models.Inches = 0.002
	// noiseShare is the part of a centre's variance that differs from look to look, and so averages away.
	noiseShare = 0.25
	// ovalSwing and cornerSwing are how far, in diameters, the error in its angle can move an oval's rim or a corner.
	ovalSwing, cornerSwing = 0.025, 0.015
)

// Sighting joins a reading, the mean of some looks at separate frames, with its size and the calibration's error.
func (l *Locator) Sighting(r Reading, fit Fit, frames int) models.Sighting {
	miss := r.CentreMiss * models.Inches(math.Sqrt(1-noiseShare+noiseShare/float64(frames)))
	sighting := models.Sighting{
		Footprint: models.Footprint{Centre: r.Centre, Base: fit.Base, CalibrationError: l.camera.ErrorAt(r.Centre)},
		Pixel:     l.camera.ToPixel(r.Centre, 0),
		Paint:     r.Paint,
	}
	// The two errors have nothing to do with each other, so they are seldom both at their worst.
	sighting.Error = models.Inches(math.Hypot(float64(leastError+missesCovered*(miss+max(0, miss-roughMiss))), float64(sighting.CalibrationError))) + fit.Doubt
	switch {
	case !r.hasCorners() && r.Kinds[Fallen] > mayHaveFallen: // It stood somewhere beside where its base touches the table.
		sighting.Error += fit.Base.Radius()
	case fit.Base.Shape == models.Rectangle:
		sighting.Error += r.Diameter * cornerSwing
	case !fit.Base.IsRound():
		sighting.Error += max(miss, r.Diameter*ovalSwing)
	}
	if !fit.Base.IsRound() {
		sighting.AngleDeg = r.AngleDeg(fit.Base.Shape)
	}
	return sighting
}

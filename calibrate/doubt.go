package calibrate

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"tapeless/models"
)

const (
	// confidence is the number of standard deviations that holds 99% of errors.
	confidence = 2.6
	// halfSpan is one base's half of the longest distance that ErrorAt covers.
	halfSpan = 6.0
	// nudge is the fraction of a doubt over which the view changes linearly.
	nudge = 1e-3

	// printSlack allows for a printer's error too small for a tape to show: 0.4 mm in the square's 152.
	printSlack = 0.001
	// matSlack allows for a mat that is not quite the size on its box.
	matSlack = 0.002
	// roughSlack allows for a guessed scale and an unknown tilt.
	roughSlack = 0.03
)

// doubt is a change in the terms that affect distances.
type doubt [shapeTerms]float64

func (t *terms) nudged(by doubt) terms {
	nudged := *t
	for i, step := range by {
		nudged[i] += nudge * step
	}
	return nudged
}

// doubtsOf splits the covariance of the shape terms into independent parts.
func doubtsOf(covariance *mat.SymDense) ([]doubt, error) {
	var factor mat.Cholesky
	if !factor.Factorize(covariance.SliceSym(0, shapeTerms).(*mat.SymDense)) {
		return nil, errNotCalibrated
	}
	var lower mat.TriDense
	factor.LTo(&lower)
	doubts := make([]doubt, shapeTerms)
	for i := range doubts {
		mat.Col(doubts[i][:], i, &lower)
	}
	return doubts, nil
}

// ErrorAt is the calibration's share of a base's error at p. The values at two bases add up to cover, 99
// times in 100, the calibration's error in a distance of up to 12 in between them.
//
// A distance is wrong by its length times the mean stretch along it. The doubt in the stretch grows away
// from the markers, so the mean of its values at the two ends bounds it: each end answers for 6 in.
func (c Camera) ErrorAt(p models.Point) models.Inches {
	m := c.model()
	worst := 0.0
	for _, direction := range []float64{0, 45, 90, 135} {
		half := point(0.5, 0).Turn(direction)
		worst = max(worst, m.stretchVariance(p.Sub(half), p.Add(half)))
	}
	bound := confidence * halfSpan * math.Sqrt(worst+m.Slack*m.Slack)
	if c.IsZero() || !(bound < halfSpan) {
		return halfSpan
	}
	return models.Inches(bound)
}

// stretchVariance is the variance of the measured distance between a and b, which are an inch apart.
func (m *model) stretchVariance(a, b models.Point) float64 {
	from, seenFrom := m.view.project(a)
	to, seenTo := m.view.project(b)
	if !seenFrom || !seenTo {
		return math.Inf(1)
	}
	variance := 0.0
	for i := range m.nudged {
		stretch := float64(m.nudged[i].locate(from).Distance(m.nudged[i].locate(to))-1) / nudge
		variance += stretch * stretch
	}
	return variance
}

// eye works out where the camera hangs, and how well that is known.
func (r *record) eye() models.Eye {
	foot, height := r.Terms.eye()
	if given := r.GivenHeight; given > 0 {
		// For one picture of the table, the tilt grows with the height, and so the foot's offset with its square.
		aim, ratio := r.Terms.aim(), float64(given/height)
		return models.Eye{Foot: aim.Add(foot.Sub(aim).Scale(ratio * ratio)), Height: given, HeightError: 0.5 + given/100}
	}
	if r.Method == byScale {
		return models.Eye{Foot: foot}
	}
	variance := 0.0
	for _, doubt := range r.Doubts {
		nudged := r.Terms.nudged(doubt)
		_, other := nudged.eye()
		variance += math.Pow(float64(other-height)/nudge, 2)
	}
	return models.Eye{Foot: foot, Height: height, HeightError: models.Inches(confidence*math.Sqrt(variance)) + height/100}
}

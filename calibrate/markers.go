package calibrate

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"tapeless/models"
)

// MostMarkers is the number of markers that FromMarkers takes at most.
const MostMarkers = 32

// oddStrain is the strain past which a marker is not on the same plane, or not the same size, as the rest.
const oddStrain = 0.012

// FromMarkers fits the camera's pose and lens, and each marker's place, to markers that lie on the
// table. +x runs along the picture and +y down it, from about the picture's top left corner.
func FromMarkers(width, height int, markers []Marker) (Camera, error) {
	size := picture{width, height}
	if err := errors.Join(size.check(), checkMarkers(markers)); err != nil {
		return Camera{}, err
	}
	fit := likeliestFit(size, markers)
	best := fit.refine(fit.loose)
	if !finite(best.surprise) {
		return Camera{}, errDisagree
	}
	r := record{Method: byMarkers, Width: width, Height: height, Terms: best.terms(), Slack: printSlack}
	r.Terms.anchor(size)
	var lift models.Inches
	for _, own := range fit.sheets(best) {
		lift += curlOf(own).meanHeight() / models.Inches(len(markers))
		centre := r.Terms.aim().Add(point(own[sheetX], own[sheetY]))
		if strainOf(own) > oddStrain {
			r.Ignored = append(r.Ignored, centre)
		} else {
			r.Markers = append(r.Markers, centre)
		}
	}
	if len(r.Ignored) >= len(r.Markers) {
		return Camera{}, errDisagree
	}
	// Where a curled sheet touches the table is a guess, and all may be wrong the same way.
	_, eyeHeight := r.Terms.eye()
	r.Slack = math.Hypot(r.Slack, float64(lift/eyeHeight)/3)
	var err error
	if r.Doubts, err = best.doubts(); err != nil {
		return Camera{}, err
	}
	return r.camera()
}

var errDisagree = errors.New("the markers do not fit one flat table; lay every sheet flat on the mat, " +
	"not on terrain; check with a ruler that all are square and of one size; and check that the picture is not stretched")

func checkMarkers(markers []Marker) error {
	const fewestEdges = 16
	if len(markers) == 0 || len(markers) > MostMarkers {
		return fmt.Errorf("calibrating takes 1 to %d markers, not %d", MostMarkers, len(markers))
	}
	for _, m := range markers {
		if !(m.Side > 0) || !(m.pixelsPerInch() > 0) || len(m.Edges) < fewestEdges {
			return fmt.Errorf("a marker needs a size, four corners and at least %d edge points", fewestEdges)
		}
	}
	return nil
}

func median[T models.Inches | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

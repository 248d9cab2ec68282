// Package studio puts rendered films in front of the detector and the tracker, and marks what they find. It is for tests.
package studio

import (
	"math"
	"slices"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/scene"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/vision/marker"
)

// Mat copies a picture for OpenCV. The caller closes it.
func Mat(picture *scene.Picture) gocv.Mat { return raster.Image(*picture).Mat() }

// Held is a Mat that lasts until the test ends.
func Held(tb testing.TB, picture *scene.Picture) gocv.Mat {
	mat := Mat(picture)
	tb.Cleanup(func() { _ = mat.Close() })
	return mat
}

// Calibrate fits a camera to a film's marker picture, and returns that picture too.
func Calibrate(tb testing.TB, film *scene.Film) (calibrate.Camera, *gocv.Mat) {
	tb.Helper()
	sheets := Held(tb, film.Markers())
	camera, err := marker.Calibrate(sheets, marker.Spec{})
	if err != nil {
		tb.Fatal(err)
	}
	return camera, &sheets
}

// At returns the sighting nearest a piece, if it is within 0.35 of the piece's width.
func At(film *scene.Film, frame int, piece scene.Standing, sightings []models.Sighting) (nearest models.Sighting, found bool) {
	apart := func(a, b models.Pixel) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }
	reach := apart(piece.Pixel, film.Pixel(frame, piece.At.Add(models.Point{X: 0.35 * piece.Base.Width.Inches()}), piece.Height))
	for _, s := range sightings {
		if distance := apart(s.Pixel, piece.Pixel); distance < reach {
			nearest, found, reach = s, true, distance
		}
	}
	return nearest, found
}

// Tally adds up how well bases were found, over any number of pictures.
type Tally struct {
	wanted, found, phantoms, sized, covered int
	errors, bounds                          []float64
}

// Add marks one frame's sightings.
func (t *Tally) Add(film *scene.Film, frame int, sightings []models.Sighting) {
	var truths, measured []models.Footprint
	for _, piece := range film.Truth(frame) {
		t.wanted++
		if s, found := At(film, frame, piece, sightings); found {
			truths, measured = append(truths, models.Footprint{Centre: piece.At, Base: piece.Base, AngleDeg: piece.AngleDeg}), append(measured, s.Footprint)
			if s.Base.SameSize(piece.Base) {
				t.sized++
			}
		}
	}
	t.found, t.phantoms = t.found+len(truths), t.phantoms+len(sightings)-len(truths)
	for i := range truths {
		for j := range i {
			if gap := models.Gap(truths[i], truths[j]); gap <= 12 {
				miss, bound := math.Abs(float64(models.Gap(measured[i], measured[j])-gap)), float64(measured[i].Error+measured[j].Error)
				t.errors, t.bounds = append(t.errors, miss), append(t.bounds, bound)
				if miss <= bound {
					t.covered++
				}
			}
		}
	}
}

// Figures are percentages, but for the two that are inches. docs/reference/accuracy.md defines them.
type Figures struct {
	Found, Phantoms, Sized, GapP95, Covered, BoundP50 float64
}

// Figures sums the tally up.
func (t *Tally) Figures() Figures {
	share := func(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
	return Figures{
		Found: share(t.found, t.wanted), Phantoms: share(t.phantoms, t.wanted), Sized: share(t.sized, t.found),
		GapP95: Quantile(t.errors, 0.95), Covered: share(t.covered, len(t.errors)), BoundP50: Quantile(t.bounds, 0.5),
	}
}

// Quantile is the value that a share of the values are under. It is NaN for no values.
func Quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	return slices.Sorted(slices.Values(values))[min(int(share*float64(len(values))), len(values)-1)]
}

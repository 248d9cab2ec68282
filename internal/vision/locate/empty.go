package locate

import (
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// A place looks as it did before deployment at a correlation over sameLikeness, and has changed at one under newLikeness.
	// Between them is scenery that a model leans across or shades.
	sameLikeness, newLikeness = 0.85, 0.45
	// sheetReach is about how far from a marker's centre its sheet hides the mat.
	sheetReach models.Inches = 4.6
	// What was there before deployment is probably scenery, and what was not is a little more likely a model.
	sceneryPenalty, newcomerBonus = 7, 1.5
	sureOdds                      = 4
)

// emptyTable is a picture from before deployment. Players may have taken it with models on the table.
type emptyTable struct {
	camera  calibrate.Camera
	picture raster.Image
	sheets  []models.Point
	// sure counts the plain miniatures seen so far, and old those of them that are in this picture too.
	sure, old int
}

// Cut is a small upright view of the table, a given span wide.
func Cut(camera calibrate.Camera, picture raster.Image, centre models.Point, span models.Inches) raster.Patch {
	const side = 16
	patch := raster.NewPatch(side, side)
	patch.Resample(picture, func(x, y float64) models.Pixel {
		step := models.Point{X: models.Inches(x+0.5)/side - 0.5, Y: models.Inches(y+0.5)/side - 0.5}
		return camera.ToPixel(centre.Add(step.Scale(float64(span))), 0)
	})
	return patch
}

func (e *emptyTable) likeness(camera calibrate.Camera, picture raster.Image, r Reading) float64 {
	return raster.Likeness(Cut(camera, picture, r.Centre, r.Diameter), Cut(e.camera, e.picture, r.Centre, r.Diameter))
}

// LooksEmpty reports whether the place of a reading looks as it did before deployment. Without that picture, it never does.
func (l *Locator) LooksEmpty(picture raster.Image, r Reading) bool {
	return l.empty != nil && l.empty.likeness(l.camera, picture, r) > sameLikeness
}

// weigh changes each reading's odds by whether it was there before.
func (e *emptyTable) weigh(camera calibrate.Camera, picture raster.Image, readings []Reading) {
	wasThere := make([]float64, len(readings))
	for i, r := range readings {
		wasThere[i] = min(max((e.likeness(camera, picture, r)-newLikeness)/(sameLikeness-newLikeness), 0), 1)
		if r.Odds > sureOdds {
			e.sure++
			if wasThere[i] == 1 {
				e.old++
			}
		}
	}
	// The more plain miniatures the picture holds, the less it says about the doubtful ones.
	trust := max(0, 1-5*float64(e.old)/float64(e.sure+10))
	for i, r := range readings {
		readings[i].Odds -= sceneryPenalty * trust * wasThere[i]
		if !slices.ContainsFunc(e.sheets, func(sheet models.Point) bool { return sheet.Distance(r.Centre) < sheetReach }) {
			readings[i].Odds += newcomerBonus * (1 - wasThere[i])
		}
	}
}

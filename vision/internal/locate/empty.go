package locate

import (
	"tapeless/calibrate"
	"tapeless/models"
	"tapeless/vision/internal/raster"
)

const (
	// sameLikeness is the correlation above which a place looks as it did before deployment.
	sameLikeness = 0.8
	// What was there before deployment is probably scenery, and what was not is a little more likely a model.
	sceneryPenalty, newcomerBonus = 7, 1.5
	sureOdds                      = 5
)

// emptyTable is a picture from before deployment. Players may have taken it with models on the table.
type emptyTable struct {
	camera  calibrate.Camera
	picture raster.Image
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

func (e *emptyTable) unchanged(camera calibrate.Camera, picture raster.Image, r Reading) bool {
	return raster.Likeness(Cut(camera, picture, r.Centre, r.Diameter), Cut(e.camera, e.picture, r.Centre, r.Diameter)) > sameLikeness
}

// LooksEmpty reports whether the place of a reading looks as it did before deployment. Without that picture, it never does.
func (l *Locator) LooksEmpty(picture raster.Image, r Reading) bool {
	return l.empty != nil && l.empty.unchanged(l.camera, picture, r)
}

// weigh changes each reading's odds by whether it was there before.
func (e *emptyTable) weigh(camera calibrate.Camera, picture raster.Image, readings []Reading) {
	wasThere := make([]bool, len(readings))
	for i, r := range readings {
		wasThere[i] = e.unchanged(camera, picture, r)
		if r.Odds > sureOdds {
			e.sure++
			if wasThere[i] {
				e.old++
			}
		}
	}
	// The more plain miniatures the picture holds, the less it says about the doubtful ones.
	trust := max(0, 1-5*float64(e.old)/float64(e.sure+10))
	for i := range readings {
		if wasThere[i] {
			readings[i].Odds -= sceneryPenalty * trust
		} else {
			readings[i].Odds += newcomerBonus
		}
	}
}

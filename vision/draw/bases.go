// Package draw marks what Tapeless has found on the camera's picture.
package draw

import (
	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/sketch"
	"tapeless/models"
)

// Bases outlines each base, and writes its size under it. Whatever lies beyond the picture's edge is clipped.
// A picture that is not 8-bit BGR, or is a region of another, is left as it is.
func Bases(picture *gocv.Mat, camera calibrate.Camera, sightings []models.Sighting) {
	if picture.Ptr() == nil || picture.Empty() || picture.Type() != gocv.MatTypeCV8UC3 || camera.IsZero() {
		return
	}
	bgr, err := picture.DataPtrUint8()
	if err != nil {
		return
	}
	fullWidth, _ := camera.Size()
	canvas := sketch.On(bgr, picture.Cols(), picture.Rows(), fullWidth, camera.ToPixel)
	for _, base := range sightings {
		below := base.Centre.Add(models.Point{Y: base.Base.Width.Inches() / 2})
		canvas.Label(base.Base.String(), below, base.Height, sketch.Small, sketch.White)
	}
	for _, base := range sightings {
		canvas.Loop(outlineOf(base.Footprint), base.Height, sketch.Stroke{Ink: sketch.Green, Width: 0.9, Dashed: base.Unseen})
	}
}

func outlineOf(base models.Footprint) []models.Point {
	if base.Base.Shape != models.Ellipse {
		return base.Corners()
	}
	return sketch.Ellipse(base.Centre, base.Base.Length.Inches()/2, base.Base.Width.Inches()/2, base.AngleDeg)
}

// Package filmed shows a made-up evening to the real camera pipeline. It is apart from evening because it needs OpenCV.
package filmed

import (
	"io"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/demo"
	"tapeless/internal/evening"
	"tapeless/internal/rig"
	"tapeless/internal/scene"
	"tapeless/models"
	"tapeless/vision/marker"
)

// Began is how long the markers are shown before the armies.
const Began = time.Second

// Film is an evening as a camera sees it, from the markers on.
type Film struct {
	rig.Footage
	film   *scene.Film
	camera calibrate.Camera
}

// Shoot calibrates from the film's markers. The caller closes the film.
func Shoot(played evening.Evening) (*Film, error) {
	f := &Film{film: scene.Shoot(played.Script)}
	markers, sheets := f.film.Markers(), gocv.NewMat()
	defer sheets.Close()
	err := demo.CopyTo(&sheets, markers)
	if err == nil {
		f.camera, err = marker.Calibrate(sheets, marker.Spec{})
	}
	f.Calibrate = func(gocv.Mat) (calibrate.Camera, *gocv.Mat, error) { return f.camera, nil, nil }
	frame := -int(Began.Seconds()) * f.film.FPS()
	f.Read = func(into *gocv.Mat) (time.Duration, error) {
		if frame == f.film.Frames() {
			return 0, io.EOF
		}
		picture, at := markers, Began+f.film.Time(frame)
		if frame >= 0 {
			picture = f.film.Frame(frame)
		}
		frame++
		return at, demo.CopyTo(into, picture)
	}
	return f, err
}

// OnTable gives a place of the script in the calibration's coordinates.
func (f *Film) OnTable(p models.Point) models.Point {
	return f.camera.ToTable(f.film.Pixel(0, p, 0), 0)
}

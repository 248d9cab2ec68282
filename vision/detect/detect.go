// Package detect finds the miniatures' bases in one picture, with no tags on the models and nothing to tune.
package detect

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/locate"
	"tapeless/models"
)

// Options are what is known beforehand. All may be left out.
type Options struct {
	// Sizes are the round, oval and rectangular bases in play. Without them, any standard size is looked for.
	Sizes []models.Base
	// Reference is the same view before deployment. It is copied, and may have miniatures in it.
	Reference *gocv.Mat
}

// Detector finds bases in one camera's pictures. It is for one goroutine at a time.
type Detector struct {
	locator *locate.Locator
}

// New makes a detector, which the caller closes.
func New(camera calibrate.Camera, options Options) (*Detector, error) {
	empty, err := locate.EmptyTableIn(camera, options.Reference)
	if err != nil {
		return nil, err
	}
	locator, err := locate.New(camera, options.Sizes, empty)
	if err != nil {
		return nil, err
	}
	return &Detector{locator}, nil
}

// Close frees the detector's memory.
func (d *Detector) Close() { d.locator.Close() }

// Find returns the bases on the table in an 8-bit BGR frame, from the top of the table down.
func (d *Detector) Find(frame gocv.Mat) ([]models.Sighting, error) {
	picture, err := d.locator.View(frame)
	if err != nil {
		return nil, err
	}
	readings, err := d.locator.Search(picture, d.locator.Field(), nil)
	if err != nil {
		return nil, err
	}
	camera := d.locator.Camera()
	readings = locate.Likely(readings)
	if edge := models.Polygon(camera.Table()); edge != nil {
		readings = slices.DeleteFunc(readings, func(r locate.Reading) bool { return !edge.Contains(r.Centre) })
	}
	if !camera.Rough() {
		d.locator.LearnBias(readings)
	}
	sightings := make([]models.Sighting, len(readings))
	for i, fit := range d.locator.Size(readings, camera.Rough()) {
		sightings[i] = d.locator.Sighting(readings[i], fit, 1)
	}
	slices.SortFunc(sightings, func(a, b models.Sighting) int { return cmp.Compare(a.Centre.Y, b.Centre.Y) })
	return sightings, nil
}

// WriteStages writes a numbered PNG of each stage of the search into a folder, which it makes if need be.
func (d *Detector) WriteStages(frame gocv.Mat, folder string) error {
	picture, err := d.locator.View(frame)
	if err != nil {
		return err
	}
	stages, err := d.locator.Stages(picture)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for i, stage := range stages {
		path, mat := filepath.Join(folder, fmt.Sprintf("%d-%s.png", i+1, stage.Name)), stage.Picture.Mat()
		png, err := gocv.IMEncode(gocv.PNGFileExt, mat)
		_ = mat.Close()
		if err != nil {
			return err
		}
		// OpenCV's own writer cannot take every name on Windows.
		err = os.WriteFile(path, png.GetBytes(), 0o644)
		if png.Close(); err != nil {
			return fmt.Errorf("cannot write %s; check that the folder can be written to and has room", path)
		}
	}
	return nil
}

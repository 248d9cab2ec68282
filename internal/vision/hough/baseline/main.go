// Command baseline answers "detect IMAGE --json" as tapeless does, but with HoughCircles, so that one scorer can run both.
package main

import (
	"cmp"
	"encoding/json"
	"os"

	"github.com/alecthomas/kong"
	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/hough"
	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/marker"
)

type detectCommand struct {
	Image   string   `arg:""`
	Markers string   `help:"An earlier picture that shows the markers."`
	PxPerIn float64  `help:"A rough scale."`
	Bases   []string `default:"25,32,40" help:"The sizes in play, in mm."`
	JSON    bool     `help:"Always on."`
}

func main() {
	var root struct {
		Detect detectCommand `cmd:""`
	}
	parsed := kong.Parse(&root)
	parsed.FatalIfErrorf(parsed.Run())
}

func (c *detectCommand) Run() error {
	sizes := make([]models.Base, len(c.Bases))
	for i, text := range c.Bases {
		var err error
		if sizes[i], err = models.ParseBase(text); err != nil {
			return err
		}
	}
	picture, err := capture.ReadPicture(c.Image)
	if err != nil {
		return err
	}
	defer picture.Close()
	camera, err := c.calibrate(picture)
	if err != nil {
		return err
	}
	sightings, err := hough.Find(picture, camera, sizes)
	if err != nil {
		return err
	}
	bases := []map[string]any{}
	for _, s := range sightings {
		bases = append(bases, map[string]any{"x": s.Centre.X, "y": s.Centre.Y, "base_mm": s.Base, "px": s.Pixel})
	}
	return json.NewEncoder(os.Stdout).Encode(map[string]any{"bases": bases})
}

func (c *detectCommand) calibrate(picture gocv.Mat) (calibrate.Camera, error) {
	if c.PxPerIn > 0 {
		return calibrate.FromScale(picture.Cols(), picture.Rows(), c.PxPerIn)
	}
	sheets, err := capture.ReadPicture(cmp.Or(c.Markers, c.Image))
	if err != nil {
		return calibrate.Camera{}, err
	}
	defer sheets.Close()
	return marker.Calibrate(sheets, marker.Spec{})
}

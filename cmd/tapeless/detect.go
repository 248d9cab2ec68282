package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/detect"
	"tapeless/vision/draw"
)

func init() {
	register[detectCommand]("detect", "Find the bases in a picture, and measure them in inches.", "Camera")
}

type detectCommand struct {
	Image       string           `arg:"" help:"A picture of the table."`
	Calibration calibrationFlags `embed:""`
	Bases       basesFlag        `embed:""`
	Annotate    string           `placeholder:"OUT.png" help:"Write the picture with each base outlined, as PNG or JPEG."`
	Stages      string           `placeholder:"DIR" help:"Write a picture of each stage of the search into a folder."`
	JSON        bool             `help:"Print JSON."`
}

func (c *detectCommand) Run(term console) error {
	if c.Annotate != "" && !slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(filepath.Ext(c.Annotate))) {
		return fmt.Errorf("--annotate: %q must end in .png or .jpg", c.Annotate)
	}
	picture, err := capture.ReadPicture(c.Image)
	if err != nil {
		return err
	}
	defer picture.Close()
	detector, camera, err := prepare(picture, c.Calibration, c.Bases, detect.New)
	if err != nil {
		return err
	}
	defer detector.Close()
	sightings, err := detector.Find(picture)
	if err != nil {
		return err
	}
	if c.Stages != "" {
		if err := detector.WriteStages(picture, c.Stages); err != nil {
			return fmt.Errorf("--stages: %w", err)
		}
	}
	if c.Annotate != "" {
		draw.Bases(&picture, camera, sightings)
		if err := writePicture(c.Annotate, picture); err != nil {
			return fmt.Errorf("--annotate: %w", err)
		}
	}
	if c.JSON {
		return term.printJSON(map[string]any{"bases": basesJSON(sightings), "calibration": camera.Quality()})
	}
	printBases(term, camera, sightings)
	return nil
}

// prepare calibrates for a picture, and makes a detector or a tracker.
func prepare[T any](picture gocv.Mat, flags calibrationFlags, bases basesFlag, build func(calibrate.Camera, detect.Options) (*T, error)) (*T, calibrate.Camera, error) {
	sizes, err := bases.sizes()
	if err != nil {
		return nil, calibrate.Camera{}, err
	}
	camera, reference, err := flags.calibration(picture)
	if err != nil {
		return nil, camera, err
	}
	if reference != nil {
		defer reference.Close()
	}
	built, err := build(camera, detect.Options{Sizes: sizes, Reference: reference})
	return built, camera, err
}

func writePicture(path string, picture gocv.Mat) error {
	encoded, err := gocv.IMEncode(gocv.FileExt(strings.ToLower(filepath.Ext(path))), picture)
	if err != nil {
		return err
	}
	defer encoded.Close()
	return os.WriteFile(path, encoded.GetBytes(), 0o644)
}

func printBases(term console, camera calibrate.Camera, sightings []models.Sighting) {
	quality := camera.Quality()
	term.printf("%s\n", strings.Join(append([]string{quality.String()}, quality.Advice...), "\n"))
	if len(sightings) == 0 {
		term.printf("No bases found. --stages DIR shows what was looked at.\n")
		return
	}
	term.printf("Bases found: %d\n%8s %8s %8s  %s\n", len(sightings), "x in", "y in", "± in", "base")
	for _, s := range sightings {
		term.printf("%8.2f %8.2f %8.2f  %s\n", s.Centre.X, s.Centre.Y, s.Error, s.Base)
	}
}

type baseJSON struct {
	ID int     `json:"id,omitempty"`
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
	// Base is a pair of axes for a rectangle too, as programs that know only of ovals expect.
	Base     view.Size    `json:"base_mm"`
	Shape    string       `json:"shape,omitempty"`
	AngleDeg *float64     `json:"angle_deg,omitempty"`
	Error    float64      `json:"error_in"`
	Pixel    models.Pixel `json:"px"`
	Unseen   bool         `json:"unseen,omitempty"`
}

func basesJSON(sightings []models.Sighting) []baseJSON {
	round := func(value, steps float64) float64 { return math.Round(value*steps) / steps }
	bases := make([]baseJSON, len(sightings))
	for i, s := range sightings {
		bases[i] = baseJSON{
			ID: s.ID, X: round(float64(s.Centre.X), 1000), Y: round(float64(s.Centre.Y), 1000), Base: view.SizeOf(s.Base),
			Error: round(float64(s.Error), 1000), Pixel: models.Pixel{round(s.Pixel[0], 100), round(s.Pixel[1], 100)}, Unseen: s.Unseen,
		}
		if s.Base.Shape == models.Rectangle {
			bases[i].Shape = "rectangle"
		}
		if !s.Base.IsRound() {
			bases[i].AngleDeg = new(round(s.AngleDeg, 10))
		}
	}
	return bases
}

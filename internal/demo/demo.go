// Package demo puts a scripted film in front of the real pipeline, in place of a camera.
package demo

import (
	"fmt"
	"slices"
	"sync"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/gamefile"
	"tapeless/internal/latest"
	"tapeless/internal/list"
	"tapeless/internal/rig"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/rules"
	"tapeless/vision/capture"
	"tapeless/vision/marker"
)

const demoMove models.Inches = 6

// Show is a film, shot and calibrated from its own markers when it is first needed. Most servers never need it.
type Show struct {
	staged func() (stage, error)
	// frame counts those shown since the film was opened.
	frame latest.Value[int]
}

type stage struct {
	film    *scene.Film
	markers *scene.Picture
	camera  calibrate.Camera
}

// New prepares the show.
func New() *Show {
	return &Show{staged: sync.OnceValues(func() (stage, error) { return newStage(scene.Shoot(script())) })}
}

func newStage(film *scene.Film) (stage, error) {
	var opening sync.WaitGroup
	opening.Go(func() { film.Frame(0) })
	defer opening.Wait()
	markers := film.Markers()
	picture := raster.Image(*markers).Mat()
	defer picture.Close()
	camera, err := marker.Calibrate(picture, marker.Spec{})
	return stage{film, markers, camera}, err
}

// Open plays the film over and over.
func (s *Show) Open() (rig.Frames, rig.Calibrator, error) {
	staged, err := s.staged()
	if err != nil {
		return nil, nil, fmt.Errorf("the demo: %w", err)
	}
	frames := capture.Generated(float64(staged.film.FPS()), func(i int) ([]byte, int, int) {
		s.frame.Set(i)
		picture := staged.film.Frame(i % staged.film.Frames())
		return picture.BGR, picture.W, picture.H
	})
	return frames, s.calibrate, nil
}

func (s *Show) calibrate(gocv.Mat) (calibrate.Camera, *gocv.Mat, error) {
	staged, err := s.staged()
	if err != nil {
		return calibrate.Camera{}, nil, err
	}
	return staged.camera, new(raster.Image(*staged.markers).Mat()), nil
}

// Game is the film's table as it stands at its start, and the taps that set its game up.
func (s *Show) Game() (gamefile.Game, []table.Tap, error) {
	staged, err := s.staged()
	if err != nil {
		return gamefile.Game{}, nil, err
	}
	file, err := GameOf(staged.film, staged.camera)
	if err != nil {
		return file, nil, err
	}
	place := func(p models.Point) models.Point { return staged.camera.ToTable(staged.film.Pixel(0, p, 0), 0) }
	for _, objective := range objectives {
		objective.Centre = place(objective.Centre)
		file.Objectives = append(file.Objectives, objective)
	}
	file.Edge = list.Map([]models.Point{{}, {X: mat.X}, mat, {Y: mat.Y}}, place)
	file.Set, err = rules.Named(demoRules)
	return file, setUp(), err
}

// GameOf writes a film's opening as a game file would, in camera's coordinates, under the command rules.
func GameOf(film *scene.Film, camera calibrate.Camera) (gamefile.Game, error) {
	var units []models.Unit
	for _, piece := range film.Truth(0) {
		if piece.Unit == "" {
			continue
		}
		i := slices.IndexFunc(units, func(unit models.Unit) bool { return unit.Name == piece.Unit })
		if i < 0 {
			i = len(units)
			side := []string{"red", "blue"}[piece.Army%2]
			units = append(units, models.Unit{Name: piece.Unit, Side: side, Ld: models.DefaultLd, Mv: demoMove})
		}
		place := models.Footprint{Centre: camera.ToTable(piece.Pixel, 0), Base: piece.Base, AngleDeg: piece.AngleDeg}
		units[i].Models = append(units[i].Models, models.Model{ID: piece.Name, Footprint: place})
		if piece.Leader {
			units[i].Leader = piece.Name
		}
	}
	set, err := rules.Named("command")
	return gamefile.Game{Table: rules.Table{Set: set, Units: units}}, err
}

// CopyTo puts a rendered picture in a Mat.
func CopyTo(into *gocv.Mat, picture *scene.Picture) error {
	if into.Rows() != picture.H || into.Cols() != picture.W || into.Type() != gocv.MatTypeCV8UC3 {
		_ = into.Close()
		*into = gocv.NewMatWithSize(picture.H, picture.W, gocv.MatTypeCV8UC3)
	}
	bgr, err := into.DataPtrUint8()
	copy(bgr, picture.BGR)
	return err
}

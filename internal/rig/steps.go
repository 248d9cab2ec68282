package rig

import (
	"context"
	"errors"
	"fmt"

	"gocv.io/x/gocv"

	"tapeless/internal/rig/rigstate"
	"tapeless/models"
	"tapeless/vision/marker"
)

var (
	errNoPicture    = errors.New("there is no picture yet: choose a camera, or wait for it")
	errUncalibrated = errors.New("the camera is not calibrated yet: lay the markers, or tap the mat's corners")
)

// Calibrate takes a player's step in calibrating. A step that fails leaves the calibration as it was.
func (r *Rig) Calibrate(ctx context.Context, step rigstate.CalibrationStep) (rigstate.Status, error) {
	return r.do(ctx, func() error {
		frame := r.screen.hold()
		if frame == nil {
			return errNoPicture
		}
		defer frame.release()
		switch step.Method {
		case "markers":
			return r.collectAfresh(step.MarkerSize)
		case "done":
			return r.finishCollecting()
		case "corners":
			return r.calibrateFromCorners(step, frame.mat)
		case "height":
			return r.setHeight(step.Height, frame.mat)
		default:
			return fmt.Errorf("%q is no way to calibrate: the method is markers, done, corners or height", step.Method)
		}
	})
}

func (r *Rig) collectAfresh(side models.Inches) error {
	spec := r.options.Markers
	if side != 0 {
		spec.Side = side
	}
	if err := spec.Check(); err != nil {
		return err
	}
	if spec != r.options.Markers && r.station != nil {
		r.notice = "Distances change only once the sheets have been seen at their new size. Lay them on the table."
	}
	r.options.Markers = spec
	r.startCollecting(true)
	return r.keepMarkerSize()
}

func (r *Rig) finishCollecting() error {
	if r.station == nil {
		return errUncalibrated
	}
	r.collection = nil
	return nil
}

func (r *Rig) calibrateFromCorners(step rigstate.CalibrationStep, picture gocv.Mat) error {
	if len(step.Corners) != 4 || len(step.Table) != 2 {
		return errors.New("give the mat's four corners, clockwise from the top left, and its two sides in inches")
	}
	camera, err := marker.CalibrateMat(picture, [4]models.Pixel(step.Corners), step.Table[0], step.Table[1])
	if err != nil {
		return err
	}
	if err := r.adopt(r.inKnownCoordinates(camera, picture), picture, nil, false); err != nil {
		return err
	}
	r.collection = nil
	return nil
}

func (r *Rig) setHeight(height models.Inches, picture gocv.Mat) error {
	if !r.measuring() || sizeOf(picture) != r.size {
		return errUncalibrated
	}
	if _, err := r.station.fitted.WithHeight(height); err != nil {
		return err
	}
	return r.keepHeight(height)
}

// Map returns the grids that take pages between inches and pixels.
func (r *Rig) Map() (rigstate.Map, error) {
	current, _ := r.camera.Get()
	if current.IsZero() {
		return rigstate.Map{}, errUncalibrated
	}
	return rigstate.MapOf(current.Camera, current.revision), nil
}

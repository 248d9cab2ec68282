package rig

import (
	"fmt"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/watch"
	"tapeless/models"
)

// Footage looks at every frame of a recording, where a Rig looks only at the newest. It is a source for a replay.
type Footage struct {
	// Read gives the next frame and its time, or io.EOF.
	Read func(into *gocv.Mat) (time.Duration, error)
	// Calibrate is given the first frame.
	Calibrate Calibrator
	// Sizes, if any, are the only ones looked for, and Height is the camera's if it has been measured.
	Sizes  []models.Base
	Height models.Inches

	// Frame is the latest. It may be drawn on.
	Frame  gocv.Mat
	frames int
	// empty and mat are found from the first frame, unless they are known.
	empty    *locate.EmptyTable
	mat      models.Polygon
	station  *Station
	reported calibrate.Camera
}

// Next looks at the next frame.
func (f *Footage) Next(wishes sight.Wishes) (take sight.Take, err error) {
	if f.Frame.Ptr() == nil {
		f.Frame = gocv.NewMat()
	}
	if take.At, err = f.Read(&f.Frame); err != nil {
		return take, err
	}
	if f.station == nil {
		if err := f.setUp(); err != nil {
			return take, err
		}
	}
	_ = f.station.Wish(wishes) // A hull that cannot be followed stays where it was put.
	scene, changed, err := f.station.Observe(f.Frame, take.At)
	if err != nil {
		return take, fmt.Errorf("frame %d: %w", f.frames, err)
	}
	if changed {
		take.Scene = &scene
	}
	if camera := f.station.Camera(); camera != f.reported {
		take.Camera, f.reported = &camera, camera
	}
	take.Frame, f.frames = f.frames, f.frames+1
	return take, nil
}

func (f *Footage) setUp() error {
	camera, reference, err := f.Calibrate(f.Frame)
	if err != nil {
		return err
	}
	defer closeMat(reference)
	if f.empty == nil {
		if f.empty, err = locate.EmptyTableIn(camera, reference); err != nil {
			return err
		}
	}
	if f.station, err = newStation(camera, f.Frame, watch.Options{Sizes: f.Sizes, Empty: f.empty, Mat: f.mat}, realVision); err == nil {
		_ = f.station.SetHeight(f.Height) // A game file's height is used whatever the picture says.
	}
	return err
}

// Close frees the footage's memory.
func (f *Footage) Close() {
	if f.station != nil {
		f.station.Close()
	}
	if f.Frame.Ptr() != nil {
		_ = f.Frame.Close()
	}
}

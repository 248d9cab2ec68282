// Package doctor watches a camera for a few seconds, and says what to change about it.
package doctor

import (
	"context"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/sharpness"
	"tapeless/vision/capture"
)

const (
	// warmUp lets the camera settle its exposure before it is judged.
	warmUp   = time.Second
	watchFor = 2 * time.Second
)

// measures are what was seen of a camera.
type measures struct {
	name, format  string
	width, height int
	still         bool
	fps           float64
	// brightness is the last frame's, out of 255, and flicker is its range over the frames.
	brightness, flicker float64
	glare               float64
	// blur is the spread of the sharpest edges in pixels, or NaN when there are no edges.
	blur float64
	// camera is the calibration, unless uncalibrated says why there is none.
	camera       calibrate.Camera
	uncalibrated error
}

// Calibrator makes a camera from a frame.
type Calibrator func(frame gocv.Mat) (calibrate.Camera, error)

// Examine watches source for about three seconds. A failure to calibrate is a finding, not an error.
func Examine(ctx context.Context, source *capture.Live, calibrator Calibrator) ([]Finding, error) {
	frame := gocv.NewMat()
	defer frame.Close()
	m, err := watch(ctx, source, &frame)
	if err != nil {
		return nil, err
	}
	if m.glare, err = glare(frame); err != nil {
		return nil, err
	}
	if m.blur, err = sharpness.Blur(frame); err != nil {
		return nil, err
	}
	m.camera, m.uncalibrated = calibrator(frame)
	return m.findings(), nil
}

// watch leaves the last frame in frame.
func watch(ctx context.Context, source *capture.Live, frame *gocv.Mat) (measures, error) {
	var times []time.Duration
	var shades []float64
	for start, last := time.Now(), false; !last; {
		at, err := source.Next(ctx, frame)
		if err != nil {
			return measures{}, err
		}
		last = source.Still() || (len(times) > 0 && at-times[0] >= watchFor)
		if last || time.Since(start) >= warmUp {
			mean := frame.Mean()
			times, shades = append(times, at), append(shades, 0.114*mean.Val1+0.587*mean.Val2+0.299*mean.Val3)
		}
	}
	m := measures{
		name: source.Name(), format: source.Format(), width: frame.Cols(), height: frame.Rows(), still: len(times) == 1,
		brightness: shades[len(shades)-1], flicker: slices.Max(shades) - slices.Min(shades),
	}
	if !m.still {
		m.fps = float64(len(times)-1) / (times[len(times)-1] - times[0]).Seconds()
	}
	return m, nil
}

// glare is the part of the picture that is pure white.
func glare(frame gocv.Mat) (float64, error) {
	grey := gocv.NewMat()
	defer grey.Close()
	if err := gocv.CvtColor(frame, &grey, gocv.ColorBGRToGray); err != nil {
		return 0, err
	}
	gocv.Threshold(grey, &grey, 252, 255, gocv.ThresholdBinary)
	return float64(gocv.CountNonZero(grey)) / float64(grey.Total()), nil
}

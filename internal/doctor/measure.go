// Package doctor watches a camera for a few seconds, and says what to change about it.
package doctor

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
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
	// glare is the part of the picture that is pure white.
	glare float64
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
	if m.glare, m.blur, err = inspect(frame); err != nil {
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

// inspect measures glare and blur. Blur is in the pixels of a picture at most 1920 wide, so that a
// larger picture of the same sharpness gets the same figure.
func inspect(frame gocv.Mat) (glare, blur float64, err error) {
	grey, white := gocv.NewMat(), gocv.NewMat()
	defer grey.Close()
	defer white.Close()
	scale := min(1, 1920/float64(max(frame.Cols(), frame.Rows())))
	if err := errors.Join(
		gocv.CvtColor(frame, &grey, gocv.ColorBGRToGray),
		gocv.Resize(grey, &grey, image.Point{}, scale, scale, gocv.InterpolationArea),
	); err != nil {
		return 0, 0, err
	}
	gocv.Threshold(grey, &white, 252, 255, gocv.ThresholdBinary)
	blur, err = edgeBlur(grey)
	return float64(gocv.CountNonZero(white)) / float64(white.Total()), blur, err
}

// edgeBlur smooths the picture a little and a lot. An edge blurred by b and smoothed by s has a slope
// in proportion to 1/√(b²+s²), so the ratio of the two slopes gives b whatever the edge's contrast.
func edgeBlur(grey gocv.Mat) (float64, error) {
	const little, lot, leastSlope = 1.0, 3.0, 1.0
	fine, err := steepest(grey, little)
	if err != nil {
		return 0, err
	}
	coarse, err := steepest(grey, lot)
	if err != nil || coarse < leastSlope {
		return math.NaN(), err
	}
	ratio := max(1.01, fine*fine/(coarse*coarse))
	return math.Sqrt(max(0, (lot*lot-ratio*little*little)/(ratio-1))), nil
}

// steepest is the greatest slope in the smoothed picture, in shades a pixel.
func steepest(grey gocv.Mat, smoothing float64) (float64, error) {
	smooth, across, down := gocv.NewMat(), gocv.NewMat(), gocv.NewMat()
	defer smooth.Close()
	defer across.Close()
	defer down.Close()
	if err := errors.Join(
		grey.ConvertTo(&smooth, gocv.MatTypeCV32F),
		gocv.GaussianBlur(smooth, &smooth, image.Point{}, smoothing, smoothing, gocv.BorderReflect101),
		gocv.Sobel(smooth, &across, gocv.MatTypeCV32F, 1, 0, 1, 0.5, 0, gocv.BorderReflect101),
		gocv.Sobel(smooth, &down, gocv.MatTypeCV32F, 0, 1, 1, 0.5, 0, gocv.BorderReflect101),
		gocv.Magnitude(across, down, &smooth),
	); err != nil {
		return 0, err
	}
	_, slope, _, _ := gocv.MinMaxLoc(smooth)
	return float64(slope), nil
}

// Package sharpness measures how well a picture is focused.
package sharpness

import (
	"errors"
	"image"
	"math"

	"gocv.io/x/gocv"
)

// MostBlur is the blur of a picture that is still sharp enough to referee.
const MostBlur = 2

// Blur is the spread of the sharpest edges, or NaN when there are none. It is in the pixels of a picture at most
// 1920 wide, so that a larger picture of the same sharpness gets the same figure.
func Blur(frame gocv.Mat) (float64, error) {
	grey := gocv.NewMat()
	defer grey.Close()
	scale := min(1, 1920/float64(max(frame.Cols(), frame.Rows())))
	if err := errors.Join(
		gocv.CvtColor(frame, &grey, gocv.ColorBGRToGray),
		gocv.Resize(grey, &grey, image.Point{}, scale, scale, gocv.InterpolationArea),
	); err != nil {
		return 0, err
	}
	return edgeBlur(grey)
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

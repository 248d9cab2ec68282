package main

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/gamefile"
	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/marker"
)

// calibrationFlags are the ways to calibrate, shared by every command that looks at a table.
// With none of them, the markers are in the picture itself.
type calibrationFlags struct {
	Markers      string   `group:"Calibration" placeholder:"IMAGE" help:"An earlier picture from the same camera that shows the markers."`
	MarkerSize   string   `group:"Calibration" placeholder:"6in" help:"The side of a marker's black square, in inches, mm or cm."`
	Dictionary   string   `group:"Calibration" placeholder:"4x4_50" help:"The markers' ArUco dictionary."`
	Corners      string   `group:"Calibration" placeholder:"X,Y,X,Y,X,Y,X,Y" help:"The mat's corners in pixels, clockwise from the top left. Needs --table."`
	Table        string   `group:"Calibration" placeholder:"60x44" help:"The mat's size in inches, its top side first."`
	PxPerIn      *float64 `group:"Calibration" placeholder:"N" help:"A rough scale, for a picture with nothing to calibrate from."`
	CameraHeight string   `group:"Calibration" placeholder:"55in" help:"The lens's height above the table, to correct for models on hills and in ruins."`
}

// given reports whether a way to calibrate was chosen.
func (f calibrationFlags) given() bool {
	return f.Markers != "" || f.Corners != "" || f.Table != "" || f.PxPerIn != nil
}

// calibration makes the camera for picture. reference is the --markers picture at picture's size, which
// the caller closes, or nil.
func (f calibrationFlags) calibration(picture gocv.Mat) (camera calibrate.Camera, reference *gocv.Mat, err error) {
	spec, err := f.spec()
	if err != nil {
		return calibrate.Camera{}, nil, err
	}
	byCorners := f.Corners != "" || f.Table != ""
	switch {
	case f.Markers != "" && byCorners, f.PxPerIn != nil && (byCorners || f.Markers != ""):
		err = errors.New("there are two calibrations here; give only one of --markers, --corners with --table, and --px-per-in")
	case byCorners:
		camera, err = f.fromCorners(picture)
	case f.PxPerIn != nil:
		camera, err = calibrate.FromScale(picture.Cols(), picture.Rows(), *f.PxPerIn)
	case f.Markers != "":
		camera, reference, err = f.fromEarlierPicture(picture, spec)
	default:
		camera, err = marker.Calibrate(picture, spec)
	}
	if err == nil {
		camera, err = f.withHeight(camera)
	}
	if err != nil && reference != nil {
		_ = reference.Close()
		reference = nil
	}
	return camera, reference, err
}

func (f calibrationFlags) spec() (spec marker.Spec, err error) {
	spec.Dictionary = f.Dictionary
	if f.MarkerSize != "" {
		if spec.Side, err = positiveLength("--marker-size", f.MarkerSize); err != nil {
			return spec, err
		}
	}
	return spec, spec.Check()
}

// height is 0 if --camera-height was not given.
func (f calibrationFlags) height() (models.Inches, error) {
	if f.CameraHeight == "" {
		return 0, nil
	}
	return positiveLength("--camera-height", f.CameraHeight)
}

func (f calibrationFlags) withHeight(camera calibrate.Camera) (calibrate.Camera, error) {
	height, err := f.height()
	if err != nil {
		return calibrate.Camera{}, err
	}
	if height == 0 {
		return camera, nil
	}
	return camera.WithHeight(height)
}

func (f calibrationFlags) fromEarlierPicture(picture gocv.Mat, spec marker.Spec) (calibrate.Camera, *gocv.Mat, error) {
	earlier, err := capture.ReadPicture(f.Markers)
	if err != nil {
		return calibrate.Camera{}, nil, err
	}
	camera, err := marker.Calibrate(earlier, spec)
	if err == nil {
		camera, err = camera.Rescaled(picture.Cols(), picture.Rows())
	}
	if err == nil && !slices.Equal(earlier.Size(), picture.Size()) {
		err = gocv.Resize(earlier, &earlier, image.Pt(picture.Cols(), picture.Rows()), 0, 0, gocv.InterpolationArea)
	}
	if err != nil {
		_ = earlier.Close()
		return calibrate.Camera{}, nil, fmt.Errorf("%s: %w", f.Markers, err)
	}
	return camera, &earlier, nil
}

func (f calibrationFlags) fromCorners(picture gocv.Mat) (calibrate.Camera, error) {
	if f.Corners == "" || f.Table == "" {
		return calibrate.Camera{}, errors.New("--corners and --table go together: the mat's four corners in pixels, and its size, such as --table 60x44")
	}
	corners, err := parseCorners(f.Corners)
	if err != nil {
		return calibrate.Camera{}, err
	}
	across, down, err := gamefile.ParseTable(f.Table)
	if err != nil {
		return calibrate.Camera{}, fmt.Errorf("--table: %w", err)
	}
	return marker.CalibrateMat(picture, corners, across, down)
}

func parseCorners(text string) (corners [4]models.Pixel, err error) {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t()[]", r) })
	if len(numbers) != 8 {
		return corners, fmt.Errorf("--corners takes 8 numbers, not %d: x and y in pixels for each corner, clockwise from the top left", len(numbers))
	}
	for i, number := range numbers {
		value, err := strconv.ParseFloat(number, 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return corners, fmt.Errorf("--corners: %q is not a number of pixels; write them as 196,66,1213,8,1290,868,76,836", number)
		}
		corners[i/2][i%2] = value
	}
	return corners, nil
}

func positiveLength(flag, text string) (models.Inches, error) {
	length, err := models.ParseInches(text)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", flag, err)
	}
	if length <= 0 {
		return 0, fmt.Errorf("%s: %q is no length; give one above 0, such as 6in or 150mm", flag, text)
	}
	return length, nil
}

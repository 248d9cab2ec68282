package main

import (
	"image"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/models"
)

// markerPicture saves a 640×360 picture with one marker, 120 pixels across, in its middle.
func markerPicture(t *testing.T) string {
	t.Helper()
	picture := gocv.NewMatWithSizeFromScalar(gocv.Scalar{Val1: 220}, 360, 640, gocv.MatTypeCV8U)
	defer picture.Close()
	square := picture.Region(image.Rect(260, 120, 380, 240))
	defer square.Close()
	path := filepath.Join(t.TempDir(), "markers.png")
	if err := gocv.ArucoGenerateImageMarker(gocv.ArucoDict4x4_50, 2, 120, square, 1); err != nil || !gocv.IMWrite(path, picture) {
		t.Fatalf("drawing the marker: %v", err)
	}
	return path
}

func TestEachWayToCalibrateGivesItsScale(t *testing.T) {
	const corners = "40,60, 1240,60, 1240,660, 40,660"
	markers, frame := markerPicture(t), gocv.Zeros(720, 1280, gocv.MatTypeCV8UC3)
	defer frame.Close()
	for _, c := range []struct {
		flags         calibrationFlags
		pixelsPerInch float64
	}{
		{calibrationFlags{Markers: markers}, 40},
		{calibrationFlags{Markers: markers, MarkerSize: "76.2mm", Dictionary: "DICT_4X4_100"}, 80},
		{calibrationFlags{Corners: corners, Table: "60x30"}, 20},
		{calibrationFlags{Corners: corners, Table: `60" × 30"`, CameraHeight: "120cm"}, 20},
		{calibrationFlags{Corners: corners, Table: "127X63.5 cm"}, 24},
		{calibrationFlags{PxPerIn: new(33.0)}, 33},
	} {
		camera, reference, err := c.flags.calibration(frame)
		if err != nil || !c.flags.given() || (reference != nil) != (c.flags.Markers != "") {
			t.Fatalf("%+v: reference %v, error %v", c.flags, reference, err)
		}
		if reference != nil {
			if reference.Cols() != 1280 {
				t.Errorf("the reference is %d wide", reference.Cols())
			}
			_ = reference.Close()
		}
		inches := camera.ToTable(models.Pixel{540, 360}, 0).Distance(camera.ToTable(models.Pixel{740, 360}, 0))
		if got := 200 / float64(inches); math.Abs(got/c.pixelsPerInch-1) > 0.003 {
			t.Errorf("%+v: %.2f pixels an inch, want %g", c.flags, got, c.pixelsPerInch)
		}
	}
}

func TestMistakenCalibrationFlagsAreNamed(t *testing.T) {
	const corners = "20,20,620,20,620,460,20,460"
	markers, frame := markerPicture(t), gocv.Zeros(480, 640, gocv.MatTypeCV8UC3)
	defer frame.Close()
	for want, flags := range map[string]calibrationFlags{
		"no marker was found": {},
		"another shape":       {Markers: markers},
		"no such file":        {Markers: "markers.jgp"},
		"only one of":         {Markers: markers, PxPerIn: new(20.0)},
		"go together":         {Corners: corners},
		"8 numbers, not 4":    {Corners: "1,2,3,4", Table: "30x22"},
		`"NaN" is not`:        {Corners: "NaN" + corners[2:], Table: "30x22"},
		"such as 60x44":       {Corners: corners, Table: "30"},
		"outside 2 to 5000":   {PxPerIn: new(0.0)},
		"--marker-size":       {MarkerSize: "0"},
		"--camera-height":     {PxPerIn: new(20.0), CameraHeight: "high"},
		"no marker dict":      {Dictionary: "qr"},
	} {
		if _, reference, err := flags.calibration(frame); err == nil || !strings.Contains(err.Error(), want) || reference != nil {
			t.Errorf("%+v: got %v, want an error with %q", flags, err, want)
		}
	}
}

func TestBasesAreReadOnceEach(t *testing.T) {
	sizes, err := basesFlag{Bases: []string{"25", " 32mm", "60x35", "32", ""}}.sizes()
	if err != nil || len(sizes) != 3 || !sizes[2].SameSize(models.Oval(60, 35)) {
		t.Errorf("got %v, %v", sizes, err)
	}
	if _, err := (basesFlag{Bases: []string{"large"}}).sizes(); err == nil || !strings.Contains(err.Error(), "--bases") {
		t.Errorf("got %v", err)
	}
}

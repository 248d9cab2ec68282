package doctor

import (
	"errors"
	"math"
	"strings"
	"testing"
	"testing/synctest"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/vision/capture"
)

// fakeCamera shows one upright edge between two shades.
type fakeCamera struct {
	fps, blur, dark, light, flicker, pixelsPerInch float64
}

func (c fakeCamera) examine(t *testing.T) (findings map[string]Finding) {
	const width, height = 96, 64
	synctest.Test(t, func(t *testing.T) {
		source := capture.Generated(c.fps, func(i int) ([]byte, int, int) {
			bgr := make([]byte, 3*width*height)
			for at := range bgr {
				rise := (1 + math.Erf(float64(at/3%width-width/2)/c.blur/math.Sqrt2)) / 2
				bgr[at] = byte(0.5 + c.dark + rise*(c.light-c.dark) + c.flicker*float64(i%2))
			}
			return bgr, width, height
		})
		defer source.Close()
		all, err := Examine(t.Context(), source, func(frame gocv.Mat) (calibrate.Camera, error) {
			if c.pixelsPerInch == 0 {
				return calibrate.Camera{}, errors.New("no marker was found")
			}
			return calibrate.FromScale(frame.Cols(), frame.Rows(), c.pixelsPerInch)
		})
		if err != nil {
			t.Fatal(err)
		}
		findings = map[string]Finding{}
		for _, f := range all {
			findings[f.Check] = f
		}
	})
	return findings
}

var good = fakeCamera{fps: 15, blur: 1, dark: 40, light: 200, pixelsPerInch: 25}

func TestAGoodCameraIsMeasuredAndLeftAlone(t *testing.T) {
	findings := good.examine(t)
	for check, want := range map[string][2]float64{"frame rate": {15, 0.1}, "light": {120, 2}, "focus": {1, 0.2}, "scale": {25, 0.01}} {
		if f := findings[check]; math.Abs(f.Value-want[0]) > want[1] || (check != "scale" && len(f.Advice) > 0) {
			t.Errorf("got %+v, want %g and no advice", f, want[0])
		}
	}
}

func TestEachFaultGetsItsCure(t *testing.T) {
	for _, c := range []struct {
		check, advice string
		fault         func(*fakeCamera)
	}{
		{"camera", "1280×720", func(*fakeCamera) {}},
		{"frame rate", "Add light", func(c *fakeCamera) { c.fps = 5 }},
		{"light", "dark", func(c *fakeCamera) { c.dark, c.light = 5, 60 }},
		{"light", "burnt out", func(c *fakeCamera) { c.light = 255 }},
		{"light", "anti-flicker", func(c *fakeCamera) { c.flicker = 20 }},
		{"focus", "soft", func(c *fakeCamera) { c.blur = 3 }},
		{"focus", "Uncover", func(c *fakeCamera) { c.light = c.dark }},
		{"scale", "closer", func(c *fakeCamera) { c.pixelsPerInch = 12 }},
		{"scale", "No marker", func(c *fakeCamera) { c.pixelsPerInch = 0 }},
	} {
		camera := good
		c.fault(&camera)
		if f := camera.examine(t)[c.check]; !strings.Contains(strings.Join(f.Advice, " "), c.advice) {
			t.Errorf("got %+v, want advice with %q", f, c.advice)
		}
	}
}

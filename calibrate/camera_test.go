package calibrate

import (
	"math"
	"testing"

	"tapeless/models"
)

func apart(a, b models.Pixel) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

func TestToPixelUndoesToTable(t *testing.T) {
	camera := clubRig().with(func(r *rig) { r.focal, r.above, r.k1, r.tiltDeg = 994, 42, -0.1, 12 }).calibrated(t)
	random := seeded()
	for range 500 {
		px, height := models.Pixel{1919 * random.Float64(), 1079 * random.Float64()}, models.Inches(random.IntN(6))
		if back := camera.ToPixel(camera.ToTable(px, height), height); !(apart(back, px) < 1e-4) {
			t.Fatalf("%v at %g in came back as %v", px, height, back)
		}
	}
	if allocations := testing.AllocsPerRun(10, func() { camera.ToPixel(point(3, 4), 1) }); allocations > 0 {
		t.Errorf("ToPixel allocates %g times", allocations)
	}
}

func TestWhatTheCameraCannotSeeIsNaN(t *testing.T) {
	wide := clubRig().with(func(r *rig) { r.focal, r.above, r.k1 = 994, 42, -0.1 }).calibrated(t)
	tilted := clubRig().with(func(r *rig) { r.tiltDeg, r.above, r.k1 = 50, 45, 0 }).calibrated(t)
	for name, value := range map[string]float64{
		"past the fold":     wide.ToPixel(point(170, 22), 0)[0],
		"behind":            tilted.ToPixel(point(30, 400), 0)[0],
		"above the camera":  wide.ToPixel(point(30, 22), 100)[0],
		"above the horizon": float64(tilted.ToTable(models.Pixel{960, -900}, 0).X),
		"the zero Camera":   Camera{}.ToPixel(point(1, 1), 0)[0],
	} {
		if !math.IsNaN(value) {
			t.Errorf("%s: got %g", name, value)
		}
	}
	if got := wide.ErrorAt(point(170, 22)); got != halfSpan {
		t.Errorf("the error past the fold is %g in, want %g", got, halfSpan)
	}
}

func TestAGivenHeightCorrectsRaisedModels(t *testing.T) {
	r := clubRig().with(func(r *rig) { r.tiltDeg, r.focal, r.above = 0.5, 1800, 79 })
	guessed := r.calibrated(t)
	if eye := guessed.Eye(); math.Abs(float64(eye.Height)-r.above) > float64(eye.HeightError) {
		t.Errorf("the height is %g in, outside %+v", r.above, eye)
	}
	told := must(guessed.WithHeight(79))(t)
	place := point(55, 40)
	level := guessed.ToTable(r.pixel(place, 0), 0)
	miss := func(camera Camera) models.Inches { return camera.ToTable(r.pixel(place, 3), 3).Distance(level) }
	if miss(told) > 0.02 || miss(guessed) < 0.1 {
		t.Errorf("3 in up, a base is out by %.3f in with the height and %.3f in without", miss(told), miss(guessed))
	}
	if moved := told.ToTable(r.pixel(place, 0), 0); moved != level {
		t.Errorf("a base on the mat moved from %v to %v", level, moved)
	}
}

func TestATiltedCameraKnowsItsHeight(t *testing.T) {
	r := clubRig().with(func(r *rig) { r.tiltDeg = 25 })
	camera := r.calibrated(t)
	if eye := camera.Eye(); math.Abs(float64(eye.Height)-60) > 0.5 || eye.HeightError > 3 {
		t.Errorf("eye %+v", eye)
	}
	_, err := camera.WithHeight(152)
	wantError(t, err, "about 60 in")
	_, err = camera.WithHeight(models.Inches(math.NaN()))
	wantError(t, err, "not possible")
}

func TestAnotherResolutionIsRescaledOrRefused(t *testing.T) {
	camera := clubRig().calibrated(t)
	half := must(camera.Rescaled(960, 540))(t)
	// The middle of the block of pixels 200 to 201 is the half-size pixel 100.
	if a, b := camera.ToTable(models.Pixel{200.5, 100.5}, 0), half.ToTable(models.Pixel{100, 50}, 0); a.Distance(b) > 1e-9 {
		t.Errorf("one spot is at %v and at %v", a, b)
	}
	must(camera.Rescaled(854, 480))(t)
	for _, size := range [][2]int{{640, 480}, {1080, 1920}, {1920, 1088}, {1920, 1200}} {
		_, err := camera.Rescaled(size[0], size[1])
		wantError(t, err, "another shape")
	}
}

func TestReframedCarriesEverythingAlong(t *testing.T) {
	camera := must(FromCorners(1920, 1080, [4]models.Pixel{{360, 100}, {1560, 100}, {1580, 990}, {340, 990}}, 60, 44))(t)
	shift, px := point(-3, 8), models.Pixel{400, 900}
	other := camera.Reframed(30, shift)
	for name, pair := range map[string][2]models.Point{
		"a raised base": {camera.ToTable(px, 2), other.ToTable(px, 2)},
		"the foot":      {camera.Eye().Foot, other.Eye().Foot},
		"the edge":      {camera.Table()[1], other.Table()[1]},
	} {
		if want := pair[0].Turn(30).Add(shift); !(want.Distance(pair[1]) < 1e-9) {
			t.Errorf("%s is at %v, want %v", name, pair[1], want)
		}
	}
}

func TestARoughScaleSaysSo(t *testing.T) {
	camera := must(FromScale(1000, 800, 40))(t)
	if p := camera.ToTable(models.Pixel{80, 200}, 3); p.Distance(point(2, 5)) > 1e-9 {
		t.Errorf("got %v", p)
	}
	if !camera.Rough() || camera.Eye().Height != 0 || camera.ErrorAt(point(5, 5)) < 0.25 {
		t.Errorf("rough %v, eye %+v, error %g", camera.Rough(), camera.Eye(), camera.ErrorAt(point(5, 5)))
	}
	for _, scale := range []float64{0, -20, math.NaN(), math.Inf(1)} {
		_, err := FromScale(1000, 800, scale)
		wantError(t, err, "pixels an inch")
	}
}

func BenchmarkCamera(b *testing.B) {
	camera := clubRig().calibrated(b)
	for name, call := range map[string]func(){
		"ToPixel": func() { camera.ToPixel(point(20, 10), 0.15) },
		"ToTable": func() { camera.ToTable(models.Pixel{400, 300}, 0) },
		"ErrorAt": func() { camera.ErrorAt(point(20, 10)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				call()
			}
		})
	}
}

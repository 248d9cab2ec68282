package marker

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/models"
)

func TestBlurDoesNotShrinkTheSquare(t *testing.T) {
	for _, blur := range []float64{0.5, 2} {
		tb := fiveSheets()
		tb.blur = blur
		camera, err := Calibrate(tb.picture(t), Spec{})
		check(t, err)
		if worst := tb.worstError(camera); !(worst < 0.008) || len(camera.Quality().Markers) != 5 {
			t.Errorf("blur %g px: out by %.4f in, from %d markers", blur, worst, len(camera.Quality().Markers))
		}
	}
}

func TestAThinMarginOnADarkMatIsEnough(t *testing.T) {
	for _, margin := range []float64{0.25, 0.3, 0.4, 0.55, 0.7} {
		tb := fiveSheets()
		tb.mat = ink
		for i := range tb.sheets {
			tb.sheets[i].margin = margin
		}
		camera, err := Calibrate(tb.picture(t), Spec{})
		if err != nil {
			t.Errorf("%g in: %v", margin, err)
		} else if worst := tb.worstError(camera); !(worst < 0.008) || len(camera.Quality().Markers) != 5 {
			t.Errorf("%g in: out by %.4f in, from %d markers", margin, worst, len(camera.Quality().Markers))
		}
	}
}

func TestMarkersAreMeasuredThroughAFisheye(t *testing.T) {
	// An equidistant lens, 160° across the diagonal, hangs 13 in above the middle of the mat.
	const width, height, focal, above = 1280, 720, 526, 13
	tb := fiveSheets()
	tb.pixelsPerInch = 40
	flat, fromX, fromY := tb.picture(t), gocv.NewMatWithSize(height, width, gocv.MatTypeCV32F), gocv.NewMatWithSize(height, width, gocv.MatTypeCV32F)
	picture := gocv.NewMat()
	defer picture.Close()
	defer fromX.Close()
	defer fromY.Close()
	onMat := func(px models.Pixel) models.Point {
		off := models.Point{X: models.Inches(px[0] - (width-1)/2.0), Y: models.Inches(px[1] - (height-1)/2.0)}
		radius := float64(off.Length())
		return off.Scale(above * math.Tan(radius/focal) / radius).Add(models.Point{X: 24, Y: 13.5})
	}
	for i := range width * height {
		p := onMat(models.Pixel{float64(i % width), float64(i / width)}).Scale(tb.pixelsPerInch)
		fromX.SetFloatAt(i/width, i%width, float32(p.X-0.5))
		fromY.SetFloatAt(i/width, i%width, float32(p.Y-0.5))
	}
	check(t, gocv.Remap(flat, &picture, &fromX, &fromY, gocv.InterpolationLinear, gocv.BorderReplicate, color.RGBA{}))
	camera, err := Calibrate(picture, Spec{})
	check(t, err)
	if q := camera.Quality(); len(q.Markers) != 5 || q.WorstError > 0.1 {
		t.Errorf("quality %+v", q)
	}
	for _, ends := range [][2]models.Pixel{{{100, 300}, {300, 400}}, {{450, 350}, {800, 360}}, {{900, 80}, {1000, 400}}} {
		a, b := camera.ToTable(ends[0], 0), camera.ToTable(ends[1], 0)
		if want := onMat(ends[0]).Distance(onMat(ends[1])); !(math.Abs(float64(a.Distance(b)-want)) < 0.02) {
			t.Errorf("%.3f in was measured as %.3f", want, a.Distance(b))
		}
	}
}

func TestCopiesOfOneSheetAllCount(t *testing.T) {
	tb := fiveSheets()
	for i := range tb.sheets {
		tb.sheets[i].id = 7
	}
	camera, err := Calibrate(tb.picture(t), Spec{})
	check(t, err)
	if found := len(camera.Quality().Markers); found != 5 {
		t.Errorf("found %d of 5", found)
	}
}

func TestAMiniatureOnTheBorderDoesNotBendTheFit(t *testing.T) {
	tb := fiveSheets()
	picture := tb.picture(t)
	// A dark base overlaps the black square's left side by a pixel or two.
	check(t, gocv.Circle(&picture, image.Pt(66, 120), 9, color.RGBA{R: 30, G: 30, B: 30}, -1))
	camera, err := Calibrate(picture, Spec{})
	check(t, err)
	if worst := tb.worstError(camera); !(worst < 0.008) || len(camera.Quality().Markers) != 5 {
		t.Errorf("out by %.4f in, from %d markers", worst, len(camera.Quality().Markers))
	}
}

func TestOtherSizesAndDictionaries(t *testing.T) {
	for _, spec := range []Spec{{Side: 5.64}, {Side: 5, Dictionary: "DICT_5X5_100"}, {Dictionary: "AprilTag_36h11"}} {
		tb := fiveSheets()
		for i := range tb.sheets {
			tb.sheets[i].side, tb.sheets[i].dictionary = spec.Side, spec.Dictionary
		}
		camera, err := Calibrate(tb.picture(t), spec)
		check(t, err)
		if worst := tb.worstError(camera); !(worst < 0.01) {
			t.Errorf("%+v: out by %.4f in", spec, worst)
		}
	}
}

func TestSmallMarkersInALargePictureAreFound(t *testing.T) {
	picture := gravel(t, 3840, 2160, 3)
	small := oneSheet(sheet{id: 5, side: 3}).picture(t)
	from, to := small.Region(image.Rect(420, 200, 540, 320)), picture.Region(image.Rect(1800, 1000, 1920, 1120))
	defer from.Close()
	defer to.Close()
	check(t, from.CopyTo(&to))
	s, err := newSearch(picture, Spec{Side: 3})
	check(t, err)
	defer s.close()
	if found := s.findAll(); len(found) != 1 {
		t.Errorf("found %d markers of 60 pixels in 4K gravel, want 1", len(found))
	}
}

func TestGravelHoldsNoMarker(t *testing.T) {
	_, err := Calibrate(gravel(t, 3840, 2160, 8), Spec{})
	if !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), "print the sheets") || strings.Contains(err.Error(), "dictionary") {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsNotAPictureIsRefused(t *testing.T) {
	empty, deep, speck := gocv.NewMat(), gocv.NewMatWithSize(40, 40, gocv.MatTypeCV32F), gocv.Zeros(1, 5000, gocv.MatTypeCV8UC3)
	defer empty.Close()
	defer deep.Close()
	defer speck.Close()
	for name, picture := range map[string]gocv.Mat{"zero": {}, "empty": empty, "floating point": deep, "one row": speck} {
		if _, err := Calibrate(picture, Spec{}); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	for want, spec := range map[string]Spec{"4x4_50, 5x5_100": {Dictionary: "4x4"}, "150mm": {Side: 152}} {
		if err := spec.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", spec, err)
		}
	}
}

func BenchmarkCalibrate(b *testing.B) {
	tb := fiveSheets()
	tb.pixelsPerInch = 40
	picture := tb.picture(b)
	for b.Loop() {
		_, err := Calibrate(picture, Spec{})
		check(b, err)
	}
}

// BenchmarkGravel sets the search beside OpenCV's own at full size, on 4K pictures with no marker.
func BenchmarkGravel(b *testing.B) {
	for _, grain := range []int{2, 8} {
		picture := gravel(b, 3840, 2160, grain)
		b.Run(fmt.Sprintf("grain=%d/search", grain), func(b *testing.B) {
			s := search{grey: picture, side: standardSide, dictionary: dictionaries[standardDictionary]}
			for b.Loop() {
				s.findAll()
			}
		})
		b.Run(fmt.Sprintf("grain=%d/opencv", grain), func(b *testing.B) {
			plain := gocv.NewArucoDetectorWithParams(gocv.GetPredefinedDictionary(gocv.ArucoDict4x4_50), gocv.NewArucoDetectorParameters())
			defer plain.Close()
			for b.Loop() {
				plain.DetectMarkers(picture)
			}
		})
	}
}

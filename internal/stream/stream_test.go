package stream

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/broadcast"
	"tapeless/models"
)

func thirtyAnInch(p models.Point, _ models.Inches) models.Pixel {
	return models.Pixel{30 * float64(p.X), 30 * float64(p.Y)}
}

// dotted is a black picture with a white square about a pixel.
func dotted(t *testing.T, size image.Point, at models.Pixel) gocv.Mat {
	picture := gocv.Zeros(size.Y, size.X, gocv.MatTypeCV8UC3)
	t.Cleanup(func() { _ = picture.Close() })
	dot := picture.Region(image.Rect(-4, -4, 5, 5).Add(image.Pt(int(math.Round(at[0])), int(math.Round(at[1])))))
	defer dot.Close()
	dot.SetTo(gocv.NewScalar(255, 255, 255, 0))
	return picture
}

// dotIn is the middle of what is white.
func dotIn(picture gocv.Mat) models.Pixel {
	white := gocv.NewMat()
	defer white.Close()
	_ = gocv.InRangeWithScalar(picture, gocv.NewScalar(128, 128, 128, 0), gocv.NewScalar(255, 255, 255, 0), &white)
	moments := gocv.Moments(white, true)
	return models.Pixel{moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]}
}

func apart(a, b models.Pixel) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

func TestAShotShowsItsSubjectAndNeverTooFewPixels(t *testing.T) {
	chance, picture, window := rand.New(rand.NewPCG(3, 4)), image.Pt(1920, 1080), image.Rect(0, 103, 1920, 1080)
	for range 500 {
		place := func() models.Point {
			return models.Point{X: models.Inches(1 + 62*chance.Float64()), Y: models.Inches(1 + 34*chance.Float64())}
		}
		subject := []models.Point{place()}
		if chance.IntN(2) == 0 {
			subject = append(subject, place())
		}
		crop := CropFor(broadcast.BoxRound(subject, 0.1), nil, thirtyAnInch, picture, window.Size())
		for _, p := range subject {
			if px := crop.Projection(thirtyAnInch, window)(p, 0); crop.Width < fewestPixels || !image.Pt(int(px[0]), int(px[1])).In(window) {
				t.Fatalf("%+v shows %v at %v", crop, p, px)
			}
		}
	}
}

func TestTheMixerEasesInWithItsMarksInPlace(t *testing.T) {
	place := models.Point{X: 12, Y: 8}
	source := &Source{Name: "camera", Picture: dotted(t, image.Pt(1280, 720), thirtyAnInch(place, 0)), Project: thirtyAnInch}
	mixer := NewMixer(SizeFor(1280), false)
	defer mixer.Close()
	var shown broadcast.View
	last, now, easing := thirtyAnInch(place, 0), time.Now(), true
	for step := 0; easing || step < 2; step++ {
		var picture gocv.Mat
		var err error
		if picture, easing, err = mixer.Mix(source, shown, now); err != nil {
			t.Fatal(err)
		}
		crop, _ := mixer.easing.towards(mixer.easing.to, now)
		dot, marked := dotIn(picture), crop.Projection(thirtyAnInch, image.Rectangle{Max: mixer.Size()})(place, 0)
		if apart(dot, marked) > 1.5 || apart(dot, last) > 40 {
			t.Fatalf("at step %d the model went from %v to %v, and its mark is at %v", step, last, dot, marked)
		}
		last, now, shown.Shot.Outline = dot, now.Add(easeTakes/15), broadcast.BoxRound([]models.Point{place}, 4)
	}
	if want := (models.Pixel{360 * 1.6, 360}); apart(last, want) > 3 {
		t.Errorf("the model ends at %v, want %v", last, want)
	}
}

func TestAFlattenedTableHasEachPlaceWhereItsFrameSays(t *testing.T) {
	camera, err := calibrate.FromCorners(640, 400, [4]models.Pixel{{90, 40}, {560, 55}, {620, 370}, {30, 350}}, 24, 16)
	if err != nil {
		t.Fatal(err)
	}
	frame, flat := FrameOf(camera, camera.Table()), gocv.NewMat()
	defer flat.Close()
	for _, place := range []models.Point{{X: 1, Y: 1}, {X: 22, Y: 15}} {
		if err := Flatten(dotted(t, image.Pt(640, 400), camera.ToPixel(place, 0)), camera, frame, &flat); err != nil {
			t.Fatal(err)
		}
		if got, want := dotIn(flat), frame.Projection(flat.Cols())(place, 0); apart(got, want) > 1.5 || math.Abs(float64(frame.Width-25)) > 0.01 {
			t.Errorf("%v is at %v, want %v, in %+v", place, got, want, frame)
		}
	}
}

func TestHistoryIsBoundedAndGivesTheFrameOfAMoment(t *testing.T) {
	var history History
	began := time.Now()
	large := make([]byte, 1<<20)
	for i := range 200 {
		history.Add(large[:i+1], began.Add(time.Duration(i)*100*time.Millisecond))
	}
	if frame := history.At(began.Add(19050*time.Millisecond), began.Add(time.Hour)); len(frame) != 191 || history.bytes > mostHistoryBytes {
		t.Errorf("frame %d, with %d bytes kept", len(frame), history.bytes)
	}
	if history.At(began, began.Add(time.Second)) != nil {
		t.Error("a moment that is forgotten has a frame")
	}
}

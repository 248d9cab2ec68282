package detect

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/scene"
	"tapeless/internal/vision/studio"
	"tapeless/models"
)

func find(tb testing.TB, camera calibrate.Camera, options Options, frame gocv.Mat) []models.Sighting {
	tb.Helper()
	detector, err := New(camera, options)
	if err != nil {
		tb.Fatal(err)
	}
	defer detector.Close()
	sightings, err := detector.Find(frame)
	if err != nil {
		tb.Fatal(err)
	}
	return sightings
}

var assorted = sync.OnceValue(func() *scene.Film {
	pieces := scene.Squad("Touching", 0, models.Round(32), 6, 3, models.Point{X: 3, Y: 3}, 1.27)
	for i, p := range []struct {
		base    models.Base
		x, y    models.Inches
		degrees float64
	}{
		{models.Round(25), 10, 3, 0}, {models.Round(60), 14, 4, 0}, {models.Round(100), 20, 5, 0}, {models.Round(160), 24, 13, 0},
		{models.Oval(60, 35), 18, 10, 30}, {models.Oval(75, 42), 5, 15, 115}, {models.Oval(120, 92), 13, 13, 160},
	} {
		place := scene.Place{At: models.Point{X: p.x, Y: p.y}, AngleDeg: p.degrees}
		pieces = append(pieces, scene.Piece{Name: fmt.Sprint(p.base), Army: i % 2, Unit: fmt.Sprint(i), Base: p.base, Place: place})
	}
	return scene.Shoot(scene.Script{Seed: 3, Table: models.Point{X: 30, Y: 19}, Width: 960, Height: 640, TiltDeg: 15, Clutter: 10, Pieces: pieces})
})

func TestTouchingLargeAndOvalBasesAreFoundWithNoHints(t *testing.T) {
	film := assorted()
	camera, _ := studio.Calibrate(t, film)
	sightings := find(t, camera, Options{}, studio.Held(t, film.Frame(0)))
	if len(sightings) != len(film.Truth(0)) {
		t.Errorf("found %d bases among the dice and tokens, want %d", len(sightings), len(film.Truth(0)))
	}
	for _, piece := range film.Truth(0) {
		got, found := studio.At(film, 0, piece, sightings)
		// In the far rank, the rim is half hidden, and a size that is too small must be within the error.
		owned := piece.Unit == "Touching" && got.Base.Length >= 28.5 && got.Error > piece.Base.Radius()-got.Base.Radius()
		if !found || (!got.Base.SameSize(piece.Base) && !owned) {
			t.Errorf("%s: found %v, as %v with an error of %.2f in", piece.Name, found, got.Base, got.Error)
		}
		if off := math.Remainder(got.AngleDeg-piece.AngleDeg, 180); !piece.Base.IsRound() && math.Abs(off) > 10 {
			t.Errorf("%s: its angle is %.0f°, want %.0f°", piece.Name, got.AngleDeg, piece.AngleDeg)
		}
	}
}

func TestModelsInTheMarkerPictureAreStillFound(t *testing.T) {
	film := assorted()
	camera, _ := studio.Calibrate(t, film)
	deployed := studio.Held(t, film.Frame(1))
	if got := find(t, camera, Options{Reference: &deployed}, studio.Held(t, film.Frame(0))); len(got) != len(film.Truth(0)) {
		t.Errorf("found %d bases, want %d", len(got), len(film.Truth(0)))
	}
}

func TestOnlyListedSizesAreGivenAndAMisfitHasAWideError(t *testing.T) {
	film := assorted()
	camera, _ := studio.Calibrate(t, film)
	listed := []models.Base{models.Round(25), models.Round(50)}
	sightings := find(t, camera, Options{Sizes: listed}, studio.Held(t, film.Frame(0)))
	for _, s := range sightings {
		if !slices.ContainsFunc(listed, s.Base.SameSize) {
			t.Errorf("a base was given as %v", s.Base)
		}
	}
	got, found := studio.At(film, 0, film.Truth(0)[0], sightings)
	if short := models.Millimetres(32-25).Inches() / 2; !found || got.Error < short {
		t.Errorf("a 32 mm base given as %v has an error of %.3f in, but its rim is %.3f out", got.Base, got.Error, short)
	}
}

func TestARoughScaleFindsBasesButClaimsNoPrecision(t *testing.T) {
	film := assorted()
	camera, err := calibrate.FromScale(960, 640, 26)
	if err != nil {
		t.Fatal(err)
	}
	sightings := find(t, camera, Options{}, studio.Held(t, film.Frame(0)))
	for _, piece := range film.Truth(0)[:8] {
		if got, found := studio.At(film, 0, piece, sightings); !found || got.Error < 0.25 {
			t.Errorf("%s: found %v, with an error of %.2f in", piece.Name, found, got.Error)
		}
	}
}

func TestUnfitPicturesAreRefusedByName(t *testing.T) {
	camera, _ := calibrate.FromScale(64, 48, 20)
	detector, err := New(camera, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer detector.Close()
	grey, small := gocv.NewMatWithSize(48, 64, gocv.MatTypeCV8U), gocv.NewMatWithSize(24, 32, gocv.MatTypeCV8UC3)
	defer grey.Close()
	defer small.Close()
	for _, c := range []struct {
		frame gocv.Mat
		want  string
	}{{gocv.Mat{}, "colour picture"}, {grey, "colour picture"}, {small, "calibrate again"}} {
		if _, err := detector.Find(c.frame); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	coarse, _ := calibrate.FromScale(640, 480, 4)
	if _, err := New(coarse, Options{}); err == nil || !strings.Contains(err.Error(), "closer") {
		t.Errorf("at 4 pixels an inch: %v", err)
	}
}

func TestABlankTableHasNoBasesAndEachStageHasAPicture(t *testing.T) {
	camera, _ := calibrate.FromScale(64, 48, 20)
	detector, err := New(camera, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer detector.Close()
	blank := studio.Held(t, &scene.Picture{W: 64, H: 48, BGR: slices.Repeat([]byte{90}, 64*48*3)})
	if got, err := detector.Find(blank); err != nil || len(got) != 0 {
		t.Errorf("got %v, %v", got, err)
	}
	folder := t.TempDir()
	if err := detector.WriteStages(blank, folder); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir(folder); len(files) != 4 || files[0].Name() != "1-flattened.png" {
		t.Errorf("wrote %v", files)
	}
}

package detect

import (
	"flag"
	"testing"

	"tapeless/calibrate"
	"tapeless/internal/scene"
	"tapeless/internal/vision/hough"
	"tapeless/internal/vision/studio"
	"tapeless/models"
	"tapeless/vision/marker"
)

var inPlay = []models.Base{models.Round(25), models.Round(28.5), models.Round(32), models.Round(40), models.Round(50)}

// Training tiles have seeds under a million.
const unseenSeed = 7_000_000

// The limits hold for the usual tables. More are measured only for their figures.
const usualTables = 4

var tables = flag.Uint64("tables", usualTables, "how many tables of each kind to measure")

// The limits are two or three models short of what the shipped weights reach, since processors round differently.
func TestVariedTablesAreMeasuredAsWellAsWhenTheWeightsWereMade(t *testing.T) {
	var ours, baseline studio.Tally
	for seed := range *tables {
		script := scene.Battle(unseenSeed+seed, models.Point{X: 36, Y: 22}, 45)
		script.Width, script.Height = 1152, 720
		film := scene.Shoot(script)
		camera, empty := studio.Calibrate(t, film)
		frame := studio.Held(t, film.Frame(0))
		ours.Add(film, 0, find(t, camera, Options{Sizes: inPlay, Reference: empty}, frame))
		circles, err := hough.Find(frame, camera, inPlay)
		if err != nil {
			t.Fatal(err)
		}
		baseline.Add(film, 0, circles)
	}
	got := ours.Figures()
	t.Logf("ours %+.3v\nHoughCircles %+.3v", got, baseline.Figures())
	if ok := got.Found >= 95.5 && got.Phantoms <= 3.5 && got.Sized >= 93 && got.GapP95 <= 0.095 && got.Covered >= 97 && got.BoundP50 <= 0.08; !ok && *tables == usualTables {
		t.Errorf("the figures have slipped: %+.3v", got)
	}
}

func TestVehiclesAndSquareBasesAreOutlinedUnaided(t *testing.T) {
	for _, kind := range []struct {
		name             string
		vehicles, blocks int
		found, gap       float64
	}{{"vehicles", 7, 0, 75, 0.25}, {"squares", 0, 7, 60, 0.16}} {
		var tally studio.Tally
		for seed := range *tables / 2 {
			script := scene.Armour(unseenSeed+100+seed, models.Point{X: 36, Y: 22}, kind.vehicles, kind.blocks)
			script.Width, script.Height = 1152, 720
			film := scene.Shoot(script)
			camera, empty := studio.Calibrate(t, film)
			tally.Add(film, 0, find(t, camera, Options{Reference: empty}, studio.Held(t, film.Frame(0))))
		}
		got := tally.Figures()
		t.Logf("%s %+.3v", kind.name, got)
		if ok := got.Found >= kind.found && got.Phantoms <= 10 && got.GapP95 <= kind.gap && got.Covered >= 97; !ok && *tables == usualTables {
			t.Errorf("the figures for %s have slipped: %+.3v", kind.name, got)
		}
	}
}

// This seed's mat is mottled, so that its edge is lighter than the table in places and darker in others.
func TestATableIsMeasuredThroughAFisheyeFromMarkersOrRoughCorners(t *testing.T) {
	script := scene.Battle(unseenSeed+1, models.Point{X: 36, Y: 22}, 45)
	script.Width, script.Height, script.FisheyeDeg = 1280, 720, 140
	film := scene.Shoot(script)
	byMarkers, _ := studio.Calibrate(t, film)
	frame := studio.Held(t, film.Frame(0))
	var tapped [4]models.Pixel
	for i, corner := range []models.Point{{}, {X: 36}, {X: 36, Y: 22}, {Y: 22}} {
		tapped[i] = film.Pixel(0, corner.Scale(0.96).Add(models.Point{X: 0.7, Y: 0.45}), 0)
	}
	byCorners, err := marker.CalibrateMat(frame, tapped, 36, 22)
	if err != nil {
		t.Fatal(err)
	}
	for _, camera := range []calibrate.Camera{byMarkers, byCorners} {
		var tally studio.Tally
		tally.Add(film, 0, find(t, camera, Options{Sizes: inPlay}, frame))
		if got := tally.Figures(); got.Found < 85 || got.GapP95 > 0.15 || got.Covered < 97 {
			t.Errorf("%v %+.3v", camera.Quality(), got)
		}
	}
}

// BenchmarkFind times a whole 1080p table, loading the networks included, beside HoughCircles.
func BenchmarkFind(b *testing.B) {
	script := scene.Battle(unseenSeed, models.Point{X: 60, Y: 44}, 110)
	script.Width, script.Height = 1920, 1080
	film := scene.Shoot(script)
	camera, empty := studio.Calibrate(b, film)
	frame := studio.Held(b, film.Frame(0))
	for _, method := range []struct {
		name string
		find func() []models.Sighting
	}{
		{"networks", func() []models.Sighting { return find(b, camera, Options{Sizes: inPlay, Reference: empty}, frame) }},
		{"hough", func() []models.Sighting { circles, _ := hough.Find(frame, camera, inPlay); return circles }},
	} {
		b.Run(method.name, func(b *testing.B) {
			var sightings []models.Sighting
			for b.Loop() {
				sightings = method.find()
			}
			var tally studio.Tally
			tally.Add(film, 0, sightings)
			b.ReportMetric(tally.Figures().Found, "found-%")
			b.ReportMetric(tally.Figures().Phantoms, "phantoms-%")
			b.ReportMetric(tally.Figures().GapP95, "gap-p95-in")
		})
	}
}

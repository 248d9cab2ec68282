package mat

import (
	"slices"
	"testing"

	"tapeless/internal/evening"
	"tapeless/internal/scene"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/vision/marker"
)

// The sheets lie in the mat's corners, so that their edges line up just inside its own.
func TestTheMatIsFoundAmongSheetsRoadsAndRulers(t *testing.T) {
	for seed := range uint64(6) {
		played, err := evening.Plan(evening.Options{Seed: seed, Ruleset: "40k10", Small: seed > 0})
		if err != nil {
			t.Fatal(err)
		}
		film, table := scene.Shoot(played.Script), played.Script.Table
		picture := raster.Image(*film.Markers())
		frame := picture.Mat()
		camera, err := marker.Calibrate(frame, marker.Spec{})
		if _ = frame.Close(); err != nil {
			t.Fatal(err)
		}
		found := Find(camera, picture)
		for _, corner := range []models.Point{{}, {X: table.X}, table, {Y: table.Y}} {
			want := camera.ToTable(film.Pixel(0, corner, 0), 0)
			if !slices.ContainsFunc(found, func(p models.Point) bool { return p.Distance(want) < 0.5 }) {
				t.Errorf("table %d: the mat is %.1f, with no corner at %.1f", seed, found, want)
			}
		}
	}
}

package rigstate

import (
	"math"
	"math/rand/v2"
	"testing"

	"tapeless/calibrate"
	"tapeless/models"
)

// lookUp interpolates as docs/reference/api.md tells pages to.
func lookUp(grid Grid, x, y float64) (to [2]float64) {
	column, across := math.Modf((x - grid.Origin[0]) / grid.Step)
	row, down := math.Modf((y - grid.Origin[1]) / grid.Step)
	for corner, weight := range []float64{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down} {
		point := grid.Points[(int(row)+corner/2)*grid.Columns+int(column)+corner%2]
		to[0] += weight * point[0]
		to[1] += weight * point[1]
	}
	return to
}

func TestTheGridsAgreeWithATiltedCamera(t *testing.T) {
	camera, err := calibrate.FromCorners(1920, 1080, [4]models.Pixel{{480, 150}, {1460, 170}, {1800, 1000}, {130, 980}}, 60, 44)
	if err != nil {
		t.Fatal(err)
	}
	grids := MapOf(camera, 1)
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		p := models.Point{X: models.Inches(60 * random.Float64()), Y: models.Inches(44 * random.Float64())}
		want := camera.ToPixel(p, 0)
		if got := lookUp(grids.ToPicture, float64(p.X), float64(p.Y)); math.Hypot(got[0]-want[0], got[1]-want[1]) > 0.5 {
			t.Fatalf("%v maps to %v, want %v", p, got, want)
		}
		if got := lookUp(grids.ToTable, want[0], want[1]); math.Hypot(got[0]-float64(p.X), got[1]-float64(p.Y)) > 0.02 {
			t.Fatalf("%v maps to %v, want %v", want, got, p)
		}
	}
}

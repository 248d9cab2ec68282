package draw

import (
	"math"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

func at(x, y models.Inches, base models.Base) models.Sighting {
	return models.Sighting{Footprint: models.Footprint{Centre: models.Point{X: x, Y: y}, Base: base}}
}

func TestBasesRingsTheRimAndClipsAtTheEdge(t *testing.T) {
	camera, err := calibrate.FromScale(400, 300, 40)
	if err != nil {
		t.Fatal(err)
	}
	picture := gocv.Zeros(300, 400, gocv.MatTypeCV8UC3)
	defer picture.Close()
	Bases(&picture, camera, []models.Sighting{
		at(5, 4, models.Round(50.8)), at(0, 0, models.Round(50.8)), at(10, 7.5, models.Oval(170, 109)),
		at(1e9, -1e9, models.Round(25)), at(models.Inches(math.NaN()), 0, models.Round(25)),
	})
	green := func(x, y int) uint8 { return picture.GetVecbAt(y, x)[1] }
	if green(160, 160) < 150 || green(40, 0) < 150 {
		t.Errorf("the rims have %d and %d of green", green(160, 160), green(40, 0))
	}
	if green(200, 160) != 0 {
		t.Error("the miniature was painted over")
	}

	Bases(&gocv.Mat{}, camera, []models.Sighting{at(5, 4, models.Round(25))})
}

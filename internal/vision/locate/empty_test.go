package locate

import (
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

func TestALoneThingInTheEmptyTableIsSceneryAndAPairIsAUnit(t *testing.T) {
	camera, err := calibrate.FromScale(640, 480, 20)
	if err != nil {
		t.Fatal(err)
	}
	picture := gocv.Zeros(480, 640, gocv.MatTypeCV8UC3)
	defer picture.Close()
	empty, err := NewEmptyTable(camera, picture)
	if err != nil {
		t.Fatal(err)
	}
	var readings []Reading
	for _, x := range []models.Inches{5, 20, 22} {
		readings = append(readings, Reading{Centre: models.Point{X: x, Y: 10}, Diameter: 1, Odds: plainOdds + 1})
	}
	empty.forgetModels(readings)
	for i, r := range readings {
		if known := empty.knows(r.Centre); known != (i == 0) {
			t.Errorf("what stands at %v is part of the table: %v", r.Centre, known)
		}
	}
}

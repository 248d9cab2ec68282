package show

import (
	"math"
	"testing"

	"tapeless/models"
)

func TestTheRingAboutAnOvalIsEverywhereAtItsRange(t *testing.T) {
	oval := models.Footprint{Centre: models.Point{X: 5, Y: 5}, Base: models.Oval(105, 70), AngleDeg: 30}
	for _, p := range areaAround(oval, 2).Outline {
		if gap := models.Gap(models.Footprint{Centre: p}, oval); math.Abs(float64(gap-2)) > 0.001 {
			t.Fatalf("%v is %g away", p, gap)
		}
	}
}

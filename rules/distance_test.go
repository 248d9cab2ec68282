package rules

import (
	"math"
	"testing"

	"tapeless/models"
)

func TestACalibrationsErrorIsInProportionToTheDistance(t *testing.T) {
	seen := models.Footprint{Base: models.Round(25.4), Error: 0.05, CalibrationError: 0.04}
	for apart, want := range map[models.Inches]float64{3: 2 * math.Hypot(0.03, 0.01), 12: 0.1, 24: 2 * math.Hypot(0.03, 0.08)} {
		other := seen
		other.Centre.X = apart
		if got := Measure(seen, other); math.Abs(float64(got.Error)-want) > 1e-9 {
			t.Errorf("%v in apart, the error is %v, want %v", apart, got.Error, want)
		}
	}
}

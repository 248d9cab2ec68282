package raster

import (
	"math"
	"math/rand/v2"
	"testing"

	"tapeless/models"
)

func TestAPatchHasThePicturesColoursWhereverItLies(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	picture := Image{W: 64, H: 48, BGR: make([]byte, 64*48*3)}
	for i := range picture.BGR {
		picture.BGR[i] = byte(dice.IntN(256))
	}
	for range 200 {
		from, step := models.Point{X: models.Inches(70 * dice.Float64()), Y: models.Inches(50 * dice.Float64())}, 0.3+0.9*dice.Float64()
		turn, patch := 360*dice.Float64(), NewPatch(16, 16)
		source := func(x, y float64) models.Pixel {
			p := models.Point{X: models.Inches(x), Y: models.Inches(y)}.Scale(step).Turn(turn).Add(from)
			return models.Pixel{float64(p.X), float64(p.Y)}
		}
		patch.Resample(picture, source)
		for i := range 16 * 16 {
			px := source(float64(i%16), float64(i/16))
			blue, green, red := picture.At(float32(px[0]), float32(px[1]))
			for channel, want := range []float32{blue, green, red} {
				// Places are rounded to a 64th of a pixel, and this picture can change by 255 in one.
				if got := patch.Levels[channel*16*16+i]; math.Abs(float64(got-want)) > 4.1 {
					t.Fatalf("at %.2f channel %d is %v, want %v", px, channel, got, want)
				}
			}
		}
	}
}

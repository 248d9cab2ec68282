package watch

import (
	"cmp"
	"math"

	"tapeless/calibrate"
	"tapeless/internal/sight"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// The rings' radii are shares of the base's, and their heights inches. Those for colours climb a cone from the rim to the
// head, so that they stay on a figure wherever it leans. Those for the pattern have no height of their own.
var rings = [sight.Rings]struct{ radius, height float64 }{
	{0.92, 0.1}, {0.75, 0.15}, {0.55, 0.4}, {0.38, 0.7}, {0.18, 0.95},
	{radius: 0.72}, {radius: 0.56}, {radius: 0.41}, {radius: 0.27}, {radius: 0.13},
}

// Describe takes the look of the figure on a base.
func Describe(camera calibrate.Camera, picture raster.Image, centre models.Point, diameter models.Inches) *sight.Look {
	const count = sight.Rings * sight.Spokes
	var samples sight.Samples
	gain := 100 / picture.Exposure()
	// What shows from above is mostly head and shoulders, which are about as high as the base is wide.
	shoulders := min(diameter, 2)
	for i := range count {
		ring := rings[i/sight.Spokes]
		step := models.Point{X: diameter / 2}.Scale(ring.radius).Turn(float64(i%sight.Spokes) * 360 / sight.Spokes)
		px := camera.ToPixel(centre.Add(step), cmp.Or(models.Inches(ring.height), shoulders))
		b, g, r := picture.At(float32(px[0]), float32(px[1]))
		blue, green, red := float64(b)*gain+10, float64(g)*gain+10, float64(r)*gain+10
		samples[i] = float32(0.5 * math.Log((blue+green+red)/3))
		samples[count+i], samples[2*count+i] = float32(math.Log(red/green)), float32(math.Log((red+green)/2/blue))
	}
	return sight.NewLook(samples)
}

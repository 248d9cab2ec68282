package register

import (
	"math"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	patchSide = 24
	// leastTexture is the gradient, in levels a pixel and in its weakest direction, that a camera's noise does not reach.
	leastTexture = 0.9
	// sameLikeness is the correlation above which a landmark has been found again.
	sameLikeness = 0.7
)

// landmark is a small, textured square of the table.
type landmark struct {
	centre models.Point
	// pitch is the inches between its samples: more than a pixel, which quiets the noise.
	pitch models.Inches
	grey  []float64
	// slopes are the grey's gradient, and xx, xy and yy the means of their products.
	slopes     [][2]float64
	xx, xy, yy float64
}

// sample returns the grey of the landmark's square, shifted, with its mean taken away.
func (l *landmark) sample(camera calibrate.Camera, picture raster.Image, shift models.Point) []float64 {
	const plane = patchSide * patchSide
	patch := raster.NewPatch(patchSide, patchSide)
	patch.Resample(picture, func(x, y float64) models.Pixel {
		step := models.Point{X: models.Inches(x - patchSide/2), Y: models.Inches(y - patchSide/2)}.Scale(float64(l.pitch))
		return camera.ToPixel(l.centre.Add(shift).Add(step), 0)
	})
	mean, _ := raster.Spread(patch.Levels)
	grey := make([]float64, plane)
	for i := range grey {
		grey[i] = float64(patch.Levels[i]+patch.Levels[i+plane]+patch.Levels[i+2*plane])/3 - mean
	}
	return grey
}

func newLandmark(camera calibrate.Camera, picture raster.Image, centre models.Point, pitch models.Inches) landmark {
	l := landmark{centre: centre, pitch: pitch, slopes: make([][2]float64, patchSide*patchSide)}
	l.grey = l.sample(camera, picture, models.Point{})
	for i := range l.grey {
		if x, y := i%patchSide, i/patchSide; min(x, y) > 0 && max(x, y) < patchSide-1 {
			dx, dy := (l.grey[i+1]-l.grey[i-1])/2, (l.grey[i+patchSide]-l.grey[i-patchSide])/2
			l.slopes[i] = [2]float64{dx, dy}
			l.xx, l.xy, l.yy = l.xx+dx*dx, l.xy+dx*dy, l.yy+dy*dy
		}
	}
	count := float64(len(l.grey))
	l.xx, l.xy, l.yy = l.xx/count, l.xy/count, l.yy/count
	return l
}

// texture is the gradient in the landmark's weakest direction. An edge alone cannot show a shift along itself.
func (l *landmark) texture() float64 {
	return math.Sqrt(max(0, (l.xx+l.yy)/2-math.Hypot((l.xx-l.yy)/2, l.xy)))
}

// find follows the landmark a few pixels into a picture (Lucas and Kanade's method). sharpness is 1 when its fine
// detail is as strong as it was.
func (l *landmark) find(camera calibrate.Camera, picture raster.Image) (shift models.Point, sharpness float64, found bool) {
	const mostSteps, settled = 6, 0.1
	own := math.Sqrt(dot(l.grey, l.grey))
	for range mostSteps {
		grey := l.sample(camera, picture, shift)
		strength := math.Sqrt(dot(grey, grey)) + 1e-9
		var ex, ey float64
		for i, slope := range l.slopes {
			residual := (l.grey[i] - grey[i]*own/strength) / float64(len(grey))
			ex, ey = ex+slope[0]*residual, ey+slope[1]*residual
		}
		determinant := l.xx*l.yy - l.xy*l.xy
		step := models.Point{X: models.Inches((l.yy*ex - l.xy*ey) / determinant), Y: models.Inches((l.xx*ey - l.xy*ex) / determinant)}
		shift = shift.Add(step.Scale(0.8 * float64(l.pitch)))
		if step.Length() < settled {
			return shift, roughness(grey) / strength / (roughness(l.grey) / own), dot(grey, l.grey)/(own*strength) > sameLikeness
		}
	}
	return shift, 0, false
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func roughness(grey []float64) (sum float64) {
	for i := patchSide; i < len(grey); i++ {
		sum += (grey[i] - grey[i-patchSide]) * (grey[i] - grey[i-patchSide])
	}
	return math.Sqrt(sum)
}

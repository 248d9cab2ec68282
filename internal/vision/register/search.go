package register

import (
	"image"
	"math"
	"math/cmplx"
	"math/rand/v2"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	searchWidth    = 960
	searchFeatures = 2000
	fewestFeatures = 15
)

// features are a picture's ORB corners, in its own pixels.
type features struct {
	pixels      []models.Pixel
	descriptors gocv.Mat
}

func describe(picture raster.Image) (features, error) {
	mat, none := picture.Mat(), gocv.NewMat()
	defer mat.Close()
	defer none.Close()
	shrink := max(1, float64(picture.W)/searchWidth)
	size := image.Pt(int(float64(picture.W)/shrink), max(1, int(float64(picture.H)/shrink)))
	if err := gocv.Resize(mat, &mat, size, 0, 0, gocv.InterpolationArea); err != nil {
		return features{}, err
	}
	orb := gocv.NewORBWithParams(searchFeatures, 1.2, 4, 19, 0, 2, gocv.ORBScoreTypeHarris, 31, 7)
	defer orb.Close()
	corners, descriptors := orb.DetectAndCompute(mat, none)
	found := features{descriptors: descriptors}
	for _, corner := range corners {
		found.pixels = append(found.pixels, models.Pixel{(corner.X+0.5)*shrink - 0.5, (corner.Y+0.5)*shrink - 0.5})
	}
	return found, nil
}

// search finds the keyframe's table anywhere in a picture, to within a pixel or two.
func (k *Keyframe) search(picture raster.Image) (calibrate.Camera, error) {
	before, err := describe(k.picture)
	if err != nil {
		return k.camera, err
	}
	defer before.descriptors.Close()
	after, err := describe(picture)
	if err != nil {
		return k.camera, err
	}
	defer after.descriptors.Close()
	if min(len(before.pixels), len(after.pixels)) < fewestFeatures {
		return k.camera, ErrLost
	}
	matcher := gocv.NewBFMatcherWithParams(gocv.NormHamming, false)
	defer matcher.Close()
	var matches []match
	for _, pair := range matcher.KnnMatch(before.descriptors, after.descriptors, 2) {
		if len(pair) == 2 && pair[0].Distance < 0.8*pair[1].Distance {
			if table := k.camera.ToTable(before.pixels[pair[0].QueryIdx], 0); !math.IsNaN(float64(table.X)) {
				matches = append(matches, match{table, after.pixels[pair[0].TrainIdx]})
			}
		}
	}
	if matches = k.consensus(matches, float64(picture.W)/25); len(matches) < fewestFeatures {
		return k.camera, ErrLost
	}
	return fit(k.camera, matches, 2*max(1, float64(picture.W)/searchWidth))
}

// consensus keeps the largest set of matches that one shift, turn and zoom of the picture roughly explains.
// Roughly is enough to be rid of the wild ones; fit deals with the rest.
func (k *Keyframe) consensus(matches []match, px float64) (best []match) {
	from, to := make([]complex128, len(matches)), make([]complex128, len(matches))
	for i, m := range matches {
		was := k.camera.ToPixel(m.table, 0)
		from[i], to[i] = complex(was[0], was[1]), complex(m.pixel[0], m.pixel[1])
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range min(200, len(matches)*len(matches)) {
		a, b := random.IntN(len(matches)), random.IntN(len(matches))
		turn := (to[b] - to[a]) / (from[b] - from[a])
		var agreed []match
		for i, m := range matches {
			if cmplx.Abs(to[a]+turn*(from[i]-from[a])-to[i]) < px {
				agreed = append(agreed, m)
			}
		}
		if len(agreed) > len(best) {
			best = agreed
		}
	}
	return best
}

// Package hough is the baseline that the detector is measured against: HoughCircles on the camera's picture.
package hough

import (
	"cmp"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

// Find reports each circle of about a base's size, as the nearest of the sizes.
func Find(frame gocv.Mat, camera calibrate.Camera, sizes []models.Base) ([]models.Sighting, error) {
	const edgeStrength, leastVotes = 110, 20
	grey, circles := gocv.NewMat(), gocv.NewMat()
	defer grey.Close()
	defer circles.Close()
	if err := gocv.CvtColor(frame, &grey, gocv.ColorBGRToGray); err != nil {
		return nil, err
	}
	pxPerIn := camera.Quality().PixelsPerInch
	err := gocv.HoughCirclesWithParams(grey, &circles, gocv.HoughGradient, 1, 0.9*pxPerIn, edgeStrength, leastVotes, int(0.42*pxPerIn), int(0.85*pxPerIn))
	if err != nil {
		return nil, err
	}
	var sightings []models.Sighting
	for i := range circles.Cols() {
		circle := circles.GetVecfAt(0, i)
		px := models.Pixel{float64(circle[0]), float64(circle[1])}
		centre := camera.ToTable(px, 0)
		radius := centre.Distance(camera.ToTable(models.Pixel{px[0] + float64(circle[2]), px[1]}, 0))
		if math.IsNaN(float64(radius)) {
			continue
		}
		off := func(b models.Base) float64 { return math.Abs(float64(b.Radius() - radius)) }
		nearest := slices.MinFunc(sizes, func(a, b models.Base) int { return cmp.Compare(off(a), off(b)) })
		sightings = append(sightings, models.Sighting{Footprint: models.Footprint{Centre: centre, Base: nearest}, Pixel: px})
	}
	return sightings, nil
}

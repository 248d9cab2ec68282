package rig

import (
	"math"

	"tapeless/calibrate"
	"tapeless/models"
)

// alignedTo turns and shifts camera's coordinates to agree best with known's. Distances do not change.
func alignedTo(camera, known calibrate.Camera) calibrate.Camera {
	ours, theirs := samples(camera), samples(known)
	var from, to []models.Point
	for i := range ours {
		if !math.IsNaN(float64(ours[i].X + theirs[i].X)) {
			from, to = append(from, ours[i]), append(to, theirs[i])
		}
	}
	if len(from) < 2 {
		return camera
	}
	fromMiddle, toMiddle := models.Mean(from), models.Mean(to)
	var sin, cos models.Inches
	for i := range from {
		a, b := from[i].Sub(fromMiddle), to[i].Sub(toMiddle)
		sin += a.X*b.Y - a.Y*b.X
		cos += a.X*b.X + a.Y*b.Y
	}
	turn := math.Atan2(float64(sin), float64(cos)) * 180 / math.Pi
	return camera.Reframed(turn, toMiddle.Sub(fromMiddle.Turn(turn)))
}

// sameView reports whether two cameras see the table alike, to well within any measurement.
func sameView(a, b calibrate.Camera) bool {
	const tolerance = 1e-4
	ours, theirs := samples(a), samples(b)
	for i := range ours {
		if ours[i].Distance(theirs[i]) > tolerance {
			return false
		}
	}
	return true
}

// samples are the places on the table at nine spots spread over the middle of the picture.
func samples(camera calibrate.Camera) (points [9]models.Point) {
	width, height := camera.Size()
	for i := range points {
		across, down := float64(i%3+1)/4, float64(i/3+1)/4
		points[i] = camera.ToTable(models.Pixel{across * float64(width), down * float64(height)}, 0)
	}
	return points
}

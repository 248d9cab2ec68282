package sight

import (
	"math"

	"tapeless/models"
)

// Paint is a model's average colour. The zero value means that it has never been seen.
type Paint [3]uint8

const (
	// Alike is the Distance up to which two models look to be of one paint scheme.
	Alike = 32
	// Akin is the Distance that one model can be from itself, seen from another side and in other light.
	Akin = 2 * Alike
)

// Distance is how different two colours look, in 8-bit steps, or 0 when either is unknown.
// Brightness counts for less than hue, since it changes with the light across a table.
func (p Paint) Distance(q Paint) float64 {
	if p == (Paint{}) || q == (Paint{}) {
		return 0
	}
	const brightnessWeight = 0.5
	red, green, blue := float64(p[0])-float64(q[0]), float64(p[1])-float64(q[1]), float64(p[2])-float64(q[2])
	brightness := (red + green + blue) / 3
	red, green, blue = red-brightness, green-brightness, blue-brightness
	return math.Hypot(math.Sqrt(red*red+green*green+blue*blue), brightnessWeight*brightness)
}

// MeanPaint returns the average of the known colours.
func MeanPaint(paints []Paint) Paint {
	var sum [3]int
	known := 0
	for _, paint := range paints {
		if paint != (Paint{}) {
			sum = [3]int{sum[0] + int(paint[0]), sum[1] + int(paint[1]), sum[2] + int(paint[2])}
			known++
		}
	}
	known = max(1, known)
	return Paint{uint8(sum[0] / known), uint8(sum[1] / known), uint8(sum[2] / known)}
}

// SimilarSize reports whether the camera could take one base for the other.
func SimilarSize(a, b models.Base) bool {
	const ratio = 1.2
	return max(a.Length, b.Length) <= ratio*min(a.Length, b.Length) && max(a.Width, b.Width) <= ratio*min(a.Width, b.Width)
}

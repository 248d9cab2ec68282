package track

import (
	"math"
	"math/cmplx"
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const spokes = 32

// rings climb a cone from the rim to the head, so that a figure looks alike wherever it leans.
// Their radii are shares of the base's, and their heights inches.
var rings = [...]struct{ radius, height float64 }{{0.92, 0.1}, {0.75, 0.15}, {0.55, 0.4}, {0.38, 0.7}, {0.18, 0.95}}

// otherModel is the unlikeness beyond which two sightings on one spot are not of one model.
const otherModel = 5

// appearance is a model's colours on the rings: brightness, then red against green, then yellow against blue.
type appearance [3][len(rings) * spokes]float64

func describe(camera calibrate.Camera, picture raster.Image, reading locate.Reading) (a appearance) {
	exposure := 100 / max(picture.Level(), 12)
	for i := range a[0] {
		ring := rings[i/spokes]
		step := models.Point{X: reading.Diameter / 2}.Scale(ring.radius).Turn(float64(i%spokes) * 360 / spokes)
		px := camera.ToPixel(reading.Centre.Add(step), models.Inches(ring.height))
		b, g, r := picture.At(float32(px[0]), float32(px[1]))
		blue, green, red := float64(b)*exposure+10, float64(g)*exposure+10, float64(r)*exposure+10
		a[0][i], a[1][i], a[2][i] = 0.5*math.Log((blue+green+red)/3), math.Log(red/green), math.Log((red+green)/2/blue)
	}
	return a
}

// unlikeness is about 0 for one model seen at two places and turns, 4 for two of one army, and 9 for enemies.
// The weights are from a logistic fit to rendered armies.
func (a appearance) unlikeness(b appearance) float64 {
	return 3*math.Log(max(a.colourDistance(b), 0.03)/0.09) + 6*math.Log(max(a.patternDistance(b), 0.25)/0.5)
}

// colourDistance compares how much of each colour two models have, however they are turned.
func (a appearance) colourDistance(b appearance) (distance float64) {
	const onBase = 2 * spokes
	for channel := range a {
		for _, levels := range [][]float64{a[channel][:onBase], a[channel][onBase:], b[channel][:onBase], b[channel][onBase:]} {
			slices.Sort(levels)
		}
		for i := range a[channel] {
			distance += math.Abs(a[channel][i]-b[channel][i]) / float64(len(a[channel])) / 2
		}
	}
	return distance
}

// patternDistance compares two models' shapes at the turn that fits best: 0 for the same picture, about 0.9 for strangers.
func (a appearance) patternDistance(b appearance) float64 {
	var matches [spokes]float64
	var first, second float64
	for channel := range a {
		meanA, meanB := mean(a[channel][:]), mean(b[channel][:])
		for i := range a[channel] {
			p, q := a[channel][i]-meanA, b[channel][i]-meanB
			first, second = first+p*p, second+q*q
			ring := b[channel][i/spokes*spokes:][:spokes]
			for turn := range matches {
				matches[turn] += p * (ring[(i+turn)%spokes] - meanB)
			}
		}
	}
	return 1 - slices.Max(matches[:])/math.Sqrt(first*second+1e-9)
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

// turned reports whether an oval has been turned on the spot.
func turned(m *model, found locate.Reading) bool {
	const leastTurn = 2 * 4 * math.Pi / 180 // a Stretch's phase is twice its angle
	return !m.fit.Base.IsRound() && math.Abs(cmplx.Phase(found.Stretch/m.reading.Stretch)) > leastTurn
}

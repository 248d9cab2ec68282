package calibrate

import (
	"math"

	"tapeless/models"
)

// pairs are places on the table with the pixels that show them.
type pairs struct {
	places []models.Point
	pixels []models.Pixel
}

// block compares the pairs with a view, given the noise in a pixel.
func (p pairs) block(noise float64) block {
	return block{residuals: func(out []float64, v *view, _ []float64) []float64 {
		for i, place := range p.places {
			px, _ := v.project(place)
			out = append(out, soften((px[0]-p.pixels[i][0])/noise), soften((px[1]-p.pixels[i][1])/noise))
		}
		return out
	}}
}

// miss is the root mean square distance in pixels between the pairs and a view.
func (p pairs) miss(v view) float64 {
	total := 0.0
	for i, place := range p.places {
		px, _ := v.project(place)
		x, y := px[0]-p.pixels[i][0], px[1]-p.pixels[i][1]
		total += x*x + y*y
	}
	return math.Sqrt(total / float64(len(p.places)))
}

// aimed returns t turned, shifted and zoomed so that it roughly fits the pairs.
func (p pairs) aimed(t terms, size picture) terms {
	t[termTurn], t[termAimX], t[termAimY] = 0, 0, 0
	v := newView(&t, size)
	var seen, places []models.Point
	for i, px := range p.pixels {
		if at := v.locate(px); finite(float64(at.X)) {
			seen, places = append(seen, at), append(places, p.places[i])
		}
	}
	shift, turn, zoom := similarity(seen, places)
	t[termTurn], t[termAimX], t[termAimY] = turn, float64(shift.X), float64(shift.Y)
	t[termLogScale] -= math.Log(zoom)
	return t
}

// similarity finds the zoom, turn in radians and shift that best carry from onto to.
func similarity(from, to []models.Point) (shift models.Point, turn, zoom float64) {
	fromCentre, toCentre := models.Mean(from), models.Mean(to)
	var along, across, spread models.Inches
	for i := range from {
		a, b := from[i].Sub(fromCentre), to[i].Sub(toCentre)
		along += a.X*b.X + a.Y*b.Y
		across += a.X*b.Y - a.Y*b.X
		spread += a.X*a.X + a.Y*a.Y
	}
	turn = math.Atan2(float64(across), float64(along))
	zoom = math.Hypot(float64(along), float64(across)) / float64(spread)
	return toCentre.Sub(fromCentre.Turn(turn * 180 / math.Pi).Scale(zoom)), turn, zoom
}

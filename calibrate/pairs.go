package calibrate

import (
	"errors"
	"fmt"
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
	fromCentre, toCentre := centroid(from), centroid(to)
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

func centroid(points []models.Point) (centre models.Point) {
	for _, p := range points {
		centre = centre.Add(p)
	}
	return centre.Scale(1 / float64(len(points)))
}

// inLine reports whether the points stray from one straight line by under a fiftieth of their spread.
func inLine(points []models.Point) bool {
	centre := centroid(points)
	var xx, xy, yy models.Inches
	for _, p := range points {
		d := p.Sub(centre)
		xx, xy, yy = xx+d.X*d.X, xy+d.X*d.Y, yy+d.Y*d.Y
	}
	return !(xx*yy-xy*xy > (xx+yy)*(xx+yy)/2500)
}

// Moved returns c after a knock: the same lens and table coordinates from a new place, at which each point
// of table shows at the matching pixel. The caller has removed false matches. rmsPx is how well they fit.
func (c Camera) Moved(table []models.Point, pixels []models.Pixel) (moved Camera, rmsPx float64, err error) {
	const fewest, noise = 4, 0.3
	if len(table) != len(pixels) || len(table) < fewest {
		return Camera{}, 0, fmt.Errorf("finding the camera again takes %d matched points or more; got %d places and %d pixels",
			fewest, len(table), len(pixels))
	}
	if inLine(table) {
		return Camera{}, 0, errors.New("the matched points lie in a line, which does not fix the camera; uncover more of the table")
	}
	r := c.model().record
	matched := pairs{table, pixels}
	// The focal length may move within its doubt: looking straight down it was never well known, and a
	// turn of the camera is just what shows it.
	focalVariance := 0.01 * 0.01
	for _, doubt := range r.Doubts {
		focalVariance += doubt[termLogFocal] * doubt[termLogFocal]
	}
	if c.Rough() {
		focalVariance = math.Pow(plainLens.prior().spread[termLogFocal], 2)
	}
	belief := prior{mean: r.Terms, spread: terms{termLeanX: 1, termLeanY: 1, termLogFocal: math.Sqrt(focalVariance), termLogScale: 100}}
	fit := problem{size: r.size(), prior: belief.placed(), blocks: []block{matched.block(noise)}}
	start := matched.aimed(r.Terms, r.size())
	found := fit.solve(start[:]).terms()
	r.GivenHeight *= models.Inches(math.Exp(r.Terms[termLogScale] - found[termLogScale]))
	r.Terms = found
	if moved, err = r.camera(); err != nil {
		return Camera{}, 0, err
	}
	return moved, matched.miss(moved.made.view), nil
}

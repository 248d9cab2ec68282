package calibrate

import (
	"errors"
	"fmt"
	"math"

	"tapeless/models"
)

// inLine reports whether the points stray from one straight line by under a fiftieth of their spread.
func inLine(points []models.Point) bool {
	centre := models.Mean(points)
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

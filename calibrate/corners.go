package calibrate

import (
	"errors"
	"fmt"
	"math"

	"tapeless/models"
)

// FromCorners fits a camera to the corners of a mat, clockwise from the top left. The mat is across wide
// from the first corner to the second, and down deep. The first corner is the origin.
//
// Corners say nothing of the lens, but the curve of the mat's sides does. sides holds pixels along each
// that could be made out: the top, right, bottom and left, with nil for any that could not.
// The corners are moved onto them, so they need only be marked roughly.
func FromCorners(width, height int, corners [4]models.Pixel, across, down models.Inches, sides ...[]models.Pixel) (Camera, error) {
	size := picture{width, height}
	if err := errors.Join(size.check(), checkCorners(size, corners)); err != nil {
		return Camera{}, err
	}
	if !(min(across, down) >= 2 && max(across, down) <= 600) {
		return Camera{}, fmt.Errorf("a table of %g×%g in is not possible; give its size in inches, such as 60x44", across, down)
	}
	if r, ok := fromSides(size, corners, across, down, sides); ok {
		return r.camera()
	}
	mat := matOf(corners, across, down)
	best := mat.fit(size, plainLens, croppedLens)
	// A wrong shape can always be blamed on a strange lens, so the other way round is tried as well.
	const decisive = 20
	if swapped := matOf(corners, down, across).fit(size, plainLens, croppedLens); swapped.surprise < best.surprise-decisive {
		return Camera{}, fmt.Errorf("the corners outline a table of %gx%g, not %gx%g; "+
			"give first the length of the side from the first corner to the second", down, across, across, down)
	}
	if !finite(best.surprise) || best.cost > mostCornerCost {
		return Camera{}, fmt.Errorf("no camera sees a %gx%g in table with those corners; check its size, and mark the corners again", across, down)
	}
	r, err := matRecord(size, mat, best, 0)
	if err != nil {
		return Camera{}, err
	}
	return r.camera()
}

// mostCornerCost is the cost past which no camera explains four corners.
const mostCornerCost = 15

func matOf(corners [4]models.Pixel, across, down models.Inches) pairs {
	return pairs{places: []models.Point{{}, {X: across}, {X: across, Y: down}, {Y: down}}, pixels: corners[:]}
}

// fit finds the likeliest camera, with one of the kinds of lens, that sees a mat's corners.
func (p pairs) fit(size picture, lenses ...lensKind) solution {
	best := solution{unknowns: make([]float64, termCount), surprise: math.Inf(1)}
	for _, lens := range lenses {
		fit := problem{size: size, prior: lens.prior().placed(), blocks: []block{p.block(cornerNoise(size))}}
		for _, guess := range lens.firstGuesses(1 / float64(p.places[1].X)) {
			start := p.aimed(guess, size)
			if found := fit.solve(start[:]); found.surprise < best.surprise {
				best = found
			}
		}
	}
	return best
}

// matRecord describes a fit to a mat, whose corners may be slip pixels from where they were marked.
func matRecord(size picture, mat pairs, found solution, slip float64) (r record, err error) {
	r = record{Method: byCorners, Width: size.width, Height: size.height, Terms: found.terms(), Edge: mat.places}
	// Whatever the corners miss by, distances may be stretched by as much.
	miss := (2*mat.miss(newView(&r.Terms, size)) + slip) / r.Terms.pixelsPerInch(size)
	r.Slack = math.Hypot(matSlack, miss/float64(min(mat.places[2].X, mat.places[2].Y)))
	r.Doubts, err = found.doubts()
	return r, err
}

// cornerNoise is how well a corner is marked by eye: a pixel or two at 1080p.
func cornerNoise(size picture) float64 { return max(1, size.halfDiagonal()/800) }

func checkCorners(size picture, corners [4]models.Pixel) error {
	var outline [4]models.Point
	for i, px := range corners {
		// A corner just out of the picture can still be judged from the mat's sides.
		centre := size.centre()
		if !(math.Abs(px[0]-centre[0]) < 0.75*float64(size.width) && math.Abs(px[1]-centre[1]) < 0.75*float64(size.height)) {
			return fmt.Errorf("the corner at %g,%g is far outside the %d×%d picture; give the corners in this picture's pixels",
				px[0], px[1], size.width, size.height)
		}
		outline[i] = point(px[0], px[1])
	}
	const leastBend = 100
	for i := range outline {
		if bend(outline[i], outline[(i+1)%4], outline[(i+2)%4]) < leastBend {
			return errors.New("the corners do not go clockwise round a mat; give them as top left, top right, bottom right, bottom left")
		}
	}
	return nil
}

// bend is positive when a, b, c turn clockwise as seen in a picture.
func bend(a, b, c models.Point) float64 {
	return float64((b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X))
}

package locate

import (
	"math"
	"slices"

	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// These match vision/training/finder.py.
const (
	flatPxPerIn     = 20
	finderStride    = 4
	usualDiameterPx = 28
	usualLevel      = 110
	finderPlanes    = 7
)

const (
	// surround is the context, in flattened pixels, that the finder is given round the area it searches.
	surround = 32
	// Areas are searched in tiles of the small size, or of up to the large one, which bounds the memory used.
	smallTile, largeTile = 160, 576
)

// tile is a rectangle of the flattened table.
type tile struct {
	corner        models.Point
	width, height int
}

func (t tile) place(x, y float64) models.Point {
	return t.corner.Add(models.Point{X: models.Inches(x + 0.5), Y: models.Inches(y + 0.5)}.Scale(1.0 / flatPxPerIn))
}

// tiles covers an area with tiles of one size, whose middles do not overlap.
func tiles(area Area) (all []tile) {
	size := area.Size().Scale(flatPxPerIn)
	count := func(span models.Inches, side int) int {
		return int(math.Ceil(float64(span) / float64(side-2*surround)))
	}
	width, height := smallTile, smallTile
	if count(size.X, smallTile)*count(size.Y, smallTile) > 4 {
		fit := func(span models.Inches) int {
			return 16*int(math.Ceil(float64(span)/float64(16*count(span, largeTile)))) + 2*surround
		}
		width, height = fit(size.X), fit(size.Y)
	}
	columns, rows := count(size.X, width), count(size.Y, height)
	step := models.Point{X: models.Inches(width - 2*surround), Y: models.Inches(height - 2*surround)}.Scale(1.0 / flatPxPerIn)
	spare := models.Point{X: step.X * models.Inches(columns), Y: step.Y * models.Inches(rows)}.Sub(area.Size())
	first := area.Grown(1.0 * surround / flatPxPerIn).Low.Sub(spare.Scale(0.5))
	for i := range columns * rows {
		all = append(all, tile{first.Add(models.Point{X: step.X * models.Inches(i%columns), Y: step.Y * models.Inches(i/columns)}), width, height})
	}
	return all
}

func (l *Locator) flatten(picture raster.Image, t tile, into []float32) raster.Patch {
	flat := raster.Patch{W: t.width, H: t.height, Levels: into}
	flat.Resample(picture, func(x, y float64) models.Pixel { return l.camera.ToPixel(t.place(x, y), 0) })
	return flat
}

// scan runs the finder on a tile, and returns its six planes.
func (l *Locator) scan(finder *network, picture exposed, t tile) ([]float32, error) {
	input, plane, scale := finder.input(1, finderPlanes, t.height, t.width), t.height*t.width, usualLevel/64.0/picture.level
	flat := l.flatten(picture.Image, t, input[:3*plane])
	l.empty.compare(flat, t.place, picture.gain, scale, input[3*plane:])
	raster.Rescale(flat.Levels, flat.Levels, scale, -1.7)
	return finder.run()
}

// propose lists the places in an area that might be bases.
func (l *Locator) propose(picture exposed, area Area, leastOdds float64) ([]Reading, error) {
	all := tiles(area)
	found := make([][]Reading, len(all))
	err := l.finder.each(len(all), func(finder *network, i int) error {
		planes, err := l.scan(finder, picture, all[i])
		if err == nil {
			found[i] = all[i].peaks(planes, leastOdds)
		}
		return err
	})
	return slices.DeleteFunc(slices.Concat(found...), func(r Reading) bool { return !area.Holds(r.Centre) }), err
}

// peaks reads the finder's planes over the tile's middle, and one cell more, so that a base on a seam is in some tile.
func (t tile) peaks(planes []float32, leastOdds float64) (proposals []Reading) {
	const border, middle = surround/finderStride - 1, (finderStride - 1) / 2.0
	columns, rows := t.width/finderStride, t.height/finderStride
	for row := border; row < rows-border; row++ {
		for column := border; column < columns-border; column++ {
			at := row*columns + column
			if float64(planes[at]) < leastOdds || !isPeak(planes, at, columns) {
				continue
			}
			output := func(plane int) float64 { return float64(planes[plane*columns*rows+at]) }
			diameter := usualDiameterPx * math.Exp(output(3))
			proposals = append(proposals, Reading{
				Centre:   t.place(float64(column*finderStride)+middle+output(1)*diameter, float64(row*finderStride)+middle+output(2)*diameter),
				Diameter: models.Inches(diameter / flatPxPerIn), Stretch: complex(output(4), output(5)), Odds: output(0),
			})
		}
	}
	return proposals
}

func isPeak(heat []float32, at, columns int) bool {
	for neighbour := range 9 {
		if heat[at+(neighbour/3-1)*columns+neighbour%3-1] > heat[at] {
			return false
		}
	}
	return true
}

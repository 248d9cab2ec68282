package raster

import (
	"math"
	"slices"

	"tapeless/models"
)

// Patch is a resampled part of a picture, as three planes of levels from 0 to 255: blue, green, red.
type Patch struct {
	W, H   int
	Levels []float32
}

// Cell is the side of the squares within which Resample takes a mapping to be linear. A Patch's sides are multiples of it.
const Cell = 8

// NewPatch makes a black patch.
func NewPatch(width, height int) Patch { return Patch{width, height, make([]float32, 3*width*height)} }

// Resample fills the patch from a picture. source says where in the picture a place in the patch is.
// Where the picture is finer than the patch, its pixels are averaged.
func (p Patch) Resample(picture Image, source func(x, y float64) models.Pixel) {
	across := p.W/Cell + 1
	corners := make([]models.Pixel, across*(p.H/Cell+1))
	for i := range corners {
		corners[i] = source(float64(i%across*Cell)-0.5, float64(i/across*Cell)-0.5)
	}
	for top := 0; top < p.H; top += Cell {
		for left := 0; left < p.W; left += Cell {
			at := top/Cell*across + left/Cell
			p.fillCell(picture, left, top, [4]models.Pixel{corners[at], corners[at+1], corners[at+across], corners[at+across+1]})
		}
	}
}

// ResampleSquare fills the patch with an upright square of the table, a given span wide.
func (p Patch) ResampleSquare(picture Image, toPixel func(models.Point, models.Inches) models.Pixel, centre models.Point, span models.Inches) {
	p.Resample(picture, func(x, y float64) models.Pixel {
		step := models.Point{X: models.Inches((x+0.5)/float64(p.W) - 0.5), Y: models.Inches((y+0.5)/float64(p.H) - 0.5)}
		return toPixel(centre.Add(step.Scale(float64(span))), 0)
	})
}

func (p Patch) fillCell(picture Image, left, top int, corners [4]models.Pixel) {
	const mostTaps = 8
	var origin, across, down [2]float32
	for axis := range origin {
		a, b, c, d := corners[0][axis], corners[1][axis], corners[2][axis], corners[3][axis]
		origin[axis], across[axis], down[axis] = float32((3*a+b+c-d)/4), float32((b-a+d-c)/(2*Cell)), float32((c-a+d-b)/(2*Cell))
	}
	taps := 1
	if step := math.Sqrt(math.Abs(float64(across[0]*down[1] - across[1]*down[0]))); step > 1.25 {
		taps = int(min(step/1.25+1, mostTaps))
	}
	if fine := max(across[0], -across[0], across[1], -across[1], down[0], -down[0], down[1], -down[1]) < 2; taps == 1 && fine && !slices.ContainsFunc(corners[:], picture.nearEdge) {
		p.fillInnerCell(picture, left, top, origin, across, down)
		return
	}
	share, plane := 1/float32(taps), p.W*p.H
	for y := range Cell {
		for x := range Cell {
			var blue, green, red float32
			for row := range taps {
				v := float32(y) + (float32(row)+0.5)*share
				for column := range taps {
					u := float32(x) + (float32(column)+0.5)*share
					b, g, r := picture.At(origin[0]+u*across[0]+v*down[0], origin[1]+u*across[1]+v*down[1])
					blue, green, red = blue+b, green+g, red+r
				}
			}
			at := (top+y)*p.W + left + x
			p.Levels[at], p.Levels[at+plane], p.Levels[at+2*plane] = blue*share*share, green*share*share, red*share*share
		}
	}
}

// nearEdge reports whether a cell with a corner at px may reach off the picture. So it may at NaN.
func (m Image) nearEdge(px models.Pixel) bool {
	const margin = Cell
	return !(px[0] > margin && px[1] > margin && px[0] < float64(m.W-margin) && px[1] < float64(m.H-margin))
}

// fillInnerCell is the usual case of fillCell, in integers. One word holds a pixel's three channels, 21 bits apart.
func (p Patch) fillInnerCell(picture Image, left, top int, origin, across, down [2]float32) {
	const one, steps, lane = 1 << 16, 64, 1<<21 - 1
	spread := func(bgr []byte) uint64 { return uint64(bgr[0]) | uint64(bgr[1])<<21 | uint64(bgr[2])<<42 }
	plane, stepX, stepY := p.W*p.H, int(across[0]*one), int(across[1]*one)
	for row := range Cell {
		v, at := float32(row)+0.5, (top+row)*p.W+left
		x, y := int((origin[0]+across[0]/2+v*down[0])*one)+one/steps/2, int((origin[1]+across[1]/2+v*down[1])*one)+one/steps/2
		blue, green, red := p.Levels[at:][:Cell], p.Levels[at+plane:][:Cell], p.Levels[at+2*plane:][:Cell]
		for i := range Cell {
			first, right, below := (y>>16*picture.W+x>>16)*3, uint64(x>>10&(steps-1)), uint64(y>>10&(steps-1))
			upper, lower := picture.BGR[first:first+6], picture.BGR[first+3*picture.W:first+3*picture.W+6]
			sum := (spread(upper)*(steps-right)+spread(upper[3:])*right)*(steps-below) + (spread(lower)*(steps-right)+spread(lower[3:])*right)*below
			blue[i], green[i], red[i] = float32(int32(sum&lane))/(steps*steps), float32(int32(sum>>21&lane))/(steps*steps), float32(int32(sum>>42))/(steps*steps)
			x, y = x+stepX, y+stepY
		}
	}
}

// Spread is the mean and standard deviation of some levels.
func Spread(levels []float32) (mean, deviation float64) {
	var squares float64
	for _, level := range levels {
		mean += float64(level)
		squares += float64(level) * float64(level)
	}
	mean /= float64(len(levels))
	return mean, math.Sqrt(max(0, squares/float64(len(levels))-mean*mean))
}

// Rescale writes levels × scale + shift to out.
func Rescale(out, levels []float32, scale, shift float64) {
	a, b := float32(scale), float32(shift)
	for i, level := range levels {
		out[i] = level*a + b
	}
}

// Likeness is the correlation of two patches of one size, from −1 to 1. It ignores the brightness and colour of the light.
func Likeness(a, b Patch) float64 {
	const noise = 2 * 2 // so that two blank patches are alike
	var product, first, second float64
	plane := a.W * a.H
	for channel := range 3 {
		p, q := a.Levels[channel*plane:][:plane], b.Levels[channel*plane:][:plane]
		meanP, deviationP := Spread(p)
		meanQ, deviationQ := Spread(q)
		for i := range p {
			product += (float64(p[i]) - meanP) * (float64(q[i]) - meanQ) / float64(plane)
		}
		first, second = first+deviationP*deviationP, second+deviationQ*deviationQ
	}
	return (product + noise) / math.Sqrt((first+noise)*(second+noise))
}

// Paste draws the patch into a picture, which must hold all of it.
func (p Patch) Paste(picture Image, left, top int) {
	plane := p.W * p.H
	for i, level := range p.Levels {
		x, y := left+i%plane%p.W, top+i%plane/p.W
		picture.BGR[(y*picture.W+x)*3+i/plane] = byte(min(max(level, 0), 255))
	}
}

// BestFit slides some samples over the patch, keeping a margin from its edge, and returns where they differ from it
// least. Each sample has a level and an offset into Levels.
func (p Patch) BestFit(offsets []int, levels []float32, margin int) (x, y int, misfit float32) {
	misfit = math.MaxFloat32
	for row := margin; row < p.H-margin; row++ {
		for column := margin; column < p.W-margin; column++ {
			var sum float32
			for i := 0; i < len(offsets) && sum < misfit; i++ {
				step := p.Levels[row*p.W+column+offsets[i]] - levels[i]
				sum += step * step
			}
			if sum < misfit {
				x, y, misfit = column, row, sum
			}
		}
	}
	return x, y, misfit
}

// StrongestChange is how far, in levels, the most changed sixteenth of a patch is from a background at the same exposure.
func StrongestChange(patch, background Patch) (most float32) {
	plane, side := patch.W*patch.H, patch.W/4
	for channel := range 3 {
		now, then := patch.Levels[channel*plane:][:plane], background.Levels[channel*plane:][:plane]
		ratios := make([]float32, plane)
		for i := range ratios {
			ratios[i] = (now[i] + 1) / (then[i] + 1)
		}
		slices.Sort(ratios)
		for corner := range plane {
			if x, y := corner%patch.W, corner/patch.W; x%2 == 0 && y%2 == 0 && x+side <= patch.W && y+side <= patch.H {
				var sum float32
				for i := range side * side {
					at := corner + i/side*patch.W + i%side
					sum += now[at] - then[at]*ratios[plane/2]
				}
				most = max(most, sum/float32(side*side), -sum/float32(side*side))
			}
		}
	}
	return most
}

package calibrate

import (
	"math"

	"tapeless/models"
)

// A side's own unknowns, in inches: no mat is cut quite true, or lies quite straight.
const (
	sideShift = iota
	sideSkew
	sideBow
	sideUnknowns

	usualBow = 0.04
)

const (
	fewestSides      = 2
	fewestSidePixels = 8
)

// fromSides fits a camera to pixels along a mat's sides, and to its corners as moved onto them. It fails when there are
// too few, or when no lens would show the mat so.
func fromSides(size picture, marked [4]models.Pixel, across, down models.Inches, traced [][]models.Pixel) (record, bool) {
	var sides [4][]models.Pixel
	seen := 0
	for i, side := range traced[:min(4, len(traced))] {
		if len(side) >= fewestSidePixels {
			sides[i] = side
			seen++
		}
	}
	if seen < fewestSides {
		return record{}, false
	}
	corners, slip := snap(marked, sides)
	if seen == len(sides) {
		slip = 0
	}
	mat := matOf(corners, across, down)
	best, plausible := fitSides(size, mat, sides, plainLens, croppedLens, bentLens, offsetLens)
	// Corners that no ordinary lens explains are a wrong size, unless the sides bow as only a fisheye's do.
	plausible = plausible && mat.fit(size, plainLens, croppedLens).cost <= mostCornerCost+slip*slip
	if fisheye, fits := fitSides(size, mat, sides, fisheyeLens); fits && fisheye.surprise < best.surprise-leastGain {
		alone := problem{size: size, prior: fisheyeLens.prior().placed(), blocks: []block{mat.block(cornerNoise(size) + slip)}}
		best, plausible = fisheye, alone.cost(fisheye.unknowns) <= mostCornerCost
	}
	if !plausible {
		return record{}, false
	}
	r, err := matRecord(size, mat, best, slip)
	r.Sides = true
	return r, err == nil
}

// fitSides tries the kinds of lens in turn, and keeps a later one only if it gains leastGain.
// It reports whether the result explains the sides.
func fitSides(size picture, mat pairs, sides [4][]models.Pixel, lenses ...lensKind) (solution, bool) {
	blocks := []block{mat.block(cornerNoise(size))}
	start := mat.fit(size, lenses[0]).terms()
	pixels := 0
	for i, side := range sides {
		if side != nil {
			blocks = append(blocks, sideBlock(mat.places[i], mat.places[(i+1)%4], side, 0.4*cornerNoise(size)))
			pixels += len(side)
		}
	}
	best := solution{unknowns: append(start[:], make([]float64, (len(blocks)-1)*sideUnknowns)...), surprise: math.Inf(1)}
	for _, lens := range lenses {
		fit := problem{size: size, prior: lens.prior().placed(), blocks: blocks}
		if found := fit.solve(best.unknowns); found.surprise < best.surprise-leastGain {
			best = found
		}
	}
	// A clean edge costs about 1 a pixel. A ragged one is still better than none, with its doubt widened to match.
	const ragged = 3
	scatter := best.cost / float64(30+pixels)
	if !finite(best.surprise) || scatter > ragged {
		return best, false
	}
	best.curvature.ScaleSym(1/max(1, scatter), best.curvature)
	return best, true
}

// sideBlock asks that pixels lie along the line between two corners, to within noise pixels.
func sideBlock(from, to models.Point, pixels []models.Pixel, noise float64) block {
	length := float64(from.Distance(to))
	inwards := to.Sub(from).Turn(90).Scale(1 / length)
	return block{own: sideUnknowns, residuals: func(out []float64, v *view, own []float64) []float64 {
		for _, px := range pixels {
			p := v.locate(px)
			along := 2*float64(p.Distance(from))/length - 1
			off := bend(from, to, p)/length - own[sideShift] - own[sideSkew]*along - own[sideBow]*(1-along*along)
			onLine, _ := v.project(p.Sub(inwards.Scale(off)))
			out = append(out, soften(math.Copysign(math.Hypot(onLine[0]-px[0], onLine[1]-px[1]), off)/noise))
		}
		return append(out, own[sideShift]/usualBow, own[sideSkew]/usualBow, own[sideBow]/usualBow)
	}}
}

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

// fitSides improves a fit to a mat's corners with pixels along its sides. It fails when there are too few
// of them, or when no lens would bend straight sides so.
func fitSides(size picture, mat pairs, sides [][]models.Pixel, fromCorners solution) (solution, bool) {
	const fewestSides, fewestPixels = 2, 8
	blocks := []block{mat.block(cornerNoise(size))}
	start := fromCorners.terms()
	pixelsPerInch := math.Exp(start[termLogScale]) * size.halfDiagonal()
	pixels := 0
	for i, side := range sides[:min(4, len(sides))] {
		if len(side) >= fewestPixels {
			blocks = append(blocks, sideBlock(mat.places[i], mat.places[(i+1)%4], side, 0.4*cornerNoise(size)/pixelsPerInch))
			pixels += len(side)
		}
	}
	if len(blocks)-1 < fewestSides {
		return solution{}, false
	}
	best := solution{unknowns: append(start[:], make([]float64, (len(blocks)-1)*sideUnknowns)...), surprise: math.Inf(1)}
	for _, lens := range []lensKind{plainLens, croppedLens, bentLens, offsetLens} {
		fit := problem{size: size, prior: lens.prior().placed(), blocks: blocks}
		if found := fit.solve(best.unknowns); found.surprise < best.surprise-earned {
			best = found
		}
	}
	// Honest measurements cost about 1 each.
	return best, finite(best.surprise) && best.cost < 30+float64(pixels)
}

// sideBlock asks that pixels lie along the line between two corners, to within noise inches.
func sideBlock(from, to models.Point, pixels []models.Pixel, noise float64) block {
	length := float64(from.Distance(to))
	return block{own: sideUnknowns, residuals: func(out []float64, v *view, own []float64) []float64 {
		for _, px := range pixels {
			p := v.locate(px)
			along := 2*float64(p.Distance(from))/length - 1
			off := bend(from, to, p)/length - own[sideShift] - own[sideSkew]*along - own[sideBow]*(1-along*along)
			out = append(out, soften(off/noise))
		}
		return append(out, own[sideShift]/usualBow, own[sideSkew]/usualBow, own[sideBow]/usualBow)
	}}
}

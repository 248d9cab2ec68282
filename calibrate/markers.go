package calibrate

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"tapeless/models"
)

// MostMarkers is the number of markers that FromMarkers takes at most.
const MostMarkers = 32

const (
	// sharedNoise widens the edges' scatter, because neighbours share their errors (JPEG blocks, ink).
	sharedNoise = 1.5
	leastNoise  = 0.02
	// oddStrain is the strain past which a marker is not on the same plane, or not the same size, as the rest.
	oddStrain = 0.012
	// earned is the fall in surprise that a freer model must bring: odds of about 7 to 1.
	earned = 4
)

// warps are the usual strains to choose from: from crumpled paper to a sheet that lies quite flat.
var warps = []float64{0.004, 0.0012, 0.0004, 0.00012}

// FromMarkers fits the camera's pose and lens, and each marker's place, to markers that lie flat on the
// table. +x runs along the picture and +y down it, from about the picture's top left corner.
func FromMarkers(width, height int, markers []Marker) (Camera, error) {
	fit := markerFit{size: picture{width, height}, markers: markers}
	if err := errors.Join(fit.size.check(), checkMarkers(markers)); err != nil {
		return Camera{}, err
	}
	best := fit.refine(fit.begin())
	if !finite(best.surprise) {
		return Camera{}, errDisagree
	}
	r := record{Method: byMarkers, Width: width, Height: height, Terms: best.terms(), Slack: printSlack}
	r.Terms.anchor(fit.size)
	for own := range slices.Chunk(best.unknowns[termCount:], sheetUnknowns) {
		centre := r.Terms.aim().Add(point(own[sheetX], own[sheetY]))
		if strainOf(own) > oddStrain {
			r.Ignored = append(r.Ignored, centre)
		} else {
			r.Markers = append(r.Markers, centre)
		}
	}
	if len(r.Ignored) >= len(r.Markers) {
		return Camera{}, errDisagree
	}
	var err error
	if r.Doubts, err = best.doubts(); err != nil {
		return Camera{}, err
	}
	return r.camera()
}

var errDisagree = errors.New("the markers do not fit one flat table; lay every sheet flat on the mat, " +
	"not on terrain; check with a ruler that all are square and of one size; and check that the picture is not stretched")

func checkMarkers(markers []Marker) error {
	const fewestEdges = 16
	if len(markers) == 0 || len(markers) > MostMarkers {
		return fmt.Errorf("calibrating takes 1 to %d markers, not %d", MostMarkers, len(markers))
	}
	for _, m := range markers {
		if !(m.Side > 0) || !(m.pixelsPerInch() > 0) || len(m.Edges) < fewestEdges {
			return fmt.Errorf("a marker needs a size, four corners and at least %d edge points", fewestEdges)
		}
	}
	return nil
}

type markerFit struct {
	size    picture
	markers []Marker
}

func (f markerFit) solve(start []float64, lens lensKind, noise, warp float64) solution {
	fit := problem{size: f.size, prior: lens.prior()}
	for i := range f.markers {
		fit.blocks = append(fit.blocks, f.markers[i].block(noise, warp))
	}
	found := fit.solve(start)
	found.surprise += float64(len(f.markers)) * 3 * 2 * math.Log(warp)
	return found
}

// begin finds the tilt and the markers' places roughly, from their corners.
func (f markerFit) begin() []float64 {
	outlines := markerFit{size: f.size}
	var scales []float64
	for _, m := range f.markers {
		outlines.markers = append(outlines.markers, m.outline())
		scales = append(scales, m.pixelsPerInch()/f.size.halfDiagonal())
	}
	guesses := firstGuesses(median(scales))
	if len(f.markers) > 2 {
		// Their sizes show which side is nearer.
		guesses = guesses[:1]
	}
	var best solution
	for _, guess := range guesses {
		v := newView(&guess, f.size)
		start := guess[:]
		for _, m := range f.markers {
			start = append(start, m.placed(&v)...)
		}
		if found := outlines.solve(start, bentLens, 0.3, warps[0]); best.unknowns == nil || found.cost < best.cost {
			best = found
		}
	}
	return best.unknowns
}

// refine fits the edges, and then gives the sheets and the lens only as much freedom as they earn.
func (f markerFit) refine(start []float64) solution {
	loose := f.solve(start, bentLens, 0.2, warps[0])
	noise := max(leastNoise, sharedNoise*f.scatter(loose))
	best, tighter := f.flattest(loose.unknowns, bentLens, noise, warps)
	if plain, _ := f.flattest(best.unknowns, plainLens, noise, tighter[:1]); plain.surprise < best.surprise+earned {
		best = plain
	}
	// The wrong lens makes flat sheets look warped, so the freest lens tries the flatter beliefs again.
	if offset, _ := f.flattest(best.unknowns, offsetLens, noise, tighter); offset.surprise < best.surprise-earned {
		best = offset
	}
	return best
}

// flattest tries each usual strain in turn. It returns the best fit, and the strains from that one on.
func (f markerFit) flattest(start []float64, lens lensKind, noise float64, strains []float64) (solution, []float64) {
	best, rest := solution{unknowns: start, surprise: math.Inf(1)}, strains
	for i, warp := range strains {
		if found := f.solve(best.unknowns, lens, noise, warp); found.surprise < best.surprise {
			best, rest = found, strains[i:]
		}
	}
	return best, rest
}

// scatter is the standard deviation of the edges about a solution in pixels, unmoved by a few wild ones.
func (f markerFit) scatter(s solution) float64 {
	const deviationsPerMedian = 1.4826
	t := s.terms()
	v := newView(&t, f.size)
	var misses []float64
	for i := range f.markers {
		misses = f.markers[i].misses(misses, &v, s.unknowns[termCount+i*sheetUnknowns:])
	}
	for i, miss := range misses {
		misses[i] = math.Abs(miss)
	}
	return deviationsPerMedian * median(misses)
}

func median[T models.Inches | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

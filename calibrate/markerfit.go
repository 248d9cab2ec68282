package calibrate

import (
	"math"
	"slices"
)

const (
	// sharedNoise widens the edges' scatter, because neighbours share their errors (JPEG blocks, ink).
	sharedNoise = 1.5
	leastNoise  = 0.02
	// looseNoise is for a first fit, before the scatter is known.
	looseNoise = 0.2
	// leastGain is the fall in surprise that a freer model must bring: odds of about 7 to 1.
	leastGain = 4
)

// warps are the usual strains to choose from: from crumpled paper to a sheet that lies quite flat.
var warps = []float64{0.004, 0.0012, 0.0004, 0.00012}

// markerFit is one way to explain the markers: an ordinary lens or a fisheye, and flat sheets or curled ones.
type markerFit struct {
	size    picture
	markers []Marker
	lens    lensKind
	// curl is 0 for flat sheets.
	curl float64
}

// attempt is a fit with its first, loose solution.
type attempt struct {
	markerFit
	loose solution
}

// likeliestFit returns the way that the evidence favours. The slower ones are tried only where there is a sign of them.
func likeliestFit(size picture, markers []Marker) attempt {
	const barrel = -0.05
	attempts := markerFit{size: size, markers: markers, lens: bentLens}.attempts()
	if k1 := attempts[0].loose.terms()[termK1]; !(k1 > barrel) {
		attempts = append(attempts, markerFit{size: size, markers: markers, lens: fisheyeLens}.attempts()...)
	}
	best, least, noise := attempts[0], math.Inf(1), math.Inf(1)
	if len(attempts) == 1 {
		return best
	}
	for _, a := range attempts {
		if own := a.noise(a.loose); own < noise {
			noise = own
		}
	}
	for _, a := range attempts {
		if found, _ := a.flattest(a.loose.unknowns, a.lens, noise, warps[1:3]); found.surprise < least-leastGain {
			best, least = a, found.surprise
		}
	}
	return best
}

// attempts fits flat sheets, and curled ones too if any is strained, or they are too few for strain to show.
func (f markerFit) attempts() []attempt {
	flat := attempt{f, f.solve(f.begin(), f.lens, looseNoise, warps[0])}
	start, strained := slices.Clone(flat.loose.unknowns[:termCount]), len(f.markers) < 3
	for _, own := range f.sheets(flat.loose) {
		start, strained = slices.Concat(start, own, make([]float64, curlUnknowns)), strained || strainOf(own) > warps[1]
	}
	if !strained {
		return []attempt{flat}
	}
	f.curl = usualCurl
	return []attempt{flat, {f, f.solve(start, f.lens, looseNoise, warps[0])}}
}

func (f markerFit) solve(start []float64, lens lensKind, noise, warp float64) solution {
	fit := problem{size: f.size, prior: lens.prior()}
	for i := range f.markers {
		fit.blocks = append(fit.blocks, f.markers[i].block(noise, warp, f.curl))
	}
	found := fit.solve(start)
	found.surprise += float64(len(f.markers)) * 3 * 2 * math.Log(warp)
	if f.curl > 0 {
		found.surprise += float64(len(f.markers)) * curlUnknowns * 2 * math.Log(f.curl)
	}
	return found
}

// sheets are each marker's own unknowns.
func (f markerFit) sheets(s solution) [][]float64 {
	return slices.Collect(slices.Chunk(s.unknowns[termCount:], sheetUnknowns(f.curl)))
}

// begin finds the tilt and the places of flat markers roughly, from their corners.
func (f markerFit) begin() []float64 {
	outlines := markerFit{size: f.size}
	var scales []float64
	for _, m := range f.markers {
		outlines.markers = append(outlines.markers, m.outline())
		scales = append(scales, m.pixelsPerInch()/f.size.halfDiagonal())
	}
	scale := median(scales)
	if f.lens.fisheye {
		// All but a central one are squeezed.
		scale = slices.Max(scales)
	}
	guesses := f.lens.firstGuesses(scale)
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
		if found := outlines.solve(start, f.lens, 0.3, warps[0]); best.unknowns == nil || found.cost < best.cost {
			best = found
		}
	}
	return best.unknowns
}

// refine frees the sheets and the lens only as far as the evidence calls for.
func (f markerFit) refine(loose solution) solution {
	noise, freest := f.noise(loose), offsetFisheye
	best, tighter := f.flattest(loose.unknowns, f.lens, noise, warps)
	if !f.lens.fisheye {
		freest = offsetLens
		if plain, _ := f.flattest(best.unknowns, plainLens, noise, tighter[:1]); plain.surprise < best.surprise+leastGain {
			best = plain
		}
	}
	// The wrong lens makes flat sheets look warped, so the freest lens tries the flatter beliefs again.
	if offset, _ := f.flattest(best.unknowns, freest, noise, tighter); offset.surprise < best.surprise-leastGain {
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

// noise is what an edge is good to in pixels, from their scatter about a solution, unmoved by a few wild ones.
func (f markerFit) noise(s solution) float64 {
	const deviationsPerMedian = 1.4826
	t := s.terms()
	v := newView(&t, f.size)
	var misses []float64
	for i, own := range f.sheets(s) {
		misses = f.markers[i].misses(misses, &v, own)
	}
	for i, miss := range misses {
		misses[i] = math.Abs(miss)
	}
	return max(leastNoise, sharedNoise*deviationsPerMedian*median(misses))
}

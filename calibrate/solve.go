package calibrate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// block is a group of residuals, each in standard deviations, that depends on the camera's terms and on
// unknowns of its own.
type block struct {
	// own is the number of its unknowns.
	own int
	// residuals appends to out.
	residuals func(out []float64, v *view, own []float64) []float64
}

// prior is what is believed of the terms before looking. A term with no spread is held where it starts.
type prior struct{ mean, spread terms }

// problem is a least-squares fit. Its unknowns are the camera's terms, then each block's own in turn.
type problem struct {
	size   picture
	prior  prior
	blocks []block
}

// solution is the best fit near a starting point.
type solution struct {
	unknowns []float64
	cost     float64
	// curvature is the inverse of the unknowns' covariance.
	curvature *mat.SymDense
	// surprise is −2 log of the evidence for the model: the cost, plus a charge for the freedom it had.
	surprise float64
}

func (s solution) terms() terms { return terms(s.unknowns[:termCount]) }

func (s solution) doubts() ([]doubt, error) {
	var factor mat.Cholesky
	var covariance mat.SymDense
	if !factor.Factorize(s.curvature) || factor.InverseTo(&covariance) != nil {
		return nil, errNotCalibrated
	}
	return doubtsOf(&covariance)
}

// solve runs Levenberg and Marquardt's method from start.
func (p *problem) solve(start []float64) solution {
	const mostSteps, settled = 60, 0.01
	best := solution{unknowns: slices.Clone(start), cost: p.cost(start), surprise: math.Inf(1)}
	damping := 1e-7
	for range mostSteps {
		var slope *mat.VecDense
		best.curvature, slope = p.linearise(best.unknowns)
		before := best.cost
		for ; damping < 1e4; damping *= 10 {
			next := step(best.unknowns, best.curvature, slope, damping)
			if cost := p.cost(next); cost < best.cost {
				best.unknowns, best.cost = next, cost
				damping /= 10
				break
			}
		}
		if !(before-best.cost > settled) {
			break
		}
	}
	var factor mat.Cholesky
	if finite(best.cost) && factor.Factorize(best.curvature) {
		best.surprise = best.cost + factor.LogDet()
		for _, spread := range p.prior.spread {
			if spread > 0 {
				best.surprise += 2 * math.Log(spread)
			}
		}
	}
	return best
}

func step(from []float64, curvature *mat.SymDense, slope *mat.VecDense, damping float64) []float64 {
	damped := mat.NewSymDense(len(from), nil)
	damped.CopySym(curvature)
	for i := range from {
		damped.SetSym(i, i, curvature.At(i, i)*(1+damping))
	}
	var factor mat.Cholesky
	var change mat.VecDense
	if !factor.Factorize(damped) || factor.SolveVecTo(&change, slope) != nil {
		return from
	}
	return floats.SubTo(make([]float64, len(from)), from, change.RawVector().Data)
}

func (p *problem) cost(unknowns []float64) float64 {
	t := terms(unknowns[:termCount])
	v := newView(&t, p.size)
	total := 0.0
	for i, spread := range p.prior.spread {
		if spread > 0 {
			off := (t[i] - p.prior.mean[i]) / spread
			total += off * off
		}
	}
	var residuals []float64
	rest := unknowns[termCount:]
	for _, b := range p.blocks {
		residuals = b.residuals(residuals[:0], &v, rest[:b.own])
		total += floats.Dot(residuals, residuals)
		rest = rest[b.own:]
	}
	return total
}

// column is how a block's residuals change with one unknown.
type column struct {
	unknown int
	slopes  []float64
}

// linearise gives the normal equations. Each block touches few unknowns, so they are summed block by block.
func (p *problem) linearise(unknowns []float64) (curvature *mat.SymDense, slope *mat.VecDense) {
	curvature, slope = mat.NewSymDense(len(unknowns), nil), mat.NewVecDense(len(unknowns), nil)
	for i, spread := range p.prior.spread {
		if spread == 0 {
			curvature.SetSym(i, i, 1)
			continue
		}
		curvature.SetSym(i, i, 1/(spread*spread))
		slope.SetVec(i, (unknowns[i]-p.prior.mean[i])/(spread*spread))
	}
	first := termCount
	for _, b := range p.blocks {
		residuals, columns := p.differentiate(b, unknowns, first)
		for i, a := range columns {
			slope.SetVec(a.unknown, slope.AtVec(a.unknown)+floats.Dot(a.slopes, residuals))
			for _, c := range columns[i:] {
				curvature.SetSym(a.unknown, c.unknown, curvature.At(a.unknown, c.unknown)+floats.Dot(a.slopes, c.slopes))
			}
		}
		first += b.own
	}
	return curvature, slope
}

// differentiate takes finite differences of a block whose own unknowns begin at first.
func (p *problem) differentiate(b block, unknowns []float64, first int) (residuals []float64, columns []column) {
	const delta = 1e-8
	evaluate := func(out []float64) []float64 {
		v := newView((*terms)(unknowns), p.size)
		return b.residuals(out, &v, unknowns[first:first+b.own])
	}
	residuals = evaluate(nil)
	for i, value := range unknowns[:first+b.own] {
		if i < first && (i >= termCount || p.prior.spread[i] == 0) {
			continue
		}
		unknowns[i] = value + delta
		slopes := evaluate(make([]float64, 0, len(residuals)))
		unknowns[i] = value
		floats.Sub(slopes, residuals)
		floats.Scale(1/delta, slopes)
		columns = append(columns, column{i, slopes})
	}
	return residuals, columns
}

// soften leaves a residual of up to two deviations alone, and makes the cost of a larger one grow only
// linearly (Huber's loss), so that a miniature standing on a marker's edge cannot drag the fit.
func soften(residual float64) float64 {
	const knee = 2
	if size := math.Abs(residual); size > knee {
		return math.Copysign(math.Sqrt(knee*(2*size-knee)), residual)
	}
	return residual
}

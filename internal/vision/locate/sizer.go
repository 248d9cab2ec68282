package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"tapeless/models"
)

const (
	// unitReach is about how far apart the models of a unit stand.
	unitReach models.Inches = 3
	// unlistedWeight is the prior for a standard size that no army lists, beside 1 for those that one does.
	unlistedWeight = 0.05
	// biasSpread is how much too large or small a camera's sharpening and an army's rims make all bases look.
	biasSpread models.Inches = 0.02
	// uncommonShare breaks a tie between close sizes in favour of the one that most armies use.
	uncommonShare = 0.6
	// Where a rim matches the mat, only the base's top is seen, which is narrower by bevels.
	bevels models.Inches = 0.1
	// topOnlyShare is how likely that is, beside seeing the rim.
	topOnlyShare = 0.1
	// leastShapeDoubt is the least chance that a base read as round is square, or the other way about.
	leastShapeDoubt = 0.002
)

// Sizer gives each reading a size from a list. 28.5 and 30 mm differ by one pixel on a large table,
// so it pools the evidence: neighbours that look alike tend to share a size, and all share one bias.
type Sizer struct {
	sizes  []models.Base
	priors []float64
	listed bool
	bias   models.Inches
}

// Fit is the size chosen for a reading.
type Fit struct {
	Base models.Base
	// Doubt is how far off the rim may be if the choice is wrong.
	Doubt models.Inches
}

func newSizer(sizes []models.Base) Sizer {
	sizes = slices.DeleteFunc(slices.Clone(sizes), func(b models.Base) bool { return !isEllipseOrRectangle(b) })
	if len(sizes) > 0 {
		return Sizer{sizes: sizes, priors: slices.Repeat([]float64{1}, len(sizes)), listed: true}
	}
	var s Sizer
	s.Expect(nil)
	return s
}

func isEllipseOrRectangle(b models.Base) bool { return b.Shape != models.Hull && b.Width > 0 }

func isCommon(b models.Base) bool {
	return b.Shape == models.Ellipse && slices.Contains([]models.Millimetres{25, 28.5, 32, 40, 50, 60}, b.Length)
}

// Expect makes some sizes likelier than the other standard ones. It does nothing when the sizes in play were listed.
func (s *Sizer) Expect(expected []models.Base) {
	if s.listed {
		return
	}
	s.sizes, s.priors = nil, nil
	for i, size := range slices.Concat(expected, models.StandardBases(), models.SquareBases()) {
		if !isEllipseOrRectangle(size) || slices.ContainsFunc(s.sizes, size.SameSize) {
			continue
		}
		prior := unlistedWeight * 0.3
		if i < len(expected) {
			prior = 1
		} else if isCommon(size) {
			prior = unlistedWeight
		}
		s.sizes, s.priors = append(s.sizes, size), append(s.priors, prior)
	}
}

// likelihoods says how well each size explains a reading, from 0 to 1.
func (s *Sizer) likelihoods(r Reading, bias models.Inches, rough bool) []float64 {
	diameter, aspect := float64(r.Diameter-bias), cmplx.Abs(r.Stretch)
	spread := math.Hypot(1.1*float64(r.DiameterMiss), 0.008*diameter)
	aspectSpread := 0.04 + 3*spread/diameter
	if rough {
		// A tilted photograph squashes round bases, but leaves their long axis alone.
		squash := min(aspect, 0.35)
		diameter, aspect, spread, aspectSpread = diameter*math.Exp(squash/2), aspect-squash, 0.1*diameter, 0.12
	}
	square := min(max(r.Kinds[Square]/(1-r.Kinds[Vehicle]+1e-9), leastShapeDoubt), 1-leastShapeDoubt)
	likelihoods := make([]float64, len(s.sizes))
	for i, size := range s.sizes {
		ideal := ReadingOf(models.Footprint{Base: size})
		off, bent := (diameter-float64(ideal.Diameter))/spread, (aspect-real(ideal.Stretch))/aspectSpread
		likelihoods[i] = max(studentsT(off, bent), topOnlyShare*studentsT(off+float64(bevels)/spread, bent))
		if !isCommon(size) {
			likelihoods[i] *= uncommonShare
		}
		if size.Shape == models.Rectangle {
			likelihoods[i] *= min(1, square/(1-square))
		} else {
			likelihoods[i] *= min(1, (1-square)/square)
		}
	}
	return likelihoods
}

// studentsT is a bell that allows for a reading being far out now and then.
func studentsT(x, y float64) float64 { return math.Pow(1+(x*x+y*y)/6, -4) }

// misfit is how much less likely a reading is a miniature for being no size in play.
func (s *Sizer) misfit(r Reading, rough bool) float64 {
	if rough || r.Kind() == Vehicle {
		return 0
	}
	return min(max(0, -math.Log(slices.Max(s.likelihoods(r, s.bias, false)))-4), 4)
}

// LearnBias finds the bias that best explains a table's worth of readings.
func (s *Sizer) LearnBias(readings []Reading) {
	best := math.Inf(-1)
	readings = slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool { return r.Kind() != Round })
	for step := -12; step <= 12; step++ {
		bias := biasSpread * models.Inches(step) / 5
		// The models of a unit err together, so a unit's worth of them counts as one.
		score := -2.5 * math.Pow(float64(bias/biasSpread), 2)
		for _, r := range readings {
			sum := 1e-4
			for i, likelihood := range s.likelihoods(r, bias, false) {
				sum += likelihood * s.priors[i]
			}
			score += math.Log(sum)
		}
		if score > best {
			best, s.bias = score, bias
		}
	}
}

// Size chooses a size for each reading.
func (s *Sizer) Size(readings []Reading, rough bool) []Fit {
	own, beliefs := make([][]float64, len(readings)), make([][]float64, len(readings))
	for i, r := range readings {
		own[i] = s.likelihoods(r, s.bias, rough)
		if r.Kind() == Vehicle { // It says nothing of its neighbours' sizes.
			own[i] = slices.Repeat([]float64{1}, len(s.sizes))
		}
		beliefs[i] = posterior(own[i], s.priors)
	}
	popular := slices.Clone(s.priors)
	for range 4 {
		for k := range popular {
			popular[k] = 2 * s.priors[k] / slices.Max(s.priors)
			for _, belief := range beliefs {
				popular[k] += belief[k]
			}
		}
		for i := range readings {
			beliefs[i] = posterior(own[i], neighbourhood(readings, beliefs, i, popular))
		}
	}
	fits := make([]Fit, len(readings))
	for i, belief := range beliefs {
		if r := readings[i]; r.Kind() == Vehicle {
			fits[i] = hullFit(r)
			continue
		}
		fits[i].Base = s.sizes[slices.Index(belief, slices.Max(belief))]
		alone := posterior(own[i], popular) // Squadmates err together, so their agreeing does not clear all doubt.
		for k, size := range s.sizes {
			gap := math.Abs(float64(size.Radius() - fits[i].Base.Radius()))
			fits[i].Doubt += models.Inches(gap * min(1, 4*max(belief[k], alone[k]/2)))
		}
		off := readings[i].Diameter - s.bias - ReadingOf(models.Footprint{Base: fits[i].Base}).Diameter
		if off = max(off, -off); !rough && off > 4*readings[i].DiameterMiss { // no size in play is near what was measured
			fits[i].Doubt = max(fits[i].Doubt, off/2)
		}
	}
	return fits
}

// hullFit is the rectangle round a vehicle, which may be of any size.
func hullFit(r Reading) Fit {
	whole := func(side models.Inches) models.Millimetres {
		return models.Millimetres(math.Round(float64(side.Millimetres())))
	}
	length, width := r.axes()
	return Fit{Base: models.Rect(whole(length), whole(width)), Doubt: r.DiameterMiss}
}

// neighbourhood is the prior for one reading: the sizes of its likely squadmates, and a little of the whole table's.
func neighbourhood(readings []Reading, beliefs [][]float64, of int, popular []float64) []float64 {
	prior := posterior(popular, slices.Repeat([]float64{1}, len(popular)))
	for k := range prior {
		prior[k] *= 0.4
	}
	for j, other := range readings {
		distance := float64(other.Centre.Distance(readings[of].Centre) / unitReach)
		if j == of || distance > 2.5 {
			continue
		}
		difference := other.paintDistance(readings[of]) / 35
		weight := math.Exp(-(distance*distance + difference*difference) / 2)
		for k := range prior {
			prior[k] += weight * beliefs[j][k]
		}
	}
	return prior
}

func posterior(likelihoods, priors []float64) []float64 {
	beliefs, sum := make([]float64, len(priors)), 0.0
	for k := range beliefs {
		beliefs[k] = likelihoods[k]*priors[k] + 1e-300
		sum += beliefs[k]
	}
	for k := range beliefs {
		beliefs[k] /= sum
	}
	return beliefs
}

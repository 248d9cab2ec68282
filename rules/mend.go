package rules

import (
	"math"

	"tapeless/models"
)

const (
	mendSteps     = 12
	mendPrecision = 1e-8
	// mendCandidates is how many of the nearest models a mend is sought among.
	mendCandidates = 12
)

// bound is a gap that a moving base must get within, or beyond, whatever the error.
type bound struct {
	mover, target models.Footprint
	gap           models.Inches
	beyond        bool
	// heading is the way that meets it, in words.
	heading string
}

func nearTo(mover models.Footprint, target *models.Model, limit models.Inches) bound {
	return bound{mover, target.Footprint, max(0, limit-errorAtGap(mover, target.Footprint, limit)), false, "towards " + target.Label()}
}

func clearOf(mover models.Footprint, target *models.Model, limit models.Inches) bound {
	return bound{mover, target.Footprint, limit + errorAtGap(mover, target.Footprint, limit), true, "away from " + target.Label()}
}

// errorAtGap is the most that the error can be once two bases are about a gap apart.
func errorAtGap(a, b models.Footprint, gap models.Inches) models.Inches {
	return errorOver(a, b, gap+a.Base.Radius()+b.Base.Radius()+a.Error+b.Error)
}

// noFurtherThan and noShorterThan bound a move's length, which runs from centre to centre.
func noFurtherThan(start, end models.Footprint, limit models.Inches) bound {
	gap := max(0, limit-errorOver(start, end, limit))
	return bound{models.Footprint{Centre: end.Centre}, models.Footprint{Centre: start.Centre}, gap, false, "back the way it came"}
}

func noShorterThan(start, end models.Footprint, limit models.Inches) bound {
	gap := limit + errorOver(start, end, limit+start.Error+end.Error)
	return bound{models.Footprint{Centre: end.Centre}, models.Footprint{Centre: start.Centre}, gap, true, "further on"}
}

// at returns by how much the gap is wider than the bound after a shift, and the direction that narrows it.
func (b *bound) at(shift models.Point) (excess models.Inches, inwards models.Point) {
	mover := shifted(b.mover, shift)
	span := models.Between(mover, b.target)
	inwards = span.To.Sub(span.From)
	if span.Gap < mendPrecision {
		inwards = b.target.Centre.Sub(mover.Centre)
	}
	if inwards.Length() == 0 {
		inwards.X = 1
	}
	return span.Gap - b.gap, inwards.Scale(float64(1 / inwards.Length()))
}

func (b *bound) met(shift models.Point) bool {
	excess, _ := b.at(shift)
	if b.beyond {
		excess = -excess
	}
	return excess <= tolerance/2
}

// edge returns the smallest shift that puts the base exactly on the bound.
func (b *bound) edge() models.Point {
	var shift models.Point
	for range mendSteps {
		excess, inwards := b.at(shift)
		if math.Abs(float64(excess)) < mendPrecision {
			break
		}
		shift = shift.Add(inwards.Scale(float64(excess)))
	}
	return shift
}

func countMet(bounds []bound, shift models.Point) int {
	count := 0
	for i := range bounds {
		if bounds[i].met(shift) {
			count++
		}
	}
	return count
}

func allMet(bounds []bound, shift models.Point) bool { return countMet(bounds, shift) == len(bounds) }

// suggest adds to a call the smallest move of a member that meets the bounds, or that passes mended if it is not nil.
// It keeps the base off other bases and walls, and reports whether it had anything to say.
func (s *squad) suggest(call *Call, i int, bounds []bound, mended func(models.Point) bool) bool {
	if mended == nil {
		mended = func(shift models.Point) bool { return allMet(bounds, shift) }
	}
	by, found := smallestShift(bounds, mended)
	if !found {
		return false
	}
	if by, found = s.roomFor([]int{i}, by.Length()).place(by, bounds, mended); !found {
		call.say("There is no room for it where it should be: move another model too.")
		return true
	}
	call.setMend(&s.members[i], by)
	call.say("Move it %s %s.", roundedUp(by.Length()), heading(bounds, by))
	return true
}

// smallestShift finds the shortest move that passes mended.
// Such a move ends on the edge of one bound or where two edges cross, so only those places are tried.
func smallestShift(bounds []bound, mended func(models.Point) bool) (best models.Point, found bool) {
	try := func(shift models.Point) {
		if (!found || shift.Length() < best.Length()) && mended(shift) {
			best, found = shift, true
		}
	}
	edges := make([]models.Point, len(bounds))
	for i := range bounds {
		edges[i] = bounds[i].edge()
		try(edges[i])
	}
	for i := range bounds {
		for j := range i {
			if found && max(edges[i].Length(), edges[j].Length()) >= best.Length() {
				continue
			}
			for _, guess := range crossingGuesses(&bounds[i], &bounds[j]) {
				try(settleOnBoth(&bounds[i], &bounds[j], guess))
			}
		}
	}
	return best, found
}

// crossingGuesses treats both edges as circles, which they are between round bases.
func crossingGuesses(a, b *bound) []models.Point {
	circle := func(b *bound) (models.Point, float64) {
		return b.target.Centre.Sub(b.mover.Centre), float64(b.gap + b.mover.Base.Radius() + b.target.Base.Radius())
	}
	centreA, radiusA := circle(a)
	centreB, radiusB := circle(b)
	apart := float64(centreA.Distance(centreB))
	if apart == 0 || apart > radiusA+radiusB+mendPrecision {
		return nil
	}
	along := (apart*apart + radiusA*radiusA - radiusB*radiusB) / (2 * apart)
	axis := centreB.Sub(centreA).Scale(1 / apart)
	foot := centreA.Add(axis.Scale(along))
	across := leftOf(axis).Scale(math.Sqrt(max(0, radiusA*radiusA-along*along)))
	return []models.Point{foot.Add(across), foot.Sub(across)}
}

// settleOnBoth is Newton's method for the place where two edges cross.
func settleOnBoth(a, b *bound, shift models.Point) models.Point {
	for range mendSteps {
		excessA, inA := a.at(shift)
		excessB, inB := b.at(shift)
		determinant := cross(inA, inB)
		if math.Hypot(float64(excessA), float64(excessB)) < mendPrecision || math.Abs(float64(determinant)) < mendPrecision {
			break
		}
		shift.X += (excessA*inB.Y - excessB*inA.Y) / determinant
		shift.Y += (excessB*inA.X - excessA*inB.X) / determinant
	}
	return shift
}

// heading describes a shift by the bound that it heads for most directly.
func heading(bounds []bound, shift models.Point) string {
	const straightEnough = 0.99
	words, best := "", models.Inches(math.Inf(-1))
	for i := range bounds {
		_, way := bounds[i].at(models.Point{})
		alignment := dot(way, shift) / shift.Length()
		if bounds[i].beyond {
			alignment = -alignment
		}
		if words == "" || alignment > best+tolerance {
			words, best = bounds[i].heading, alignment
		}
	}
	if best < straightEnough {
		return "roughly " + words
	}
	return words
}

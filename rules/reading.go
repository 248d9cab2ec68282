package rules

import (
	"slices"

	"tapeless/models"
)

// chargeSlack is how near an undeclared move must end to pass for a charge. Weapons and limbs often keep bases from touching.
const chargeSlack models.Inches = 1

// reading is one thing that a move may have been.
type reading struct {
	kind MoveKind
	// fits is whether the move starts and ends as one of this kind does.
	fits truth
	// reach counts the moves that may have been made in one go with it, such as a charge's pile-in.
	reach Reach
}

// moveBounds is how a move starts and ends.
type moveBounds struct{ startsEngaged, endsClear, endsCharge truth }

func (h *hearing) moveBounds() moveBounds {
	return moveBounds{h.anyOfUnit(h.before, h.insideKeepOut), h.anyOfUnit(h.after, h.insideKeepOut).not(), h.endsWithin(h.chargeEnds())}
}

func (h *hearing) chargeEnds() models.Inches {
	if h.move.Kind == "" {
		return max(h.before.set.Movement.ChargeEnds, chargeSlack)
	}
	return h.before.set.Movement.ChargeEnds
}

// readings lists what the move could be, given what was declared, from short to long. It is never empty.
func (h *hearing) readings(bounds moveBounds) []reading {
	figures := h.before.set.Movement
	engaged, endsClear := bounds.startsEngaged, bounds.endsClear
	if kind := h.move.Kind; kind != "" {
		fits := endsClear
		switch kind {
		case Charge:
			fits = bounds.endsCharge
		case PileIn, Consolidate:
			fits = always
		}
		return []reading{{kind, fits, figures.reachOf(kind)}}
	}
	fighting := Reach{Inches: figures.PileIn + figures.Consolidate}
	charging := figures.Charge
	charging.Moves, charging.Inches = max(1, charging.Moves), charging.Inches+fighting.Inches
	if !fighting.exists() {
		// Such a game still lets models shuffle in a fight, by rules that are not measured here.
		fighting = charging
	}
	mayFight := known(h.move.During != Moving || figures.Charge.Moves > 0)
	return slices.DeleteFunc([]reading{
		{Consolidate, known(h.move.During == Fighting).and(engaged.not().or(endsClear)), Reach{Inches: figures.Consolidate}},
		{NormalMove, engaged.not().and(endsClear), Reach{Moves: 1}},
		{FallBack, engaged.and(endsClear), Reach{Moves: 1}},
		{AdvanceMove, engaged.not().and(endsClear), figures.Advance},
		{PileIn, mayFight.and(engaged).and(endsClear.not()), fighting},
		{Charge, mayFight.and(engaged.not()).and(bounds.endsCharge).and(known(figures.Charge.exists())), charging},
	}, func(r reading) bool { return !r.reach.exists() })
}

// anyReading reports whether some reading fits and its reach passes a test.
// Each doubt is tried both ways, so that a move which is either a pile-in or a charge is legal, and not close.
func (h *hearing) anyReading(bounds moveBounds, test func(Reach) truth) truth {
	given := func(startsEngaged, endsClear truth) (result truth) {
		endsCharge := bounds.endsCharge.or(endsClear.not().and(known(h.chargeEnds() >= h.keepOut())))
		for _, r := range h.readings(moveBounds{startsEngaged, endsClear, endsCharge}) {
			result = result.or(r.fits.and(test(r.reach)))
		}
		return result
	}
	starting := func(engaged truth) truth {
		return bounds.endsClear.choose(given(engaged, always), given(engaged, never))
	}
	if bounds.startsEngaged.now == doubtful {
		// No tape can settle where a move began, so the player gets that doubt.
		return starting(always).or(starting(never))
	}
	return bounds.startsEngaged.choose(starting(always), starting(never))
}

// likeliest is the first reading that may be legal, or else the longest that may fit.
func (h *hearing) likeliest(readings []reading) reading {
	chosen, mv := readings[0], h.before.unit.Mv
	best := fails
	for _, r := range readings {
		if r.fits.now > best && h.allWithin(r.reach).now != fails {
			chosen, best = r, r.fits.now
		}
	}
	for _, r := range readings {
		if best == fails && r.fits.now != fails && (chosen.fits.now == fails || r.reach.furthest(mv) > chosen.reach.furthest(mv)) {
			chosen = r
		}
	}
	return chosen
}

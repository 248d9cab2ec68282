package rules

import (
	"fmt"

	"tapeless/models"
)

// judgeMovement measures a move against the unit's own Move. It calls only what no reading of the move allows.
func (h *hearing) judgeMovement() {
	if h.arriving {
		h.judgeArrival()
		return
	}
	if len(h.ruling.Moved) == 0 {
		return
	}
	bounds := h.moveBounds()
	fitting, allowed := h.anyReading(bounds, func(Reach) truth { return always }), h.anyReading(bounds, h.allWithin)
	if fitting.now == fails {
		// The length of a move that ends in the wrong place is judged as if it had not.
		bounds.endsClear, bounds.endsCharge = always, known(h.move.Kind == Charge)
		allowed = allowed.or(h.anyReading(bounds, h.allWithin))
	}
	chosen := h.likeliest(h.readings(bounds))
	h.describe(chosen.kind)
	if h.before.unit.Mv == 0 && h.move.Kind == "" {
		return
	}
	for _, i := range h.order {
		if limit, stated := h.furthest(chosen.reach, i); stated && h.move.Limit == 0 {
			h.judgeLength(TooFar, i, allowed.not().and(h.travelled(i).within(limit).not()), limit)
		}
	}
	// A move that is too long for anything but a charge must surely end as one.
	h.judgeEnd(chosen.kind, fitting.not().or(known(chosen.kind == Charge).and(allowed.not()).and(bounds.endsCharge.not())))
}

// furthest is how far a reach takes one model, which is not stated if it rests on a Move that nobody has given.
func (h *hearing) furthest(reach Reach, i int) (limit models.Inches, stated bool) {
	mv := h.before.ownerOf(i).Mv
	return reach.furthest(mv), mv > 0 || reach.Moves == 0
}

func (h *hearing) allWithin(reach Reach) truth {
	all := always
	for _, i := range h.order {
		if limit, stated := h.furthest(reach, i); stated {
			all = all.and(h.travelled(i).within(limit))
		}
	}
	return all
}

// anyOfUnit reports whether a test holds between some model of the unit and some enemy.
func (h *hearing) anyOfUnit(unit *squad, test func(own, enemy *models.Footprint) truth) (result truth) {
	for i := range unit.members {
		result = result.or(h.anyEnemyOf(&unit.members[i].Footprint, test))
	}
	return result
}

// anyEnemyOf reports whether a test holds for some enemy. As in anyEnemy, one that was last seen elsewhere casts no doubt.
func (h *hearing) anyEnemyOf(own *models.Footprint, test func(own, enemy *models.Footprint) truth) (result truth) {
	figures := h.before.set.Movement
	reach := max(h.before.set.Engagement, figures.KeepOut, figures.ChargeEnds, chargeSlack)
	for j := range h.enemies {
		if enemy := &h.enemies[j].Footprint; couldBeWithin(own, enemy, reach) {
			if found := test(own, enemy); found.now != fails {
				result = result.or(found)
			}
		}
	}
	if own.Unseen {
		return result.or(onlyIfMoved)
	}
	return result
}

func (h *hearing) keepOut() models.Inches {
	return max(h.before.set.Engagement, h.before.set.Movement.KeepOut)
}

func (h *hearing) insideKeepOut(own, enemy *models.Footprint) truth {
	return closesTo(Measure(*own, *enemy), h.keepOut()).and(h.before.set.allowsHeight(own, enemy))
}

func (h *hearing) endsWithin(limit models.Inches) truth {
	return h.anyOfUnit(h.after, func(own, enemy *models.Footprint) truth { return closesTo(Measure(*own, *enemy), limit) })
}

// judgeEnd calls a move that ends where no reading of it may.
func (h *hearing) judgeEnd(kind MoveKind, misfit truth) {
	if kind != Charge {
		for i := range h.after.members {
			if inside := h.anyEnemyOf(&h.after.members[i].Footprint, h.insideKeepOut); inside.now != fails {
				h.judgeBeyond(EndsEngaged, i, misfit.and(inside), max(h.keepOut(), contactGap))
			}
		}
		return
	}
	i, j, gap := Nearest(h.after.members, h.enemies)
	if i < 0 {
		return
	}
	limit := h.before.set.Movement.ChargeEnds
	if call := h.accuse(ChargeShort, i, misfit, gap, limit); call != nil {
		model, enemy := &h.after.members[i], &h.enemies[j]
		call.Other = enemy.ID
		call.say("%s ends its charge %s from the enemy %s; the most allowed is %s.", model.Label(), call.measured(), enemy.Label(), call.limit())
		call.conclude(func() { h.after.suggest(call, i, []bound{nearTo(model.Footprint, enemy, limit)}, nil) })
	}
}

// judgeArrival keeps reserves away from the enemy. A unit that leaves a transport has only coherency to keep.
func (h *hearing) judgeArrival() {
	h.describe(Arrival)
	if limit := h.before.set.Movement.ReservesBeyond; limit > 0 && h.fromReserve && h.before.unit.Mv > 0 && h.move.KeepOut == 0 {
		for _, i := range h.order {
			inside, _ := anyEnemy(h.end(i), h.enemies, func(gap Distance) truth { return gap.within(limit) })
			h.judgeBeyond(ArrivesTooNear, i, inside, limit)
		}
	}
}

// describe gives the ruling its kind, and the roll that the move needed.
func (h *hearing) describe(kind MoveKind) {
	figures := h.before.set.Movement
	h.ruling.Kind, h.ruling.Reading = kind, figures.Name(kind)
	reach := figures.reachOf(kind)
	if reach.Dice == 0 {
		return
	}
	best := reach.Dice * dieSides
	roll := h.rollFor(reach)
	switch {
	case kind == AdvanceMove && roll.Least > 0 && roll.Least <= best:
		h.ruling.Reading += ": needs " + roll.words(reach.Dice, "+")
	case kind != Charge || roll.Least == 0:
		return
	case roll.Least <= best:
		roll = roll.orWorse(h.rollAcrossGap(roll))
		h.ruling.Reading = fmt.Sprintf("Needed %s to charge", roll.words(reach.Dice, ""))
	default:
		reach.Moves = max(1, reach.Moves)
		if roll = h.rollFor(reach); h.move.Kind != "" || roll.Least == 0 || roll.Least > best {
			return
		}
		h.ruling.Reading = fmt.Sprintf("Needed a move and %s to charge", roll.words(reach.Dice, ""))
	}
	h.ruling.Roll = &roll
}

// rollFor is the roll that takes every model as far as it went. It is zero if that rests on Moves that nobody has given.
func (h *hearing) rollFor(reach Reach) (roll Roll) {
	for _, i := range h.order {
		if _, stated := h.furthest(reach, i); stated {
			roll = roll.orWorse(reach.rollFor(h.travelled(i), h.before.ownerOf(i).Mv))
		}
	}
	return roll
}

// rollAcrossGap is the roll for the gap at which a charge began, where that could have been charged in one go.
func (h *hearing) rollAcrossGap(otherwise Roll) Roll {
	figures := h.before.set.Movement
	_, target, _ := Nearest(h.after.members, h.enemies)
	if target < 0 {
		return otherwise
	}
	_, _, gap := Nearest(h.before.members, h.before.around.squadOf(h.enemies[target].ID).members)
	if roll := figures.Charge.rollFor(figures.chargeLength(gap), h.before.unit.Mv); roll.Least <= figures.Charge.Dice*dieSides {
		return roll
	}
	return otherwise
}

package rules

import (
	"math"

	"tapeless/models"
)

const degreesPerRadian = 180 / math.Pi

// judgeStragglers is step 7. Where it is in doubt whether a model was a straggler,
// it is in doubt which one went first, and each is judged in both parts.
func (h *hearing) judgeStragglers(wasInCommand []truth, double truth) {
	anyEarlier := never
	for turn, i := range h.order {
		straggler := wasInCommand[i].not().and(h.moved(i))
		if first := straggler.and(anyEarlier.not()); first != never {
			h.judgeHeading(i, first)
			h.judgeFirstStragglerDistance(i, first, double)
		}
		if later := straggler.and(anyEarlier); later != never {
			earlier := make([]models.Model, turn)
			for k, j := range h.order[:turn] {
				earlier[k] = h.after.members[j]
			}
			h.judgeRejoining(i, later, earlier)
			h.judgeCatchingUp(i, later, double, earlier)
		}
		anyEarlier = anyEarlier.or(straggler)
	}
}

// veer is the signed angle between a move and the line from its start to a goal, and the bound on its error.
func veer(start, end, goal models.Footprint) (degrees, doubt float64) {
	went, wanted := end.Centre.Sub(start.Centre), goal.Centre.Sub(start.Centre)
	if went.Length() <= tolerance || wanted.Length() <= tolerance {
		return 0, 0
	}
	// A line whose ends may be off by more than its length could point anywhere.
	swing := func(line models.Point, err models.Inches) float64 {
		if err >= line.Length() {
			return 180
		}
		return math.Asin(float64(err/line.Length())) * degreesPerRadian
	}
	degrees = math.Atan2(float64(cross(wanted, went)), float64(dot(wanted, went))) * degreesPerRadian
	return degrees, swing(went, start.Error+end.Error) + swing(wanted, start.Error+goal.Error)
}

func (h *hearing) straight(start, end models.Footprint) truth {
	goal := h.end(h.after.leader)
	degrees, doubt := veer(start, end, goal)
	limit := h.after.set.Command.StraightDeg + degreesPerRadian*float64(tolerance/max(tolerance, start.Centre.Distance(end.Centre)))
	seen := Distance{Unseen: start.Unseen || end.Unseen || goal.Unseen}
	return seen.judged(grade(math.Abs(degrees)+doubt <= limit, math.Abs(degrees)-doubt <= limit))
}

func (h *hearing) judgeHeading(i int, first truth) {
	call := h.accuse(StragglerNotStraight, i, first.and(h.straight(h.start(i), h.end(i)).not()), Distance{}, 0)
	if call == nil {
		return
	}
	model, leader := &h.after.members[i], &h.after.members[h.after.leader]
	degrees, doubt := veer(h.start(i), h.end(i), leader.Footprint)
	call.Other, call.Measured, call.Error, call.Limit = leader.ID, math.Abs(degrees), doubt, h.after.set.Command.StraightDeg
	call.say("%s, the first straggler, went %s° off the line to its leader; the limit is %s°.",
		model.Label(), distinctFrom(call.Measured, call.Limit), decimal(call.Limit, 1))
	call.conclude(func() {
		if end, found := h.straightened(i); found {
			call.setMend(model, end.Sub(model.Centre))
			call.say("Move it %s towards that line, or waive this if terrain was in the way.", roundedUp(call.Mend.Length))
		} else {
			call.putBack(model, h.start(i).Centre)
		}
	})
}

// straightened drops the end of a move on to the nearest edge of the wedge that counts as straight.
// The doubt narrows that wedge by an amount that depends on the move's length, so it takes a few rounds.
func (h *hearing) straightened(i int) (models.Point, bool) {
	start, end, goal := h.start(i), h.end(i), h.end(h.after.leader)
	went := end.Centre.Sub(start.Centre)
	degrees, _ := veer(start, end, goal)
	for range mendSteps {
		_, doubt := veer(start, end, goal)
		turn := degrees - math.Copysign(max(0, h.after.set.Command.StraightDeg-doubt), degrees)
		if math.Abs(turn) >= 90 {
			return models.Point{}, false
		}
		end.Centre = start.Centre.Add(went.Turn(-turn).Scale(math.Cos(turn / degreesPerRadian)))
	}
	return end.Centre, h.straight(start, end).now == holds
}

func (h *hearing) judgeFirstStragglerDistance(i int, first, double truth) {
	model, leader, link := &h.after.members[i], &h.after.members[h.after.leader], h.after.set.Link
	went := h.travelled(i)
	farEnough := went.atLeast(h.allowance(true)).or(went.atLeast(h.allowance(false)).and(double.not()))
	arrived := h.after.tie(i, h.after.leader).linked
	least := h.allowance(double.now == holds || double.now == doubtful && went.Length >= h.allowance(false))
	call := h.accuse(StragglerShort, i, first.and(farEnough.or(arrived).not()), went, least)
	if call == nil {
		return
	}
	call.Other = leader.ID
	call.say("%s, the first straggler, moved %s; it must go %s, or end within %s of its leader.",
		model.Label(), call.measured(), length(least), length(link))
	call.conclude(func() {
		either := []bound{noShorterThan(h.start(i), h.end(i), least), nearTo(model.Footprint, leader, link)}
		h.after.suggest(call, i, either, func(shift models.Point) bool { return countMet(either, shift) > 0 })
	})
}

func (h *hearing) judgeRejoining(i int, later truth, earlier []models.Model) {
	model, link := &h.after.members[i], h.after.set.Link
	rejoined := never
	for _, j := range h.order[:len(earlier)] {
		rejoined = rejoined.or(h.after.tie(i, j).linked)
	}
	nearest := nearestTo(model.Footprint, earlier, 1, nil)[0]
	if call := h.accuse(StragglerAdrift, i, later.and(rejoined.not()), nearest.gap, link); call != nil {
		call.Other = earlier[nearest.model].ID
		call.say("%s, a straggler, ends %s from the nearest model that had already moved; the limit is %s.",
			model.Label(), call.measured(), call.limit())
		call.conclude(func() { h.after.suggest(call, i, []bound{nearTo(model.Footprint, &earlier[nearest.model], link)}, nil) })
	}
}

// judgeCatchingUp allows a later straggler the greater of its move and the least distance that regains coherency.
func (h *hearing) judgeCatchingUp(i int, later, double truth, earlier []models.Model) {
	went := h.travelled(i)
	withinMove := went.within(h.allowance(false)).or(went.within(h.allowance(true)).and(double))
	withinNeed, need := always, models.Inches(math.Inf(1))
	for j := range earlier {
		gap := Measure(h.start(i), earlier[j].Footprint)
		allowed := gap.Length - h.after.set.Link + h.after.set.Command.StragglerSlack
		both := Distance{went.Length, went.Error + gap.Error, went.Unseen || gap.Unseen}
		withinNeed, need = withinNeed.and(both.within(allowed)), min(need, allowed-gap.Error)
	}
	h.judgeLength(StragglerTooFar, i, later.and(withinMove.or(withinNeed).not()), max(need, h.allowance(double.now == holds)))
}

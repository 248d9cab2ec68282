package rules

import (
	"fmt"
	"maps"
	"slices"

	"tapeless/models"
)

// hearing is one move being judged.
type hearing struct {
	move Move
	// before and after have the same members, in the same order.
	before, after *squad
	// order holds the members that have a step, as they were moved.
	order   []int
	enemies []models.Model
	// arriving is set for a unit that was off the table, and fromReserve if it was not in a transport.
	arriving, fromReserve bool
	legal                 truth
	ruling                Ruling
}

// Referee judges a move that starts from table. It fails only if the move names what is not there.
func Referee(table Table, move Move) (Ruling, error) {
	h, err := openHearing(table, move)
	if err != nil {
		return Ruling{}, err
	}
	h.reportTravel()
	if h.before.set.Command != nil && !h.arriving {
		h.judgeSequence()
	} else {
		h.judgeCoherency(func(int) truth { return always })
	}
	if h.before.set.Movement != nil {
		h.judgeMovement()
	}
	h.judgeLimits()
	h.ruling.Verdict, h.ruling.Unseen = h.legal.verdict(), h.legal.unseen()
	return h.ruling, nil
}

func openHearing(table Table, move Move) (*hearing, error) {
	mover, err := table.moverOf(move.Unit)
	if err != nil {
		return nil, err
	}
	if table.Units[mover].Status == models.Destroyed {
		return nil, fmt.Errorf("%s is destroyed and cannot move; bring it back first", table.Units[mover].Name)
	}
	if move.Kind != "" && !slices.Contains(table.Set.Movement.Kinds(), move.Kind) {
		return nil, fmt.Errorf("%s has no kind of move called %.40q; leave the kind out", table.Set.Title, move.Kind)
	}
	status := table.Units[mover].Status
	h := &hearing{move: move, legal: always, arriving: status != models.OnTable, fromReserve: status == models.InReserve}
	ends := make(map[string]models.Footprint, len(move.Steps))
	for _, step := range move.Steps {
		ends[step.Model] = step.To
	}
	if err := table.prepare(mover, move.Steps, ends); err != nil {
		return nil, err
	}
	squads := table.squads()
	h.before, h.enemies = &squads[mover], enemiesOf(&squads[mover], squads)
	if h.before.set.Command != nil {
		h.before.selectLeader(move)
	}
	h.after = new(*h.before)
	h.after.members, h.after.agreed = slices.Clone(h.before.members), maps.Clone(h.before.agreed)
	for _, step := range move.Steps {
		if i := h.before.find(step.Model); i >= 0 && !slices.Contains(h.order, i) {
			h.order = append(h.order, i)
			h.after.members[i].Footprint = ends[step.Model]
			maps.DeleteFunc(h.after.agreed, func(pair [2]string, _ bool) bool { return slices.Contains(pair[:], step.Model) })
		}
	}
	h.ruling = Ruling{Pace: Advance, Assault: move.Assault != nil && *move.Assault, Faults: []Call{}, Moved: []Travel{}}
	if move.Pace == Double {
		h.atTheDouble()
	}
	if h.before.leader != noLeader {
		h.ruling.Leader = h.before.members[h.before.leader].ID
	}
	return h, nil
}

// prepare completes the ends with their models' bases, and gives the table its own copy of the moving unit.
// A model that arrives, or that leaves or enters play, has no move to measure, so it starts where it ends.
func (t *Table) prepare(mover int, steps []Step, ends map[string]models.Footprint) error {
	arriving := t.Units[mover].Status != models.OnTable
	found := map[string]bool{}
	t.Units = slices.Clone(t.Units)
	for i := range t.Units {
		unit := &t.Units[i]
		if t.hostOf(i) != mover || unit.Status == models.Destroyed {
			continue
		}
		var starts []models.Model
		for _, model := range unit.Models {
			end, stepped := ends[model.ID]
			if stepped {
				if end.Base.Length == 0 {
					end.Base = model.Base
				}
				ends[model.ID], found[model.ID] = end, true
				if arriving || !t.inPlay(end.Centre) || !t.inPlay(model.Centre) {
					model.Footprint = end
				}
			}
			if stepped || !arriving {
				starts = append(starts, model)
			}
		}
		if unit.Models = starts; arriving {
			unit.Status = models.OnTable
		}
	}
	for _, step := range steps {
		if !found[step.Model] {
			return fmt.Errorf("%s has no model %q to move; check its id", t.Units[mover].Name, step.Model)
		}
	}
	return nil
}

func (h *hearing) atTheDouble() {
	h.ruling.Pace = Double
	if h.before.set.Command != nil {
		h.ruling.Evasion = -1
	}
}

func (h *hearing) start(i int) models.Footprint { return h.before.members[i].Footprint }

func (h *hearing) end(i int) models.Footprint { return h.after.members[i].Footprint }

func (h *hearing) travelled(i int) Distance { return travelled(h.start(i), h.end(i)) }

func (h *hearing) moved(i int) truth { return h.travelled(i).within(0).not() }

// accuse counts a fault towards the verdict. If it may have been committed, it returns the call to explain.
func (h *hearing) accuse(code Code, i int, fault truth, measured Distance, limit models.Inches) *Call {
	if slices.Contains(h.move.Excused, code) {
		return nil
	}
	h.legal = h.legal.and(fault.not())
	if fault.now == fails {
		return nil
	}
	h.ruling.Faults = append(h.ruling.Faults, newCall(code, &h.after.members[i], fault.not(), measured, limit))
	return &h.ruling.Faults[len(h.ruling.Faults)-1]
}

func (h *hearing) reportTravel() {
	for _, i := range h.order {
		travel := Travel{h.before.members[i].ID, h.start(i).Centre, h.end(i).Centre, h.travelled(i)}
		if travel.Length == 0 {
			continue
		}
		h.ruling.Moved = append(h.ruling.Moved, travel)
		if h.ruling.Furthest == nil || travel.Length > h.ruling.Furthest.Length {
			h.ruling.Furthest = &travel
		}
	}
}

// judgeCoherency is step 6, and the whole of most games' rules for a move.
func (h *hearing) judgeCoherency(answerable func(i int) truth) {
	if !h.after.set.CallsCoherency(AfterMove) {
		return
	}
	spacing := h.after.coherency()
	spacing.answerable = answerable
	for i, compliance := range spacing.byModel {
		if call := h.accuse(OutOfCoherency, i, answerable(i).and(compliance.overall().not()), Distance{}, 0); call != nil {
			*call, _ = spacing.explain(i)
		}
	}
}

func (h *hearing) judgeLimits() {
	for _, i := range h.order {
		if limit := h.move.Limit; limit > 0 {
			h.judgeLength(OverLimit, i, h.travelled(i).within(limit).not(), limit)
		}
		if h.move.KeepOut > 0 {
			h.judgeKeepOut(InsideKeepOut, i, always, h.move.KeepOut)
		}
	}
}

// judgeLength calls a model that went further than it may.
func (h *hearing) judgeLength(code Code, i int, fault truth, limit models.Inches) {
	if call := h.accuse(code, i, fault, h.travelled(i), limit); call != nil {
		model := &h.after.members[i]
		call.say("%s moved %s; the limit is %s.", model.Label(), call.measured(), call.limit())
		call.conclude(func() { h.after.suggest(call, i, []bound{noFurtherThan(h.start(i), h.end(i), limit)}, nil) })
	}
}

// anyEnemy reports whether a test holds for some enemy of a base, and names the one that it holds for best.
// An enemy that was last seen elsewhere casts no doubt, or one hidden model would cloud every move in the game.
func anyEnemy(base models.Footprint, enemies []models.Model, test func(Distance) truth) (result truth, nearest ranked) {
	nearest.model = -1
	var best truth
	for j := range enemies {
		gap := Measure(base, enemies[j].Footprint)
		found := test(gap)
		if nearest.model < 0 || found.now > best.now || found.now == best.now && gap.Length < nearest.gap.Length {
			best, nearest = found, ranked{j, gap}
		}
		if found.now != fails {
			result = result.or(found)
		}
	}
	return result.or(best), nearest
}

// judgeKeepOut calls a model that ends nearer to an enemy than it may. On the limit is legal.
func (h *hearing) judgeKeepOut(code Code, i int, applies truth, limit models.Inches) {
	inside, nearest := anyEnemy(h.end(i), h.enemies, nearerThan(limit))
	if call := h.accuse(code, i, applies.and(inside), nearest.gap, limit); call != nil {
		h.explainNearness(call, i, nearest.model, "the least allowed is %s.", limit)
	}
}

// judgeBeyond calls a model that ends within a limit of an enemy. On the limit is within it.
func (h *hearing) judgeBeyond(code Code, i int, fault truth, limit models.Inches) {
	const justBeyond = 0.01
	_, nearest := anyEnemy(h.end(i), h.enemies, func(gap Distance) truth { return gap.within(limit) })
	if call := h.accuse(code, i, fault, nearest.gap, limit); call != nil {
		h.explainNearness(call, i, nearest.model, "it must be more than %s.", limit+justBeyond)
	}
}

func nearerThan(limit models.Inches) func(Distance) truth {
	return func(gap Distance) truth { return gap.atLeast(limit).not() }
}

// explainNearness words a call with its rule, and mends it to a gap of at least safe from every enemy.
func (h *hearing) explainNearness(call *Call, i, nearest int, rule string, safe models.Inches) {
	model, enemy := &h.after.members[i], &h.enemies[nearest]
	call.Other = enemy.ID
	call.say("%s ends %s from the enemy %s; "+rule, model.Label(), call.measured(), enemy.Label(), call.limit())
	call.conclude(func() {
		var bounds []bound
		for _, near := range nearestTo(model.Footprint, h.enemies, mendCandidates, nil) {
			bounds = append(bounds, clearOf(model.Footprint, &h.enemies[near.model], safe))
		}
		h.after.suggest(call, i, bounds, func(shift models.Point) bool {
			still, _ := anyEnemy(shifted(model.Footprint, shift), h.enemies, nearerThan(safe))
			return still.now == fails
		})
	})
}

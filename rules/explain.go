package rules

import (
	"tapeless/models"
)

// explain gives the call on a model that is not surely coherent, about the part of the rule
// that it meets worst, and the gap that was measured for it.
func (c *coherency) explain(i int) (call Call, measured tie) {
	model := &c.members[i]
	switch compliance := c.byModel[i]; compliance.overall().now {
	case compliance.neighbours.now:
		call, measured = c.explainNeighbours(i)
	case compliance.group.now:
		return c.explainGroup(i)
	case compliance.spread.now:
		furthest := c.furthestFrom(i, 1)[0]
		measured = tie{i, furthest.model, furthest.gap, compliance.spread}
		call = c.callOn(i, "spread", measured, c.set.Spread)
		call.say("%s is %s from %s; the limit across a unit is %s.", model.Label(), call.measured(), c.members[measured.b].Label(), call.limit())
	default:
		measured = tie{i, c.leader, c.gap(i, c.leader), compliance.leaderRange}
		call = c.callOn(i, "leader_range", measured, c.set.LeaderRange)
		call.say("%s is %s from its leader; the limit is %s.", model.Label(), call.measured(), call.limit())
	}
	call.conclude(func() { c.mendModel(&call, i) })
	return call, measured
}

func (c *coherency) callOn(i int, part string, measured tie, limit models.Inches) Call {
	obeyed := c.byModel[i].overall()
	if c.answerable != nil {
		obeyed = obeyed.or(c.answerable(i).not())
	}
	call := newCall(OutOfCoherency, &c.members[i], obeyed, measured.gap, limit)
	call.Part, call.Other = part, c.members[measured.b].ID
	return call
}

// linkable reports whether two members could be linked by a move along their own floors.
func (c *coherency) linkable(i, j int) bool {
	return i != j && c.set.allowsHeight(&c.members[i].Footprint, &c.members[j].Footprint).now == holds
}

// bestTies returns a model's few best ties: those that hold first, and the shortest of each kind.
func (c *coherency) bestTies(i, count int) []ranked {
	const rankStep = 1e6
	best := shortlist{size: count}
	for j := range c.members {
		if j != i {
			tie := c.tie(i, j)
			best.offer(ranked{j, tie.gap}, tie.gap.Length+rankStep*models.Inches(holds-tie.linked.now))
		}
	}
	return best.entries
}

func (c *coherency) explainNeighbours(i int) (Call, tie) {
	measured := c.tie(i, c.bestTies(i, c.needed)[c.needed-1].model)
	if !c.linkable(i, measured.b) {
		return c.explainHeight(i, measured), measured
	}
	call := c.callOn(i, "neighbours", measured, c.linkFor(i, measured.b))
	if label := c.members[i].Label(); c.needed == 1 {
		call.say("%s is %s from its nearest squadmate; the limit is %s.", label, call.measured(), call.limit())
	} else {
		call.say("%s needs %d squadmates within %s, and the last of them is %s away.", label, c.needed, length(c.set.Link), call.measured())
	}
	return call, measured
}

func (c *coherency) explainHeight(i int, measured tie) Call {
	a, b := &c.members[measured.a], &c.members[measured.b]
	measured.gap = Distance{Length: heightBetween(&a.Footprint, &b.Footprint)}
	call := c.callOn(i, "vertical", measured, c.set.Vertical)
	side := "below"
	if a.Height > b.Height {
		side = "above"
	}
	call.say("%s is %s %s %s; the limit for a link is %s.", a.Label(), call.measured(), side, b.Label(), call.limit())
	return call
}

func (c *coherency) furthestFrom(i, count int) []ranked {
	furthest := shortlist{size: count}
	for j := range c.members {
		if j != i {
			gap := c.gap(i, j)
			furthest.offer(ranked{j, gap}, -gap.Length)
		}
	}
	return furthest.entries
}

// mendModel looks for one move that meets every part of coherency, and failing that the part that was called.
func (c *coherency) mendModel(call *Call, i int) {
	model := &c.members[i]
	cutOff := c.byModel[i].group.now == fails
	var limits []bound
	links := make([]bound, 0, mendCandidates)
	for _, near := range nearestTo(model.Footprint, c.members, mendCandidates, func(j int) bool {
		return c.needed > 0 && c.linkable(i, j) && (!cutOff || c.byModel[j].group.now != fails)
	}) {
		links = append(links, nearTo(model.Footprint, &c.members[near.model], c.linkFor(i, near.model)))
	}
	if c.set.Spread > 0 {
		for _, far := range c.furthestFrom(i, mendCandidates) {
			limits = append(limits, nearTo(model.Footprint, &c.members[far.model], c.set.Spread))
		}
	}
	if c.set.LeaderRange > 0 && c.leader != noLeader && c.leader != i {
		limits = append(limits, nearTo(model.Footprint, &c.members[c.leader], c.set.LeaderRange))
	}
	linked := func(shift models.Point) bool { return countMet(links, shift) >= c.needed }
	limited := func(shift models.Point) bool {
		return allMet(limits, shift) && c.keepsSpread(i, shift)
	}
	both := func(shift models.Point) bool { return linked(shift) && limited(shift) }
	switch {
	case c.suggest(call, i, append(links, limits...), both):
	case c.byModel[i].neighbours.now == fails:
		c.suggest(call, i, links, linked)
	default:
		c.suggest(call, i, limits, limited)
	}
}

func (c *coherency) keepsSpread(i int, shift models.Point) bool {
	if c.set.Spread == 0 {
		return true
	}
	moved := shifted(c.members[i].Footprint, shift)
	for j := range c.members {
		if j != i && Measure(moved, c.members[j].Footprint).within(c.set.Spread).now != holds {
			return false
		}
	}
	return true
}

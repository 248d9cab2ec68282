package rules

import "tapeless/models"

// judgeSequence runs the movement sequence of a rule set with command. Step 1 has been taken.
func (h *hearing) judgeSequence() {
	if h.before.leader == noLeader {
		h.judgeLeaderless()
		return
	}
	command := h.before.commandUnder(h.before.leader)
	double := h.judgePace()
	h.judgeQuorum(&command)
	h.judgeLeaderMove(double)
	h.judgeFollowers(command.inCommand)
	h.judgeCoherency(func(i int) truth { return command.inCommand[i] })
	h.judgeStragglers(command.inCommand, double)
}

func (h *hearing) judgeLeaderless() {
	for _, i := range h.order {
		call := h.accuse(LeaderDead, i, h.moved(i), h.travelled(i), 0)
		if call == nil {
			continue
		}
		model := &h.after.members[i]
		call.say("%s moved %s, but its unit has no leader and may not move.", model.Label(), call.measured())
		call.conclude(func() { call.putBack(model, h.start(i).Centre) })
		if h.before.mayPick() {
			call.say("Knights may first swap their leader with a trooper: say which.")
		}
	}
}

// judgePace returns whether the unit went at the double. In doubt it is reported as an advance.
func (h *hearing) judgePace() truth {
	if h.move.Pace != "" {
		return known(h.move.Pace == Double)
	}
	double := h.travelled(h.before.leader).within(h.before.unit.Mv).not()
	if double.now == holds {
		h.atTheDouble()
	}
	h.ruling.PaceClose = double.now == doubtful
	return double
}

// judgeQuorum is step 3.
func (h *hearing) judgeQuorum(command *command) {
	leader := h.before.leader
	call := h.accuse(TooFewInCommand, leader, h.moved(leader).and(command.leaderMayMove().not()), Distance{}, 0)
	if call == nil {
		return
	}
	model, count := &h.after.members[leader], command.count.now
	call.Measured, call.Error, call.Limit = float64(count[holds]), float64(count[doubtful]), float64(command.quorum())
	call.say("%s moved with %d of %d models in command; a leader needs %d.", model.Label(), count[holds], len(h.before.members), command.quorum())
	call.conclude(func() { call.putBack(model, h.start(leader).Centre) })
}

// judgeLeaderMove is step 4.
func (h *hearing) judgeLeaderMove(double truth) {
	leader, figures := h.before.leader, h.before.set.Command
	moved, limit := h.moved(leader), h.allowance(h.move.Pace != Advance)
	h.judgeLength(LeaderTooFar, leader, h.travelled(leader).within(limit).not(), limit)

	contact, nearest := anyEnemy(h.end(leader), h.enemies, Distance.contact)
	assault := contact
	if h.move.Assault != nil {
		assault = known(*h.move.Assault)
	} else {
		h.ruling.Assault = moved.and(contact).now != fails
	}
	h.judgeKeepOut(TooNearEnemy, leader, moved.and(assault.not()), figures.KeepOut)
	h.judgeDoubleNearEnemy(moved.and(double).and(assault.not()))
	if h.move.Assault != nil && *h.move.Assault {
		h.judgeAssault(moved.and(contact.not()), nearest)
	}
}

func (h *hearing) judgeDoubleNearEnemy(applies truth) {
	leader, limit := h.before.leader, h.before.set.Command.NoDoubleWithin
	near, nearest := anyEnemy(h.start(leader), h.enemies, func(gap Distance) truth { return gap.within(limit) })
	call := h.accuse(DoubleNearEnemy, leader, applies.and(near), nearest.gap, limit)
	if call == nil {
		return
	}
	model, enemy := &h.after.members[leader], &h.enemies[nearest.model]
	call.Other = enemy.ID
	if h.ruling.PaceClose {
		call.say("%s moved %s, and more than %s is at the double.", model.Label(), length(h.travelled(leader).Length), length(h.before.unit.Mv))
	}
	call.say("%s started %s from the enemy %s; within %s, only an assault may go at the double.",
		model.Label(), call.measured(), enemy.Label(), length(limit))
	call.conclude(func() {
		if h.move.Pace == Double {
			call.say("Declare an advance instead.")
			return
		}
		h.after.suggest(call, leader, []bound{noFurtherThan(h.start(leader), h.end(leader), h.before.unit.Mv)}, nil)
	})
}

func (h *hearing) judgeAssault(fault truth, nearest ranked) {
	call := h.accuse(AssaultShort, h.before.leader, fault, nearest.gap, 0)
	if call == nil {
		return
	}
	model := &h.after.members[h.before.leader]
	if nearest.model < 0 {
		call.say("%s declared an assault, but there is no enemy on the table.", model.Label())
		return
	}
	enemy := &h.enemies[nearest.model]
	call.Other = enemy.ID
	call.say("%s ends its assault %s short of the enemy %s; their bases must touch.", model.Label(), call.measured(), enemy.Label())
	call.conclude(func() { h.after.suggest(call, h.after.leader, []bound{nearTo(model.Footprint, enemy, 0)}, nil) })
}

// judgeFollowers is step 5.
func (h *hearing) judgeFollowers(wasInCommand []truth) {
	leader, limit := h.after.members[h.after.leader], h.after.commandDistance()
	leader.Footprint = h.after.commandPost(h.after.leader)
	for _, i := range h.order {
		if i == h.after.leader {
			continue
		}
		model := &h.after.members[i]
		gap := Measure(model.Footprint, leader.Footprint)
		if call := h.accuse(LeftCommand, i, wasInCommand[i].and(h.moved(i)).and(gap.within(limit).not()), gap, limit); call != nil {
			call.Other = leader.ID
			call.say("%s ends %s from its leader; the command distance is %s.", model.Label(), call.measured(), call.limit())
			call.conclude(func() { h.after.suggest(call, i, []bound{nearTo(model.Footprint, &leader, limit)}, nil) })
		}
	}
}

// allowance is how far a pace takes a model.
func (h *hearing) allowance(double bool) models.Inches {
	if double {
		return 2 * h.before.unit.Mv
	}
	return h.before.unit.Mv
}

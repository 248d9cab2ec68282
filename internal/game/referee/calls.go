package referee

import (
	"slices"
	"time"

	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/rules"
)

// A fault that rests on a hidden model is called if the model comes into view within this time of the move's end.
const callWindow = 30 * time.Second

// A call on a measured move stands for this long at least, however soon the other player goes on.
const shortestCallLife = time.Minute

// AccountedFor reports whether none of the unit's models is in somebody's hand, or still to be put down.
func (r Referee) AccountedFor(u *state.Unit) bool {
	return r.Deploying != u.ID && len(r.Members(u.ID, state.Withdrawn)) == 0 && !slices.ContainsFunc(r.Pieces(r.Company(u)), r.Board.Missing)
}

// MakeCalls makes the calls that are due, and withdraws those that have been mended.
func (r Referee) MakeCalls() {
	for i := range r.Units {
		u := &r.Units[i]
		calls, mv := r.HoldingCalls(u.ID), r.MoveOf(u.ID)
		for _, call := range calls {
			r.review(call, u)
			r.expireCall(call, u)
		}
		if mv != nil && mv.Open || r.PutBack.Unit == u.ID {
			continue
		}
		if mv != nil && (mv.Due || len(calls) > 0) && r.Sequenced(mv) && mv.Phase == "" {
			u.Doubled = judge.Ruling(r.State, mv).Evasion < 0
		}
		if mv != nil && mv.Due && r.AccountedFor(u) {
			mv.Due = r.call(u, judge.Ruling(r.State, mv).Faults, false) && r.Now.Sub(mv.ChangedAt) < callWindow
		}
		if u.Due && r.AccountedFor(u) {
			u.Due = r.call(u, judge.Check(r.State, u).Calls, u.TurnEnded)
		}
		u.TurnEnded = u.TurnEnded && u.Due
	}
}

// review brings up to date which models a call answers for, and closes it if there are none.
func (r Referee) review(call *state.Call, u *state.Unit) {
	atFault := modelsOf(judge.CurrentFaults(r.State, call))
	if call.Status != state.CallOpen {
		call.Covers = list.Without(call.Covers, func(id string) bool { return !slices.Contains(atFault, id) })
		return
	}
	if call.Covers = atFault; len(atFault) == 0 {
		call.Status = state.CallMended
		r.Log.Note(timeline.Command, u.Name+" has mended its fault")
	}
}

// expireCall puts away a call on a measured move once play has gone on.
// Otherwise the unit's next move would pass for its mend.
func (r Referee) expireCall(call *state.Call, u *state.Unit) {
	movedOn := r.Play.Guessed && (r.Play.Side != u.Side && call.Code != rules.OutsideZone || r.Turn > call.Turn)
	if state.Measured(call.Code) && call.Status == state.CallOpen && movedOn && r.Now.Sub(call.At) >= shortestCallLife {
		call.Status = state.CallPast
		r.Log.Note(timeline.Camera, "Play has gone on from the call on "+u.Name)
	}
}

// CallDeployment calls the units that begin the game outside their zones.
func (r Referee) CallDeployment() {
	for _, u := range list.Filter(r.Units, func(u *state.Unit) bool { return !u.Excused(rules.OutsideZone) && r.Board.Stale() == "" }) {
		r.call(u, judge.InZone(r.State, u).ZoneCalls, false)
	}
}

func modelsOf(faults []rules.Call) (ids []string) {
	for _, fault := range faults {
		if !slices.Contains(ids, fault.Model) {
			ids = append(ids, fault.Model)
		}
	}
	return ids
}

// call speaks up once for each rule that is surely broken, and reports whether another may be, out of sight.
func (r Referee) call(u *state.Unit, faults []rules.Call, atTurnEnd bool) (inDoubt bool) {
	for _, group := range joinStrays(judge.Uncalled(r.State, u.ID, faults)) {
		if r.addToStraysCall(u, group) {
			continue
		}
		call := state.Call{
			ID: r.NewID("c"), Code: group[0].Code, Unit: u.ID, Turn: r.Turn, Phase: r.Phase, At: r.Now.UTC().Truncate(time.Second),
			Status: state.CallOpen, AtTurnEnd: atTurnEnd, Covers: modelsOf(group),
		}
		if set := r.Ruleset().With(u.Overrides); call.Code == rules.OutOfCoherency && (set.Command == nil || set.Link > 0) {
			call.Rules = &set
		}
		judge.WriteCall(r.State, &call, group)
		r.Calls = append(r.Calls[max(0, len(r.Calls)-state.MaxCalls+1):], call)
		r.Log.NoteCall(call.ID, r.Read(call.Words))
	}
	return slices.ContainsFunc(faults, func(fault rules.Call) bool { return fault.Verdict == rules.Broken && fault.Unseen })
}

// joinStrays makes one call of leaving both the leader and the squad, since that is one mistake. The longer mend leads.
func joinStrays(groups [][]rules.Call) [][]rules.Call {
	index := func(code rules.Code) int {
		return slices.IndexFunc(groups, func(group []rules.Call) bool { return group[0].Code == code })
	}
	lead, other := index(rules.LeftCommand), index(rules.OutOfCoherency)
	if lead < 0 || other < 0 || slices.ContainsFunc(groups[other], func(stray rules.Call) bool {
		return !slices.Contains(modelsOf(groups[lead]), stray.Model)
	}) {
		return groups
	}
	if a, b := groups[lead][0].Mend, groups[other][0].Mend; len(groups[lead]) == len(groups[other]) && a != nil && b != nil && b.Length > a.Length {
		lead, other = other, lead
	}
	groups[lead] = list.With(groups[lead], groups[other]...)
	return slices.Delete(groups, other, other+1)
}

// addToStraysCall is joinStrays for a second rule that was not sure to be broken until after the first was called.
func (r Referee) addToStraysCall(u *state.Unit, group []rules.Call) bool {
	for _, call := range r.OpenCalls(u.ID) {
		others := slices.ContainsFunc(group, func(fault rules.Call) bool { return !call.Names(fault.Model) })
		if !others && judge.AlsoBroken[group[0].Code] != "" && judge.AlsoBroken[call.Code] != "" {
			call.Faults = list.With(call.Faults, judge.Faults(group)...)
			return true
		}
	}
	return false
}

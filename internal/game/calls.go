package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

// A fault that rests on a hidden model is called if the model comes into view within this time of the move's end.
const callWindow = 30 * time.Second

func (s *State) openCalls(unitID string) []*view.Call {
	return filter(s.Calls, func(call *view.Call) bool { return call.Status == view.CallOpen && call.Unit == unitID })
}

func (s *State) hasOpenCall(unitID string) bool { return len(s.openCalls(unitID)) > 0 }

func (s *State) called(u *unit, code string) bool {
	return slices.Contains(u.Called, code) ||
		slices.ContainsFunc(s.openCalls(u.ID), func(call *view.Call) bool { return cites(call, code) })
}

func cites(call *view.Call, code string) bool {
	return slices.ContainsFunc(call.Faults, func(fault view.Fault) bool { return fault.Code == code })
}

func names(faults []view.Fault, id string) bool {
	return slices.ContainsFunc(faults, func(fault view.Fault) bool { return fault.Model == id })
}

// accountedFor reports whether none of the unit's models is in somebody's hand, or still to be put down.
func (s *State) accountedFor(u *unit) bool {
	return s.Deploying != u.ID && len(s.members(u.ID, withdrawn)) == 0 && !slices.ContainsFunc(s.company(u), s.lost)
}

// referee makes the calls that are due, and withdraws those that have been mended.
func (g *Game) referee() {
	for i := range g.Units {
		u := &g.Units[i]
		mv := g.moveOf(u.ID)
		if !u.Due && len(u.Called) == 0 && (mv == nil || !mv.Due) && !g.hasOpenCall(u.ID) {
			continue
		}
		var ofMove []rules.Call
		if mv != nil {
			ruling := g.ruling(mv)
			ofMove = ruling.Faults
			if !mv.Open && g.sequenced(mv) {
				u.Doubled = ruling.Evasion < 0
			}
		}
		ofCoherency := g.standing(u).Calls
		g.reviewCalls(u, mv, ofMove, ofCoherency)
		if mv != nil && mv.Open || !g.accountedFor(u) {
			continue
		}
		if mv != nil && mv.Due {
			mv.Due = g.call(u, ofMove) && g.now.Sub(mv.stirred) < callWindow
		}
		if u.Due {
			u.Due = g.call(u, ofCoherency)
		}
	}
}

func broken(faults []rules.Call, test func(rules.Call) bool) bool {
	return slices.ContainsFunc(faults, func(fault rules.Call) bool { return fault.Verdict == rules.Broken && test(fault) })
}

func (g *Game) reviewCalls(u *unit, mv *move, ofMove, ofCoherency []rules.Call) {
	stands := func(code string, named []view.Fault) bool {
		if broken(ofMove, func(fault rules.Call) bool { return string(fault.Code) == code }) {
			return true
		}
		if code != string(rules.OutOfCoherency) {
			return false
		}
		// In the sequence, a straggler that is out of coherency does not keep another model's call open.
		return broken(ofCoherency, func(fault rules.Call) bool {
			return mv == nil || !g.sequenced(mv) || named == nil || names(named, fault.Model)
		})
	}
	for _, call := range g.openCalls(u.ID) {
		// A move that was called as its phase closed is no longer there to be mended.
		bygone := (call.Turn != g.Turn || call.Phase != g.Phase) && call.Code != string(rules.OutOfCoherency)
		if !bygone && !slices.ContainsFunc(call.Faults, func(fault view.Fault) bool { return stands(fault.Code, call.Faults) }) {
			call.Status = view.CallMended
			u.Called = without(u.Called, func(code string) bool { return cites(call, code) })
			g.note(kindCommand, u.Name+" has mended its fault")
		}
	}
	u.Called = without(u.Called, func(code string) bool { return !stands(code, nil) })
}

// call speaks up once for each rule that is surely broken, and reports whether another may be, out of sight.
func (g *Game) call(u *unit, faults []rules.Call) (inDoubt bool) {
	fresh := without(alarms(faults), func(group []rules.Call) bool { return g.called(u, string(group[0].Code)) })
	for _, group := range fresh {
		u.Called = with(u.Called, string(group[0].Code))
	}
	for _, group := range joinStrays(fresh) {
		call := g.newCall(u, group)
		g.Calls = append(g.Calls[max(0, len(g.Calls)-maxCalls+1):], call)
		g.newCalls = with(g.newCalls, call.ID)
		g.notes = with(g.notes, Change{Kind: kindCall, Text: call.Text, Calls: []string{call.ID}})
	}
	return broken(faults, func(fault rules.Call) bool { return fault.Unseen })
}

// joinStrays makes one call of leaving both the leader and the squad, since that is one mistake. The longer mend leads.
func joinStrays(groups [][]rules.Call) [][]rules.Call {
	index := func(code rules.Code) int {
		return slices.IndexFunc(groups, func(group []rules.Call) bool { return group[0].Code == code })
	}
	lead, other := index(rules.LeftCommand), index(rules.OutOfCoherency)
	if lead < 0 || other < 0 || slices.ContainsFunc(groups[other], func(stray rules.Call) bool {
		return !slices.ContainsFunc(groups[lead], func(fault rules.Call) bool { return fault.Model == stray.Model })
	}) {
		return groups
	}
	if a, b := groups[lead][0].Mend, groups[other][0].Mend; len(groups[lead]) == len(groups[other]) && a != nil && b != nil && b.Length > a.Length {
		lead, other = other, lead
	}
	groups[lead] = with(groups[lead], groups[other]...)
	return slices.Delete(groups, other, other+1)
}

// alsoBroken is said of the second rule in a stray's call.
var alsoBroken = map[rules.Code]string{
	rules.OutOfCoherency: " The unit is out of coherency too.",
	rules.LeftCommand:    " It has left command too.",
}

func (g *Game) newCall(u *unit, faults []rules.Call) view.Call {
	const named = 10
	first := faults[0]
	main := without(faults, func(fault rules.Call) bool { return fault.Code != first.Code })
	second := faults[len(main):]
	call := view.Call{
		ID: g.newID("c"), Code: string(first.Code), Unit: u.ID, Turn: g.Turn, Phase: g.Phase,
		At: g.now.UTC().Truncate(time.Second), Status: view.CallOpen, Text: g.wording(first),
		Faults: g.faultViews(with(main[:min(named, len(main))], second[:min(named, len(second))]...)),
	}
	if len(second) > 0 {
		call.Text += alsoBroken[second[0].Code]
	}
	if len(main) > 1 {
		call.Text += fmt.Sprintf(" The same goes for %s.", count(len(main)-1, "more model"))
	}
	if g.restsOnGuess(u, first.Code) {
		call.Text += " The leader is a guess, so check its star."
	}
	return call
}

// restsOnGuess reports whether a fault depends on a leader that no player has confirmed.
func (s *State) restsOnGuess(u *unit, code rules.Code) bool {
	ofAnyLeader := code == rules.OverLimit || code == rules.InsideKeepOut || code == rules.OutOfCoherency && s.ruleset().LeaderRange == 0
	return !ofAnyLeader && !u.LeaderChosen && u.Size > 1 && u.Kind != models.Swarm
}

func (s *State) wording(fault rules.Call) string {
	if s.Settings.Centimetres {
		return fault.TextCM
	}
	return fault.Text
}

func (s *State) faultViews(faults []rules.Call) []view.Fault {
	views := make([]view.Fault, len(faults))
	for i, fault := range faults {
		views[i] = view.Fault{
			Code: string(fault.Code), Model: fault.Model, Verdict: view.Verdict(fault.Verdict),
			Unseen: fault.Unseen, Text: s.wording(fault),
		}
		if fault.Mend != nil {
			views[i].MendTo = new(roundedPoint(fault.Mend.To))
		}
	}
	return views
}

func (g *Game) waive(c *command) error {
	call := find(g.Calls, func(call *view.Call) bool { return call.ID == c.Call })
	if call == nil {
		return unknown("call", c.Call)
	}
	if call.Status == view.CallMended {
		return errors.New("that fault has been mended already")
	}
	call.Status = view.CallWaived
	g.note(kindCommand, "Waived: "+call.Text)
	return nil
}

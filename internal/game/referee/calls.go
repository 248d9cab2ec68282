package referee

import (
	"fmt"
	"slices"
	"time"

	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// A fault that rests on a hidden model is called if the model comes into view within this time of the move's end.
const callWindow = 30 * time.Second

func names(faults []view.Fault, id string) bool {
	return slices.ContainsFunc(faults, func(fault view.Fault) bool { return fault.Model == id })
}

// accountedFor reports whether none of the unit's models is in somebody's hand, or still to be put down.
func (r Referee) accountedFor(u *state.Unit) bool {
	return r.Deploying != u.ID && len(r.Members(u.ID, state.Withdrawn)) == 0 && !slices.ContainsFunc(r.Pieces(r.Company(u)), r.Board.Missing)
}

// MakeCalls makes the calls that are due, and withdraws those that have been mended.
func (r Referee) MakeCalls() {
	for i := range r.Units {
		u := &r.Units[i]
		mv := r.MoveOf(u.ID)
		if !u.Due && len(u.Called) == 0 && (mv == nil || !mv.Due) && !r.HasOpenCall(u.ID) {
			continue
		}
		var ofMove []rules.Call
		if mv != nil {
			ruling := judge.Ruling(r.State, mv)
			ofMove = ruling.Faults
			if !mv.Open && r.Sequenced(mv) {
				u.Doubled = ruling.Evasion < 0
			}
		}
		ofCoherency := judge.Check(r.State, u).Calls
		r.reviewCalls(u, mv, ofMove, ofCoherency)
		if mv != nil && mv.Open || !r.accountedFor(u) {
			continue
		}
		if mv != nil && mv.Due {
			mv.Due = r.call(u, ofMove) && r.Now.Sub(mv.ChangedAt) < callWindow
		}
		if u.Due {
			u.Due = r.call(u, ofCoherency)
		}
	}
}

func broken(faults []rules.Call, test func(rules.Call) bool) bool {
	return slices.ContainsFunc(faults, func(fault rules.Call) bool { return fault.Verdict == rules.Broken && test(fault) })
}

func (r Referee) reviewCalls(u *state.Unit, mv *state.Move, ofMove, ofCoherency []rules.Call) {
	stands := func(code string, named []view.Fault) bool {
		if broken(ofMove, func(fault rules.Call) bool { return string(fault.Code) == code }) {
			return true
		}
		if code != string(rules.OutOfCoherency) {
			return false
		}
		return broken(ofCoherency, func(fault rules.Call) bool {
			if p := r.Board.Piece(fault.Model); p != nil && p.Unplaced() { // It is no longer where it was at fault.
				return false
			}
			// Another model's fault does not keep a call open if it is only a guess, or a straggler's in the sequence.
			return named == nil || names(named, fault.Model) || !fault.Unseen && (mv == nil || !r.Sequenced(mv))
		})
	}
	for _, call := range r.OpenCalls(u.ID) {
		// A move that was called as its phase closed is no longer there to be mended.
		bygone := (call.Turn != r.Turn || call.Phase != r.Phase) && call.Code != string(rules.OutOfCoherency)
		if !bygone && !slices.ContainsFunc(call.Faults, func(fault view.Fault) bool { return stands(fault.Code, call.Faults) }) {
			call.Status = view.CallMended
			u.Called = list.Without(u.Called, func(code string) bool { return call.Cites(code) })
			r.Log.Note(timeline.Command, u.Name+" has mended its fault")
		}
	}
	u.Called = list.Without(u.Called, func(code string) bool { return !stands(code, nil) })
}

// call speaks up once for each rule that is surely broken, and reports whether another may be, out of sight.
func (r Referee) call(u *state.Unit, faults []rules.Call) (inDoubt bool) {
	fresh := list.Without(judge.Alarms(faults), func(group []rules.Call) bool { return judge.Called(r.State, u, string(group[0].Code)) })
	for _, group := range fresh {
		u.Called = list.With(u.Called, string(group[0].Code))
	}
	for _, group := range joinStrays(fresh) {
		if r.addToStraysCall(u, group) {
			continue
		}
		call := r.newCall(u, group)
		r.Calls = append(r.Calls[max(0, len(r.Calls)-state.MaxCalls+1):], call)
		r.Log.NoteCall(call.ID, call.Text)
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
	groups[lead] = list.With(groups[lead], groups[other]...)
	return slices.Delete(groups, other, other+1)
}

// addToStraysCall is joinStrays for a second rule that was not sure to be broken until after the first was called.
func (r Referee) addToStraysCall(u *state.Unit, group []rules.Call) bool {
	for _, call := range r.OpenCalls(u.ID) {
		others := slices.ContainsFunc(group, func(fault rules.Call) bool { return !names(call.Faults, fault.Model) })
		if also := alsoBroken[group[0].Code]; !others && also != "" && alsoBroken[rules.Code(call.Code)] != "" {
			call.Text, call.Faults = call.Text+also, list.With(call.Faults, r.FaultViews(group)...)
			return true
		}
	}
	return false
}

// alsoBroken is said of the second rule in a stray's call.
var alsoBroken = map[rules.Code]string{
	rules.OutOfCoherency: " The unit is out of coherency too.",
	rules.LeftCommand:    " It has left command too.",
}

func (r Referee) newCall(u *state.Unit, faults []rules.Call) view.Call {
	const named = 10
	first := faults[0]
	main := list.Without(faults, func(fault rules.Call) bool { return fault.Code != first.Code })
	second := faults[len(main):]
	call := view.Call{
		ID: r.NewID("c"), Code: string(first.Code), Unit: u.ID, Turn: r.Turn, Phase: r.Phase,
		At: r.Now.UTC().Truncate(time.Second), Status: view.CallOpen, Text: r.Wording(first),
		Faults: r.FaultViews(list.With(main[:min(named, len(main))], second[:min(named, len(second))]...)),
	}
	if len(second) > 0 {
		call.Text += alsoBroken[second[0].Code]
	}
	if len(main) > 1 {
		call.Text += fmt.Sprintf(" The same goes for %s.", state.Count(len(main)-1, "more model"))
	}
	if judge.RestsOnLeader(r.State, first.Code) && !u.LeaderChosen && u.Size > 1 && u.Kind != models.Swarm {
		call.Text += " The leader is a guess, so check its star."
	}
	return call
}

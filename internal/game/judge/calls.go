package judge

import (
	"fmt"
	"slices"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// CurrentFaults returns the faults that a call is about, as the table stands. There are none once it has been mended.
func CurrentFaults(s *state.State, call *state.Call) []rules.Call {
	u, mv := s.Unit(call.Unit), s.MoveOf(call.Unit)
	if u == nil {
		return nil
	}
	if call.Code == rules.OutsideZone {
		return list.Without(InZone(s, u).ZoneCalls, func(fault rules.Call) bool {
			return fault.Verdict != rules.Broken || !call.Names(fault.Model) && !slices.Contains(call.Covers, fault.Model)
		})
	}
	var faults []rules.Call
	if mv != nil {
		faults = list.Without(Ruling(s, mv).Faults, func(fault rules.Call) bool {
			return fault.Verdict != rules.Broken || !call.Cites(fault.Code) || fault.Code == rules.OutOfCoherency && !stillStray(s, fault)
		})
	}
	if !call.Cites(rules.OutOfCoherency) {
		return faults
	}
	for _, fault := range Check(s, u).Calls {
		listed := slices.ContainsFunc(faults, func(other rules.Call) bool { return other.Code == fault.Code && other.Model == fault.Model })
		// Another model's fault does not keep a call open if it is only a guess, or a straggler's in the sequence.
		own := call.Names(fault.Model) || slices.Contains(call.Covers, fault.Model) || !fault.Unseen && (mv == nil || !s.Sequenced(mv))
		if fault.Verdict == rules.Broken && !listed && own && stillStray(s, fault) {
			faults = list.With(faults, fault)
		}
	}
	return faults
}

// stillStray is false for a model that has gone out of sight from where it was at fault.
func stillStray(s *state.State, fault rules.Call) bool { return !s.Board.Piece(fault.Model).Unplaced() }

// Uncalled groups the sure faults by rule, and leaves out the rules for which every model has been called.
func Uncalled(s *state.State, unitID string, faults []rules.Call) [][]rules.Call {
	return list.Without(Alarms(faults), func(group []rules.Call) bool {
		return !slices.ContainsFunc(group, func(fault rules.Call) bool { return !s.Called(unitID, fault) })
	})
}

// WriteCall puts some faults into a call's words. Those with the call's own code lead. It returns the models to remove, if
// that is the mend.
func WriteCall(s *state.State, call *state.Call, faults []rules.Call) (remove []string) {
	const named = 10
	u := s.Unit(call.Unit)
	if !slices.ContainsFunc(faults, func(fault rules.Call) bool { return fault.Code == call.Code }) {
		call.Code = faults[0].Code
	}
	main := list.Without(faults, func(fault rules.Call) bool { return fault.Code != call.Code })
	second := list.Without(faults, func(fault rules.Call) bool { return fault.Code == call.Code })
	call.Faults = Faults(list.With(main[:min(named, len(main))], second[:min(named, len(second))]...))
	if remove = Check(s, u).Remove; call.AtTurnEnd && len(remove) > 0 {
		text := fmt.Sprintf("%s ends the turn out of coherency. Remove %s.", u.Name, s.NamesOf(remove))
		call.Words = state.Words{Text: text, TextCM: text}
		for i, fault := range main[:min(named, len(main))] {
			fault.Text, fault.TextCM = withoutMend(fault.Text), withoutMend(fault.TextCM)
			fault.Mend = nil
			call.Faults[i] = faultOf(fault)
		}
		return remove
	}
	call.Words = call.Faults[0].Words
	if len(second) > 0 {
		call.Words = call.And(AlsoBroken[second[0].Code])
	}
	if len(main) > 1 {
		call.Words = call.And(fmt.Sprintf("The same goes for %s.", state.Count(len(main)-1, "more model")))
	}
	if RestsOnLeader(s, call.Code) && !u.LeaderChosen && u.Size > 1 && u.Kind != models.Swarm {
		call.Words = call.And("The leader is a guess, so check its star.")
	}
	return nil
}

// withoutMend drops the last sentence of a fault in coherency, if that says where to move.
func withoutMend(text string) string {
	if i := strings.LastIndex(text, ". Move "); i >= 0 {
		return text[:i+1]
	}
	return text
}

// AlsoBroken is said of the second rule in a stray's call.
var AlsoBroken = map[rules.Code]string{
	rules.OutOfCoherency: "The unit is out of coherency too.",
	rules.LeftCommand:    "It has left command too.",
}

// Faults are the rules' faults as a game keeps them.
func Faults(faults []rules.Call) []state.Fault { return list.Map(faults, faultOf) }

func faultOf(fault rules.Call) state.Fault {
	kept := state.Fault{
		Code: fault.Code, Model: fault.Model, Verdict: fault.Verdict, Unseen: fault.Unseen, Other: fault.Other,
		Words: state.Words{Text: fault.Text, TextCM: fault.TextCM},
	}
	if fault.Mend != nil {
		kept.MendTo = new(board.RoundedPoint(fault.Mend.To))
	}
	return kept
}

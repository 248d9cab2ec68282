package show

import (
	"net/url"

	"tapeless/internal/board"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/rules"
)

// callsShown is how many of the latest calls a view has.
const callsShown = 30

func (s builder) callViews() []view.Call {
	return list.Map(s.Calls[max(0, len(s.Calls)-callsShown):], func(call state.Call) view.Call {
		var remove []string
		if call.Status == state.CallOpen {
			if faults := judge.CurrentFaults(s.State, &call); len(faults) > 0 {
				remove = judge.WriteCall(s.State, &call, faults)
			}
		}
		shown := Call(s.State, call)
		shown.Remove = remove
		if mv := s.MoveOf(call.Unit); mv != nil && call.Status == state.CallOpen && call.Code != rules.OutOfCoherency {
			for i, fault := range shown.Faults {
				if taken := list.Find(mv.Whole(), func(taken *state.Step) bool { return taken.Model == fault.Model && !taken.Arrived }); taken != nil {
					shown.Faults[i].From = new(board.RoundedPoint(taken.From.Point))
				}
			}
		}
		return shown
	})
}

// Call is a call in the words that it has.
func Call(s *state.State, call state.Call) view.Call {
	shown := view.Call{
		ID: call.ID, Code: string(call.Code), Unit: call.Unit, Turn: call.Turn, Phase: call.Phase, At: call.At,
		Status: string(call.Status), Text: s.Read(call.Words), Faults: builder{s}.faultViews(call.Faults), Rule: "/rules#" + string(call.Code),
		Excusable: call.Excusable(),
	}
	if state.Measured(call.Code) {
		shown.Rule = "/rules?game=" + url.QueryEscape(s.Settings.Ruleset.Name) + "#" + string(call.Code)
	}
	if call.Rules != nil {
		shown.Rule = "/rules/" + url.PathEscape(s.GameID) + "/" + url.PathEscape(call.ID)
	}
	return shown
}

func (s builder) faultViews(faults []state.Fault) []view.Fault {
	return list.Map(faults, func(fault state.Fault) view.Fault {
		return view.Fault{
			Code: string(fault.Code), Model: fault.Model, Verdict: view.Verdict(fault.Verdict), Unseen: fault.Unseen,
			Text: s.Read(fault.Words), Other: fault.Other, MendTo: fault.MendTo,
		}
	})
}

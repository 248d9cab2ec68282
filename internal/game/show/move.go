package show

import (
	"cmp"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/rules"
)

// moveView shows the move that the players last made or declared.
func (s builder) moveView(reports []rules.UnitReport) *view.Move {
	u := s.Unit(s.LastMoved)
	if u == nil {
		return nil
	}
	mv := s.MoveOf(u.ID)
	if mv == nil {
		if u.Declared == (state.Declaration{}) {
			return nil
		}
		return declaredView(u.ID, u.Declared, u.Name+" is about to move.")
	}
	shown := declaredView(u.ID, mv.Declared, "")
	shown.Open, shown.Judged = mv.Open, s.Sequenced(mv)
	ruling := judge.Ruling(s.State, mv)
	faults := ruling.Faults
	if s.Phase != state.Deployment {
		shown.Kind, shown.Reading = string(ruling.Kind), ruling.Reading
		if ruling.Kind == rules.Charge {
			shown.Needs = s.chargeNeeds(ruling.Roll)
		}
	}
	if shown.Judged {
		shown.Pace, shown.Assault, shown.Evasion = string(ruling.Pace), ruling.Assault, ruling.Evasion
	} else if s.Phase != state.Deployment && s.Ruleset().CallsCoherency(rules.AfterMove) {
		faults = append(faults, list.Find(reports, func(report *rules.UnitReport) bool { return report.ID == u.ID }).Calls...)
	}
	shown.Faults, shown.Verdict = s.faultViews(judge.Faults(faults)), worstOf(faults)
	s.addTrails(shown, mv, faults)
	return shown
}

func (s builder) chargeNeeds(roll *rules.Roll) string {
	if roll == nil || roll.Least == 0 {
		return ""
	}
	return roll.Needs(s.Settings.Ruleset.Movement.Charge.Dice)
}

func declaredView(unitID string, said state.Declaration, text string) *view.Move {
	return &view.Move{
		Unit: unitID, Verdict: view.OK, Pace: string(said.Pace), Assault: said.Assault != nil,
		Kind: string(said.Kind), Declared: said.Kind != "" || said.Pace != "" || said.Assault != nil, Limit: said.Limit, KeepOut: said.KeepOut,
		Text: text, Trails: []view.Trail{}, Faults: []view.Fault{},
	}
}

// worstOf counts a fault that rests on a hidden model as too close to call.
func worstOf(faults []rules.Call) view.Verdict {
	switch {
	case slices.ContainsFunc(faults, rules.Call.Alarm):
		return view.Broken
	case len(faults) > 0:
		return view.Close
	default:
		return view.OK
	}
}

func (s builder) addTrails(shown *view.Move, mv *state.Move, faults []rules.Call) {
	steps := mv.Whole()
	last := cmp.Or(state.StepOf(steps, mv.Last), &steps[len(steps)-1])
	for _, taken := range list.Without(steps, func(taken state.Step) bool { return taken.Arrived }) {
		distance := board.Rounded(s.Travel(taken))
		// A stray's trail is not to blame for where its squadmates stand.
		own := list.Without(faults, func(fault rules.Call) bool {
			return fault.Model != taken.Model || fault.Code == rules.OutOfCoherency || fault.Code == rules.LeftCommand
		})
		shown.Trails = append(shown.Trails, view.Trail{
			Model: taken.Model, From: board.RoundedPoint(taken.From.Point), To: board.RoundedPoint(s.PlaceOf(s.Model(taken.Model)).Point),
			Distance: distance, Verdict: worstOf(own),
		})
		shown.Furthest = max(shown.Furthest, distance)
	}
	shown.Model, shown.Distance = last.Model, board.Rounded(s.Travel(*last))
	shown.FurthestText = s.Length(shown.Furthest)
	name := s.NameOf(last.Model)
	switch {
	case last.Arrived:
		shown.Text = name + " has arrived."
	case len(shown.Trails) == 1:
		shown.Text = name + " moved " + s.Length(shown.Distance) + "."
	default:
		shown.Text = name + " moved " + s.Length(shown.Distance) + "; furthest " + s.Length(shown.Furthest) + "."
	}
}

package game

import (
	"cmp"
	"slices"

	"tapeless/internal/game/view"
	"tapeless/rules"
)

// moveView shows the move that the players last made or declared.
func (s *State) moveView(reports []rules.UnitReport) *view.Move {
	u := s.unit(s.LastMoved)
	if u == nil {
		return nil
	}
	mv := s.moveOf(u.ID)
	if mv == nil {
		if u.Declared == (declaration{}) {
			return nil
		}
		return declaredView(u.ID, u.Declared, u.Name+" is about to move.")
	}
	shown := declaredView(u.ID, mv.Declared, "")
	shown.Open, shown.Judged = mv.Open, s.sequenced(mv)
	ruling := s.ruling(mv)
	faults := ruling.Faults
	if shown.Judged {
		shown.Pace, shown.Assault, shown.Evasion = string(ruling.Pace), ruling.Assault, ruling.Evasion
	} else if s.Phase != deployment && s.ruleset().CallsCoherency(rules.AfterMove) {
		faults = append(faults, find(reports, func(report *rules.UnitReport) bool { return report.ID == u.ID }).Calls...)
	}
	shown.Faults, shown.Verdict = s.faultViews(faults), worstOf(faults)
	s.addTrails(shown, mv, faults)
	return shown
}

func declaredView(unitID string, said declaration, text string) *view.Move {
	return &view.Move{
		Unit: unitID, Verdict: view.OK, Pace: string(said.Pace), Assault: said.Assault != nil,
		Declared: said.Pace != "" || said.Assault != nil, Limit: said.Limit, KeepOut: said.KeepOut,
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

func (s *State) addTrails(shown *view.Move, mv *move, faults []rules.Call) {
	steps := mv.whole()
	last := cmp.Or(find(steps, func(taken *step) bool { return taken.Model == mv.Last }), &steps[len(steps)-1])
	for _, taken := range without(steps, func(taken step) bool { return taken.Arrived }) {
		distance := rounded(s.travel(taken))
		// A stray's trail is not to blame for where its squadmates stand.
		own := without(faults, func(fault rules.Call) bool {
			return fault.Model != taken.Model || fault.Code == rules.OutOfCoherency || fault.Code == rules.LeftCommand
		})
		shown.Trails = append(shown.Trails, view.Trail{
			Model: taken.Model, From: roundedPoint(taken.From.Point), To: roundedPoint(s.placeOf(s.model(taken.Model)).Point),
			Distance: distance, Verdict: worstOf(own),
		})
		shown.Furthest = max(shown.Furthest, distance)
	}
	shown.Model, shown.Distance = last.Model, rounded(s.travel(*last))
	name := s.nameOf(s.model(last.Model))
	switch {
	case last.Arrived:
		shown.Text = name + " has arrived."
	case len(shown.Trails) == 1:
		shown.Text = name + " moved " + s.length(shown.Distance) + "."
	default:
		shown.Text = name + " moved " + s.length(shown.Distance) + "; furthest " + s.length(shown.Furthest) + "."
	}
}

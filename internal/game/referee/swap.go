package referee

import (
	"slices"

	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
)

// Swapped takes in that the board has exchanged two pieces. Either they were mistaken for each other all along, and each
// takes over the other's step, or only as both were set down, and each keeps its start. The reading with fewer faults
// is taken; between equals, the second if they are known to have been confused in the hand.
func (r Referee) Swapped(a, b string, inHand bool) {
	one, other := r.Model(a), r.Model(b)
	if one == nil || other == nil {
		return
	}
	if r.hasStepped(one) && r.hasStepped(other) {
		trial := r.Clone()
		Referee{State: &trial}.exchangeSteps(a, b)
		if kept, exchanged := faultsIn(r.State), faultsIn(&trial); kept < exchanged || kept == exchanged && inHand {
			return
		}
	}
	r.exchangeSteps(a, b)
}

func (r Referee) hasStepped(m *state.Model) bool {
	mv := r.MoveOf(r.BodyOf(m).ID)
	return mv != nil && state.Stepped(mv.Whole(), m.ID)
}

func faultsIn(s *state.State) (count int) {
	s.Tidy()
	for i := range s.Moves {
		count += len(judge.Alarms(judge.Ruling(s, &s.Moves[i]).Faults))
	}
	return count
}

func (r Referee) exchangeSteps(a, b string) {
	partner := map[string]string{a: b, b: a}
	renamed := func(taken state.Step) state.Step {
		if id, swapped := partner[taken.Model]; swapped {
			taken.Model = id
		}
		return taken
	}
	for i := range r.Moves {
		mv := &r.Moves[i]
		mv.Steps, mv.Earlier, mv.Last = list.Map(mv.Steps, renamed), list.Map(mv.Earlier, renamed), renamed(state.Step{Model: mv.Last}).Model
	}
	// A step that is now another unit's goes to that unit's move. Tidy drops it from this one.
	for _, mv := range slices.Clone(r.Moves) {
		for _, taken := range mv.Whole() {
			body := r.BodyOf(r.Model(taken.Model))
			if body.ID == mv.Unit {
				continue
			}
			own := r.MoveOf(body.ID)
			if own == nil {
				own = r.beginMove(body, nil)
				own.Open, own.Due, own.ChangedAt = mv.Open, !mv.Open, r.Now
			}
			own.Steps = list.With(own.Steps, taken)
		}
	}
}

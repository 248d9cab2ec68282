package referee

import (
	"cmp"
	"slices"

	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/rules"
)

// ClosePhase makes the calls that the phase still owes, and puts its moves away.
func (r Referee) ClosePhase(turnEnds bool) {
	owed := turnEnds && r.Ruleset().CallsCoherency(rules.AfterTurn)
	r.EndOpenMoves()
	ignored := list.Filter(r.Calls, func(call *state.Call) bool { return call.Status == state.CallOpen })
	if r.Board.Stale() == "" {
		for _, call := range ignored {
			r.review(call, r.Unit(call.Unit))
		}
	}
	for _, call := range ignored {
		if call.Status == state.CallOpen {
			call.Status = state.CallPast
		}
	}
	for i := 0; owed && i < len(r.Units); i++ {
		u := &r.Units[i]
		u.Due, u.TurnEnded = true, true
		r.AllowRepeatCalls(u.ID)
	}
	if r.Board.Stale() == "" {
		r.MakeCalls()
	}
	// A move that has only now been called stays, so that it can be mended.
	r.Moves = slices.Clone(list.Without(r.Moves, func(mv state.Move) bool { return !r.HasOpenCall(mv.Unit) }))
	for i := range r.Moves {
		r.Moves[i].Phase, r.Moves[i].Due = cmp.Or(r.Moves[i].Phase, r.StatedPhase()), false
		r.Moves[i].Counted = true
	}
	if r.MoveOf(r.LastMoved) == nil {
		r.LastMoved = ""
	}
	r.StandStill()
}

package referee

import (
	"cmp"
	"slices"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

const (
	// A unit that has only partly moved may stand still this many times as long, since its player may be thinking.
	thinkingTimes = 6
	// An arm that stays over the table holds a move open for this long at most.
	armPatience = 20 * time.Second
	photoWait   = 2 * time.Second
)

// SetOff ends the other units' moves, now that a model has surely begun one. Mending a fault ends none.
func (r Referee) SetOff(m *state.Model, at time.Time) {
	own := r.MoveOf(r.BodyOf(m).ID)
	if own == nil || !own.Open || own.Mending || !state.Stepped(own.Steps, m.ID) {
		return
	}
	for _, mv := range list.Filter(r.Moves, func(mv *state.Move) bool { return mv.Open && mv != own }) {
		switch {
		case mv.ChangedAt.After(at.Add(time.Second)): // It has gone on since, so two players are moving at once.
		case len(mv.Steps) == 1 && !mv.Steps[0].Arrived && r.Travel(mv.Steps[0]) < board.Bump:
			mv.Open = false
		default:
			r.endMove(mv)
		}
	}
}

// EndStillMoves ends the moves of units that have stood still for long enough.
func (r Referee) EndStillMoves() {
	for _, mv := range list.Filter(r.Moves, func(mv *state.Move) bool { return mv.Open && !mv.ChangedAt.IsZero() }) {
		if !r.IsPartial(mv) {
			r.reassignStarts(mv)
		}
		wait := time.Duration(r.Settings.MoveEndsAfterS * float64(time.Second))
		if r.Board.FromPhotos() { // A photo is taken when the move is over.
			wait = photoWait
		}
		if wait == 0 || r.Now.Sub(mv.ChangedAt) < wait {
			continue
		}
		if r.Phase != state.Deployment && !mv.Mending && !r.Board.FromPhotos() && r.IsPartial(mv) {
			wait *= thinkingTimes
		}
		if r.Board.Busy() {
			wait += armPatience
		}
		if r.Now.Sub(mv.ChangedAt) >= wait && r.AccountedFor(r.Unit(mv.Unit)) {
			r.endMove(mv)
		}
	}
}

// RestartClocks has the open moves wait afresh, since their times are not saved.
func (r Referee) RestartClocks() {
	for _, mv := range list.Filter(r.Moves, func(mv *state.Move) bool { return mv.Open && mv.ChangedAt.IsZero() }) {
		mv.ChangedAt = r.Now
	}
}

// IsPartial reports whether some of the unit's models in view have yet to move.
func (r Referee) IsPartial(mv *state.Move) bool {
	steps := mv.Whole()
	if mv.HasGoneTwice() { // This may be the next move.
		steps = mv.Steps
	}
	return slices.ContainsFunc(r.Company(r.Unit(mv.Unit)), func(m *state.Model) bool {
		p := r.Piece(m)
		return !state.Stepped(steps, m.ID) && r.Board.InPlay(p) && p.Presence != board.Hidden && p.Presence != board.Stated
	})
}

// EndOpenMoves ends them all, on the players' word.
func (r Referee) EndOpenMoves() {
	for _, mv := range list.Filter(r.Moves, func(mv *state.Move) bool { return mv.Open }) {
		r.endMove(mv)
	}
}

func (r Referee) endMove(mv *state.Move) {
	u := r.Unit(mv.Unit)
	if r.Phase == state.Deployment {
		mv.Open = false
		r.Log.Note(timeline.Camera, u.Name+" is in place")
		return
	}
	r.Log.Conclude(r.State, timeline.Move, u.Name+" ends its move")
	mv.Open, mv.Due, mv.ChangedAt = false, true, r.Now
	r.reassignStarts(mv)
	if !r.Sequenced(mv) {
		u.Due = u.Due || r.Ruleset().CallsCoherency(rules.AfterMove)
	} else if u.Kind == models.Swarm || u.Kind == models.Knights && !r.HasLeader(u) {
		mv.Declared.Leader = cmp.Or(mv.Declared.Leader, judge.BestLeader(r.State, mv))
		u.Leader = judge.Ruling(r.State, mv).Leader
	}
	// Models that went twice were either mending a fault or making a new move. The reading with fewer faults is taken.
	if mv.HasGoneTwice() {
		fresh := *mv
		fresh.Earlier, fresh.Phase, fresh.FromReserve = nil, "", false
		r.reassignStarts(&fresh)
		if judge.NewFaults(r.State, &fresh) < judge.NewFaults(r.State, mv) {
			*mv = fresh
		}
	}
	r.swapDoubtedIfLegal(mv)
}

// swapDoubtedIfLegal has the board think again about two look-alikes of a unit, if the move is legal with them exchanged.
// Players break rules far less often than the board is wrong about a pair that it doubts.
func (r Referee) swapDoubtedIfLegal(mv *state.Move) {
	const mostTried = 20
	company := state.IDs(r.Company(r.Unit(mv.Unit)))
	doubts := slices.Clone(list.Without(r.Board.Doubts(), func(d board.Doubt) bool {
		return !slices.Contains(company, d.A) || !slices.Contains(company, d.B) || !state.Stepped(mv.Steps, d.A) || !state.Stepped(mv.Steps, d.B)
	}))
	if len(doubts) == 0 || judge.NewFaults(r.State, mv) == 0 {
		return
	}
	slices.SortStableFunc(doubts, func(a, b board.Doubt) int { return cmp.Compare(a.Margin, b.Margin) })
	for _, doubt := range doubts[:min(len(doubts), mostTried)] {
		trial := r.Clone()
		if trial.Board.Revise(doubt); judge.NewFaults(&trial, mv) == 0 {
			r.Board.Revise(doubt)
			return
		}
	}
}

// DeclarationFor returns what a declaration applies to: the unit's move while that is open or disputed, or else its next.
func (r Referee) DeclarationFor(u *state.Unit) *state.Declaration {
	mv := r.MoveOf(u.ID)
	if mv != nil && (mv.Open || r.HasOpenCall(u.ID)) {
		return &mv.Declared
	}
	r.Moves = list.Without(r.Moves, func(ended state.Move) bool { return ended.Unit == u.ID })
	return &u.Declared
}

// Package referee follows each unit's move from its first step to its end, and makes the calls that are due.
// docs/reference/refereeing.md says when a move begins and ends.
package referee

import (
	"slices"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/models"
)

// Once a whole unit has moved, a model that goes this much further is not being adjusted.
const leastNextMove models.Inches = 2

// Referee acts on a state at one moment.
type Referee struct {
	*state.State
	Log *timeline.Log
	Now time.Time
}

// Moved takes in that a living model has come to rest, and reports whether that was a step in a move.
func (r Referee) Moved(m *state.Model, moved board.Moved) bool {
	at := r.PlaceOf(m)
	taken := state.Step{Model: m.ID, From: m.Rest, Guessed: moved.Guessed}
	switch mv, shift := r.MoveOf(r.BodyOf(m).ID), at.Distance(m.Rest.Point); {
	case !r.AliveInPlay(m), shift <= max(state.Nudge, at.Error+m.Rest.Error):
		return false
	case r.PutBack.Unit == r.BodyOf(m).ID:
		r.Found(m)
		return false
	case !r.Board.OnField(m.Rest.Point):
		r.Arrive(m)
	case mv != nil && !mv.Open && moved.Late:
		if m.Rest = at; !state.Stepped(mv.Whole(), m.ID) {
			mv.Steps = list.With(mv.Steps, taken)
		}
		r.Log.Note(timeline.Camera, r.NameOf(m.ID)+" is found")
		return false
	default:
		r.Step(m, taken)
	}
	return true
}

// Found takes in that a model is somewhere else than was thought, which is no move.
func (r Referee) Found(m *state.Model) {
	if !r.AliveInPlay(m) {
		return
	}
	at := r.PlaceOf(m)
	if at.Distance(m.Rest.Point) > state.Nudge {
		r.Log.Note(timeline.Camera, r.NameOf(m.ID)+" is found")
	}
	m.Rest = at
	if mv := r.MoveOf(r.BodyOf(m).ID); mv != nil {
		mv.Steps = list.Without(mv.Steps, func(taken state.Step) bool {
			return taken.Model == m.ID && !taken.Arrived && r.Travel(taken) <= state.Nudge
		})
	}
}

// StandStill takes every model's place as its start.
func (r Referee) StandStill() {
	for _, m := range list.Filter(r.Models, r.AliveInPlay) {
		m.Rest = r.PlaceOf(m)
	}
}

// Arrive notes that a model has come onto the table, which is part of a move but no distance.
func (r Referee) Arrive(m *state.Model) {
	body := r.BodyOf(m)
	if m.Rest = r.PlaceOf(m); r.Phase != state.Deployment && r.PutBack.Unit != body.ID {
		r.Step(m, state.Step{Model: m.ID, From: m.Rest, Arrived: true})
		mv := r.MoveOf(body.ID)
		mv.FromReserve = (mv.FromReserve || body.Reserved) && !r.besideTransport(m)
	}
	body.Reserved = false
}

// besideTransport reports whether a model may have got out of a friendly vehicle that nobody said it was in.
func (r Referee) besideTransport(m *state.Model) bool {
	const smallestTransport, furthestOut = 90, 4
	u := r.BodyOf(m)
	return slices.ContainsFunc(list.Filter(r.Models, r.AliveInPlay), func(other *state.Model) bool {
		body, base := r.BodyOf(other), r.Board.Footprint(r.Piece(other))
		return body != u && body.Side == u.Side && base.Base.Length >= smallestTransport && models.Gap(base, r.Board.Footprint(r.Piece(m))) <= furthestOut
	})
}

// Step adds a step to the move of the model's unit, or begins a move with it.
func (r Referee) Step(m *state.Model, taken state.Step) {
	body := r.BodyOf(m)
	mv := r.MoveOf(body.ID)
	mending := r.HasOpenCall(body.ID) || mv != nil && r.takesBack(mv, m)
	if mv == nil || mv.Phase != "" && !mv.Open && !mending {
		mv = r.beginMove(body, nil)
	}
	if !mv.Open || r.goesOnAtOnce(mv, m) {
		mv.Open, mv.Due, mv.Earlier, mv.Steps, mv.Mending = true, false, mv.Whole(), nil, mending
		mv.Counted = false
	}
	if r.startsAnother(mv, body, m) {
		mv = r.beginMove(body, mv.Steps)
	}
	if !state.Stepped(mv.Steps, m.ID) {
		mv.Steps = list.With(mv.Steps, taken)
	}
	mv.Last, mv.Agreed, mv.ChangedAt = m.ID, false, r.Now
	m.Rest, r.LastMoved = r.PlaceOf(m), body.ID

	first := *state.StepOf(mv.Whole(), m.ID)
	switch distance := r.Travel(first); {
	case first.Arrived:
		// A unit that goes on from where it arrived may have charged.
		mv.FromReserve = mv.FromReserve && (mv.Mending || m.Rest.Distance(first.From.Point) < leastNextMove)
		r.Log.Note(timeline.Camera, r.NameOf(m.ID)+" arrives")
	case distance <= state.Nudge:
		mv.Drop(func(other state.Step) bool { return other.Model == m.ID })
		r.Log.Note(timeline.Camera, r.NameOf(m.ID)+" is put back")
		if len(mv.Whole()) == 0 {
			body.Declared = mv.Declared
		}
	default:
		r.Log.Note(timeline.Camera, r.NameOf(m.ID)+" moves "+r.Length(distance))
	}
}

// takesBack reports whether a model of a move whose call was waived has been put back towards its start all the same.
func (r Referee) takesBack(mv *state.Move, m *state.Model) bool {
	first := state.StepOf(mv.Whole(), m.ID)
	return first != nil && len(r.HoldingCalls(mv.Unit)) > 0 && r.Travel(*first) < m.Rest.Distance(first.From.Point)
}

// goesOnAtOnce reports whether a unit that has all moved is setting off again before its move was taken to have ended,
// as when it charges.
func (r Referee) goesOnAtOnce(mv *state.Move, m *state.Model) bool {
	earlier := state.StepOf(mv.Steps, m.ID)
	if earlier == nil || mv.Mending || mv.Declared != (state.Declaration{}) || len(mv.Steps) < 2 || r.IsPartial(mv) {
		return false
	}
	return r.Travel(*earlier) >= m.Rest.Distance(earlier.From.Point)+leastNextMove
}

// startsAnother tells a unit's next move from the rest of its last one, or from the mending of a fault in it.
func (r Referee) startsAnother(mv *state.Move, body *state.Unit, m *state.Model) bool {
	if !state.Stepped(mv.Earlier, m.ID) || state.Stepped(mv.Steps, m.ID) || mv.Mending {
		return false
	}
	return !r.Sequenced(mv) || body.Leader == m.ID || body.Kind == models.Swarm
}

func (r Referee) beginMove(body *state.Unit, steps []state.Step) *state.Move {
	r.Moves = list.Without(r.Moves, func(mv state.Move) bool { return mv.Unit == body.ID })
	r.Moves = append(r.Moves, state.Move{Unit: body.ID, Open: true, Steps: steps, Declared: body.Declared, Mending: r.HasOpenCall(body.ID)})
	body.Declared = state.Declaration{}
	r.AllowRepeatCalls(body.ID)
	body.Doubled = body.Doubled && !r.PhaseNamed(r.StatedPhase()).HasMoves()
	return &r.Moves[len(r.Moves)-1]
}

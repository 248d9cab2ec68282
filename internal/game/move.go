package game

import (
	"cmp"
	"slices"
	"time"

	"tapeless/models"
	"tapeless/rules"
)

const (
	// A model that shifts by no more than this was only nudged.
	nudge models.Inches = 0.5
	// One that shifts by less than this may have been bumped in passing, so it ends no other unit's move.
	bump models.Inches = 1
)

// move is what a unit has done since it last stood still. Its models' ends are wherever they are now.
type move struct {
	Unit  string `json:"unit"`
	Open  bool   `json:"open,omitempty"`
	Steps []step `json:"steps,omitempty"`
	// Earlier are the steps from before the move last seemed to have ended.
	Earlier  []step      `json:"earlier,omitempty"`
	Declared declaration `json:"declared,omitzero"`
	// Mending is set while it is open again to put a fault right.
	Mending bool `json:"mending,omitempty"`
	// Last is the model that moved last.
	Last string `json:"last,omitempty"`
	// Due is set while the move is waiting to be called.
	Due bool `json:"due,omitempty"`
	// Agreed is set once the players have settled its close calls.
	Agreed bool `json:"agreed,omitempty"`

	stirred time.Time // when a model last moved, or the move ended; zero holds it open
}

type step struct {
	Model string `json:"model"`
	From  place  `json:"from"`
	// Guessed is set when the model set out from where the camera could not see it.
	Guessed bool `json:"guessed,omitempty"`
	Arrived bool `json:"arrived,omitempty"`
}

type declaration struct {
	Pace    rules.Pace    `json:"pace,omitempty"`
	Assault *bool         `json:"assault,omitempty"`
	Leader  string        `json:"leader,omitempty"`
	Limit   models.Inches `json:"limit_in,omitempty"`
	KeepOut models.Inches `json:"keep_out_in,omitempty"`
}

func stepped(steps []step, id string) bool {
	return slices.ContainsFunc(steps, func(taken step) bool { return taken.Model == id })
}

// whole returns one step for each model that has moved, from its first start.
func (mv *move) whole() []step {
	return with(mv.Earlier, without(mv.Steps, func(taken step) bool { return stepped(mv.Earlier, taken.Model) })...)
}

func (s *State) moveOf(unitID string) *move {
	return find(s.Moves, func(mv *move) bool { return mv.Unit == unitID })
}

func (s *State) bodyOf(m *model) *unit { return s.body(s.unit(m.Unit)) }

// followMoves turns models' new places into steps. A unit that sets off ends the others' moves.
func (g *Game) followMoves() {
	if g.waking {
		g.standStill()
		return
	}
	moved, setOff := g.takeSteps()
	if !setOff {
		return
	}
	for _, mv := range filter(g.Moves, func(mv *move) bool { return mv.Open && !slices.Contains(moved, mv.Unit) }) {
		if steps := mv.whole(); len(steps) == 1 && !steps[0].Arrived && g.travel(steps[0]) < bump {
			mv.Open = false
		} else {
			g.endMove(mv)
		}
	}
}

// standStill takes every model's place as its start.
func (s *State) standStill() {
	for _, m := range filter(s.Models, s.fights) {
		m.Rest = s.placeOf(m)
	}
}

// takeSteps returns the units that have just moved, and whether any was surely making a move of its own.
func (g *Game) takeSteps() (moved []string, setOff bool) {
	movers := filter(g.Models, func(m *model) bool { return g.fights(m) && !g.lost(m) && g.shift(m) > nudge })
	slices.SortStableFunc(movers, func(a, b *model) int { return cmp.Compare(a.order, b.order) })
	for _, m := range movers {
		body := g.bodyOf(m)
		deliberate := g.shift(m) >= bump && !m.unwatched
		g.takeStep(m, step{Model: m.ID, From: m.Rest, Guessed: m.unwatched})
		moved = append(moved, body.ID)
		setOff = setOff || deliberate && !g.moveOf(body.ID).Mending
	}
	return moved, setOff
}

// shift is how far the model surely is from where it rested.
func (s *State) shift(m *model) models.Inches {
	at := s.placeOf(m)
	if apart := at.Distance(m.Rest.Point); apart > at.Error+m.Rest.Error {
		return apart
	}
	return 0
}

func (s *State) travel(taken step) models.Inches {
	if taken.Arrived {
		return 0
	}
	return s.placeOf(s.model(taken.Model)).Distance(taken.From.Point)
}

// arrive notes that a model has come onto the table, which is part of a move but no distance.
func (g *Game) arrive(m *model) {
	m.Rest, m.unwatched = g.placeOf(m), false
	if g.Phase != deployment {
		g.takeStep(m, step{Model: m.ID, From: m.Rest, Arrived: true})
	}
}

func (g *Game) takeStep(m *model, taken step) {
	body := g.bodyOf(m)
	mv := g.moveOf(body.ID)
	if mv == nil {
		mv = g.beginMove(body, nil)
	}
	if !mv.Open {
		mv.Open, mv.Due, mv.Earlier, mv.Steps = true, false, mv.whole(), nil
		mv.Mending = g.hasOpenCall(body.ID)
	}
	if g.startsAnother(mv, body, m) {
		mv = g.beginMove(body, mv.Steps)
	}
	if !stepped(mv.Steps, m.ID) {
		mv.Steps = with(mv.Steps, taken)
	}
	mv.Last, mv.Agreed, mv.stirred = m.ID, false, g.now
	m.Rest, m.unwatched = g.placeOf(m), false
	g.LastMoved = body.ID
	g.choose(body, true)

	whole := mv.whole()
	first := *find(whole, func(other *step) bool { return other.Model == m.ID })
	switch distance := g.travel(first); {
	case first.Arrived:
		g.note(kindCamera, g.nameOf(m)+" arrives")
	case distance <= nudge:
		putBack := func(other step) bool { return other.Model == m.ID }
		mv.Steps, mv.Earlier = without(mv.Steps, putBack), without(mv.Earlier, putBack)
		g.note(kindCamera, g.nameOf(m)+" is put back")
		if len(mv.whole()) == 0 {
			body.Declared = mv.Declared
		}
	default:
		g.note(kindCamera, g.nameOf(m)+" moves "+g.length(distance))
	}
}

// startsAnother tells a unit's next move from the rest of its last one, or from the mending of a fault in it.
func (g *Game) startsAnother(mv *move, body *unit, m *model) bool {
	if !stepped(mv.Earlier, m.ID) || stepped(mv.Steps, m.ID) || mv.Mending {
		return false
	}
	return !g.sequenced(mv) || body.Leader == m.ID || body.Kind == models.Swarm
}

func (g *Game) beginMove(body *unit, steps []step) *move {
	g.Moves = without(g.Moves, func(mv move) bool { return mv.Unit == body.ID })
	g.Moves = append(g.Moves, move{Unit: body.ID, Open: true, Steps: steps, Declared: body.Declared, Mending: g.hasOpenCall(body.ID)})
	body.Declared, body.Called = declaration{}, nil
	body.Doubled = body.Doubled && g.Phase != movement
	return &g.Moves[len(g.Moves)-1]
}

package broadcast

import (
	"slices"
	"time"

	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

const (
	// actionLasts is how long an action stays on the stream after its latest event.
	actionLasts = 8 * time.Second
	// A move has paused when no model has landed for pauseAfter.
	pauseAfter = 4 * time.Second
	// fightLasts is longer, since a fight goes on in dice while no model moves.
	fightLasts = 30 * time.Second
	// Enemies as near as fightingGap are part of the same picture.
	fightingGap models.Inches = 2
)

type actionKind int

const (
	moving actionKind = iota + 1
	aboutToCharge
	losing
	called
)

// action is the latest thing that a unit has done or suffered.
type action struct {
	kind        actionKind
	unit        string
	began, last time.Time
	// fallen are the models that it has lost in this action.
	fallen []view.Casualty
}

func (a action) isOver(now time.Time) bool { return a.kind == 0 || now.Sub(a.last) > actionLasts }

// next goes on with the action, or begins another.
func (a action) next(kind actionKind, unit string, now time.Time) action {
	if a.isOver(now) || a.kind != kind || a.unit != unit {
		a = action{kind: kind, unit: unit, began: now}
	}
	a.last = now
	return a
}

// follow returns the action after the game has gone from before to game.
func (a action) follow(before, game *view.Game, showsCalls bool, now time.Time) action {
	if unit, target := plannedCharge(game); target != nil {
		if earlier, was := plannedCharge(before); was == nil || earlier != unit {
			a = a.next(aboutToCharge, unit, now)
		}
	}
	for _, u := range game.Units {
		if was := before.Unit(u.ID); was != nil && u.Strength < was.Strength {
			a = a.next(losing, u.ID, now)
			a.fallen = list.With(a.fallen, Fallen(before, game, u.ID)...)
		}
	}
	if hasMoved(before.Move, game.Move) {
		a = a.next(moving, game.Move.Unit, now)
	}
	// A call comes as the next unit sets off, and must not take the shot from that one.
	if call := latestCall(game); showsCalls && call != nil && (game.Move == nil || !game.Move.Open) &&
		!slices.ContainsFunc(before.Calls, func(old view.Call) bool { return old.ID == call.ID }) {
		if a.unit == call.Unit && !a.isOver(now) {
			a.last = now
		} else {
			a = a.next(called, call.Unit, now)
		}
	}
	return a
}

// Fallen are the models that a unit has lost between two views of a game, where they last stood.
func Fallen(before, after *view.Game, unit string) []view.Casualty {
	was, is := before.Unit(unit), after.Unit(unit)
	if is == nil {
		return nil
	}
	fallen := list.Without(is.Casualties, func(casualty view.Casualty) bool {
		return was != nil && slices.ContainsFunc(was.Casualties, func(old view.Casualty) bool { return old.ID == casualty.ID })
	})
	if is.Status == state.Destroyed && len(fallen) == 0 { // The players said so, and took no model off first.
		for _, base := range before.BasesOf(unit) {
			fallen = list.With(fallen, view.Casualty{ID: base.ID, Name: base.Name, X: base.X, Y: base.Y})
		}
	}
	return fallen
}

// hasMoved reports whether another model has landed. It ignores small corrections to where one was measured.
func hasMoved(before, now *view.Move) bool {
	if now == nil || !now.Open || len(now.Trails) == 0 {
		return false
	}
	if before == nil || before.Unit != now.Unit || len(before.Trails) != len(now.Trails) {
		return true
	}
	return slices.ContainsFunc(now.Trails, func(trail view.Trail) bool {
		return !slices.ContainsFunc(before.Trails, func(old view.Trail) bool { return old.To.Distance(trail.To) < state.Nudge })
	})
}

// isPartlyMoved is set while some of a unit has moved, and the rest may follow.
func isPartlyMoved(game *view.Game) bool {
	move := game.Move
	return move != nil && move.Open && len(move.Trails) > 0 && len(move.Trails) < len(basesWithCharacters(game, move.Unit))
}

// plannedCharge is the nearest target of a unit that a player has tapped in the charge phase, or declared a charge for.
func plannedCharge(game *view.Game) (unit string, target *view.Target) {
	for _, options := range slices.Backward(game.Options) {
		ownMove := game.Move != nil && game.Move.Unit == options.Unit
		declared := ownMove && game.Move.Declared && game.Move.Kind == string(rules.Charge)
		u := game.Unit(options.Unit)
		if u != nil && !u.Moving && (declared || game.Turn.Phase == string(rules.Charge) && u.Side == game.Turn.Side) {
			return options.Unit, list.Find(options.Targets, func(t *view.Target) bool { return t.Needs != "" })
		}
	}
	return "", nil
}

func latestCall(game *view.Game) *view.Call {
	for i, call := range slices.Backward(game.Calls) {
		if call.Status == view.CallOpen {
			return &game.Calls[i]
		}
	}
	return nil
}

// basesWithCharacters are the bases of a unit and of the characters that are attached to it.
func basesWithCharacters(game *view.Game, unit string) []*view.Base {
	bases := game.BasesOf(unit)
	for _, character := range list.Filter(game.Units, func(u *view.Unit) bool { return u.AttachedTo == unit }) {
		bases = append(bases, game.BasesOf(character.ID)...)
	}
	return bases
}

// places are what a picture of the action must show. isFight is set when enemies are part of it.
func (a action) places(game *view.Game) (places []models.Point, isFight bool) {
	u := game.Unit(a.unit)
	if u == nil {
		return nil, false
	}
	own := list.Map(basesWithCharacters(game, a.unit), func(base *view.Base) view.Area { return base.Area })
	for _, casualty := range a.fallen {
		own = append(own, view.Area{X: casualty.X, Y: casualty.Y, Radius: 0.5})
	}
	places = list.Map(own, view.Area.Centre)
	for _, enemy := range list.Filter(game.Units, func(other *view.Unit) bool { return other.Side != u.Side }) {
		bases := game.BasesOf(enemy.ID)
		if slices.ContainsFunc(bases, func(base *view.Base) bool { return touchesAny(base.Area, own) }) {
			places, isFight = append(places, Centres(bases)...), true
		}
	}
	if move := game.Move; a.kind == moving && move != nil && move.Unit == a.unit {
		places = append(places, list.Map(move.Trails, func(trail view.Trail) models.Point { return trail.From })...)
	}
	if _, target := plannedCharge(game); a.kind == aboutToCharge && target != nil {
		places = append(places, Centres(game.BasesOf(target.Unit))...)
	}
	return places, isFight
}

func touchesAny(area view.Area, others []view.Area) bool {
	return slices.ContainsFunc(others, func(other view.Area) bool {
		return area.Centre().Distance(other.Centre())-area.Reach()-other.Reach() <= fightingGap
	})
}

package album

import (
	"time"

	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

const (
	// calmFor is how long the table must be left alone for a photograph.
	calmFor = 500 * time.Millisecond
	// A hand that rested on the table may have hidden the latest change, so hands that leave within retakeWithin bring another.
	retakeWithin = 15 * time.Second
)

// Photographer says when to take a turn's photograph. A turn is known to have ended only once the next is under way,
// so each change brings a photograph that replaces the last, until the other side begins to move.
type Photographer struct {
	game string
	turn int
	// places and unseen are the table in the latest photograph.
	places            map[string]models.Point
	unseen            int
	changedAt, busyAt time.Time
	takenAt           time.Time
}

// Due reports whether to photograph the game now, and takes it that this is done.
func (p *Photographer) Due(game *view.Game, now time.Time) bool {
	if game.Busy {
		p.busyAt = now
	}
	if !game.Live || now.Sub(p.busyAt) < calmFor || nextTurnMayHaveBegun(game) {
		return false
	}
	places, unseen := map[string]models.Point{}, 0
	changed := game.ID != p.game || game.Turn.Number != p.turn
	for _, base := range game.Bases {
		if base.OutOfPlay || base.Unit == "" && game.Turn.Number > 0 {
			continue
		}
		if base.Unseen {
			unseen++
		}
		was, stood := p.places[base.ID]
		places[base.ID], changed = base.Centre(), changed || !stood || was.Distance(base.Centre()) > state.Nudge
	}
	if changed = changed || len(places) != len(p.places); changed {
		p.changedAt = now
	}
	uncovered := p.busyAt.After(p.takenAt) && now.Sub(p.changedAt) < retakeWithin && unseen <= p.unseen
	if len(places) == 0 || !changed && !uncovered {
		return false
	}
	p.game, p.turn, p.places, p.unseen, p.takenAt = game.ID, game.Turn.Number, places, unseen, now
	return true
}

func nextTurnMayHaveBegun(game *view.Game) bool {
	if game.Move == nil || !game.Move.Open || game.Turn.Side == "" || game.Turn.Order == rules.Alternating {
		return false
	}
	u := game.Unit(game.Move.Unit)
	return u != nil && u.Side != game.Turn.Side
}

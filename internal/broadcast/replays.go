package broadcast

import (
	"slices"
	"time"

	"tapeless/internal/game/view"
	"tapeless/rules"
)

const (
	// Remembered is how far back a replay may reach, so a stream keeps that much of the picture.
	Remembered = time.Minute
	// A moment begins leadIn before its first model landed or left, and ends leadOut after its last.
	leadIn, leadOut = 3 * time.Second, time.Second
	longestReplay   = 10 * time.Second
	// A replay waits for a lull in the moves, and for hands to have left, and is dropped if that takes staleAfter.
	lull, handsGone, staleAfter = 2 * time.Second, 500 * time.Millisecond, 20 * time.Second
)

// replays keeps the latest moment that could be shown again.
type replays struct {
	showing *Replay
	moment  *Replay
	// due is set while the moment is a charge or a unit's end that has not been shown.
	due bool
	// isAutomatic is set while the replay is the director's own idea, which gives way to the next move.
	isAutomatic bool
	// noted is the action as it was when the moment was made, and busyAt when hands were last over the table.
	noted  action
	busyAt time.Time
	// seenAt is when each unit last had a model in sight. It is known to be destroyed only later.
	seenAt map[string]time.Time
}

func (r *replays) follow(game *view.Game, a action, style Style, automatic bool, now time.Time) {
	if game.Busy {
		r.busyAt = now
	}
	if r.seenAt == nil {
		r.seenAt = map[string]time.Time{}
	}
	for _, base := range game.Bases {
		if !base.Unseen && !base.OutOfPlay {
			r.seenAt[base.Unit] = now
		}
	}
	if (a.kind == moving || a.kind == losing) && !a.last.Equal(r.noted.last) {
		r.note(game, a, style)
	}
	if r.showing != nil && (r.showing.At(now).After(r.showing.To) || r.isAutomatic && a.kind == moving && a.last.After(r.showing.Began)) {
		r.showing = nil
	}
	quiet := now.Sub(a.last) >= lull && now.Sub(r.busyAt) >= handsGone && !isPartlyMoved(game)
	if r.due = r.due && automatic && now.Sub(r.noted.last) < staleAfter; r.due && r.showing == nil && quiet {
		r.start(now)
		r.isAutomatic = true
	}
}

// note keeps an action as the moment to replay. While a replay is due, another unit's plain move or loss does not replace it.
func (r *replays) note(game *view.Game, a action, style Style) {
	u, move := game.Unit(a.unit), game.Move
	destroyed := a.kind == losing && u != nil && u.Strength == 0
	charged := a.kind == moving && move != nil && move.Unit == a.unit && (move.Kind == string(rules.Charge) || move.Assault)
	if r.due && !destroyed && !charged && a.unit != r.noted.unit {
		return
	}
	moment := &Replay{From: a.began.Add(-leadIn), To: a.last.Add(leadOut)}
	if seen := r.seenAt[a.unit]; destroyed && a.last.Sub(seen) < Remembered/2 {
		moment.From, moment.To = seen.Add(-leadIn), seen.Add(leadIn)
	}
	moment.From = slices.MaxFunc([]time.Time{moment.From, moment.To.Add(-longestReplay)}, time.Time.Compare)
	moment.Shot, _ = shotOf(game, a)
	moment.Marks.addAction(game, a, style, true)
	moment.Marks.Shapes, moment.Marks.Crosses = nil, nil // They mark where the models ended, which the replay has yet to show.
	// A charge is replayed once, though a pile-in or a call prolongs its action.
	shown := r.moment != nil && !r.moment.Began.IsZero() && a.began.Equal(r.noted.began)
	if shown {
		moment.Began = r.moment.Began
	}
	r.moment, r.noted, r.due = moment, a, destroyed || charged && !shown
}

// start shows the moment, or else whatever has just happened.
func (r *replays) start(now time.Time) {
	r.isAutomatic = false
	if r.moment == nil || now.Sub(r.moment.From) > Remembered-longestReplay {
		r.showing = &Replay{From: now.Add(-longestReplay), To: now, Began: now, Shot: Shot{Kind: WideShot}}
		return
	}
	r.moment.Began = now
	r.showing, r.due = new(*r.moment), false
}

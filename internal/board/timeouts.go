package board

import (
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/models"
)

const (
	// A unit's missing pieces are decided about once the table has been quiet for sureWait, or for unsureWait if
	// nothing says that they were shot. On a table that is never quiet, it takes armPatience longer.
	sureWait, unsureWait, armPatience = 2 * time.Second, 7 * time.Second, 12 * time.Second
	// InHandFor is how long a model may be held, and how long it takes to lift a whole unit.
	InHandFor = 30 * time.Second
	// confirmAfter is how long a landing must stand before it counts as a unit setting off.
	confirmAfter = 1500 * time.Millisecond
	// A piece that was shot and is set down this far from its unit is dead.
	shotAsideGap models.Inches = 15
	// A casualty that is set down this near its unit, or its own last place, is back.
	homeReach models.Inches = 4
)

func (b *Board) timeOut() {
	living := b.living()
	for i := range b.roster.Units {
		if unit := &b.roster.Units[i]; len(living[unit]) > 0 {
			b.decideMissing(unit, living[unit])
		}
	}
	for i := range b.Pieces {
		p := &b.Pieces[i]
		switch member := b.member(p); {
		case member.livesInUnit():
			b.confirm(p)
		case p.Presence == Lifted && !p.Pinned && b.hasStayedAway(p):
			p.Presence, p.trip.missing = Gone, Gone
		case member.Status != Living && b.isBack(p, living[member.unit]):
			b.emit(Returned{ID: p.ID, InHand: p.trip.landed.Sub(p.trip.by) <= InHandFor && b.OnField(p.trip.from.At.Point)})
			p.trip.missing = Lifted
			b.Confirm(p)
		}
	}
}

// confirm says that a piece has set off, once nothing that could undo that is likely to turn up.
func (b *Board) confirm(p *Piece) {
	t := &p.trip
	ownDoing := t.missing == Lifted && !t.unwatched && b.spot(t.from.spot.ID) == nil && t.from.spot.Believed() && p.spot.Believed()
	if t.stage == announced && b.now.Sub(t.matched) >= confirmAfter && ownDoing && p.travelled() >= Bump && b.InPlay(p) && !b.Unsure(p) {
		t.stage = confirmed
		b.emit(SetOff{p.ID, t.landed})
	}
}

// hasStayedAway reports whether the table has been quiet for a while, or the hand has been back without the piece.
func (b *Board) hasStayedAway(p *Piece) bool {
	const quiet = 5 * time.Second
	missing := b.now.Sub(p.trip.by)
	handReturned := b.QuietFor(handGone/3) && b.camera.visits > p.trip.visit && missing > quickestLift
	return handReturned || missing > quiet && b.QuietFor(quiet) || missing > InHandFor
}

// Missing reports whether a living piece is in a hand, or has been put out of play, and is still to be decided about.
func (b *Board) Missing(p *Piece) bool {
	return !p.Pinned && (p.Presence == Lifted || b.isPutOut(p) || b.isSetAside(p))
}

// isPutOut reports whether a piece has been taken off the field. One that an edge was drawn past has not.
func (b *Board) isPutOut(p *Piece) bool {
	return p.hasSpot() && !b.InPlay(p) && (b.OnField(p.home) || b.terrain.ZoneAt(p.Apparent(), DeadPile) != nil)
}

// isSetAside reports whether a piece has been set down on the field, but further from its unit than any move goes.
func (b *Board) isSetAside(p *Piece) bool {
	unit := b.member(p).unit
	if unit == nil || !b.roster.Playing || p.travelled() < shotAsideGap || p.trip.unwatched || !b.OnField(p.trip.from.At.Point) {
		return false
	}
	squad := b.living()[unit]
	stayed := list.Without(squad, func(mate *Piece) bool {
		return !mate.hasSpot() || !b.InPlay(mate) || mate.travelled() >= shotAsideGap && mate.trip.landed.Sub(p.trip.landed).Abs() <= InHandFor
	})
	if b.wasShot(squad, p.trip.landed) {
		return gapTo(p, stayed) > shotAsideGap
	}
	return len(stayed) > 0 && gapTo(p, stayed) > max(misplacedGap, 2*unit.Move+unit.Link) || len(stayed) == 0 && b.isWithTheDead(p)
}

// isWithTheDead reports whether a piece stands beside a casualty that was there before it.
func (b *Board) isWithTheDead(p *Piece) bool {
	const beside = 2
	return p.hasSpot() && slices.ContainsFunc(b.Pieces, func(other Piece) bool {
		longThere := p.trip.landed.Sub(other.trip.landed) > InHandFor || b.member(&other).unit != b.member(p).unit
		return other.hasSpot() && b.member(&other).Status == Dead && longThere && other.travelled() > homeReach && gap(p, &other) <= beside
	})
}

// decideMissing says which of a unit's missing pieces have left play, and which are only out of sight.
func (b *Board) decideMissing(unit *Unit, squad []*Piece) {
	missing := list.Without(squad, func(p *Piece) bool { return !b.Missing(p) })
	if len(missing) == 0 {
		return
	}
	var latest time.Time
	for _, p := range squad {
		latest = slices.MaxFunc([]time.Time{latest, p.trip.by, p.trip.landed}, time.Time.Compare)
	}
	shot := b.wasShot(squad, missing[0].trip.by.Add(time.Second)) || slices.ContainsFunc(missing, b.isWithTheDead)
	hidden := list.Without(missing, func(p *Piece) bool { return !b.mayBeHidden(p, unit, squad, shot) })
	justHidden := list.Without(squad, func(p *Piece) bool {
		return !p.Unplaced() || p.trip.unwatched || b.now.Sub(p.trip.by) > InHandFor
	})
	if len(squad) > 1 && len(missing)+len(justHidden) == len(squad) {
		missing, hidden = append(missing, justHidden...), nil
	}
	left := list.Without(missing, func(p *Piece) bool { return slices.Contains(hidden, p) })
	wait := sureWait
	if !shot && !b.camera.photo && slices.ContainsFunc(left, func(p *Piece) bool { return !b.isPutOut(p) }) {
		wait = unsureWait
	}
	if since := b.now.Sub(latest); since < wait || since < wait+armPatience && !b.QuietFor(wait) && !b.playWentOn(latest.Add(wait)) {
		return
	}
	for _, p := range hidden {
		p.Presence, p.trip.missing = Hidden, Hidden
	}
	for _, p := range left {
		if p.trip.missing, p.trip.shot = Gone, shot; !p.hasSpot() {
			p.Presence = Gone
		} else if !b.InPlay(p) {
			b.Confirm(p)
		}
	}
	if len(hidden) > 0 {
		b.emit(Hid{IDs(hidden)})
	}
	if len(left) > 0 {
		b.emit(Left{IDs(left), shot})
	}
}

// playWentOn reports whether any model has made a move since a time.
func (b *Board) playWentOn(since time.Time) bool {
	return lastLanding(list.Filter(b.Pieces, func(p *Piece) bool { return p.trip.stage == confirmed })).After(since)
}

// mayBeHidden reports whether a lifted piece is likelier under a roof, or missed by the camera, than dead.
// Models do not die in the middle of their own unit's move.
func (b *Board) mayBeHidden(p *Piece, unit *Unit, squad []*Piece, shot bool) bool {
	if p.Presence != Lifted {
		return false
	}
	const pileIn models.Inches = 3.5
	movedWith := func(mate *Piece) bool {
		far := mate.travelled() >= Bump && mate.spot.Believed() && (!shot || mate.travelled() > pileIn)
		return far && b.InPlay(mate) && !b.Missing(mate) && mate.trip.landed.Sub(p.trip.by).Abs() <= moveLasts
	}
	if slices.ContainsFunc(squad, movedWith) && (!shot || lastLanding(squad).After(p.trip.after)) {
		return true
	}
	return !shot && (!p.trip.from.spot.Believed() || b.roster.Moving && b.terrain.nearRuin(p.Apparent(), unit.Move))
}

// isBack reports whether a piece that had left play has been set down in it again.
func (b *Board) isBack(p *Piece, squad []*Piece) bool {
	t := &p.trip
	if !t.open() || p.Presence != Seen || !p.spot.Believed() || !b.InPlay(p) || t.unwatched || !b.QuietFor(handGone) || b.now.Sub(t.matched) < handGone {
		return false
	}
	fromField := b.OnField(t.from.At.Point)
	// A model that a player has struck off is often pushed aside before it is picked up.
	if t.missing != Gone && fromField && p.travelled() <= homeReach {
		return false
	}
	if b.member(p).Status != Dead {
		return true
	}
	standing := list.Without(squad, func(mate *Piece) bool { return !b.InPlay(mate) || b.Missing(mate) })
	onlyHeld := t.missing == Gone && t.landed.Sub(t.by) <= InHandFor && p.travelled() <= shotAsideGap && !t.shot
	return gapTo(p, standing) <= homeReach || p.At.Distance(p.home) <= homeReach || fromField && onlyHeld
}

// forgetGone drops the pieces that are nobody's and have left, and the oldest of the dismissed.
func (b *Board) forgetGone() {
	gone, dismissed := -b.RemembersGone, -mostDismissed
	forgettable := func(p *Piece) *int {
		switch {
		case !b.isLoose(p):
			return nil
		case p.Presence == Gone:
			return &gone
		case p.Presence == Dismissed && !p.hasSpot():
			return &dismissed
		}
		return nil
	}
	for i := range b.Pieces {
		if surplus := forgettable(&b.Pieces[i]); surplus != nil {
			*surplus++
		}
	}
	b.Pieces = slices.DeleteFunc(b.Pieces, func(p Piece) bool {
		surplus := forgettable(&p)
		if surplus == nil || *surplus <= 0 {
			return false
		}
		*surplus--
		return true
	})
}

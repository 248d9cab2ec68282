package board

import (
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

// rematchAll parts every piece from its spot, so that a new camera's first scene is matched to them all.
func (b *Board) rematchAll(nextPhoto bool) {
	b.camera.next, b.camera.compared = map[int]int{}, map[[2]*sight.Look]comparison{}
	motion := b.realignment(b.camera.spots)
	if motion != (match.Motion{}) {
		b.realign(motion)
	}
	b.emit(Refound{motion})
	taken := map[int]bool{}
	for i := range b.Pieces {
		p := &b.Pieces[i]
		if p.home == (models.Point{}) {
			p.home = p.Apparent()
		}
		if nextPhoto && p.hasSpot() && p.Presence != Dismissed && !p.Outlined() {
			b.findInPhoto(p, taken)
			continue
		}
		p.spot.ID, p.trip.from.spot.ID = 0, 0
		inView := p.Presence == Seen || p.Presence == Covered || p.Presence == Lifted
		presence, member := p.Presence, b.member(p)
		switch {
		case p.Presence == Dismissed:
			continue
		case inView && p.Outlined():
			presence = Stated
		case inView && (member.livesInUnit() || member.unit == nil && p.corrected()):
			presence = Hidden
		case inView:
			presence = Gone
		}
		b.learnLook(p)
		b.loseSpot(p, presence)
		// What was out of sight before is no likelier to be in view now, and must not take another's base.
		if p.trip.unwatched = inView; inView {
			p.trip.from.Presence, p.trip.missing = Seen, Hidden
		}
		if p.trip.after = (time.Time{}); presence == Gone {
			p.trip.missing = Gone
		}
	}
}

// findInPhoto keeps a piece where it stood in the last photo if it is still there. Otherwise it was lifted in between.
func (b *Board) findInPhoto(p *Piece, taken map[int]bool) {
	b.learnLook(p)
	spot := list.Find(b.camera.spots, func(s *sight.Spot) bool {
		return !taken[s.ID] && s.Centre.Distance(p.At.Point) <= SameSpot && p.Paint.Distance(s.Paint) <= sight.Akin
	})
	if spot != nil {
		taken[spot.ID], p.trip = true, trip{by: b.now}
		b.see(p, spot)
		return
	}
	p.Presence = Seen
	b.depart(p)
	p.trip.from.spot.ID, p.trip.unwatched, p.trip.missing, p.Presence = 0, false, Lifted, Lifted
}

// realignment finds the turn and shift that make the scene fit the pieces, if it fits them in no other way.
func (b *Board) realignment(spots []sight.Spot) match.Motion {
	// A few bases can be laid on others by chance, and one army can advance in step; most of a table cannot.
	const fewest, most = 6, 0.7
	var remembered, sighted []models.Point
	for _, p := range b.Pieces {
		if p.Presence == Seen && !p.Outlined() {
			remembered = append(remembered, p.At.Point)
		}
	}
	for _, spot := range list.Filter(spots, (*sight.Spot).Believed) {
		sighted = append(sighted, spot.Centre)
	}
	moved := list.Without(remembered, func(p models.Point) bool {
		return slices.ContainsFunc(sighted, func(q models.Point) bool { return p.Distance(q) <= SameSpot })
	})
	if len(remembered) < fewest || float64(len(moved)) <= most*float64(len(remembered)) {
		return match.Motion{}
	}
	fit := match.Rigid(remembered, nil, sighted, SameSpot)
	if fit.Landed < fewest || float64(fit.Landed) < most*float64(len(remembered)) {
		return match.Motion{}
	}
	return fit.Motion
}

// realign moves every remembered place.
func (b *Board) realign(motion match.Motion) {
	for i := range b.Pieces {
		p := &b.Pieces[i]
		p.At, p.home = p.At.Carried(motion), models.Point{}
		if p.Seat != (models.Point{}) {
			p.Seat = RoundedPoint(motion.Apply(p.Seat))
		}
		if p.Placed != nil {
			p.Placed = new(p.Placed.Carried(motion))
		}
	}
	b.Slots = list.Map(b.Slots, func(s Slot) Slot { return Slot{s.Unit, RoundedPoint(motion.Apply(s.Point))} })
	b.terrain = b.terrain.Carried(motion)
}

// Carried is the place after a motion.
func (p Place) Carried(motion match.Motion) Place {
	p.Point, p.AngleDeg = RoundedPoint(motion.Apply(p.Point)), Rounded(p.AngleDeg+motion.TurnDeg)
	return p
}

// Carried is the terrain after a motion.
func (t Terrain) Carried(motion match.Motion) Terrain {
	t.Edge = RoundedPoints(list.Map(t.Edge, motion.Apply))
	t.Zones = list.Map(t.Zones, func(zone Zone) Zone {
		zone.Outline = RoundedPoints(list.Map(zone.Outline, motion.Apply))
		return zone
	})
	return t
}

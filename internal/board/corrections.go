package board

import (
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/models"
)

// HandError bounds the error in a place that a player gave with a finger.
const HandError models.Inches = 0.2

func byHand(p models.Point, angleDeg float64) Place {
	return Place{Point: RoundedPoint(p), AngleDeg: angleDeg, Error: HandError}
}

// LooseAt returns a piece in no unit, dismissed or not, that the camera sees at a place.
func (b *Board) LooseAt(place models.Point) *Piece {
	return list.Find(b.Pieces, func(p *Piece) bool {
		return p.hasSpot() && !p.spot.Unseen && b.isLoose(p) && p.At.Distance(place) <= SameSpot
	})
}

// Add makes a piece where a player says that a model stands. Pointers to other pieces do not survive it.
func (b *Board) Add(place models.Point, size models.Base) *Piece {
	at := byHand(place, 0)
	b.Pieces = append(b.Pieces, Piece{ID: b.newID(), Whereabouts: Whereabouts{At: at, Found: size, Placed: &at}, home: place})
	p := &b.Pieces[len(b.Pieces)-1]
	b.loseSpot(p, Stated)
	return p
}

// AddTyped makes a piece that a game file names. If it is on the table, it takes the base nearest to it.
func (b *Board) AddTyped(id string, f models.Footprint, onTable bool) {
	p := Piece{ID: id, Base: &f.Base}
	p.Presence, p.At, p.Found = Gone, Place{Point: f.Centre, AngleDeg: f.AngleDeg, Error: f.Error}, f.Base
	if onTable {
		p.Presence = Stated
	}
	b.Pieces = append(b.Pieces, p)
}

// Raise says that a piece stands above the table on something that is not marked, until it moves.
func (b *Board) Raise(p *Piece, z models.Inches) { p.At.Z = z }

// Clear forgets the pieces, for a new game, and the bases in view become new ones. What was dismissed stays so if it is
// in view, or if the table is the same.
func (b *Board) Clear(sameTable bool) {
	b.Pieces = slices.Clone(list.Without(b.Pieces, func(p Piece) bool { return p.Presence != Dismissed || !p.hasSpot() && !sameTable }))
	b.Slots, b.doubts, b.roster = nil, nil, roster{}
	for _, spot := range list.Filter(b.camera.spots, isPlainBase) {
		if !slices.ContainsFunc(b.Pieces, func(p Piece) bool { return p.spot.ID == spot.ID }) {
			b.addPiece(spot)
		}
	}
}

// Dismiss says that a piece is no miniature. One beside a tray is taken for one of its empty slots.
func (b *Board) Dismiss(p *Piece) {
	living := b.living()
	for _, unit := range list.Filter(b.roster.Units, func(u *Unit) bool { return gapTo(p, living[u]) <= SameSpot }) {
		b.emptySlot(unit, p.At.Point)
	}
	if p.Outlined() {
		b.loseSpot(p, Dismissed)
	}
	p.Presence, p.Pinned, p.Placed, p.trip = Dismissed, false, nil, trip{}
}

// Drop forgets a piece that is in no unit any longer, unless the camera or a player says where it is.
func (b *Board) Drop(p *Piece) {
	if !p.hasSpot() && p.Placed == nil && !p.Outlined() && p.Presence != Dismissed {
		b.loseSpot(p, Gone)
	}
}

// Place puts a piece where a player has dragged it. angleDeg may be nil.
func (b *Board) Place(p *Piece, place models.Point, angleDeg *float64) {
	if other := b.LooseAt(place); other != nil && other != p && !p.Outlined() {
		b.takeOver(p, other)
		return
	}
	at := byHand(place, b.PlaceOf(p).AngleDeg)
	if angleDeg != nil {
		at.AngleDeg = *angleDeg
	}
	p.Placed, p.Seat, p.home = &at, models.Point{}, place
	// A short drag corrects the camera's base. A long one says that the base is some other.
	if p.Presence != Seen || p.Outlined() || p.At.Distance(place) > Bump {
		p.At = at
		b.loseSpot(p, Stated)
	}
	b.stepDown(p)
	b.Confirm(p)
}

// takeOver makes a piece the one that stands where a loose one was thought to. The loose one is forgotten.
func (b *Board) takeOver(p, loose *Piece) {
	p.Whereabouts, p.trip, p.home = loose.Whereabouts, trip{by: b.now}, loose.Apparent()
	if p.Presence == Dismissed {
		p.Presence = Seen
	}
	if !p.hasSpot() {
		b.loseSpot(p, p.Presence)
	}
	loose.Placed, loose.Pinned = nil, false
	b.loseSpot(loose, Gone)
	loose.trip = trip{}
}

// Confirm says that a piece is the one that stands where it is, so that the board never changes its mind.
func (b *Board) Confirm(p *Piece) {
	if p.hasSpot() {
		p.trip.stage = closed
	}
	b.doubts = list.Without(b.doubts, func(d Doubt) bool { return d.Names(p.ID) })
}

// Keep has a piece stay on the table where it last stood in play, as under a roof.
func (b *Board) Keep(p *Piece) {
	switch {
	case !b.InPlay(p) && b.OnField(p.home) || b.isSetAside(p):
		p.At.Point, p.Placed = RoundedPoint(p.home), nil
		b.loseSpot(p, Hidden)
	case p.Presence == Dismissed && p.hasSpot():
		p.Presence = Seen
	case !p.hasSpot() && p.Presence != Stated:
		outline := p.outline
		b.loseSpot(p, Hidden)
		p.outline = outline
	}
	b.Slots = list.Without(b.Slots, func(slot Slot) bool { return slot.Distance(p.Apparent()) <= slotReach })
}

// Hide says that a piece is with its unit, about a place, though the camera has not found it.
func (b *Board) Hide(p *Piece, about models.Point) {
	p.At, p.Placed, p.home = byHand(about, 0), nil, about
	b.loseSpot(p, Hidden)
	p.trip.after, p.trip.from.Presence = b.now.Add(-2*InHandFor), Hidden
}

// Release says that a piece has left play on a player's word. It stays in view for as long as the camera has it.
func (b *Board) Release(p *Piece) {
	if p.Pinned = false; !p.hasSpot() {
		p.Presence, p.trip.missing, p.trip.unwatched, p.trip.by = Gone, Gone, false, time.Time{}
	}
	b.Confirm(p)
}

// Pin keeps a piece where it is whatever the camera sees, or lets go of it.
func (b *Board) Pin(p *Piece, pinned bool) {
	if pinned {
		b.Keep(p)
		p.Placed = new(b.PlaceOf(p))
	} else if p.Presence == Seen {
		p.Placed = nil
	} else if p.Presence == Lifted {
		b.Keep(p)
	}
	p.Pinned = pinned
	p.trip.from.Pinned, p.trip.from.Placed = p.Pinned, p.Placed
}

// Swap says that each of two pieces is really the other.
func (b *Board) Swap(one, other *Piece) {
	one.looks, other.looks = nil, nil
	b.exchange(one, other)
}

// Revise settles a doubt the other way.
func (b *Board) Revise(d Doubt) { b.exchange(b.Piece(d.A), b.Piece(d.B)) }

// Resize gives a piece a base. The camera must then follow an outline anew, or find a round base anew.
func (b *Board) Resize(p *Piece, base *models.Base, angleDeg *float64) {
	wasOutlined := p.Outlined()
	p.Base = base
	if angleDeg != nil && (p.Placed != nil || !p.Outlined()) {
		turned := b.PlaceOf(p)
		turned.AngleDeg = *angleDeg
		p.Placed = &turned
	}
	if wasOutlined || p.Outlined() {
		if angleDeg != nil {
			p.At.AngleDeg = *angleDeg
		}
		if !p.Outlined() {
			p.Found = *base
		}
		if p.OnTable() {
			b.loseSpot(p, Stated)
		}
	}
}

// Outline makes a piece a hull that stands where it is drawn.
func (b *Board) Outline(p *Piece, drawn models.Footprint) {
	p.Base, p.Placed, p.Pinned, p.Detected, p.home = &drawn.Base, nil, false, false, drawn.Centre
	p.At = Place{Point: drawn.Centre, AngleDeg: drawn.AngleDeg, Error: drawn.Error}
	b.loseSpot(p, Stated)
	p.outline = b.newOutlineKey()
	b.followOutlines()
}

// SetFloor puts a piece on a floor of some terrain.
func (b *Board) SetFloor(p *Piece, terrain string, floor int) {
	p.Terrain, p.Floor = terrain, floor
	b.Confirm(p)
}

// Reunite lets absent pieces take over the loose ones most like them, the dead last.
// It returns the absent that are back, and the loose that are left.
func (b *Board) Reunite(absent, loose []*Piece) (back, left []*Piece) {
	partners := match.Cheapest(len(loose), len(absent), func(i, j int) float64 {
		if !b.isLoose(loose[i]) {
			return match.Never
		}
		return b.mismatch(absent[j], loose[i])
	})
	for i, j := range partners {
		if j == match.None {
			left = append(left, loose[i])
			continue
		}
		b.takeOver(absent[j], loose[i])
		back = append(back, absent[j])
	}
	return back, left
}

func (b *Board) mismatch(absent, loose *Piece) float64 {
	const wrongSize, lastResort = 25, 1000
	spot := loose.spot
	spot.Base, spot.Paint = loose.Found, loose.Paint
	cost := sizeCost(absent, &absent.Whereabouts, &spot)
	if cost < 0 {
		cost = wrongSize
	}
	if b.camera.compared != nil {
		cost -= b.likeness(absent, &absent.Whereabouts, &spot, nil)
	}
	return cost + lastResort*oneIf(b.member(absent).Status == Dead)
}

package board

import (
	"time"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

const (
	// Remeasured is the least shift that is more than measuring again.
	Remeasured models.Inches = 0.1
	// SameSpot is how near two centres are when they are one base's.
	SameSpot models.Inches = 0.5
	// Bump is the furthest that a sleeve pushes a model in passing.
	Bump models.Inches = 1

	// A piece that vanishes without having been covered was last seen no longer ago than quickestLift.
	quickestLift = 2 * time.Second
	// Where a piece landed can be revised for this long.
	revisableFor = 45 * time.Second
	// A piece that is found this long after it landed tells nothing of who is moving now.
	lateAfter = 6 * time.Second
)

// trip is a piece's latest journey, from when it left a place.
type trip struct {
	// from is the piece as it stood. Its spot is the one that it left.
	from Whereabouts
	// It was lifted between after and by, in the hand's visit of that number.
	after, by time.Time
	visit     int
	// missing is its presence for as long as it has landed nowhere.
	missing Presence
	stage   stage
	// landed is when it came to rest, and matched when the board last changed its mind about where.
	landed, matched time.Time
	// unwatched is set when it left while the camera was not looking, so that it made no move.
	unwatched bool
	// shot is set once it has been taken for a casualty of the dice.
	shot bool
}

// stage is how far a trip has got. Until it is closed, the board may change its mind about where the piece went.
type stage uint8

const (
	closed stage = iota
	underWay
	// announced has been reported as a move, and confirmed as one that is surely the piece's own.
	announced
	confirmed
)

func (t *trip) open() bool { return t.stage != closed }

// travelled is how far the piece is from where its latest trip began.
func (p *Piece) travelled() models.Inches {
	if p.trip.landed.IsZero() {
		return 0
	}
	return p.At.Distance(p.trip.from.At.Point)
}

// followSpots brings each piece up to date with its spot, or starts its trip if the spot has ended.
func (b *Board) followSpots() {
	for _, p := range list.Filter(b.Pieces, (*Piece).hasSpot) {
		switch spot := b.spot(p.spot.ID); {
		case spot != nil:
			b.see(p, spot)
		case p.Presence == Dismissed:
			p.spot = sight.Spot{}
		case p.trip.open() && !p.spot.Believed() && b.now.Sub(p.trip.matched) < lateAfter:
			b.takeBack(p)
		default:
			b.depart(p)
		}
	}
}

// see copies a spot's measurements to its piece.
func (b *Board) see(p *Piece, spot *sight.Spot) {
	if p.Presence != Dismissed {
		if spot.Unseen && p.Presence != Covered {
			p.coveredAt = b.now
		}
		if spot.Unseen && b.camera.interrupted {
			p.coveredAt = time.Time{}
		}
		if p.Presence = Seen; spot.Unseen {
			p.Presence = Covered
		}
	}
	// A model's size does not change, so a surer measurement from an earlier place holds.
	keepsSize := spot.ID != p.spot.ID || p.sizeDoubt < p.spot.SizeDoubt
	surer := !keepsSize || p.sizeDoubt >= spot.SizeDoubt || p.spot.Diameter == 0 || !sight.SimilarSize(p.Found, spot.Base)
	if p.Found.Length == 0 || surer && !spot.Fallen {
		p.Found, p.sizeDoubt = spot.Base, spot.SizeDoubt
	}
	doubt := p.sizeDoubt
	if p.Base != nil {
		doubt = 0
	}
	p.At = Place{RoundedPoint(spot.Centre), Rounded(spot.AngleDeg), p.At.Z, Rounded(spot.Error - spot.SizeDoubt + doubt), Rounded(spot.CalibrationError)}
	p.Detected = spot.Outline == 0 && (p.Detected || spot.Base.Shape == models.Rectangle)
	p.spot = *spot
}

// tripFrom is the trip that a piece would begin if it left its place now.
func (b *Board) tripFrom(p *Piece) trip {
	t := trip{from: p.Whereabouts, after: b.now.Add(-quickestLift), by: b.now, visit: b.camera.visits, missing: Lifted, stage: underWay}
	if p.Presence == Covered {
		t.after = p.coveredAt
	}
	if t.unwatched = b.camera.interrupted || t.after.IsZero(); t.unwatched {
		t.missing = Hidden
	}
	return t
}

// depart starts a trip.
func (b *Board) depart(p *Piece) {
	b.learnLook(p)
	if b.InPlay(p) {
		p.home = p.Apparent()
	}
	p.trip = b.tripFrom(p)
	if b.isLoose(p) && p.trip.unwatched && !p.corrected() {
		p.trip.missing = Lifted
	}
	p.Presence, p.spot.ID = p.trip.missing, 0
}

// loseSpot parts a piece from its spot, though it was not seen to leave. It is looked for only among what lands from now on.
func (b *Board) loseSpot(p *Piece, presence Presence) {
	p.spot.ID, p.outline = 0, 0
	p.Presence = presence
	p.trip = trip{from: p.Whereabouts, after: b.now, by: b.now, missing: presence, stage: underWay}
}

// takeBack undoes the landing of a piece's trip.
func (b *Board) takeBack(p *Piece) {
	t := &p.trip
	if t.missing == Lifted && b.now.Sub(t.by) > moveLasts {
		t.missing = Hidden
	}
	p.Whereabouts = t.from
	p.Presence, p.spot.ID = t.missing, 0
	if t.stage >= announced {
		b.emit(Found{p.ID})
	}
	t.stage, t.landed = underWay, time.Time{}
}

// land ends a piece's trip at a spot, in place of any that it had.
func (b *Board) land(p *Piece, spot *sight.Spot) {
	if p.Presence == Dismissed {
		b.see(p, spot)
		return
	}
	if !p.trip.open() {
		b.depart(p)
	}
	t := &p.trip
	shift := t.from.At.Distance(spot.Centre)
	found := t.unwatched || t.missing == Stated && b.isWhereStated(p, spot)
	// A piece that was thought only to have been nudged has not been said to have moved.
	told := t.stage >= announced && p.travelled() > SameSpot
	p.Whereabouts = t.from
	if shift > Remeasured || t.missing == Stated || t.missing == Hidden && !t.unwatched {
		trustsPlayer := t.missing == Stated && found && spot.Odds < surelyOdds
		if !p.Pinned && !trustsPlayer && (shift > 2*Remeasured || t.missing != Hidden || !t.unwatched) {
			p.Placed = nil
		}
		if !spot.Fallen {
			p.Paint = spot.Paint
		}
	}
	if shift > Remeasured && !found {
		p.At.Z = 0
	}
	b.see(p, spot)
	b.stepDown(p)
	if t.from.spot.ID != 0 {
		b.camera.next[t.from.spot.ID] = spot.ID
	}
	t.landed, t.matched = b.when(spot.By), b.now
	switch {
	case found || told || spot.ID == t.from.spot.ID:
		b.emit(Found{p.ID})
	case b.isLoose(p):
		if b.InPlay(p) && (!b.OnField(t.from.At.Point) || t.missing == Gone) {
			b.emit(Arrived{p.ID})
		}
	default:
		guessed := t.missing == Stated || t.missing == Hidden && t.landed.Sub(t.by) > lateAfter
		b.emit(Moved{ID: p.ID, Guessed: guessed, Late: b.now.Sub(t.landed) > lateAfter})
	}
	if t.stage = max(t.stage, announced); spot.ID == t.from.spot.ID || shift <= Remeasured && spot.Believed() && t.from.spot.Believed() {
		p.trip = trip{by: b.now} // It never left.
	}
}

package board

import (
	"cmp"
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/sight"
)

const (
	// A match that does not rest on a place seen empty waits until the hand has been gone this long,
	// since the piece that really moved may still be under it.
	handGone = 600 * time.Millisecond
	// A base that is nobody waits strangerWait for an ID, since the place that it left may not have settled yet.
	// While a hand is over the table it waits up to handWait.
	strangerWait, handWait = 600 * time.Millisecond, 4 * time.Second
	// For this long a new piece may turn out to be one that is missed only later.
	strangerFor = 40 * time.Second
	// While the scene stays the same, only time changes the answer, and slowly.
	idleEvery = 2 * time.Second
	// reluctance is what a match must be bettered by before it is changed, so that close ones do not flicker.
	reluctance = 0.3
)

// identify matches every piece whose whereabouts are open to every spot that could be one of theirs, all at once.
// It starts again each time, so a later landing can revise an earlier choice.
func (b *Board) identify() {
	if b.now.Sub(b.camera.sceneAt) > 2*handGone && b.now.Sub(b.identifiedAt) < idleEvery {
		return
	}
	b.identifiedAt = b.now
	b.closeTrips()
	seekers, spots := b.seekers(), b.freeSpots()
	if b.doubts = nil; len(seekers) == 0 {
		return
	}
	judge := b.newJudge(seekers, spots)
	var partners []int
	// What a match is worth depends on where squadmates have landed, so the first answer informs a second.
	for range 2 {
		judge.weigh()
		partners = match.MostGain(len(seekers), len(spots), func(i, j int) float64 {
			if seekers[i].spot.ID == spots[j].ID {
				return judge.gains[i][j] + reluctance
			}
			return judge.gains[i][j]
		})
		judge.suppose(partners)
	}
	b.apply(seekers, spots, partners)
	b.doubts = judge.doubts(partners)
}

// closeTrips stops revising those that have stood long enough, unless something is still unsure about them.
func (b *Board) closeTrips() {
	for _, p := range list.Filter(b.Pieces, func(p *Piece) bool { return p.trip.open() && p.hasSpot() }) {
		asked := slices.ContainsFunc(b.doubts, func(d Doubt) bool { return d.Matters && d.Margin < WorthAsking && d.Names(p.ID) })
		// One that stays covered with no hand at work may have gone on from there, which is another trip.
		mayHaveGoneOn := p.Presence == Covered && b.QuietFor(handGone) && !p.Weak()
		if b.now.Sub(p.trip.matched) > revisableFor && !p.Weak() && !asked || mayHaveGoneOn {
			p.trip.stage = closed
		}
	}
}

// seekers are the pieces that may be somewhere other than where they are thought to be.
func (b *Board) seekers() []*Piece {
	return list.Filter(b.Pieces, func(p *Piece) bool {
		return !p.Outlined() && (p.trip.open() || p.Presence == Covered || p.Presence == Dismissed && !p.hasSpot())
	})
}

// freeSpots are those that no piece is sure to stand on.
func (b *Board) freeSpots() []*sight.Spot {
	owners := make(map[int]*Piece, len(b.Pieces))
	for i := range b.Pieces {
		owners[b.Pieces[i].spot.ID] = &b.Pieces[i]
	}
	return list.Filter(b.camera.spots, func(spot *sight.Spot) bool {
		if owner := owners[spot.ID]; owner != nil {
			return spot.Outline == 0 && (owner.trip.open() || !spot.Unseen && b.isStranger(owner))
		}
		return spot.Outline == 0 && !spot.Unseen
	})
}

// isStranger reports whether a piece is nothing but a base that appeared, and so may yet prove to be another.
func (b *Board) isStranger(p *Piece) bool {
	lately := b.now.Sub(p.appeared) <= strangerFor || b.roster.Playing
	return p.hasSpot() && p.trip.after.IsZero() && p.trip.by.IsZero() && lately && b.isLoose(p) && !p.corrected()
}

// apply gives each seeker its partner. Pieces are reported in the order in which they landed.
func (b *Board) apply(seekers []*Piece, spots []*sight.Spot, partners []int) {
	var landing []int
	for i, p := range seekers {
		switch j := partners[i]; {
		case j != match.None && spots[j].ID == p.spot.ID:
		case j != match.None && b.mayLand(p, spots[j]):
			landing = append(landing, i)
		case p.trip.open() && p.hasSpot():
			b.takeBack(p)
		}
	}
	slices.SortStableFunc(landing, func(i, k int) int { return cmp.Compare(spots[partners[i]].By, spots[partners[k]].By) })
	strangers := list.Filter(b.Pieces, b.isStranger)
	for _, i := range landing {
		spot := spots[partners[i]]
		b.land(seekers[i], spot)
		for _, stranger := range strangers {
			if stranger.spot.ID == spot.ID && stranger != seekers[i] {
				stranger.ID = ""
			}
		}
	}
}

// mayLand reports whether a match can be acted on yet.
func (b *Board) mayLand(p *Piece, spot *sight.Spot) bool {
	t := &p.trip
	seenToLeave := t.open() && t.missing == Lifted && b.spot(t.from.spot.ID) == nil
	inPlace := p.At.Distance(spot.Centre) <= SameSpot
	// A hand may hover for long over another part of the table.
	waited := t.open() && b.now.Sub(b.when(spot.By)) >= handWait/2 && !slices.ContainsFunc(b.Pieces, func(other Piece) bool {
		return other.Presence == Covered && b.member(&other).unit == b.member(p).unit
	})
	return seenToLeave && spot.Odds > weakOdds || t.stage >= announced || t.unwatched || inPlace || waited || b.QuietFor(handGone)
}

// addStrangers makes a piece of each likely base that is nobody's, and drops the pieces that proved to be others.
func (b *Board) addStrangers() {
	b.Pieces = slices.DeleteFunc(b.Pieces, func(p Piece) bool { return p.ID == "" })
	owned := make(map[int]bool, len(b.Pieces))
	for _, p := range b.Pieces {
		owned[p.spot.ID] = true
	}
	unsettled := slices.ContainsFunc(b.Pieces, func(p Piece) bool { return p.Presence == Covered })
	for _, spot := range list.Filter(b.camera.spots, func(s *sight.Spot) bool { return !owned[s.ID] && isPlainBase(s) }) {
		waited := b.now.Sub(b.when(spot.By))
		waitedEnough := waited >= handWait || waited >= strangerWait && (!unsettled || b.QuietFor(handGone))
		if len(b.Pieces) >= mostPieces || b.camera.hasScene && !waitedEnough && !b.camera.interrupted {
			continue
		}
		p := b.addPiece(spot)
		if b.camera.hasScene {
			if p.appeared = b.now; b.InPlay(p) {
				b.emit(Arrived{p.ID})
			}
		}
	}
}

func isPlainBase(s *sight.Spot) bool { return s.Believed() && !s.Unseen && s.Outline == 0 }

func (b *Board) addPiece(spot *sight.Spot) *Piece {
	b.Pieces = append(b.Pieces, Piece{ID: b.newID(), home: spot.Centre})
	p := &b.Pieces[len(b.Pieces)-1]
	p.Paint = spot.Paint
	b.see(p, spot)
	return p
}

package board

import (
	"time"

	"tapeless/internal/list"
)

// Below surelyOdds, a base that its unit has left behind may be a mark on the mat.
const surelyOdds = 3

// regroup mends a mix-up whose trips have closed: it exchanges a piece that stands away from its unit with a look-alike
// that stands in it. A stray with no such look-alike is left as it is, since a player put it there.
func (b *Board) regroup() {
	if !b.roster.Playing || !b.QuietFor(handGone) {
		return
	}
	living, mains := b.living(), map[*Unit][]*Piece{}
	var strays []*Piece
	for i := range b.roster.Units {
		unit := &b.roster.Units[i]
		main, rest := mainGroup(list.Without(living[unit], func(p *Piece) bool { return p.Presence != Seen || !b.InPlay(p) }), unit.Link+Remeasured)
		mains[unit], strays = main, append(strays, rest...)
	}
	belongsWith := func(p, owner *Piece) bool {
		unit := b.member(owner).unit
		return !p.corrected() && !p.Outlined() && gapTo(p, mains[unit]) <= unit.Link && Resembles(owner, p)
	}
	for i, stray := range strays {
		for _, other := range strays[:i] {
			if b.member(stray).unit != b.member(other).unit && belongsWith(stray, other) && belongsWith(other, stray) {
				b.exchange(stray, other)
				return
			}
		}
		if stray.spot.Odds >= surelyOdds || stray.corrected() || !stray.trip.landed.Before(lastLanding(living[b.member(stray).unit]).Add(-moveLasts)) {
			continue
		}
		twin := list.Find(b.Pieces, func(p *Piece) bool {
			cameWithUnit := p.appeared.Sub(lastLanding(mains[b.member(stray).unit])).Abs() <= moveLasts
			return b.isStranger(p) && cameWithUnit && p.spot.Odds > stray.spot.Odds && belongsWith(p, stray)
		})
		if twin != nil {
			b.exchange(stray, twin)
			return
		}
	}
}

// lastLanding is when the last of some pieces ended a move.
func lastLanding(pieces []*Piece) (last time.Time) {
	for _, p := range pieces {
		if p.travelled() >= Bump && p.trip.landed.After(last) {
			last = p.trip.landed
		}
	}
	return last
}

// exchange makes each of two pieces the one that the board took for the other, for good.
func (b *Board) exchange(one, other *Piece) {
	one.Whereabouts, other.Whereabouts = other.Whereabouts, one.Whereabouts
	for _, p := range []*Piece{one, other} {
		if p.trip.stage = closed; !p.hasSpot() {
			b.loseSpot(p, p.Presence)
		}
		b.emit(Found{p.ID})
	}
	b.doubts = list.Without(b.doubts, func(d Doubt) bool { return d.Names(one.ID) || d.Names(other.ID) })
}

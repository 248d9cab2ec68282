package board

import (
	"slices"

	"tapeless/internal/sight"
)

// Restore puts back what the players had said on an earlier board, and leaves the pieces where the camera now sees them.
// Call Tell before the next Tick.
func (b *Board) Restore(earlier Board) {
	present := b.Pieces
	b.Pieces, b.Slots, b.doubts, b.roster, b.terrain = slices.Clone(earlier.Pieces), earlier.Slots, nil, earlier.roster, earlier.terrain
	if b.camera.index == nil {
		return
	}
	if earlier.camera.generation != b.camera.generation || earlier.camera.index == nil {
		next := b.camera.next
		b.rematchAll(false)
		b.camera.next = next
		return
	}
	taken := map[int]bool{0: true}
	for i := range b.Pieces {
		if p := &b.Pieces[i]; b.spot(p.spot.ID) != nil {
			taken[p.spot.ID] = true
		}
	}
	for i := range b.Pieces {
		b.catchUp(&b.Pieces[i], taken)
	}
	for _, p := range present {
		if b.Piece(p.ID) == nil && !taken[p.spot.ID] && p.spot.Outline == 0 && p.spot.Believed() {
			b.Pieces = append(b.Pieces, Piece{ID: p.ID, home: p.home, Whereabouts: Whereabouts{Paint: p.Paint}})
			b.see(&b.Pieces[len(b.Pieces)-1], b.spot(p.spot.ID))
		}
	}
}

// catchUp follows a restored piece through the moves that the camera has seen since.
func (b *Board) catchUp(p *Piece, taken map[int]bool) {
	id := p.spot.ID
	if id == 0 {
		id = p.trip.from.spot.ID
	}
	for steps := 0; id != 0 && b.spot(id) == nil && steps < len(b.camera.next); steps++ {
		id = b.camera.next[id]
	}
	switch spot := b.spot(id); {
	case spot != nil && id == p.spot.ID:
		b.see(p, spot)
	case p.Presence == Dismissed:
		p.spot = sight.Spot{}
	case spot != nil && !taken[id]:
		if p.hasSpot() {
			b.depart(p)
		}
		taken[id] = true
		b.land(p, spot)
		b.Confirm(p)
	case p.hasSpot() && p.Outlined():
		b.loseSpot(p, Stated)
	case p.hasSpot():
		b.depart(p)
	}
	if b.member(p).livesInUnit() && (b.Missing(p) || p.Presence == Gone) {
		b.Keep(p)
	}
}

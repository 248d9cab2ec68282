package board

import (
	"cmp"
	"slices"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

// A base is in a tray's slot when its centre is this near it.
const slotReach models.Inches = 0.35

const mostSlots = 2000

// Slot is an empty place in a unit's movement tray. The camera takes one for a base.
type Slot struct {
	Unit string `json:"unit"`
	models.Point
}

func (b *Board) fitTrays() {
	living := b.living()
	b.Slots = list.Without(b.Slots, func(slot Slot) bool {
		unit := list.Find(b.roster.Units, func(u *Unit) bool { return u.ID == slot.Unit })
		filled := func(p *Piece) bool { return p.Presence == Stated && p.Apparent().Distance(slot.Point) <= slotReach }
		return unit == nil || !unit.Tray || len(living[unit]) == 0 || slices.ContainsFunc(living[unit], filled)
	})
	for _, p := range list.Filter(b.Pieces, func(p *Piece) bool { return p.Seat != models.Point{} }) {
		if member := b.member(p); member.unit == nil || !member.unit.Tray || member.Status != Living {
			if member.Status == Dead {
				b.emptySlot(member.unit, p.Seat)
			}
			p.Seat, p.trip.from.Seat = models.Point{}, models.Point{}
		}
	}
	for _, unit := range list.Filter(b.roster.Units, func(u *Unit) bool { return u.Tray }) {
		b.fitTray(unit, list.Without(living[unit], func(p *Piece) bool { return p.Pinned || p.Outlined() || p.Presence == Stated && p.Placed == nil }))
	}
}

// fitTray tells a tray's identical models apart by their places in it.
func (b *Board) fitTray(unit *Unit, ranks []*Piece) {
	formation := list.Map(ranks, func(p *Piece) models.Point { return cmp.Or(p.Seat, p.Apparent()) })
	disturbed, inView := false, true
	for i, p := range ranks {
		disturbed = disturbed || p.Presence == Lifted || p.Presence == Seen && p.At.Distance(formation[i]) > slotReach
		inView = inView && p.Presence != Lifted && p.Presence != Covered
	}
	if disturbed && b.carryTray(unit, ranks, formation) || inView && b.QuietFor(handGone) {
		formation = list.Map(ranks, (*Piece).Apparent)
	}
	for i, p := range ranks {
		if p.Presence != Lifted {
			p.Seat, p.trip.from.Seat = formation[i], formation[i]
		}
	}
}

// carryTray lays the formation over the bases that could be the tray's, and reports whether it has gone there.
func (b *Board) carryTray(unit *Unit, ranks []*Piece, formation []models.Point) bool {
	taken := map[int]bool{}
	for _, p := range list.Filter(b.Pieces, func(p *Piece) bool { return !slices.Contains(ranks, p) && (!b.isLoose(p) || p.corrected()) }) {
		taken[p.spot.ID] = true
	}
	spots := list.Filter(b.camera.spots, func(s *sight.Spot) bool {
		sized := func(p *Piece) bool { return sight.SimilarSize(p.Found, s.Base) }
		return !taken[s.ID] && !s.Unseen && s.Odds > weakOdds && s.Outline == 0 && slices.ContainsFunc(ranks, sized)
	})
	slots := list.Without(b.Slots, func(slot Slot) bool { return slot.Unit != unit.ID })
	points := list.Map(spots, func(s *sight.Spot) models.Point { return s.Centre })
	fit := match.Rigid(formation, list.Map(slots, func(slot Slot) models.Point { return slot.Point }), points, slotReach)
	// With fewer than two in three in their slots, the tray is half covered or has been formed anew.
	moved := slices.ContainsFunc(formation, func(p models.Point) bool { return fit.Motion.Apply(p).Distance(p) > slotReach })
	if fit.Landed < 2 || 3*fit.Landed < 2*len(ranks) || !moved {
		return false
	}
	b.Slots = list.Map(b.Slots, func(slot Slot) Slot {
		if slot.Unit == unit.ID {
			slot.Point = RoundedPoint(fit.Motion.Apply(slot.Point))
		}
		return slot
	})
	for i, p := range ranks {
		if j := fit.Partners[i]; j != match.None {
			b.landInSlot(p, spots[j])
			continue
		}
		// It went with the tray, and cannot be seen there.
		p.At.Point, p.Placed = RoundedPoint(fit.Motion.Apply(formation[i])), nil
		b.loseSpot(p, Hidden)
		b.emit(Moved{ID: p.ID})
	}
	return true
}

// landInSlot lands a piece on the spot in its slot, for good.
func (b *Board) landInSlot(p *Piece, spot *sight.Spot) {
	for _, other := range list.Filter(b.Pieces, func(other *Piece) bool { return other.spot.ID == spot.ID && b.isLoose(other) }) {
		other.ID = ""
	}
	if p.spot.ID != spot.ID {
		b.land(p, spot)
	}
	if p.trip.stage == announced && b.InPlay(p) && p.travelled() >= Bump {
		b.emit(SetOff{p.ID, p.trip.landed})
	}
	p.trip.stage = closed
}

func (b *Board) emptySlot(unit *Unit, p models.Point) {
	if unit.Tray && len(b.Slots) < mostSlots && !b.inEmptySlot(p) {
		b.Slots = list.With(b.Slots, Slot{unit.ID, RoundedPoint(p)})
	}
}

func (b *Board) inEmptySlot(p models.Point) bool {
	return slices.ContainsFunc(b.Slots, func(slot Slot) bool { return slot.Distance(p) <= slotReach })
}

// IsScenery reports whether a piece in no unit is only part of something else: a turret, or an empty slot in a tray.
func (b *Board) IsScenery(p *Piece) bool {
	if !b.isLoose(p) || p.Placed != nil || p.Outlined() {
		return false
	}
	return b.inEmptySlot(p.At.Point) || list.Find(b.Pieces, func(hull *Piece) bool {
		return hull.Base != nil && hull.Outlined() && hull.OnTable() &&
			hull.Apparent().Distance(p.At.Point) <= hull.Base.Length.Inches() && b.Footprint(hull).Corners().Contains(p.At.Point)
	}) != nil
}

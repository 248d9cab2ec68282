package game

import (
	"cmp"
	"slices"

	"tapeless/internal/game/match"
	"tapeless/models"
)

// A base is in a tray's slot when its centre is this near it.
const slotReach models.Inches = 0.35

func (g *Game) fitTrays() {
	for _, u := range filter(g.Units, func(u *unit) bool { return u.Tray }) {
		g.fitTray(u)
	}
}

// fitTray tells a tray's identical models apart by their places in it, whichever IDs the tracker gave them.
func (g *Game) fitTray(u *unit) {
	ranks := slices.DeleteFunc(g.members(u.ID, alive), func(m *model) bool { return m.Pinned || m.Typed || m.cornered() })
	var formation []models.Point
	disturbed := false
	for _, m := range ranks {
		formation = append(formation, m.seatOrPlace())
		disturbed = disturbed || !m.tracked() || m.visible() && m.At.Distance(m.seatOrPlace()) > slotReach
	}
	inView := !slices.ContainsFunc(ranks, func(m *model) bool { return !m.visible() && !m.Kept })
	if disturbed && g.carryTray(u, ranks, formation) || inView {
		for _, m := range ranks {
			m.Seat = m.apparent()
		}
	}
}

func (m *model) seatOrPlace() models.Point { return cmp.Or(m.Seat, m.apparent()) }

// carryTray lays the formation over the bases that could be the tray's, and reports whether it fitted.
func (g *Game) carryTray(u *unit, ranks []*model, formation []models.Point) bool {
	bases := filter(g.Models, func(m *model) bool {
		ours := m.Unit == u.ID && !m.Pinned || m.Unit == ""
		return ours && m.visible() && slices.ContainsFunc(ranks, func(rank *model) bool { return rank.sizedLike(m) })
	})
	var points []models.Point
	for _, m := range bases {
		points = append(points, m.At.Point)
	}
	fit := match.Rigid(formation, u.Slots, points, slotReach)
	// With fewer than two in three in their slots, the tray is half covered or has been formed anew.
	if fit.Landed < 2 || 3*fit.Landed < 2*len(ranks) {
		return false
	}
	seat(ranks, bases, fit.Partners)
	if !slices.ContainsFunc(formation, func(p models.Point) bool { return fit.Motion.Apply(p).Distance(p) > slotReach }) {
		return true
	}
	u.Slots = carried(u.Slots, fit.Motion)
	for i, m := range ranks {
		if fit.Partners[i] == match.None && !m.visible() {
			// It went with the tray, and cannot be seen there.
			m.letGo()
			m.At.Point, m.Placed, m.Kept = roundedPoint(fit.Motion.Apply(formation[i])), nil, true
		}
	}
	return true
}

// seat gives each model of the ranks its partner's sighting.
func seat(ranks, bases []*model, partners []int) {
	sights := make([]model, len(bases))
	for j, base := range bases {
		sights[j] = *base
	}
	for i, j := range partners {
		if j != match.None && bases[j] != ranks[i] {
			bases[j].letGo()
			bases[j].At.Point = bases[j].seatOrPlace()
		}
	}
	for i, j := range partners {
		if j != match.None && bases[j] != ranks[i] {
			ranks[i].takeSight(&sights[j])
		}
	}
}

// isScenery reports whether a base in no unit is only part of something else: a turret, or an empty slot in a tray.
func (s *State) isScenery(m *model) bool {
	if m.Unit != "" || m.Placed != nil || m.cornered() {
		return false
	}
	if s.inEmptySlot(m.At.Point) {
		return true
	}
	return find(s.Models, func(hull *model) bool {
		return hull.Base != nil && hull.cornered() && hull.Fate == alive &&
			hull.apparent().Distance(m.At.Point) <= hull.Base.Length.Inches() &&
			s.footprint(hull).Corners().Contains(m.At.Point)
	}) != nil
}

func (s *State) inEmptySlot(p models.Point) bool {
	return find(s.Units, func(u *unit) bool {
		return u.Tray && u.Status == "" &&
			slices.ContainsFunc(u.Slots, func(slot models.Point) bool { return slot.Distance(p) <= slotReach })
	}) != nil
}

// emptySlot remembers that a tray has no model at p.
func (u *unit) emptySlot(p models.Point) {
	if u.Tray && len(u.Slots) < maxUnitSize {
		u.fillSlot(p)
		u.Slots = with(u.Slots, roundedPoint(p))
	}
}

func (u *unit) fillSlot(p models.Point) {
	u.Slots = without(u.Slots, func(slot models.Point) bool { return slot.Distance(p) <= slotReach })
}

package game

import (
	"time"

	"tapeless/internal/game/match"
	"tapeless/internal/game/suggest"
	"tapeless/models"
)

// welcomeBack deals with models that the tracker has recognised after they had left the table.
func (g *Game) welcomeBack() {
	mistaken := false
	for _, m := range filter(g.Models, func(m *model) bool { return m.Unit != "" && m.Fate != alive }) {
		if !m.tracked() || !g.onField(m.At.Point) {
			m.Away = true
			continue
		}
		if !m.Away || m.Unseen {
			continue
		}
		u := g.unit(m.Unit)
		// The dead are often put down at the side of the table, and an army's reserves look like its dead.
		dead := m.Fate == casualty || u.Status == destroyed
		anothers := !g.inHand(m) && g.Deploying != u.ID && (g.Deploying != "" || u.Status != "" && g.hasRival(m))
		emptySlot := g.inEmptySlot(m.At.Point) && m.Paint.Distance(g.paintOf(g.members(u.ID, alive))) > match.Alike
		if anothers || emptySlot || dead && !g.nearHome(m, m.At.Point) {
			m.letGo()
			m.At.Point, mistaken = m.Rest.Point, true
		} else {
			g.bringBack(m)
		}
	}
	if mistaken {
		g.lay()
	}
}

// hasRival reports whether the base could as well be from another unit that is off the table.
func (s *State) hasRival(m *model) bool {
	return find(s.Units, func(u *unit) bool {
		status := s.status(u)
		return u.ID != m.Unit && status != onTable && status != destroyed && s.claim(u, []*model{m}) < match.Never
	}) != nil
}

// inHand reports whether the model left so lately that it may only be on its way somewhere.
func (g *Game) inHand(m *model) bool { return g.now.Sub(m.lostAt) <= liftingTakes }

// bringBack puts a model on the table again, where the camera sees it.
func (g *Game) bringBack(m *model) {
	if m.Fate == alive {
		return
	}
	arriving := m.Fate == withdrawn && !g.inHand(m)
	m.unwatched = !g.inHand(m)
	m.Fate, m.Away, m.Placed, m.Seat, m.lostAt = alive, false, nil, models.Point{}, time.Time{}
	u := g.unit(m.Unit)
	u.Status, u.Transport = "", ""
	u.fillSlot(m.At.Point)
	g.note(kindCamera, g.nameOf(m)+" is back")
	if arriving {
		g.arrive(m)
	}
}

func (s *State) paintOf(group []*model) match.Paint { return suggest.BandOf(s.basesOf(group), 0).Paint }

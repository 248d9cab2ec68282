package game

import (
	"slices"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

const (
	// A unit's losses are counted once none has gone for this long, as more may follow in the next handful.
	lossSettles = 3 * time.Second
	// An arm that stays over the table holds things up for this long at most.
	armPatience = 20 * time.Second
	// A unit whose models all go within this time was lifted, not killed one by one.
	liftingTakes = 30 * time.Second
)

// lost reports whether a unit's model has left the field. One that an edge was drawn past has not: it is only out of play.
func (s *State) lost(m *model) bool {
	if m.Unit == "" || m.Fate != alive {
		return false
	}
	if s.inPlay(m) {
		return !m.tracked() && !m.Kept && !m.Pinned
	}
	return s.onField(m.Rest.Point) || !m.Kept && (!m.tracked() || s.zoneAt(m.apparent(), deadPile, deadPile) != nil)
}

// keep has a model stay where it last stood in play, as under a roof.
func (s *State) keep(m *model) {
	if !s.inPlay(m) {
		m.letGo()
		m.At.Point, m.Placed = m.Rest.Point, new(m.Rest)
	}
	m.Fate, m.Away, m.lostAt = alive, false, time.Time{}
	m.Kept = !m.visible()
}

func (g *Game) countLosses() {
	var bereaved []string
	for i := range g.Models {
		m := &g.Models[i]
		switch {
		case m.Fate != alive:
		case !g.lost(m):
			m.lostAt = time.Time{}
		case g.waking && g.inPlay(m):
			g.keep(m)
		default:
			if m.lostAt.IsZero() {
				m.lostAt = g.now
			}
			if !slices.Contains(bereaved, m.Unit) {
				bereaved = append(bereaved, m.Unit)
			}
		}
	}
	for _, id := range bereaved {
		g.countLossesOf(g.unit(id))
	}
}

func (g *Game) countLossesOf(u *unit) {
	living := g.members(u.ID, alive)
	lost := without(living, func(m *model) bool { return !g.lost(m) })
	latest := slices.MaxFunc(lost, func(a, b *model) int { return a.lostAt.Compare(b.lostAt) }).lostAt
	if !g.waited(latest, lossSettles) {
		return
	}
	justLost := without(g.members(u.ID, casualty), func(m *model) bool { return !g.inHand(m) })
	justHidden := without(living, func(m *model) bool { return !m.unplaced() || g.now.Sub(m.hiddenAt) > liftingTakes })
	switch {
	case g.Deploying == u.ID && len(g.members(u.ID, withdrawn)) == 0: // picked up again while being placed
		for _, m := range lost {
			g.enlist(m, nil)
			m.Kept = false
		}
		g.note(kindCamera, g.deploying(u).Text)
	case len(lost)+len(justHidden) == len(living) && len(living)+len(justLost) > 1:
		g.record(kindCasualty, u.Name+" has left the table")
		for _, m := range justLost {
			m.Fate = withdrawn
		}
		g.withdraw(u, lifted)
	case slices.ContainsFunc(lost, g.mayBeIndoors):
		hidden := without(lost, func(m *model) bool { return !g.mayBeIndoors(m) })
		g.note(kindCamera, "Out of sight: "+g.namesOf(hidden))
		for _, m := range hidden {
			g.keep(m)
			m.hiddenAt = g.now
		}
	default:
		g.record(kindCasualty, g.casualtyText(lost))
		g.kill(lost)
	}
}

// mayBeIndoors reports whether a lost model could have walked into a ruin. Few die in the movement phase,
// and a leader taken for dead would make a fault of its unit's whole move.
func (s *State) mayBeIndoors(m *model) bool {
	inReach := func(corner models.Point) bool { return corner.Distance(m.Rest.Point) <= s.unit(m.Unit).Mv }
	return s.Phase == movement && s.inPlay(m) && slices.ContainsFunc(s.Zones, func(zone view.Zone) bool {
		return zone.Kind == ruin && (models.Polygon(zone.Outline).Contains(m.Rest.Point) || slices.ContainsFunc(zone.Outline, inReach))
	})
}

// unplaced reports whether a model is out of sight, and nobody has said where it is.
func (m *model) unplaced() bool { return m.Kept && !m.tracked() && m.Placed == nil && !m.Typed }

// waited reports whether the time has passed and the table is clear of arms, or an arm has outstayed our patience.
func (g *Game) waited(since time.Time, wait time.Duration) bool {
	if g.busy {
		wait += armPatience
	}
	return g.now.Sub(since) >= wait
}

func (s *State) casualtyText(lost []*model) string {
	if len(lost) == 1 {
		return s.nameOf(lost[0]) + " is a casualty"
	}
	return s.namesOf(lost) + " are casualties"
}

func (g *Game) kill(lost []*model) {
	for _, m := range lost {
		u := g.unit(m.Unit)
		body := g.body(u)
		m.Fate, m.Away, m.Pinned, m.Kept = casualty, !m.tracked() || !g.inPlay(m), false, false
		u.emptySlot(m.seatOrPlace())
		body.Due = body.Due || g.Phase != deployment && g.ruleset().CallsCoherency(rules.AfterCasualty)
	}
}

// withdraw takes a unit off the table.
func (s *State) withdraw(u *unit, status string) {
	u.Status, u.Transport, u.Slots = status, "", nil
	for _, m := range s.members(u.ID, alive) {
		m.Fate, m.Away, m.Pinned, m.Kept = withdrawn, !m.tracked() || !s.inPlay(m), false, false
	}
	if s.Deploying == u.ID {
		s.Deploying = ""
	}
}

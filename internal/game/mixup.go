package game

import (
	"slices"

	"tapeless/internal/game/match"
	"tapeless/models"
)

// mixup is a group of models that may each be another.
type mixup struct {
	ID     string   `json:"id"`
	Models []string `json:"models"`

	serial int // the game's Serial when it was asked
}

func (s *State) doubtful(id string) bool {
	return find(s.Mixups, func(asked *mixup) bool { return slices.Contains(asked.Models, id) }) != nil
}

// matters reports whether it makes any difference which of the models is which.
func (s *State) matters(group []*model) bool {
	return slices.ContainsFunc(group, func(m *model) bool {
		u := s.unit(m.Unit)
		return m.Unit != group[0].Unit || len(group) > 1 && u != nil && u.Leader == m.ID && s.leaderMatters(u)
	})
}

// leaderMatters is false where the leader is picked for each move, known by its slot in a tray, or still only a guess.
func (s *State) leaderMatters(u *unit) bool {
	return s.usesLeaders() && u.Kind != models.Swarm && !u.Tray && (u.LeaderChosen || s.Phase != deployment)
}

func (g *Game) noteMixups(mixups [][]int) {
	for _, tracks := range mixups {
		group := filter(g.Models, func(m *model) bool {
			return m.tracked() && m.Fate == alive && !m.Pinned && slices.Contains(tracks, m.track)
		})
		g.untangle(group)
		g.askWhoIsWho(group)
	}
}

// untangle lets look-alike troopers of one unit have gone the shortest way, so that a guess cannot make a fault.
func (g *Game) untangle(group []*model) {
	for _, u := range filter(g.Units, func(u *unit) bool { return !u.Tray }) {
		troopers := without(group, func(m *model) bool { return m.Unit != u.ID || u.Leader == m.ID && g.usesLeaders() })
		if len(troopers) < 2 {
			continue
		}
		sights := make([]sight, len(troopers))
		for i, m := range troopers {
			sights[i] = m.sight
		}
		partners := match.Cheapest(len(troopers), len(troopers), func(i, j int) float64 {
			travel := float64(g.startOf(troopers[i]).Distance(sights[j].At.Point))
			return travel * travel
		})
		for i, j := range partners {
			if j != match.None {
				troopers[i].sight = sights[j]
			}
		}
	}
}

// startOf is where the model stood before its open move, or stands if it has made none.
func (s *State) startOf(m *model) place {
	if mv := s.moveOf(s.bodyOf(m).ID); mv != nil && mv.Open {
		if taken := find(mv.Steps, func(taken *step) bool { return taken.Model == m.ID }); taken != nil {
			return taken.From
		}
	}
	return m.Rest
}

// askWhoIsWho raises one question for the group, together with any that share a model with it.
func (g *Game) askWhoIsWho(group []*model) {
	if !g.matters(group) {
		return
	}
	for _, m := range group {
		g.christen(m)
	}
	ids := idsOf(group)
	overlaps := func(asked mixup) bool {
		return slices.ContainsFunc(group, func(m *model) bool { return slices.Contains(asked.Models, m.ID) })
	}
	for _, asked := range g.Mixups {
		if overlaps(asked) {
			if len(without(ids, func(id string) bool { return slices.Contains(asked.Models, id) })) == 0 {
				return
			}
			ids = with(ids, without(asked.Models, func(id string) bool { return slices.Contains(ids, id) })...)
		}
	}
	id := g.newID("q")
	g.Mixups = with(without(g.Mixups, overlaps), mixup{ID: id, Models: ids, serial: g.Serial})
	g.note(kindCamera, "Who is who among "+g.namesOf(group)+"?")
}

// exchange makes each of two models the one that the camera took for the other.
func (s *State) exchange(a, b *model) {
	a.sight, b.sight = b.sight, a.sight
	a.Placed, b.Placed = b.Placed, a.Placed
	a.Pinned, b.Pinned = b.Pinned, a.Pinned
	a.Terrain, b.Terrain = b.Terrain, a.Terrain
	a.Floor, b.Floor = b.Floor, a.Floor
	a.Seat, b.Seat = b.Seat, a.Seat
	for _, m := range []*model{a, b} {
		m.Kept, m.Away = m.Fate == alive && m.Unit != "" && !m.visible(), false
	}
	s.Mixups = without(s.Mixups, func(asked mixup) bool {
		return len(asked.Models) == 2 && slices.Contains(asked.Models, a.ID) && slices.Contains(asked.Models, b.ID)
	})
}

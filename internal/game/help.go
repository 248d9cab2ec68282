package game

import (
	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

func (g *Game) chooseUnit(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err == nil {
		g.choose(g.body(u), c.Chosen == nil || *c.Chosen)
	}
	return err
}

// choose makes u its side's one chosen unit, or stops it being that.
func (g *Game) choose(u *unit, chosen bool) {
	g.chosen = without(g.chosen, func(id string) bool {
		other := g.unit(id)
		return other == nil || other == u || chosen && other.Side == u.Side
	})
	if chosen {
		g.chosen = with(g.chosen, u.ID)
	}
}

func (g *Game) help() []view.Help {
	help := []view.Help{}
	for _, id := range g.chosen {
		if u := g.unit(id); u != nil && g.body(u) == u {
			help = append(help, view.Help{Unit: id, Areas: g.helpAreas(u)})
		}
	}
	return help
}

// helpAreas draws the limits of the unit's open or disputed move from where it set out, or else those of its next.
func (s *State) helpAreas(u *unit) []view.HelpArea {
	mv := s.moveOf(u.ID)
	if mv == nil || !mv.Open && !s.hasOpenCall(u.ID) {
		mv = &move{Unit: u.ID, Declared: u.Declared}
	}
	table, coming := s.hearing(mv)
	if len(mv.whole()) == 0 {
		table = s.table(nil)
	}
	guide, _ := rules.Advise(table, coming) // It fails only for a unit that is not in the game.
	areas := []view.HelpArea{}
	add := func(kind string, rings ...rules.Ring) {
		for _, ring := range rings {
			areas = append(areas, view.HelpArea{Kind: kind, Area: areaOf(ring)})
		}
	}
	if s.Phase == movement && guide.Advance != nil {
		add("enemy_far", guide.NoDouble...)
		add("enemy_near", guide.TooNear...)
		add("double", *guide.Double)
		add("advance", *guide.Advance)
	} else if s.Phase != deployment {
		add("engagement", s.engagementRings(u)...)
	}
	add("limit", guide.Limit...)
	add("keep_out", guide.KeepOut...)
	if circle := s.standing(u).Circle; circle != nil {
		add("command", *circle)
	}
	return areas
}

// engagementRings surround the enemies that the unit could reach in a charge.
func (s *State) engagementRings(u *unit) []rules.Ring {
	const longestCharge models.Inches = 14
	reach := s.ruleset().With(u.Overrides).Engagement
	if reach == 0 {
		return nil
	}
	company := s.company(u)
	var rings []rules.Ring
	for _, enemy := range filter(s.Models, func(m *model) bool { return s.fights(m) && s.unit(m.Unit).Side != u.Side }) {
		near := func(m **model) bool {
			return (*m).apparent().Distance(enemy.apparent()) <= longestCharge+enemy.base().Radius()
		}
		if find(company, near) != nil {
			rings = append(rings, ringAround(s.footprint(enemy), reach))
		}
	}
	return rings
}

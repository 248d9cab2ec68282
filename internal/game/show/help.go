package show

import (
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

func (s builder) help(chosen []string) []view.Help {
	help := []view.Help{}
	for _, id := range chosen {
		if u := s.Unit(id); u != nil && s.Body(u) == u {
			help = append(help, view.Help{Unit: id, Areas: s.helpAreas(u)})
		}
	}
	return help
}

// helpAreas draws the limits of the unit's open or disputed move from where it set out, or else those of its next.
func (s builder) helpAreas(u *state.Unit) []view.HelpArea {
	mv := s.MoveOf(u.ID)
	if mv == nil || !mv.Open && !s.HasOpenCall(u.ID) {
		mv = &state.Move{Unit: u.ID, Declared: u.Declared}
	}
	table, coming := judge.BeforeMove(s.State, mv)
	if len(mv.Whole()) == 0 {
		table = judge.Table(s.State, nil)
	}
	guide, _ := rules.Advise(table, coming) // It fails only for a unit that is not in the game.
	areas := []view.HelpArea{}
	add := func(kind string, rings ...rules.Ring) {
		for _, ring := range rings {
			areas = append(areas, view.HelpArea{Kind: kind, Area: areaOf(ring)})
		}
	}
	if s.PhaseNamed(s.StatedPhase()).HasMoves() && guide.Advance != nil {
		add("enemy_far", guide.NoDouble...)
		add("enemy_near", guide.TooNear...)
		add("double", *guide.Double)
		add("advance", *guide.Advance)
	} else if s.Phase != state.Deployment {
		add("engagement", s.engagementRings(u)...)
	}
	add("limit", guide.Limit...)
	add("keep_out", guide.KeepOut...)
	if circle := judge.Check(s.State, u).Circle; circle != nil {
		add("command", *circle)
	}
	return areas
}

// engagementRings surround the enemies that the unit could reach in a charge.
func (s builder) engagementRings(u *state.Unit) []rules.Ring {
	const longestCharge models.Inches = 14
	reach := s.Ruleset().With(u.Overrides).Engagement
	if reach == 0 {
		return nil
	}
	company := s.Pieces(s.Company(u))
	var rings []rules.Ring
	for _, enemy := range s.Pieces(list.Filter(s.Models, func(m *state.Model) bool { return s.AliveInPlay(m) && s.Unit(m.Unit).Side != u.Side })) {
		near := func(p *board.Piece) bool {
			return p.Apparent().Distance(enemy.Apparent()) <= longestCharge+enemy.Size().Radius()
		}
		if slices.ContainsFunc(company, near) {
			rings = append(rings, ringAround(s.Board.Footprint(enemy), reach))
		}
	}
	return rings
}

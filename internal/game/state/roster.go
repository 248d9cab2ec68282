package state

import (
	"cmp"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// usualLink stands in where a rule set has no link of any kind.
const usualLink models.Inches = 3

// tellBoard gives the board the units and the terrain as they now are.
func (s *State) tellBoard() {
	roster := board.Roster{Playing: s.Phase != Deployment}
	// Units may be moving if either the guessed phase or the stated one says so.
	moving := s.PhaseFor(rules.Moving)
	roster.Moving = roster.Playing && (!s.Follows(s.Phase, moving) || !s.Follows(s.StatedPhase(), moving))
	index := make(map[string]int, len(s.Units))
	for _, u := range list.Filter(s.Units, func(u *Unit) bool { return s.Body(u) == u }) {
		told := board.Unit{ID: u.ID, Link: s.Link(u), Move: u.Mv, Tray: u.Tray}
		if command := s.Settings.Ruleset.Command; command != nil && s.leaderMatters(u) {
			told.Leader, told.Command = u.Leader, command.DistancePerLd*models.Inches(u.Ld)
		}
		status := s.Status(u)
		roster.Reserves = roster.Reserves || status != OnTable && status != Destroyed
		index[u.ID], roster.Units = len(roster.Units), append(roster.Units, told)
	}
	statuses := map[Fate]board.Status{Alive: board.Living, Casualty: board.Dead, Withdrawn: board.Away}
	for i := range s.Models {
		m := &s.Models[i]
		told := &roster.Units[index[s.BodyOf(m).ID]]
		member := board.Member{ID: m.ID, Role: s.Role(m), Status: statuses[m.Fate]}
		if status := s.Unit(m.Unit).Status; m.Fate == Withdrawn && (status == Lifted || status == "" && s.Deploying != m.Unit) {
			member.Status = board.Scooped
		}
		told.Members = append(told.Members, member)
	}
	s.Board.Tell(roster, s.Terrain)
}

// Link is about the widest gap that a unit may leave between neighbours. u may be nil, for a unit with the usual profile.
func (s *State) Link(u *Unit) models.Inches {
	set, ld := s.Ruleset(), models.DefaultLd
	if u != nil {
		set, ld = set.With(u.Overrides), u.Ld
	}
	if set.Command != nil {
		return cmp.Or(set.Link, models.Inches(ld))
	}
	return cmp.Or(set.Link, set.LeaderRange, usualLink)
}

// Role is the same for two models if it makes no difference which is which.
func (s *State) Role(m *Model) string {
	if u := s.Unit(m.Unit); u.Leader == m.ID && s.leaderMatters(u) {
		return m.Unit + " leader"
	}
	return m.Unit
}

// leaderMatters is false where the leader is picked for each move, known by its slot in a tray, or still only a guess.
func (s *State) leaderMatters(u *Unit) bool {
	return s.UsesLeaders() && u.Kind != models.Swarm && !u.Tray && (u.LeaderChosen || s.Phase != Deployment)
}

// ListedSizes are the bases that the armies' lists state.
func (s *State) ListedSizes() (sizes []models.Base) {
	for _, u := range s.Units {
		if u.Base != nil {
			sizes = append(sizes, *u.Base)
		}
	}
	return sizes
}

package state

import (
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/rules"
)

// Tidy drops whatever refers to something that has gone, so that no other code need check, and tells the board.
func (s *State) Tidy() {
	for i := range s.Units {
		u := &s.Units[i]
		if host := s.Unit(u.AttachedTo); host == nil || host.AttachedTo != "" {
			u.AttachedTo = ""
		}
		if s.Unit(u.Transport) == nil {
			u.Transport = ""
		}
		status := s.Status(u)
		u.Reserved = status == InReserve || status == Waiting && s.Phase != Deployment
	}
	if s.Unit(s.Deploying) == nil {
		s.Deploying = ""
	}
	s.PutBack.Places = list.Without(s.PutBack.Places, func(place Step) bool { return s.Model(place.Model) == nil || s.Model(place.Model).Fate == Casualty })
	if s.Unit(s.PutBack.Unit) == nil || len(s.PutBack.Places) == 0 {
		s.PutBack = PutBack{}
	}
	s.tellBoard()
	for i := range s.Moves {
		s.tidyMove(&s.Moves[i])
	}
	s.Moves = list.Without(s.Moves, func(mv Move) bool { return len(mv.Steps)+len(mv.Earlier) == 0 })
	for i := range s.Mixups {
		s.Mixups[i].Models = list.Without(s.Mixups[i].Models, func(id string) bool { return s.Model(id) == nil || s.Model(id).Fate != Alive })
	}
	s.Mixups = list.Without(s.Mixups, func(asked Mixup) bool {
		return !slices.ContainsFunc(asked.Models, func(id string) bool { return s.Role(s.Model(id)) != s.Role(s.Model(asked.Models[0])) })
	})
	s.Newcomers = list.Without(s.Newcomers, func(n Newcomer) bool { return s.Board.Piece(n.ID) == nil || !s.IsLoose(s.Board.Piece(n.ID)) })
	s.Agreements = list.Without(s.Agreements, func(agreed Agreement) bool { return !s.holds(agreed) })
	s.Rings = list.Without(s.Rings, func(r Ring) bool { return !s.IsAlive(r.Model) })
	for _, call := range list.Filter(s.Calls, func(call *Call) bool { return call.Holds() && s.Unit(call.Unit) == nil }) {
		if call.Covers = nil; call.Status == CallOpen {
			call.Status = CallPast
		}
	}
}

// IsAlive reports whether a piece is on the table, and neither dead nor withdrawn.
func (s *State) IsAlive(id string) bool {
	if m := s.Model(id); m != nil {
		return m.Fate == Alive
	}
	p := s.Board.Piece(id)
	return p != nil && p.OnTable()
}

func (s *State) tidyMove(mv *Move) {
	var company []string
	if u := s.Unit(mv.Unit); u != nil && s.Body(u) == u {
		company = IDs(s.CompanyInPlay(u))
	}
	mv.Drop(func(taken Step) bool { return !slices.Contains(company, taken.Model) })
	// What opened it again was a casualty on its way off the table, or a mistake.
	mv.Open = mv.Open && len(mv.Steps) > 0
}

func (s *State) holds(agreed Agreement) bool {
	for i, id := range agreed.Models {
		if !s.IsAlive(id) || s.Board.Piece(id).Apparent().Distance(agreed.Places[i]) > board.Remeasured {
			return false
		}
	}
	return true
}

// Carry moves every place that the game remembers into a new calibration's coordinates.
func (s *State) Carry(motion match.Motion) {
	carried := func(taken Step) Step {
		taken.From = taken.From.Carried(motion)
		return taken
	}
	for i := range s.Models {
		s.Models[i].Rest = s.Models[i].Rest.Carried(motion)
	}
	for i := range s.Moves {
		s.Moves[i].Steps, s.Moves[i].Earlier = list.Map(s.Moves[i].Steps, carried), list.Map(s.Moves[i].Earlier, carried)
	}
	for i := range s.Objectives {
		s.Objectives[i].Point = motion.Apply(s.Objectives[i].Point)
	}
	s.PutBack.Places = list.Map(s.PutBack.Places, carried)
	s.Mission.Zones = list.Map(s.Mission.Zones, func(zone rules.DeploymentZone) rules.DeploymentZone {
		return rules.DeploymentZone{Side: zone.Side, Outline: list.Map(zone.Outline, motion.Apply)}
	})
	s.Terrain = s.Carried(motion)
}

package game

import (
	"slices"

	"tapeless/internal/game/view"
)

// tidy drops whatever refers to something that has gone, so that no other code need check.
func (s *State) tidy() {
	for i := range s.Units {
		u := &s.Units[i]
		if host := s.unit(u.AttachedTo); host == nil || host.AttachedTo != "" {
			u.AttachedTo = ""
		}
		if s.unit(u.Transport) == nil {
			u.Transport = ""
		}
	}
	if s.unit(s.Deploying) == nil {
		s.Deploying = ""
	}
	for i := range s.Moves {
		s.tidyMove(&s.Moves[i])
	}
	s.Moves = without(s.Moves, func(mv move) bool { return len(mv.Steps)+len(mv.Earlier) == 0 })
	for i := range s.Mixups {
		s.Mixups[i].Models = without(s.Mixups[i].Models, func(id string) bool {
			m := s.model(id)
			return m == nil || m.Fate == dismissed || m.Fate == withdrawn
		})
	}
	s.Mixups = without(s.Mixups, func(asked mixup) bool { return !s.matters(s.modelsOf(asked.Models)) })
	s.Agreements = without(s.Agreements, func(agreed agreement) bool { return !s.holds(agreed) })
	s.Rings = without(s.Rings, func(r ring) bool {
		m := s.model(r.Model)
		return m == nil || m.Fate != alive
	})
	for _, call := range filter(s.Calls, func(call *view.Call) bool { return call.Status == view.CallOpen }) {
		if s.unit(call.Unit) == nil {
			call.Status = view.CallPast
		}
	}
}

func (s *State) tidyMove(mv *move) {
	var company []string
	if u := s.unit(mv.Unit); u != nil && s.body(u) == u {
		company = idsOf(without(s.company(u), func(m *model) bool { return !s.inPlay(m) }))
	}
	outsider := func(taken step) bool { return !slices.Contains(company, taken.Model) }
	mv.Steps, mv.Earlier = without(mv.Steps, outsider), without(mv.Earlier, outsider)
}

// modelsOf returns those of the models that still exist.
func (s *State) modelsOf(ids []string) []*model {
	var group []*model
	for _, id := range ids {
		if m := s.model(id); m != nil {
			group = append(group, m)
		}
	}
	return group
}

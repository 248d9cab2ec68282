package game

import (
	"slices"

	"tapeless/models"
	"tapeless/rules"
)

func (s *State) ruleset() rules.Set { return s.Settings.Ruleset.With(s.Settings.Overrides) }

func (s *State) usesLeaders() bool {
	set := s.ruleset()
	return set.Command != nil || set.LeaderRange > 0
}

func (s *State) hasLeader(u *unit) bool {
	leader := s.model(u.Leader)
	return leader != nil && s.fights(leader)
}

// table is the game as the rules see it, with the models named in starts back where they set out from.
// Its units are in the same order as the game's.
func (s *State) table(starts map[string]step) rules.Table {
	table := rules.Table{Set: s.ruleset(), Units: make([]models.Unit, len(s.Units))}
	index := make(map[string]int, len(s.Units))
	for i := range s.Units {
		u := &s.Units[i]
		index[u.ID] = i
		table.Units[i] = models.Unit{
			ID: u.ID, Name: u.Name, Side: u.Side, Ld: u.Ld, Mv: u.Mv, Kind: u.Kind, Leader: u.Leader,
			Overrides: u.Overrides, Models: make([]models.Model, 0, u.Size),
		}
		if body := s.body(u); body != u {
			table.Units[i].AttachedTo = body.ID
		}
	}
	for _, m := range filter(s.Models, s.fights) {
		judged := models.Model{ID: m.ID, Name: s.nameOf(m), Footprint: s.evidence(m)}
		if start, moved := starts[m.ID]; moved && !start.Arrived {
			judged.Footprint = m.standing(start.From)
			judged.Unseen = start.Guessed
		}
		table.Units[index[m.Unit]].Models = append(table.Units[index[m.Unit]].Models, judged)
	}
	for _, marker := range s.Objectives {
		table.Objectives = append(table.Objectives, marker.judged())
	}
	for _, agreed := range s.Agreements {
		table.Agreed = append(table.Agreed, agreed.Models)
	}
	return table
}

// evidence is the model's footprint, counted as out of sight while nobody is sure that it is this model.
func (s *State) evidence(m *model) models.Footprint {
	footprint := s.footprint(m)
	footprint.Unseen = footprint.Unseen || s.doubtful(m.ID)
	return footprint
}

// tableOf is a table with only that unit on it, and its characters.
func (s *State) tableOf(u *unit) rules.Table {
	alone := *s
	alone.Units = without(s.Units, func(other unit) bool { return other.ID != u.ID && s.body(&other).ID != u.ID })
	alone.Models, alone.Objectives = nil, nil
	for _, m := range s.company(u) {
		alone.Models = append(alone.Models, *m)
	}
	return alone.table(nil)
}

// standing is the rules' report on one unit.
func (s *State) standing(u *unit) rules.UnitReport {
	reports := rules.Check(s.tableOf(u)).Units
	return *find(reports, func(report *rules.UnitReport) bool { return report.ID == u.ID })
}

// sequenced reports whether the move answers to the movement sequence.
func (s *State) sequenced(mv *move) bool {
	arriving := slices.ContainsFunc(mv.whole(), func(taken step) bool { return taken.Arrived })
	return s.Settings.Ruleset.Command != nil && s.Phase == movement && !arriving
}

// hearing returns the move, and the table as it was before it and before any that began later.
func (s *State) hearing(mv *move) (rules.Table, rules.Move) {
	starts := map[string]step{}
	began := slices.IndexFunc(s.Moves, func(other move) bool { return other.Unit == mv.Unit })
	for i := began + 1; began >= 0 && i < len(s.Moves); i++ {
		for _, taken := range s.Moves[i].whole() {
			starts[taken.Model] = taken
		}
	}
	said := mv.Declared
	judged := rules.Move{Unit: mv.Unit, Pace: said.Pace, Assault: said.Assault, Leader: said.Leader, Limit: said.Limit, KeepOut: said.KeepOut}
	for _, taken := range mv.whole() {
		starts[taken.Model] = taken
		judged.Steps = append(judged.Steps, rules.Step{Model: taken.Model, To: s.evidence(s.model(taken.Model))})
	}
	// Where the players could have picked a leader and did not, it is the model that went first.
	if judged.Leader == "" && len(judged.Steps) > 0 {
		judged.Leader = judged.Steps[0].Model
	}
	return s.table(starts), judged
}

// ruling judges a move as far as the phase asks: by the whole sequence, or only by the limits declared for it.
func (s *State) ruling(mv *move) rules.Ruling {
	ruling, err := rules.Referee(s.hearing(mv))
	if err != nil {
		// Tidy keeps a move to its unit's own models, which is all that the referee asks.
		return rules.Ruling{Verdict: rules.Close}
	}
	sequenced := s.sequenced(mv)
	ruling.Faults = slices.DeleteFunc(ruling.Faults, func(fault rules.Call) bool {
		declared := fault.Code == rules.OverLimit || fault.Code == rules.InsideKeepOut
		return !sequenced && !declared || mv.Agreed && fault.Verdict == rules.Close
	})
	return ruling
}

// newFaults counts the rules that the move surely broke and that have not been called.
func (s *State) newFaults(mv *move) int {
	return len(without(alarms(s.ruling(mv).Faults), func(faults []rules.Call) bool {
		return s.called(s.unit(mv.Unit), string(faults[0].Code))
	}))
}

// kindestLeader returns the model under which the move breaks the fewest rules, the earliest to move first.
func (s *State) kindestLeader(mv *move) string {
	const tried = 40
	var candidates []string
	for _, taken := range mv.whole() {
		candidates = append(candidates, taken.Model)
	}
	candidates = append(candidates, idsOf(s.members(mv.Unit, alive))...)
	trial, kindest, fewest := *mv, "", -1
	for _, id := range candidates[:min(tried, len(candidates))] {
		trial.Declared.Leader = id
		if faults := len(alarms(s.ruling(&trial).Faults)); fewest < 0 || faults < fewest {
			kindest, fewest = id, faults
		}
		if fewest == 0 {
			break
		}
	}
	return kindest
}

// alarms groups the faults that are beyond doubt by the rule that they break.
func alarms(faults []rules.Call) [][]rules.Call {
	var groups [][]rules.Call
	for _, fault := range faults {
		if !fault.Alarm() {
			continue
		}
		if group := find(groups, func(group *[]rules.Call) bool { return (*group)[0].Code == fault.Code }); group != nil {
			*group = append(*group, fault)
		} else {
			groups = append(groups, []rules.Call{fault})
		}
	}
	return groups
}

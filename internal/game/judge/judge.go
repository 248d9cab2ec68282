// Package judge puts a game's state before the rules. It changes nothing.
package judge

import (
	"cmp"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// Table is the game as the rules see it, with the models named in starts back where they set out from.
// Its units are in the same order as the game's.
func Table(s *state.State, starts map[string]state.Step) rules.Table {
	table := rules.Table{Set: s.Ruleset(), Units: make([]models.Unit, len(s.Units))}
	table.Terrain, table.Walls = s.Footprints()
	index := make(map[string]int, len(s.Units))
	for i := range s.Units {
		u := &s.Units[i]
		index[u.ID] = i
		table.Units[i] = models.Unit{
			ID: u.ID, Name: u.Name, Side: u.Side, Ld: u.Ld, Mv: u.Mv, Kind: u.Kind, Leader: u.Leader,
			Overrides: u.Overrides, Datasheet: u.Datasheet, Models: make([]models.Model, 0, u.Size),
		}
		if table.Set.Command == nil {
			table.Units[i].Mv = u.StatedMv()
		}
		if body := s.Body(u); body != u {
			table.Units[i].AttachedTo = body.ID
		}
	}
	for _, m := range list.Filter(s.Models, s.AliveInPlay) {
		judged := models.Model{ID: m.ID, Name: s.NameOf(m.ID), Footprint: evidence(s, m)}
		if start, moved := starts[m.ID]; moved && !start.Arrived {
			judged.Footprint = s.Piece(m).FootprintAt(start.From)
			judged.Unseen = start.Guessed
		}
		table.Units[index[m.Unit]].Models = append(table.Units[index[m.Unit]].Models, judged)
	}
	doubtWeakFaults(s, &table, starts != nil)
	table.Held = make(map[string]string, len(s.Objectives))
	for _, marker := range s.Objectives {
		table.Held[marker.ID] = marker.Held
		table.Objectives = append(table.Objectives, models.Objective{
			Name: marker.ID, Centre: marker.Point, Height: marker.Z, Error: marker.Error, Marker: marker.Marker, Range: marker.Range,
		})
	}
	for _, agreed := range s.Agreements {
		table.Agreed = append(table.Agreed, agreed.Models)
	}
	return table
}

// doubtWeakFaults counts the models that the camera barely sees as out of sight, where they could make a fault.
// Where their unit is in order with them, they are taken at their word.
func doubtWeakFaults(s *state.State, table *rules.Table, always bool) {
	weak := board.IDs(list.Filter(s.Board.Pieces, (*board.Piece).Weak))
	if len(weak) == 0 {
		return
	}
	for i := range table.Units {
		u := &table.Units[i]
		own := list.Filter(u.Models, func(m *models.Model) bool { return slices.Contains(weak, m.ID) })
		if len(own) > 0 && (always || isBroken(s, table.Set, *u)) {
			for _, m := range own {
				m.Unseen = true
			}
		}
	}
}

func isBroken(s *state.State, set rules.Set, u models.Unit) bool {
	u.Models = slices.Clone(u.Models)
	alone := rules.Table{Set: set, Units: []models.Unit{u}}
	return state.Recall(s.Memo, "weak "+u.ID, alone, func() bool { return rules.Check(alone).Units[0].Coherency == rules.Broken })
}

// evidence is the model's footprint, counted as out of sight while nobody is sure that it is this model.
func evidence(s *state.State, m *state.Model) models.Footprint {
	p := s.Piece(m)
	footprint := s.Board.Footprint(p)
	footprint.Unseen = footprint.Unseen || s.Board.Unsure(p) || s.Board.Missing(p) || slices.ContainsFunc(s.Mixups, func(asked state.Mixup) bool {
		return slices.Contains(asked.Models, m.ID) && crossesUnits(s, asked)
	})
	return footprint
}

// TableOf is a table with only that unit on it, and its characters.
func TableOf(s *state.State, u *state.Unit) rules.Table {
	alone := *s
	alone.Units = list.Without(s.Units, func(other state.Unit) bool { return other.ID != u.ID && s.Body(&other).ID != u.ID })
	alone.Models, alone.Objectives = nil, nil
	for _, m := range s.Company(u) {
		alone.Models = append(alone.Models, *m)
	}
	return Table(&alone, nil)
}

// CheckAll is the rules' report on the whole table.
func CheckAll(s *state.State) rules.Report {
	table := Table(s, nil)
	return state.Recall(s.Memo, "table", table, func() rules.Report { return rules.Check(table) })
}

// Check is the rules' report on one unit. It takes the whole table, so that a mend avoids the other bases.
func Check(s *state.State, u *state.Unit) rules.UnitReport {
	return *list.Find(CheckAll(s).Units, func(report *rules.UnitReport) bool { return report.ID == u.ID })
}

// Objectives says who holds each, with the latest steps of a move taken back if one is given.
func Objectives(s *state.State, without *state.Move) []rules.ObjectiveReport {
	if without == nil {
		return CheckAll(s).Objectives
	}
	starts := map[string]state.Step{}
	for _, taken := range without.Steps {
		starts[taken.Model] = taken
	}
	table := Table(s, starts)
	for i := range table.Units {
		table.Units[i].Models = list.Without(table.Units[i].Models, func(m models.Model) bool { return starts[m.ID].Arrived })
	}
	return rules.Check(table).Objectives
}

// Options are what a unit could do from where it stands.
func Options(s *state.State, u *state.Unit) rules.Options {
	table := Table(s, nil)
	if u.Reserved {
		list.Find(table.Units, func(own *models.Unit) bool { return own.ID == u.ID }).Status, table.Edge = models.InReserve, s.Board.Edge()
	}
	return state.Recall(s.Memo, "options "+u.ID, table, func() rules.Options {
		options, _ := rules.OptionsOf(table, u.ID) // It fails only for a unit that is not in the game.
		return options
	})
}

// BeforeMove returns the move, and the table as it was before it and before any that began later.
func BeforeMove(s *state.State, mv *state.Move) (rules.Table, rules.Move) {
	starts := map[string]state.Step{}
	began := slices.IndexFunc(s.Moves, func(other state.Move) bool { return other.Unit == mv.Unit })
	for i := began + 1; began >= 0 && i < len(s.Moves); i++ {
		for _, taken := range s.Moves[i].Whole() {
			starts[taken.Model] = taken
		}
	}
	said := mv.Declared
	judged := rules.Move{Unit: mv.Unit, Pace: said.Pace, Assault: said.Assault, Leader: said.Leader, Limit: said.Limit, KeepOut: said.KeepOut}
	if slices.Contains(s.Settings.Ruleset.Movement.Kinds(), said.Kind) {
		judged.Kind = said.Kind
	}
	if s.Settings.ManualTurns { // Otherwise the play may have left the phase behind.
		judged.During = s.PhaseNamed(cmp.Or(mv.Phase, s.StatedPhase())).For
	}
	for _, taken := range mv.Whole() {
		starts[taken.Model] = taken
		to := evidence(s, s.Model(taken.Model))
		to.Unseen = to.Unseen || s.Board.Piece(taken.Model).Weak()
		judged.Steps = append(judged.Steps, rules.Step{Model: taken.Model, To: to})
	}
	// Where the players could have picked a leader and did not, it is the model that went first.
	if judged.Leader == "" && len(judged.Steps) > 0 {
		judged.Leader = judged.Steps[0].Model
	}
	table := Table(s, starts)
	if table.Set.Movement != nil && state.Arrives(mv.Whole()) {
		arriving := list.Find(table.Units, func(u *models.Unit) bool { return u.ID == mv.Unit })
		if arriving.Status = models.Embarked; mv.FromReserve {
			arriving.Status = models.InReserve
		}
	}
	return table, judged
}

// Ruling judges a move as far as the phase asks: by the whole sequence, or only by its measured and declared limits.
func Ruling(s *state.State, mv *state.Move) rules.Ruling {
	table, move := BeforeMove(s, mv)
	ruling := state.Recall(s.Memo, "move "+mv.Unit, []any{table, move}, func() rules.Ruling {
		ruling, err := rules.Referee(table, move)
		if err != nil {
			// Tidy keeps a move to its unit's own models, which is all that the referee asks.
			return rules.Ruling{Verdict: rules.Close}
		}
		return ruling
	})
	ruling.Faults = slices.Clone(ruling.Faults)
	sequenced := s.Sequenced(mv)
	doubtLeadersFaults(s, s.Unit(mv.Unit), ruling.Faults)
	doubtArrival(s, s.Unit(mv.Unit), ruling.Faults)
	ruling.Faults = slices.DeleteFunc(ruling.Faults, func(fault rules.Call) bool {
		declared := state.FromDeclaration(fault.Code)
		measured := state.Measured(fault.Code) && s.Phase != state.Deployment && mv.Phase != state.Deployment
		return !sequenced && !declared && !measured || s.Unit(mv.Unit).Excused(fault.Code) || mv.Agreed && fault.Verdict == rules.Close
	})
	return ruling
}

// doubtLeadersFaults marks the faults that rest on the leader as unseen, until the players say who leads. It marks the
// leader's own move too while a squadmate is out of sight, since that one may be the leader.
func doubtLeadersFaults(s *state.State, u *state.Unit, faults []rules.Call) {
	disputed := Doubtful(s, u.Leader)
	hidden := slices.ContainsFunc(s.Pieces(s.CompanyInPlay(u)), (*board.Piece).Unseen)
	for _, fault := range list.Filter(faults, func(fault *rules.Call) bool { return RestsOnLeader(s, fault.Code) }) {
		fault.Unseen = fault.Unseen || disputed || hidden && fault.Model == u.Leader && fault.Code != rules.OutOfCoherency
	}
}

// doubtArrival marks a fault in an arrival as unseen unless the whole unit is plain to see, since the bases may be another's.
func doubtArrival(s *state.State, u *state.Unit, faults []rules.Call) {
	for _, fault := range list.Filter(faults, func(fault *rules.Call) bool { return fault.Code == rules.ArrivesTooNear }) {
		fault.Unseen = fault.Unseen || slices.ContainsFunc(s.Company(u), func(m *state.Model) bool { return evidence(s, m).Unseen })
	}
}

// NewFaults counts the rules that the move surely broke and that have not been called.
func NewFaults(s *state.State, mv *state.Move) int {
	return len(Uncalled(s, mv.Unit, Ruling(s, mv).Faults))
}

// BestLeader returns the model under which the move breaks the fewest rules, the earliest to move first.
func BestLeader(s *state.State, mv *state.Move) string {
	const tried = 40
	var candidates []string
	for _, taken := range mv.Whole() {
		candidates = append(candidates, taken.Model)
	}
	candidates = append(candidates, state.IDs(s.Members(mv.Unit, state.Alive))...)
	trial, best, fewest := *mv, "", -1
	for _, id := range candidates[:min(tried, len(candidates))] {
		trial.Declared.Leader = id
		if faults := len(Alarms(Ruling(s, &trial).Faults)); fewest < 0 || faults < fewest {
			best, fewest = id, faults
		}
		if fewest == 0 {
			break
		}
	}
	return best
}

// Alarms groups the faults that are beyond doubt by the rule that they break.
func Alarms(faults []rules.Call) [][]rules.Call {
	var groups [][]rules.Call
	for _, fault := range faults {
		if !fault.Alarm() {
			continue
		}
		if group := list.Find(groups, func(group *[]rules.Call) bool { return (*group)[0].Code == fault.Code }); group != nil {
			*group = append(*group, fault)
		} else {
			groups = append(groups, []rules.Call{fault})
		}
	}
	return groups
}

// RestsOnLeader reports whether a fault depends on which model leads.
func RestsOnLeader(s *state.State, code rules.Code) bool {
	return !state.Measured(code) && !state.FromDeclaration(code) && (code != rules.OutOfCoherency || s.Ruleset().LeaderRange > 0)
}

// Doubtful reports whether the players are being asked who a model is.
func Doubtful(s *state.State, id string) bool {
	return slices.ContainsFunc(s.Mixups, func(asked state.Mixup) bool { return slices.Contains(asked.Models, id) })
}

func crossesUnits(s *state.State, asked state.Mixup) bool {
	first := s.Model(asked.Models[0])
	return s.Ruleset().LeaderRange > 0 || slices.ContainsFunc(asked.Models, func(id string) bool {
		m := s.Model(id)
		return m == nil || first == nil || m.Unit != first.Unit
	})
}

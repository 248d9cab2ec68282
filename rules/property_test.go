package rules

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tapeless/models"
)

type dice struct{ *rand.Rand }

func (d dice) offset(most float64) models.Point {
	return models.Point{X: models.Inches(most * d.Float64())}.Turn(360 * d.Float64())
}

func (d dice) unit(name string, spacing float64) models.Unit {
	hull, _ := models.HullOf([]models.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {}, {X: 1, Y: 1}, {X: -1, Y: 1}})
	bases := []models.Base{inchBase, inchBase, inchBase, models.Round(32), models.Round(50), models.Oval(60, 35), models.Rect(50, 25), hull}
	unit := unitAt(name, make([]models.Inches, 2*(1+d.IntN(9)))...)
	unit.Ld = 1 + d.IntN(4)
	bound := models.Inches(d.IntN(2)) * 0.04
	unit.Models[0].Centre = d.offset(12)
	for i := range unit.Models {
		model := &unit.Models[i]
		model.Centre = unit.Models[d.IntN(max(1, i))].Centre.Add(d.offset(spacing))
		model.Base, model.AngleDeg, model.Error = bases[d.IntN(len(bases))], 360*d.Float64(), bound
	}
	return unit
}

func (d dice) move(unit models.Unit) Move {
	move := Move{Pace: []Pace{"", "", Advance, Double}[d.IntN(4)], Assault: []*bool{nil, nil, new(true)}[d.IntN(3)]}
	if d.IntN(4) == 0 {
		move.Limit, move.KeepOut = 7, 4
	}
	together := d.offset(13)
	for _, i := range d.Perm(len(unit.Models))[d.IntN(1+len(unit.Models)/3):] {
		to := unit.Models[i].Footprint
		to.Centre = to.Centre.Add(together).Add(d.offset(3))
		move.Steps = append(move.Steps, Step{unit.Models[i].ID, to})
	}
	return move
}

// forRandomTables tries a property on the same tables in every run. Half of them use the house rules.
func forRandomTables(t *testing.T, count int, property func(*testing.T, Table, dice)) {
	for seed := range count {
		d := dice{rand.New(rand.NewPCG(uint64(seed), 1))}
		set := []string{"command", builtinNames[seed/2%len(builtinNames)]}[seed%2]
		table := tableOf(set, d.unit("a", 3+6*d.Float64()), d.unit("e", 4))
		t.Run(fmt.Sprint(set, "/", seed), func(t *testing.T) { property(t, table, d) })
	}
}

// remade returns a table and a move with every footprint changed in one way.
func remade(table Table, move Move, change func(id string, f *models.Footprint)) (Table, Move) {
	table.Units, move.Steps = slices.Clone(table.Units), slices.Clone(move.Steps)
	for i := range table.Units {
		unit := &table.Units[i]
		unit.Models = slices.Clone(unit.Models)
		for j := range unit.Models {
			change(unit.Models[j].ID, &unit.Models[j].Footprint)
		}
	}
	for i := range move.Steps {
		change(move.Steps[i].Model, &move.Steps[i].To)
	}
	return table, move
}

// verdicts lists everything that is not OK on a table and in a move, under a name for each.
func verdicts(t *testing.T, table Table, move Move) map[string]Verdict {
	all := map[string]Verdict{}
	for _, unit := range Check(table).Units {
		all[unit.Name], all[unit.Name+" may move"] = unit.Coherency, unit.LeaderMayMove
		for _, model := range unit.Models {
			all[model.ID], all[model.ID+" command"] = model.Coherency, model.Command
		}
	}
	ruling := judge(t, table, move)
	all["move"] = ruling.Verdict
	for _, fault := range ruling.Faults {
		all[fmt.Sprint(fault.Code, " ", fault.Model)] = fault.Verdict
	}
	maps.DeleteFunc(all, func(_ string, verdict Verdict) bool { return verdict == OK || verdict == "" })
	return all
}

func TestVerdictsDoNotChangeWhenTheTableIsTurnedShiftedOrListedInAnotherOrder(t *testing.T) {
	forRandomTables(t, 150, func(t *testing.T, table Table, d dice) {
		move, angle, shift := d.move(table.Units[0]), 360*d.Float64(), d.offset(100)
		turned, turnedMove := remade(table, move, func(_ string, f *models.Footprint) {
			f.Centre, f.AngleDeg = f.Centre.Turn(angle).Add(shift), f.AngleDeg+angle
		})
		for _, unit := range turned.Units {
			d.Shuffle(len(unit.Models), func(i, j int) { unit.Models[i], unit.Models[j] = unit.Models[j], unit.Models[i] })
		}
		expect(t, "verdicts", verdicts(t, turned, turnedMove), verdicts(t, table, move))
	})
}

func TestMoreDoubtNeverMakesAnythingBroken(t *testing.T) {
	forRandomTables(t, 150, func(t *testing.T, table Table, d dice) {
		move := d.move(table.Units[0])
		before := verdicts(t, table, move)
		blurred, blurredMove := remade(table, move, func(_ string, f *models.Footprint) { f.Error += models.Inches(d.Float64() / 2) })
		for name, verdict := range verdicts(t, blurred, blurredMove) {
			if verdict == Broken && before[name] != Broken {
				t.Errorf("%s was %q and is now broken", name, before[name])
			}
		}
	})
}

func TestAnAlarmStandsWhereverAnUnseenModelReallyIs(t *testing.T) {
	forRandomTables(t, 150, func(t *testing.T, table Table, d dice) {
		own := table.Units[0].Models
		hidden := &own[d.IntN(len(own))]
		hidden.Unseen = true
		if !Check(table).Units[0].Alarm() {
			return
		}
		for _, beside := range slices.Clone(own) {
			hidden.Centre = beside.Centre.Add(d.offset(3))
			expect(t, "coherency", Check(table).Units[0].Coherency, Broken)
		}
	})
}

func TestASuggestedMendMendsCoherency(t *testing.T) {
	mends := 0
	forRandomTables(t, 200, func(t *testing.T, table Table, _ dice) {
		for _, call := range Check(table).Units[0].Calls {
			if call.Mend == nil {
				continue
			}
			mends++
			mended, _ := remade(table, Move{}, func(id string, f *models.Footprint) {
				if slices.Contains(call.Mend.Models, id) {
					f.Centre = f.Centre.Add(call.Mend.By)
				}
			})
			squad := &mended.squads()[0]
			i := squad.find(call.Model)
			compliance := squad.coherency().byModel[i]
			part := map[string]truth{"neighbours": compliance.neighbours, "spread": compliance.spread, "leader_range": compliance.leaderRange}[call.Part]
			if call.Part == "connected" {
				part = known(squad.coherency().possible.together(i, squad.find(call.Other)))
			}
			expect(t, call.Text, part.verdict(), OK)
		}
	})
	if mends < 100 {
		t.Errorf("only %d mends were tried", mends)
	}
}

func TestASuggestedMendMendsAMove(t *testing.T) {
	tried := map[Code]bool{}
	forRandomTables(t, 300, func(t *testing.T, table Table, d dice) {
		move := d.move(table.Units[0])
		for _, fault := range judge(t, table, move).Faults {
			at := slices.IndexFunc(move.Steps, func(step Step) bool { return step.Model == fault.Model })
			if fault.Mend == nil || fault.Code == OutOfCoherency {
				continue
			}
			tried[fault.Code] = true
			mended := move
			mended.Steps = slices.Clone(move.Steps)
			mended.Steps[at].To.Centre = fault.Mend.To
			// A shorter move may end elsewhere than in a fight, and so be of another kind with another limit.
			for _, still := range judge(t, table, mended).Faults {
				if still.Code == fault.Code && still.Model == fault.Model && still.Limit == fault.Limit {
					t.Errorf("after %q: %s", fault.Text, still.Text)
				}
			}
		}
	})
	expect(t, "kinds of fault tried", len(tried), 13)
}

func TestNoNearPairIsMissed(t *testing.T) {
	forRandomTables(t, 40, func(t *testing.T, table Table, d dice) {
		all, reach := slices.Concat(table.Units[0].Models, table.Units[1].Models), models.Inches(5*d.Float64())
		visits := map[[2]int]int{}
		eachNearPair(appendDiscs(nil, all), reach, func(i, j int) { visits[[2]int{i, j}]++ })
		for j := range all {
			for i := range j {
				if Measure(all[i].Footprint, all[j].Footprint).within(reach).now != fails {
					expect(t, "visits", visits[[2]int{i, j}], 1)
				}
			}
		}
	})
}

package rules

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tapeless/models"
)

// battle lays out two armies in units of ten, at the same density whatever their size.
// One unit in five is on ovals, and one in ten has a model that has strayed.
func battle(set string, size int) Table {
	d := dice{rand.New(rand.NewPCG(1, 1))}
	table := tableOf(set)
	perRow := int(math.Ceil(math.Sqrt(float64(size / 10))))
	for u := range size / 10 {
		unit := unitAt(fmt.Sprint("u", u, "m"), make([]models.Inches, 20)...)
		unit.Side = fmt.Sprint(u % 2)
		for i := range unit.Models {
			model := &unit.Models[i]
			slot := models.Point{X: models.Inches(u%perRow*12 + i%5*2), Y: models.Inches(u/perRow*9 + i/5*2)}
			model.Centre, model.Base, model.Error = slot.Add(d.offset(0.2)), models.Round(32), 0.02
			if u%5 == 4 {
				model.Base, model.AngleDeg = models.Oval(60, 35), 80+20*d.Float64()
				model.Centre.Y += models.Inches(i / 5)
			}
		}
		if u%10 == 0 {
			unit.Models[9].Centre.Y += 4.5
		}
		table.Units = append(table.Units, unit)
	}
	return table
}

func TestAWholeBattleHasOnlyItsStraysCalled(t *testing.T) {
	var called []string
	for _, unit := range Check(battle("command", 300)).Units {
		for _, call := range unit.Calls {
			called = append(called, call.Model)
		}
	}
	expect(t, "calls", called, "[u0m10 u10m10 u20m10]")
}

// BenchmarkCheck gives a full report, with links, engagement, calls and mends.
// The baseline only measures every pair of models once.
func BenchmarkCheck(b *testing.B) {
	for _, size := range []int{300, 3000} {
		for _, set := range []string{"command", "40k10"} {
			table := battle(set, size)
			b.Run(fmt.Sprintf("%s/%d", set, size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					Check(table)
				}
			})
		}
		var all []models.Model
		for _, unit := range battle("command", size).Units {
			all = append(all, unit.Models...)
		}
		b.Run(fmt.Sprintf("baseline-every-pair/%d", size), func(b *testing.B) {
			for b.Loop() {
				for i := range all {
					for j := range i {
						models.Gap(all[i].Footprint, all[j].Footprint)
					}
				}
			}
		})
	}
}

func TestEveryVerdictThatIsNotOKIsExplained(t *testing.T) {
	forRandomTables(t, 400, func(t *testing.T, table Table, d dice) {
		unit := &table.Units[0]
		unit.Kind = []models.Kind{models.Standard, models.Knights, models.Swarm}[d.IntN(3)]
		unit.Leader = fmt.Sprint("a", 1+d.IntN(len(unit.Models)+1))
		unit.Overrides = models.Overrides{Neighbours: new(d.IntN(4)), Connected: new(d.IntN(2) == 0), Vertical: new(models.Inches(5))}
		table.Agreed = [][2]string{{"a1", "a2"}}
		table, move := remade(table, d.move(*unit), func(_ string, f *models.Footprint) {
			f.Height, f.Unseen, f.Error = models.Inches(d.IntN(8)), d.IntN(10) == 0, models.Inches(d.IntN(3))/4
		})
		report, ruling := Check(table).Units[0], judge(t, table, move)
		expect(t, "coherency has a call", len(report.Calls) > 0, report.Coherency != OK)
		expect(t, "an alarm has a call that raises it", slices.ContainsFunc(report.Calls, Call.Alarm), report.Alarm())
		expect(t, "the move has a fault", len(ruling.Faults) > 0, ruling.Verdict != OK)
		expect(t, "an alarm has a fault that raises it", slices.ContainsFunc(ruling.Faults, Call.Alarm), ruling.Alarm())
		if text, err := json.Marshal([]any{report, ruling}); err != nil || strings.Contains(string(text), `"text":""`) {
			t.Errorf("%v: %s", err, text)
		}
	})
}

package rules

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tapeless/models"
)

// The tests stand their models on bases one inch across, so a gap is the distance between centres less 1.
var inchBase = models.Round(25.4)

// unitAt makes a unit at Ld 3 and Mv 6 from x, y pairs. Its models are name1, name2 and so on, and the first leads.
func unitAt(name string, places ...models.Inches) models.Unit {
	unit := models.Unit{Name: name, Side: name, Ld: 3, Mv: 6, Leader: name + "1"}
	for place := range slices.Chunk(places, 2) {
		unit.Models = append(unit.Models, models.Model{
			ID:        fmt.Sprint(name, len(unit.Models)+1),
			Footprint: models.Footprint{Centre: models.Point{X: place[0], Y: place[1]}, Base: inchBase},
		})
	}
	return unit
}

// line makes unit "a" in a row, with equal gaps.
func line(count int, gap models.Inches) models.Unit {
	var places []models.Inches
	for i := range count {
		places = append(places, models.Inches(i)*(gap+1), 0)
	}
	return unitAt("a", places...)
}

func withError(unit models.Unit, bound models.Inches) models.Unit {
	unit.Models = slices.Clone(unit.Models)
	for i := range unit.Models {
		unit.Models[i].Error = bound
	}
	return unit
}

func tableOf(set string, units ...models.Unit) Table {
	found, err := Named(set)
	if err != nil {
		panic(err)
	}
	return Table{Set: found, Units: units}
}

func checkOf(set string, units ...models.Unit) UnitReport {
	return Check(tableOf(set, units...)).Units[0]
}

func step(id string, x, y models.Inches) Step {
	return Step{id, models.Footprint{Centre: models.Point{X: x, Y: y}}}
}

// march moves every model of a unit along x, in order.
func march(unit models.Unit, by models.Inches) []Step {
	var steps []Step
	for _, model := range unit.Models {
		model.Centre.X += by
		steps = append(steps, Step{model.ID, model.Footprint})
	}
	return steps
}

func judge(t *testing.T, table Table, move Move) Ruling {
	t.Helper()
	move.Unit = table.Units[0].Key()
	ruling, err := Referee(table, move)
	if err != nil {
		t.Fatal(err)
	}
	return ruling
}

// faultsOf writes each fault as "code model", with "close" and "unseen" added where they apply.
func faultsOf(ruling Ruling) []string {
	var faults []string
	for _, fault := range ruling.Faults {
		text := fmt.Sprint(fault.Code, " ", fault.Model)
		if fault.Verdict == Close {
			text += " close"
		}
		if fault.Unseen {
			text += " unseen"
		}
		faults = append(faults, text)
	}
	return faults
}

func expectFaults(t *testing.T, ruling Ruling, want ...string) {
	t.Helper()
	expect(t, "faults", faultsOf(ruling), want)
}

// expect compares two values as they print.
func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectLength(t *testing.T, what string, got, want models.Inches) {
	t.Helper()
	if !(math.Abs(float64(got-want)) < 1e-3) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func coherencies(unit UnitReport) (verdicts []Verdict) {
	for _, model := range unit.Models {
		verdicts = append(verdicts, model.Coherency)
	}
	return verdicts
}

func commands(unit UnitReport) (verdicts []Verdict) {
	for _, model := range unit.Models {
		verdicts = append(verdicts, model.Command)
	}
	return verdicts
}

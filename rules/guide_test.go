package rules

import (
	"testing"

	"tapeless/models"
)

func TestTheGuideShowsTheLeadersReachAndTheEnemiesThatMatter(t *testing.T) {
	table := tableOf("command", trio(), unitAt("e", 13, 0, 20, 0, 60, 0))
	guide, err := Advise(table, Move{Unit: "a", KeepOut: 9})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "ranges", []any{guide.Advance.Range, guide.Double.Range, guide.Command.Range}, "[6 12 6]")
	expect(t, "verdicts", []Verdict{guide.LeaderMayMove, guide.MayDouble}, "[ok broken]")
	expect(t, "zones", []int{len(guide.TooNear), len(guide.NoDouble), len(guide.KeepOut), len(guide.Limit), len(guide.Leaders)}, "[1 2 3 0 0]")
}

func TestASwarmIsShownWhichOfItsModelsCouldLead(t *testing.T) {
	swarm := line(5, 3)
	swarm.Kind = models.Swarm
	guide, err := Advise(tableOf("command", swarm), Move{Unit: "a", Leader: "a2"})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "leaders", guide.Leaders, "[{a1 broken false} {a2 ok false} {a3 ok false} {a4 ok false} {a5 broken false}]")
	expect(t, "in command of the pick", guide.InCommand, "[{a1 ok false} {a2 ok false} {a3 ok false} {a4 broken false} {a5 broken false}]")
}

func TestARingsOutlineKeepsItsRangeFromAnyBase(t *testing.T) {
	for _, base := range []models.Base{inchBase, models.Oval(170, 109), models.Rect(150, 50)} {
		model := models.Model{Footprint: models.Footprint{Centre: models.Point{X: 4, Y: 9}, Base: base, AngleDeg: 30}}
		for _, point := range ringAround(model, 2).Outline(24) {
			expectLength(t, base.String(), models.Gap(model.Footprint, models.Footprint{Centre: point}), 2)
		}
	}
}

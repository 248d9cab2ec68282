package rules

import (
	"testing"

	"tapeless/models"
)

func TestCoherencyInEachGame(t *testing.T) {
	twoPairs := unitAt("a", 0, 0, 1.4, 0, 20, 0, 21.4, 0)
	for _, c := range []struct {
		set, rule string
		unit      models.Unit
		want      Verdict
	}{
		{"command", "a lone model is coherent", line(1, 0), OK},
		{"command", "the limit is included", line(3, 3), OK},
		{"command", "a hair more is not", line(3, 3.00001), Broken},
		{"command", "two separate pairs are coherent", twoPairs, OK},
		{"40k9", "five need one neighbour", line(5, 2), OK},
		{"40k9", "six need two", line(6, 2), Broken},
		{"40k10", "six need one", line(6, 2), OK},
		{"40k10", "seven need two", line(7, 2), Broken},
		{"40k10", "seven in a tight line have two", line(7, 0.5), OK},
		{"40k10", "a unit is one group", twoPairs, Broken},
		{"40k11", "nine inches from end to end", line(6, 1), OK},
		{"40k11", "and no more", line(6, 1.01), Broken},
		{"aos4", "half an inch", line(6, 0.5), OK},
		{"aos4", "and no more", line(2, 0.51), Broken},
		{"aos4", "seven need two", line(7, 0.5), Broken},
		{"heresy", "a long line is legal", line(20, 2), OK},
		{"heresy", "two pairs are not", twoPairs, Broken},
		{"grimdark", "an inch each and nine in all", line(6, 1), OK},
		{"grimdark", "eleven in all", line(7, 1), Broken},
		{"bolt-action", "an inch", line(9, 1), OK},
		{"bolt-action", "and no more", line(2, 1.1), Broken},
		{"legion", "three from the leader, however far from each other", unitAt("a", 0, 0, 4, 0, -4, 0), OK},
		{"legion", "a chain does not help", line(3, 2), Broken},
	} {
		expect(t, c.set+": "+c.rule, checkOf(c.set, c.unit).Coherency, c.want)
	}
}

func TestAUnitMayOverrideItsRuleSet(t *testing.T) {
	cavalry := line(3, 2)
	cavalry.Overrides.Link = new(models.Inches(2))
	expect(t, "a wider link", checkOf("aos4", cavalry).Coherency, OK)
	split := unitAt("a", 0, 0, 2, 0, 20, 0, 22, 0, 24, 0)
	split.Overrides.Connected = new(true)
	expect(t, "one group, with the blame on the smaller", coherencies(checkOf("command", split)), "[broken broken ok ok ok]")
	troopers := line(2, 2)
	troopers.Overrides.Connected = new(true)
	expect(t, "one group, in a game without links", checkOf("legion", troopers).Coherency, OK)
}

func TestAnAttachedCharacterCountsAsAModelOfItsUnit(t *testing.T) {
	captain := unitAt("c", -3, 0)
	captain.Side, captain.AttachedTo = "a", "a"
	table := tableOf("40k10", line(6, 2), captain)
	report := Check(table)
	expect(t, "seven in a line", coherencies(report.Units[0]), "[ok ok ok ok ok broken broken]")
	expect(t, "the captain's own entry", []any{report.Units[1].Coherency, len(report.Units[1].Models)}, "[broken 0]")
	table.Units[0].Status = models.Destroyed
	expect(t, "once his unit is gone", coherencies(Check(table).Units[1]), "[ok]")
}

func TestHeightCountsOnlyWhereTheGameHasAVerticalAllowance(t *testing.T) {
	unit := line(2, 1)
	unit.Models[1].Height = 5
	expect(t, "five inches up", checkOf("40k10", unit).Coherency, OK)
	unit.Models[1].Height = 6
	expect(t, "six inches up", checkOf("40k10", unit).Calls[0].Text, "a1 is 6 in below a2; the limit for a link is 5.")
	expect(t, "in the house rules", checkOf("command", unit).Coherency, OK)
}

func TestAVerdictIsCloseUnlessItHoldsOrFailsOverTheWholeError(t *testing.T) {
	for gap, want := range map[models.Inches]Verdict{2.9: OK, 2.91: Close, 3.1: Close, 3.11: Broken} {
		expect(t, "coherency", checkOf("command", withError(line(2, gap), 0.05)).Coherency, want)
	}
	bridged := withError(unitAt("a", 0, 0, 2, 0, 4, 0, 7, 0, 9, 0), 0.05)
	report := checkOf("40k10", bridged)
	expect(t, "a group that hangs on a doubtful link", coherencies(report), "[ok ok ok close close]")
	expect(t, "calls", len(report.Calls), 1)
}

func TestPlayersMaySettleACloseCallButNotABrokenOne(t *testing.T) {
	for gap, want := range map[models.Inches]Verdict{3.05: OK, 3.5: Broken} {
		table := tableOf("command", withError(line(2, gap), 0.05))
		table.Agreed = [][2]string{{"a2", "a1"}}
		expect(t, "coherency", Check(table).Units[0].Coherency, want)
	}
}

func TestAVerdictThatDependsOnAnUnseenModelSaysSoAndRaisesNoAlarm(t *testing.T) {
	unit := unitAt("a", 0, 0, 2, 0, 4, 0, 20, 0)
	expect(t, "with all in sight", checkOf("command", unit).Alarm(), true)
	unit.Models[3].Unseen = true
	report := checkOf("command", unit)
	expect(t, "as last seen", []any{report.Coherency, report.Unseen, report.Alarm(), report.Calls[0].Alarm()}, "[broken true false false]")
	expect(t, "verdicts that stand without it", []bool{report.Models[0].Unseen, report.LeaderMayMoveUnseen}, "[false false]")
	expect(t, "its own command", report.Models[3].CommandUnseen, true)

	legion := unitAt("a", 0, 0, 2, 0, 20, 0)
	legion.Models[1].Unseen = true
	expect(t, "a fault that no hidden model could mend", checkOf("legion", legion).Alarm(), true)
}

func TestModelsOutOfPlayAndUnitsOffTheTableBreakNoRule(t *testing.T) {
	table := tableOf("40k10", unitAt("a", 1, 1, 3, 1, 25, 25, 40, 1), unitAt("r", 1, 2, 20, 9))
	table.Units[1].Status = models.InReserve
	table.Edge = models.Polygon{{}, {X: 30}, {X: 30, Y: 30}, {Y: 30}}
	table.OutOfPlay = []models.Zone{{Outline: models.Polygon{{X: 20, Y: 20}, {X: 30, Y: 20}, {X: 25, Y: 30}}}}
	report := Check(table)
	expect(t, "on the table", []any{report.Units[0].Coherency, report.Units[0].OutOfPlay, report.Units[0].Engaged}, "[ok [a3 a4] no]")
	expect(t, "in reserve", []any{report.Units[1].Coherency, len(report.Units[1].Models)}, "[ok 0]")
}

func TestLinksAreTheFewWorthDrawing(t *testing.T) {
	var drawn []string
	for _, link := range checkOf("command", unitAt("a", 0, 0, 1.5, 0, 3.1, 0, 9, 0)).Links {
		drawn = append(drawn, link.A+link.B+" "+string(link.Verdict))
	}
	expect(t, "links", drawn, "[a1a2 ok a2a3 ok a4a3 broken]")
}

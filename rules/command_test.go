package rules

import (
	"testing"

	"tapeless/models"
)

// crowd puts troopers on 25 mm bases in two rings, the outer with its rim on the edge of command at Ld 3.
func crowd(troopers int) models.Unit {
	unit := unitAt("a", make([]models.Inches, 2*(troopers+1))...)
	unit.Models[0].Base = models.Round(40)
	for i := range troopers {
		radius := 6 + models.Millimetres(25).Inches() - models.Inches(3*(i%2))
		unit.Models[i+1].Base = models.Round(25)
		unit.Models[i+1].Centre = models.Point{X: radius}.Turn(360 * float64(i) / float64(troopers))
	}
	return unit
}

func TestTwentyInfantryStandWithinSixInchesOfALargeLeaderWithRoomForTenMore(t *testing.T) {
	for _, troopers := range []int{20, 30} {
		report := checkOf("command", crowd(troopers))
		expect(t, "coherency", report.Coherency, OK)
		expect(t, "in command", report.InCommand, troopers+1)
	}
}

func TestThreeModelsMayStandTenInchesOutAtLdFiveAndSixAtLdThree(t *testing.T) {
	for ld, reach := range map[int]models.Inches{5: 10, 3: 6} {
		unit := unitAt("a", 0, 0, (reach+1)/2, 0, reach+1, 0)
		unit.Ld = ld
		report := checkOf("command", unit)
		expect(t, "coherency at the limit", report.Coherency, OK)
		expect(t, "command at the limit", commands(report), "[ok ok ok]")
		unit.Models[2].Centre.X += 0.00001
		expect(t, "command past it", commands(checkOf("command", unit)), "[ok ok broken]")
	}
}

func TestASwarmOfTwentyKeepsWithinThreeOfAFriendAndSixOfItsLeader(t *testing.T) {
	swarm := crowd(19)
	swarm.Kind = models.Swarm
	expect(t, "in command", checkOf("command", swarm).InCommand, 20)
	swarm.Models[1].Centre.X += 4
	stray := checkOf("command", swarm).Models[1]
	expect(t, "the stray", []Verdict{stray.Coherency, stray.Command}, "[broken broken]")
}

func TestCommandIsMeasuredFromInsideALargeLeadersRim(t *testing.T) {
	unit := unitAt("a", 0, 0, 4.5, 0, 7.4, 0)
	unit.Models[0].Base = models.Round(50.8)
	report := checkOf("command", unit)
	expect(t, "command", commands(report), "[ok ok broken]")
	expect(t, "coherency, which uses her real base", report.Coherency, OK)
	expect(t, "the circle", []any{report.Circle.Base, report.Circle.Range}, "[25.4mm 6]")

	unit.Overrides.LeaderRim = new(models.RimOutside)
	expect(t, "from her real rim", commands(checkOf("command", unit)), "[ok ok ok]")
}

func TestAnOvalLeaderIsOnlyAsWideAsHerShortAxis(t *testing.T) {
	unit := unitAt("a", 0, 0, 4, 0, 7.9, 0)
	unit.Models[0].Base = models.Oval(76.2, 25.4)
	expect(t, "no wider than her troops", commands(checkOf("command", unit)), "[ok ok ok]")
	unit.Models[0].Base = models.Oval(76.2, 26)
	expect(t, "wider", commands(checkOf("command", unit)), "[ok ok broken]")
}

func TestTheLeaderMayMoveWithHalfInCommandCountingHerself(t *testing.T) {
	expect(t, "two of four", checkOf("command", unitAt("a", 0, 0, 2, 0, 20, 0, 22, 0)).LeaderMayMove, OK)
	report := checkOf("command", unitAt("a", 0, 0, 2, 0, 20, 0, 22, 0, 24, 0))
	expect(t, "two of five", report.LeaderMayMove, Broken)
	expect(t, "being out of command is no foul", report.Alarm(), false)
	expect(t, "one and a doubtful one of three", checkOf("command", withError(unitAt("a", 0, 0, 7, 0, 9, 0), 0.1)).LeaderMayMove, Close)
}

func TestWithoutItsLeaderOnlyAStandardUnitCannotFightBack(t *testing.T) {
	for kind, may := range map[models.Kind]bool{models.Standard: false, models.Grun: true, models.Knights: true, models.Swarm: true} {
		unit := line(3, 1)
		unit.Kind, unit.Leader = kind, ""
		report := checkOf("command", unit)
		expect(t, string(kind), []bool{report.MayCounterAttack, report.MayConsolidate}, []bool{may, may})
		expect(t, string(kind)+" needs a leader", report.NeedsLeader, kind != models.Swarm)
		expect(t, string(kind)+" may move", report.LeaderMayMove == OK, kind == models.Swarm)
	}
}

func TestOtherGamesHaveNoCommand(t *testing.T) {
	report := checkOf("40k10", line(2, 1))
	expect(t, "command", []Verdict{report.LeaderMayMove, report.Models[0].Command}, []Verdict{"", ""})
}

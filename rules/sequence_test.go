package rules

import (
	"testing"

	"tapeless/models"
)

// trio stands abreast at x = 0, with its leader in the middle.
func trio() models.Unit { return unitAt("a", 0, 0, 0, 2, 0, -2) }

func TestStep1AUnitWithoutItsLeaderMayNotMove(t *testing.T) {
	for _, kind := range []models.Kind{models.Standard, models.Grun} {
		unit := trio()
		unit.Kind, unit.Leader = kind, ""
		move := Move{Leader: "a1", Steps: []Step{step("a1", 30, 0), step("a2", 0, 2), step("a3", 1, -2)}}
		expectFaults(t, judge(t, tableOf("command", unit), move), "leader_dead a1", "leader_dead a3")
	}
}

func TestStep1KnightsSwapTheirFallenLeaderWithATrooper(t *testing.T) {
	unit := trio()
	unit.Kind = models.Knights
	expect(t, "while she lives", judge(t, tableOf("command", unit), Move{Leader: "a2"}).Leader, "a1")
	unit.Leader = ""
	expectFaults(t, judge(t, tableOf("command", unit), Move{Leader: "a2", Steps: march(unit, 6)}))
	expectFaults(t, judge(t, tableOf("command", unit), Move{Steps: march(unit, 6)[:1]}), "leader_dead a1")
}

func TestStep1ASwarmMaySlingshotAndNeverLacksALeader(t *testing.T) {
	swarm := line(3, 2)
	swarm.Kind = models.Swarm
	slingshot := []Step{step("a3", 12, 0), step("a1", 15, 0), step("a2", 18, 0)}
	expectFaults(t, judge(t, tableOf("command", swarm), Move{Leader: "a3", Steps: slingshot}))
	expectFaults(t, judge(t, tableOf("command", swarm), Move{Steps: slingshot}), "leader_too_far a1")
	swarm.Leader = ""
	expect(t, "with no pick", judge(t, tableOf("command", swarm), Move{Steps: slingshot}).Leader, "a3")
}

func TestStep3WithUnderHalfInCommandOnlyTheOthersMayMove(t *testing.T) {
	table := tableOf("command", unitAt("a", 0, 0, 2, 0, -10, 0, -12, 0, -14, 0))
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a1", 0, 1)}}), "too_few_in_command a1")
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a3", -4, 0), step("a4", -6, 0)}}))
}

func TestStep4TheLeadersMove(t *testing.T) {
	yes, no := new(true), new(false)
	for _, c := range []struct {
		rule         string
		by, enemyGap models.Inches
		move         Move
		want         string
	}{
		{"her Move is an advance", 6, 30, Move{}, "advance 0 false []"},
		{"more is at the double", 6.01, 30, Move{}, "double -1 false []"},
		{"twice is the most", 12, 30, Move{}, "double -1 false []"},
		{"and no more", 12.01, 30, Move{}, "double -1 false [leader_too_far a1]"},
		{"a declared advance binds her", 7, 30, Move{Pace: Advance}, "advance 0 false [leader_too_far a1]"},
		{"a declared double costs Evasion however short", 1, 30, Move{Pace: Double}, "double -1 false []"},
		{"exactly 2 in from an enemy is legal", 6, 8, Move{}, "advance 0 false []"},
		{"nearer is not", 6, 7.99, Move{}, "advance 0 false [too_near_enemy a1]"},
		{"no double from 12 in, even away", -7, 12, Move{}, "double -1 false [double_near_enemy a1]"},
		{"the 12 in are measured where she starts", 9, 12.01, Move{}, "double -1 false []"},
		{"every fault is given", 9, 10, Move{Pace: Double}, "double -1 false [too_near_enemy a1 double_near_enemy a1]"},
		{"contact is an assault", 9, 9.05, Move{}, "double -1 true []"},
		{"unless it is declared not to be", 6, 6, Move{Assault: no}, "advance 0 false [too_near_enemy a1]"},
		{"a short assault has one fault", 9, 10, Move{Assault: yes}, "double -1 true [assault_short a1]"},
		{"a leader who stays has none", 0, 1, Move{Pace: Double, Assault: yes}, "double -1 true []"},
		{"standing in contact is no assault", 0, 0, Move{}, "advance 0 false []"},
	} {
		c.move.Steps = march(trio(), c.by)
		ruling := judge(t, tableOf("command", trio(), unitAt("e", c.enemyGap+1, 0)), c.move)
		expect(t, c.rule, []any{ruling.Pace, ruling.Evasion, ruling.Assault, faultsOf(ruling)}, "["+c.want+"]")
	}
}

func TestStep5AModelInCommandStaysPutOrEndsInCommand(t *testing.T) {
	table := tableOf("command", unitAt("a", 0, 0, -7, 0, -5, 0))
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a1", 6, 0), step("a2", 13, 0), step("a3", 10, 0)}}))
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a1", 6, 0), step("a2", 13.1, 0), step("a3", 10, 0)}}), "left_command a2")

	rearguard := tableOf("command", unitAt("a", 0, 0, 2, 0, -5, 0, -7, 0))
	expectFaults(t, judge(t, rearguard, Move{Steps: []Step{step("a1", 6, 0), step("a3", -5, 0)}}))
}

func TestStep6FallsOnlyOnModelsThatWereInCommand(t *testing.T) {
	unit := unitAt("a", 0, 0, 0, 2, -3, 0, -20, 0)
	expectFaults(t, judge(t, tableOf("command", unit), Move{Steps: march(unit, 6)[:2]}), "out_of_coherency a3")
	withStraggler := append(march(unit, 6)[:2], step("a4", -6, 0))
	expectFaults(t, judge(t, tableOf("command", unit), Move{Steps: withStraggler}))
}

func TestDoubtCarriesThroughTheLeadersMove(t *testing.T) {
	unit := withError(trio(), 0.05)
	ruling := judge(t, tableOf("command", unit, unitAt("e", 11, 0)), Move{Steps: march(unit, 6.05)})
	expect(t, "perhaps at the double", []any{ruling.Verdict, ruling.Pace, ruling.PaceClose, ruling.Alarm()}, "[close advance true false]")
	expectFaults(t, ruling, "double_near_enemy a1 close")
	expectFaults(t, judge(t, tableOf("command", unit), Move{Steps: march(unit, 12.05)}), "leader_too_far a1 close")
	expectFaults(t, judge(t, tableOf("command", unit, unitAt("e", 8, 0)), Move{Steps: march(unit, 5)}), "too_near_enemy a1 close")
	expectFaults(t, judge(t, tableOf("command", unit, unitAt("e", 6.1, 0)), Move{Assault: new(true), Steps: march(unit, 5)}))
}

func TestAFaultThatRestsOnAnUnseenModelRaisesNoAlarm(t *testing.T) {
	enemy := unitAt("e", 8, 0)
	enemy.Models[0].Unseen = true
	ruling := judge(t, tableOf("command", trio(), enemy), Move{Steps: march(trio(), 6)})
	expectFaults(t, ruling, "too_near_enemy a1 unseen")
	expect(t, "alarm", ruling.Alarm(), false)
	ruling = judge(t, tableOf("command", trio(), enemy), Move{Pace: Advance, Steps: march(trio(), 6.5)})
	expect(t, "with a fault in plain sight too", ruling.Alarm(), true)
}

package rules

import (
	"testing"

	"tapeless/models"
)

// laggards has three in command and two stragglers, a4 and a5, behind them.
func laggards() models.Unit { return unitAt("a", 0, 0, 0, 2, 0, -2, -12, 0, -30, 0) }

func TestStep7Stragglers(t *testing.T) {
	veering := func(degrees float64) Step {
		end := models.Point{X: 6}.Turn(degrees)
		return step("a4", end.X-12, end.Y)
	}
	first := step("a4", -6, 0)
	for _, c := range []struct {
		rule string
		move Move
		want []string
	}{
		{"they may stay put", Move{}, nil},
		{"15° is straight", Move{Steps: []Step{veering(-15)}}, nil},
		{"16° is not", Move{Steps: []Step{veering(16)}}, []string{"straggler_not_straight a4"}},
		{"the first goes at least its Move", Move{Steps: []Step{step("a4", -6.1, 0)}}, []string{"straggler_short a4"}},
		{"twice that at the double", Move{Pace: Double, Steps: []Step{first}}, []string{"straggler_short a4"}},
		{"unless it reaches the leader", Move{Pace: Double, Steps: []Step{step("a4", -4, 0)}}, nil},
		{"the first has no upper limit", Move{Steps: []Step{step("a5", -2, 0)}}, nil},
		{"one that stays put is not the first", Move{Steps: []Step{step("a5", -30, 0), veering(40)}}, []string{"straggler_not_straight a4"}},
		{"a later one may go as far as it must", Move{Steps: []Step{first, step("a5", -10, 0)}}, nil},
		{"and a quarter inch more", Move{Steps: []Step{first, step("a5", -9.75, 0)}}, nil},
		{"but no further", Move{Steps: []Step{first, step("a5", -9.7, 0)}}, []string{"straggler_too_far a5"}},
		{"it must rejoin", Move{Steps: []Step{first, step("a5", -24, 0)}}, []string{"straggler_adrift a5"}},
		{"a model that has not moved does not count", Move{Steps: []Step{step("a5", -24, 0), step("a4", -4, 0)}}, []string{"straggler_adrift a4"}},
	} {
		expect(t, c.rule, faultsOf(judge(t, tableOf("command", laggards()), c.move)), c.want)
	}
}

func TestALaterStragglerThatIsAlreadyNearMayGoItsMove(t *testing.T) {
	table := tableOf("command", unitAt("a", 0, 0, 0, 2, 0, -2, -12, 0, -14, 0))
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a4", -6, 0), step("a5", -8, 0)}}))
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a4", -6, 0), step("a5", -7.9, 0)}}), "straggler_too_far a5")
}

func TestAModelThatMayHaveBeenInCommandIsNeverSurelyAtFaultAsAStraggler(t *testing.T) {
	table := tableOf("command", withError(unitAt("a", 0, 0, -3.5, 0, -7, 0), 0.05))
	expectFaults(t, judge(t, table, Move{Steps: []Step{step("a3", -5, 2)}}), "straggler_not_straight a3 close", "straggler_short a3 close")
}

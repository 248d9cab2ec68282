package game_test

import (
	"fmt"
	"strings"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// strayed is a 40k game in which Guard 5 has ended a move 5 in from its squad.
func strayed(t *testing.T) *club {
	c := tight(t)
	c.do(`{"type": "settings", "ruleset": "40k10"}`)
	c.move(4, 0, 5)
	c.done()
	c.expectCalls("out_of_coherency:open")
	return c
}

func (c *club) lastCall() view.Call {
	calls := c.view().Calls
	return calls[len(calls)-1]
}

func (c *club) waive() { c.do(`{"type": "waive", "call": %q}`, c.lastCall().ID) }

func expectWords(t testing.TB, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q lacks %q", text, want)
	}
}

func TestACallsWordsFollowTheTableAndTheUnitOfLength(t *testing.T) {
	c := strayed(t)
	expectWords(t, c.lastCall().Text, "is 5 in from")
	c.move(-1.5, 0, 5)
	expectWords(t, c.lastCall().Text, "is 3.5 in from its nearest squadmate; the limit is 2. Move it 1.6 in")
	c.do(`{"type": "settings", "length_unit": "cm"}`)
	expectWords(t, c.lastCall().Text, "is 8.9 cm from")
	c.move(-2, 0, 5)
	c.expectCalls("out_of_coherency:mended")
	expectWords(t, c.lastCall().Text, "is 12.7 cm from")
}

func TestAWaivedOrIgnoredUnitIsCalledAgainAtEachTurnsEndAndToldWhomToRemove(t *testing.T) {
	for _, status := range []string{"waived", "past"} {
		c := strayed(t)
		if status == "waived" {
			c.waive()
		}
		c.do(`{"type": "next_phase"}`)
		c.wait(20)
		c.expectCalls("out_of_coherency:" + status)
		c.do(`{"type": "set_turn", "turn": 2}`)
		c.do(`{"type": "set_turn", "turn": 3}`)
		c.expectCalls("out_of_coherency:"+status, "out_of_coherency:past", "out_of_coherency:open")
		call := c.lastCall()
		expect(t, "the call", call.Text, "Guard ends the turn out of coherency. Remove Guard 5.")
		expect(t, "its fault", call.Faults[0].Text, "Guard 5 is 5 in from its nearest squadmate; the limit is 2.")
		c.do(`{"type": "remove", "models": [%q]}`, call.Remove[0])
		expect(t, "afterwards", c.lastCall().Status, view.CallMended)
	}
}

func TestAWaiverCoversOnlyTheModelsThatWereCalled(t *testing.T) {
	c := strayed(t)
	c.do(`{"type": "settings", "called_after": ["move", "casualty"]}`)
	c.waive()
	c.wait(30)
	c.take(1)
	c.expectCalls("out_of_coherency:waived")
	c.take(3)
	c.expectCalls("out_of_coherency:waived", "out_of_coherency:open")
}

func TestACallRaisedByTheNextPhaseIsMendedAndThatIsNoNewMove(t *testing.T) {
	for _, next := range []string{`{"type": "next_phase"}`, `{"type": "set_turn", "turn": 2}`} {
		c := tight(t)
		c.move(0, 13, 3, 1, 2, 4, 5)
		c.do("%s", next)
		c.expectCalls("leader_too_far:open")
		c.move(0, -2, 1, 2, 3, 4, 5)
		c.wait(15)
		c.expectCalls("leader_too_far:mended")
		expect(t, "the move", c.view().Move.Furthest, 11)
		c.move(0, 3, 3, 1, 2, 4, 5)
		c.done()
		c.expectCalls("leader_too_far:mended")
		expect(t, "the next move", c.view().Move.Furthest, 3)
	}
}

func TestPuttingAWaivedLeaderBackIsNotCalled(t *testing.T) {
	c := tight(t)
	c.move(0, 13, 3, 1, 2, 4, 5)
	c.done()
	c.waive()
	c.move(0, -13, 3, 1, 2, 4, 5)
	c.wait(70)
	c.expectCalls("leader_too_far:waived")
}

func TestACallLinksToTheRuleThatWasApplied(t *testing.T) {
	c := strayed(t)
	expect(t, "40k's rule", c.lastCall().Rule, "/rules/"+c.game.ID()+"/"+c.lastCall().ID)
	c = tight(t)
	c.move(0, 13, 3, 1, 2, 4, 5)
	c.done()
	expect(t, "the house rule", c.lastCall().Rule, "/rules#leader_too_far")
}

func TestASwapInMidMoveSwapsTheStartsToo(t *testing.T) {
	for _, moved := range [][]int{{3, 1, 2}, {3, 1, 2, 4, 5}} {
		c := tight(t)
		c.do(`{"type": "edit_unit", "unit": %q, "ld": 6}`, c.unit("Guard").ID)
		c.do(`{"type": "declare", "unit": %q, "limit_in": 6}`, c.unit("Guard").ID)
		c.move(0, 5, moved...)
		c.do(`{"type": "swap", "models": %s}`, c.ids(1, 5))
		c.move(0, 5, []int{3, 1, 2, 4, 5}[len(moved):]...)
		c.done()
		c.expectCalls()
		expect(t, "the furthest", c.view().Move.Furthest, 5)
		expect(t, "trails", len(c.view().Move.Trails), 5)
	}
}

func TestASwapBetweenUnitsGivesTheStepToTheUnitThatMadeIt(t *testing.T) {
	c := tight(t)
	c.move(0, 2, 1)
	c.do(`{"type": "swap", "models": %s}`, c.ids(1, 10))
	expect(t, "Guard moving", c.unit("Guard").Moving, false)
	expect(t, "Orks moving", c.unit("Orks").Moving, true)
}

func TestAHullIsCentredOnItsAreaHoweverItWasDrawn(t *testing.T) {
	c := tight(t)
	drawn := []models.Point{at(30, 20), at(34, 20), at(34, 20.3), at(34, 20.6), at(34, 21), at(34, 21.5), at(34, 22), at(30, 22)}
	corners := list.Map(drawn, func(p models.Point) string { return fmt.Sprintf(`{"x": %g, "y": %g}`, p.X, p.Y) })
	c.expectAt(c.do(`{"type": "outline_hull", "outline": [%s]}`, strings.Join(corners, ",")), 32, 21)
}

func TestAnOutlineMayPassItsStartButNotMakeABowTie(t *testing.T) {
	const bowTie = `[{"x": 0, "y": 0}, {"x": 9, "y": 9}, {"x": 9, "y": 0}, {"x": 0, "y": 5}]`
	c := tight(t)
	for _, command := range []string{`"set_edge"`, `"set_zone", "kind": "hill"`, `"outline_hull"`} {
		_, err := c.try(`{"type": %s, "outline": %s}`, command, bowTie)
		expectWords(t, fmt.Sprint(err), "crosses itself")
	}
	c.do(`{"type": "set_zone", "kind": "hill", "outline": [{"x": -0.3, "y": 0}, {"x": 9, "y": 0}, {"x": 9, "y": 9}, {"x": 0, "y": 9}, {"x": 0, "y": -0.3}]}`)
}

func TestAMoveThatIsOpenAtARestartEnds(t *testing.T) {
	c := tight(t)
	c.move(0, 13, 3, 1, 2, 4, 5)
	c.restart()
	c.wait(11)
	c.expectCalls("leader_too_far:open")
}

func TestTheTapeShowsItsDoubtOnlyNearAWholeNumber(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "measure", "from": %q, "to": %q}`, c.id(1), c.id(5))
	expect(t, "on the limit", c.view().Measure.Text, "7.00 in ± 0.04")
	c.move(0.6, 0, 5)
	expect(t, "clear of it", c.view().Measure.Text, "7.6 in")
}

// BenchmarkStillTable shows a table on which one unit of 60 is strung out under a spread rule, beside the first look at it.
func BenchmarkStillTable(b *testing.B) {
	c := newClub(b)
	c.do(`{"type": "settings", "ruleset": "40k11"}`)
	var horde []int
	for row := range 3 {
		horde = append(horde, c.row(20, 10, models.Inches(10+2*row), red)...)
	}
	c.muster("Horde", "red", horde)
	for name, forget := range map[string]bool{"baseline": true, "again": false} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if forget {
					clear(c.game.Memo)
				}
				c.view()
			}
		})
	}
}

func TestTheLeadersMoveIsNotCalledWhileASquadmateIsOutOfSight(t *testing.T) {
	for hidden, want := range map[bool][]string{false: {"leader_too_far:open", "straggler_not_straight:open"}, true: nil} {
		c := skirmish(t)
		c.move(0, 13, 1, 2, 3, 4, 5)
		c.cover(hidden, 5)
		c.done()
		c.wait(5)
		c.expectCalls(want...)
	}
}

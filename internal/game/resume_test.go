package game_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tapeless/internal/game"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// nextWeek restarts with other things on the table.
func (c *club) nextWeek(lay func()) {
	c.things = nil
	lay()
	c.restart()
}

func TestNothingIsWrittenToASavedGameThatTheTableDoesNotFit(t *testing.T) {
	for _, others := range []int{0, 8} {
		c := tight(t)
		steps, kept := len(c.saved), slices.Clone(c.things)
		c.nextWeek(func() {
			for i := range others {
				c.stand(at(30+2*models.Inches(i), 20), 25.4, red)
			}
		})
		c.move(0, 3, c.row(3, 40, 30, blue)...)
		c.wait(60)
		expect(t, "the hold", c.view().Hold, view.HoldOtherTable)
		expect(t, "live", c.view().Live, false)
		expect(t, "steps", len(c.saved), steps)

		c.things = kept
		c.look()
		expect(t, "the hold once the game is laid out again", c.view().Hold, "")
		expect(t, "Guard", c.unit("Guard").Text, "All 5 in coherency.")
	}
}

func TestAGameThatWasPackedUpUnderTheCameraIsHeldNextWeek(t *testing.T) {
	c := tight(t)
	c.take(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	c.nextWeek(func() { c.stand(at(30, 20), 25.4, red) })
	expect(t, "the hold", c.view().Hold, view.HoldOtherTable)
}

func TestAHeldGameIsCarriedOnOrLeftForANewOne(t *testing.T) {
	for command, units := range map[string]int{"carry_on": 2, "new_game": 0} {
		c := tight(t)
		c.shove(at(20, 3), 1, 2, 3, 4, 5)
		c.shove(at(3, -9), 6, 7, 8, 9, 10)
		c.sighting(1).Centre.Y++
		c.restart()
		expect(t, "the hold", c.view().Hold, view.HoldOtherTable)
		c.do(`{"type": %q}`, command)
		if shown := c.view(); !shown.Live || len(shown.Units) != units || len(shown.Bases) != 10 {
			t.Errorf("after %s: live %v, with %d units and %d bases", command, shown.Live, len(shown.Units), len(shown.Bases))
		}
	}
}

func TestAnEndedGameIgnoresThePackingUp(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "end_game"}`)
	steps := len(c.saved)
	c.take(1, 2, 6)
	c.restart()
	_, err := c.try(`{"type": "next_phase"}`)
	expectWords(t, fmt.Sprint(err), "has ended")
	expect(t, "steps", len(c.saved), steps)
	c.do(`{"type": "name_side", "side": "red", "name": "Ada"}`)
	expect(t, "the corrected name", c.view().Sides[0].Name, "Ada")
	expect(t, "Guard's strength", c.unit("Guard").Strength, 5)
	c.do(`{"type": "new_game"}`)
	expect(t, "bases in the next game", len(c.view().Bases), 7)
}

func TestARematchKnowsEachUnitAgainAndWhatWasDismissed(t *testing.T) {
	for _, redeployed := range []bool{false, true} {
		c := tight(t)
		wood := c.row(5, 40, 25, green)
		c.do(`{"type": "dismiss", "models": %s}`, c.ids(wood...))
		c.move(0, -28.4, 6, 7, 8, 9, 10)
		c.do(`{"type": "new_game", "keep_units": true}`)
		if redeployed {
			c.take(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
			c.row(5, 10, 10, blue)
			c.row(5, 10, 40, red)
			c.wait(5)
		}
		c.do(`{"type": "accept_suggestions"}`)
		expect(t, "units", len(c.view().Units), 2)
		for _, base := range c.view().Bases {
			expect(t, "the paint of "+base.Name, base.Paint, fmt.Sprintf("#%x", map[string][3]uint8{"red": red, "blue": blue}[base.Side]))
		}
	}
}

func TestPlacingAUnitCountsItsModelsThatAreDownAlready(t *testing.T) {
	for _, down := range []int{3, 10} {
		c := newClub(t)
		c.do(`{"type": "add_units", "units": [{"name": "Guard", "size": 10}]}`)
		c.row(down, 10, 10, red)
		c.wait(5)
		c.do(`{"type": "deploy", "unit": %q}`, c.unit("Guard").ID)
		expect(t, "models", len(c.unit("Guard").Models), down)
	}
}

func TestAListThatIsSentAgainIsCorrectedAndAnAllysIsAdded(t *testing.T) {
	c := newClub(t)
	send := func(label string, names ...string) string {
		units := list.Map(names, func(name string) string { return fmt.Sprintf(`{"name": %q, "size": 3}`, name) })
		c.do(`{"type": "add_units", "side": "red", "list": %q, "units": [%s]}`, label, strings.Join(units, ","))
		return strings.Join(list.Map(c.view().Units, func(u view.Unit) string { return u.Name }), ", ")
	}
	send("", "Guard", "Scouts", "Wagon")
	c.do(`{"type": "deploy", "unit": %q}`, c.unit("Guard").ID)
	c.row(3, 10, 10, red)
	c.wait(5)
	expect(t, "sent again", send("", "Guard", "Scouts", "Wagon"), "Guard, Scouts, Wagon")
	expect(t, "corrected", send("", "Guard A", "Guard B", "Wagon"), "Guard A, Wagon, Guard B")
	expect(t, "the models that were down", len(c.unit("Guard A").Models), 3)
	expect(t, "with an ally", send("Friends", "Knights"), "Guard A, Wagon, Guard B, Knights")
	expect(t, "with the ally's changed", send("Friends", "Archers"), "Guard A, Wagon, Guard B, Archers")
}

func TestACommandThatNamesWhatItSawIsRefusedOnceThatHasChanged(t *testing.T) {
	c := tight(t)
	const tap = `{"type": "next_phase", "by": "ada", "seen": {"turn": 1, "phase": "movement"}}`
	c.do(tap)
	own := c.view()
	expect(t, "whose", own.UndoBy, "ada")
	c.take(1)
	expect(t, "whose after a casualty", c.view().UndoBy, view.ByCamera)
	for _, stale := range []string{tap, fmt.Sprintf(`{"type": "undo", "seen": {"undo_step": %d}}`, own.UndoStep), `{"type": "end_game", "seen": {"game": "last-week"}}`} {
		if _, err := c.try("%s", stale); !errors.Is(err, game.ErrOvertaken) {
			t.Errorf("%s gives %v", stale, err)
		}
	}
	expect(t, "the phase", c.view().Turn.Phase, "shooting")
}

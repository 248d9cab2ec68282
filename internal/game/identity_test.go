package game_test

import (
	"slices"
	"testing"

	"tapeless/internal/game"
	"tapeless/internal/game/ask"
	"tapeless/internal/game/view"
	"tapeless/internal/gamefile"
	"tapeless/internal/match"
	"tapeless/internal/step"
	"tapeless/models"
)

func fromFile(t *testing.T, text string) *club {
	file, err := gamefile.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	c := newClub(t)
	if c.game, err = game.FromFile(file, game.Options{Journal: c}, c.now); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAGameFilesModelsTakeTheNearestBases(t *testing.T) {
	c := fromFile(t, `
units:
  - {name: Guard, side: imperium, ld: 3, base_mm: 25, leader: m1, models: [
      {id: m1, x: 10.3, y: 10, base_mm: 40}, {id: m2, x: 12.4, y: 10.4}, {id: m3, x: 17, y: 10}]}
  - {name: Orks, side: waaagh, base_mm: 32, leader: o1, models: [{id: o1, x: 10, y: 30}, {id: o2, x: 11.3, y: 30}]}
  - {name: Boyz, side: waaagh, base_mm: 32, status: reserve, models: [{id: b1}, {id: b2}]}`)
	expect(t, "live before the first survey", c.view().Live, false)
	c.row(0, 0, 0, red)
	c.game.Board.LoseCamera()
	c.stand(at(16.2, 10), 25, red)
	c.stand(at(11.3, 30), 32, blue)
	c.stand(at(40, 40), 25, green)
	c.row(2, 10, 10, red)
	c.wait(30)

	c.expectAt("m3", 16.2, 10)
	c.expectAt("o2", 11.3, 30)
	expect(t, "the file's size", c.base("m1").Size.Length, 40)
	expect(t, "the camera's error", c.base("m1").Error, 0.02)
	expect(t, "a model with no base of its own", c.base("o1").Unseen, true)
	expect(t, "Guard", c.unit("Guard").Coherency, view.Broken)
	expect(t, "Boyz", c.unit("Boyz").Status, "reserve")
	expect(t, "bases", len(c.view().Bases), 6)
	expect(t, "sides", len(c.view().Sides), 2)
	expect(t, "the move", c.view().Move, nil)
	c.expectCalls()
	c.restart()
	c.expectAt("m3", 16.2, 10)
}

func TestAfterARestartModelsAreFoundAgainThoughSomeMoved(t *testing.T) {
	c := tight(t)
	c.shove(at(1, 8), 1, 2, 3, 4, 5)
	c.shove(at(0, -30), 6) // It now stands where Guard 1 did.
	c.lift(10)
	c.restart()
	c.wait(30)
	c.expectAt("Guard 1", 11, 18)
	c.expectAt("Guard 3", 15, 18)
	c.expectAt("Orks 1", 10, 10)
	c.expectAt("Orks 2", 12, 40)
	expect(t, "Orks 5 is unseen, not dead", c.base("Orks 5").Unseen, true)
	expect(t, "the move", c.view().Move, nil)
	expect(t, "who is asked about", len(c.question(ask.Mixup).Models), 5)
	c.expectCalls()
}

func TestAMoveThatWasOpenGoesOnAfterARestart(t *testing.T) {
	c := tight(t)
	c.move(0, 13, 3, 1, 2)
	c.restart()
	c.move(0, 13, 4, 5)
	c.done()
	c.expectCalls("leader_too_far:open")
}

func TestANewCalibrationCarriesTheWholeGameOver(t *testing.T) {
	c := tight(t)
	c.move(1, 1, 5)
	c.do(`{"type": "set_objective", "x": 20, "y": 20}`)
	motion := match.Motion{TurnDeg: 70, Shift: at(-12, 30)}
	for i := range c.things {
		c.things[i].Centre = motion.Apply(c.things[i].Centre)
	}
	c.game.Board.LoseCamera()
	c.look()
	leader, marker := motion.Apply(at(14, 10)), motion.Apply(at(20, 20))
	c.expectAt("Guard 3", leader.X, leader.Y)
	if got := c.view().Objectives[0]; at(got.X, got.Y).Distance(marker) > 0.01 {
		t.Errorf("the objective is at %g,%g, want %v", got.X, got.Y, marker)
	}
	expect(t, "questions", len(c.view().Questions), 0)
}

func TestAModelThatMovesFromUnderCoverIsStillItself(t *testing.T) {
	c := tight(t)
	c.cover(true, 5)
	c.row(1, 18, 12, red)
	c.take(5)
	c.expectAt("Guard 5", 18, 12)
	expect(t, "questions", len(c.view().Questions), 0)
}

func TestStaleVerdictsNeverLookLive(t *testing.T) {
	stops := map[string]func(*club, string){
		"trouble":   func(c *club, reason string) { c.scene.Trouble = reason },
		"suspended": func(c *club, reason string) { c.game.Board.Suspend(reason) },
	}
	for name, stop := range stops {
		t.Run(name, func(t *testing.T) {
			c := tight(t)
			c.move(9, 0, 5)
			stop(c, "The camera has moved.")
			c.look()
			c.wait(60)
			shown := c.view()
			expect(t, "stale", shown.Stale, "The camera has moved.")
			for _, u := range shown.Units {
				if shown.Live || u.Coherency != view.Close || !u.Unseen || u.Models[0].Command != view.Close {
					t.Errorf("%s looks live: %+v", u.Name, u)
				}
			}
			c.expectCalls()
			stop(c, "")
			c.look()
			expect(t, "afterwards", c.unit("Orks").Coherency, view.OK)
		})
	}
}

func TestWhatShiftsDuringAPauseIsNoMoveAndNobodyIsLost(t *testing.T) {
	c := tight(t)
	c.game.Board.Suspend("Paused.")
	c.lift(10)
	c.shove(at(0, 15), 1, 2, 3, 4, 5)
	c.wait(30)
	c.game.Board.Suspend("")
	c.look()
	c.wait(30)
	c.expectAt("Guard 3", 14, 25)
	expect(t, "Orks", c.unit("Orks").Strength, 5)
	expect(t, "the move", c.view().Move, nil)
	c.move(0, -2, 6)
	expect(t, "the next move", c.view().Move.Distance, 2)
}

func TestLookalikeTroopersWentTheShortestWay(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "declare", "unit": %q, "limit_in": 3}`, c.unit("Guard").ID)
	c.twins[5] = 1
	c.spots = nil
	c.look()
	c.shove(at(8, 2), 1)
	c.shove(at(-8, 2), 5)
	c.look()
	c.done()
	expect(t, "furthest", c.view().Move.Furthest, 2)
	c.expectCalls()
}

func TestListsAndFilesTellTheDetectorTheirSizes(t *testing.T) {
	c := newClub(t)
	c.do(`{"type": "add_units", "units": [{"name": "Bikes", "size": 3, "base_mm": [75, 42]}, {"name": "Spears", "base_mm": 25, "shape": "rectangle"}]}`)
	if sizes := step.Take(c.game, nil, c.now).Sizes; !slices.EqualFunc(sizes, []models.Base{models.Oval(75, 42), models.Rect(25, 25)}, models.Base.SameSize) {
		t.Errorf("the sizes are %v", sizes)
	}
}

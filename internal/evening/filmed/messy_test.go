package filmed

import (
	"math"
	"testing"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
)

// The board waits before it takes a model for gone.
const moment, untilGone = 2 * time.Second, 10 * time.Second

func TestAMessyGameHasNoFalseCallAndLosesNoUnit(test *testing.T) {
	t := layOut(test, messyGame())
	t.deployment()
	t.firstTurn()
	t.secondTurn()
	t.melee()

	t.act("a Brute strays", moment)
	t.do(`{"type": "end_move"}`)
	if calls := t.view().Calls; len(calls) != 1 || calls[0].Code != "out_of_coherency" {
		t.Errorf("the one real fault gives %+v", calls)
	}
	if brutes := t.unit("Brutes"); brutes.Agreed || len(brutes.RemoveToMend) != 1 {
		t.Errorf("want the agreement over and one model to remove, got %+v", brutes)
	}
}

func (t *table) deployment() {
	t.do(`{"type": "set_edge", "outline": %s}`, encode(box(at(0, 0), at(28, 20.2))))
	t.do(`{"type": "set_zone", "kind": "dead_pile", "outline": %s}`, encode(box(at(25.4, 0), at(28, 8))))
	t.do(`{"type": "set_zone", "kind": "dice_tray", "outline": %s}`, encode(box(at(17, 17.4), at(20.4, 20))))
	t.do(`{"type": "set_zone", "kind": "hill", "floors_in": [%v], "outline": %s}`, hillHeight, encode(box(at(6, 11), at(11.2, 16.1))))
	t.do(`{"type": "set_zone", "kind": "ruin", "floors_in": [%v], "outline": %s}`, upstairs, encode(box(at(12.2, 13.7), at(15.8, 17.3))))
	t.do(`{"type": "outline_hull", "outline": %s}`, encode(models.Footprint{Centre: tank.At, Base: tank.Base}.Corners()))
	t.do(`{"type": "add_model", "x": %v, "y": %v, "base_mm": [75, 50], "shape": "rectangle"}`, chariot.At.X, chariot.At.Y)
	t.wait(moment)
	for _, unit := range []string{"Tank", "Chariot", "Guard", "Veterans"} {
		t.muster(unit, "red", "")
	}
	t.muster("Raiders", "blue", "")
	t.muster("Scouts", "blue", "")
	t.muster("Spears", "blue", `, "tray": true`)
	t.do(`{"type": "add_units", "side": "blue", "units": [{"name": "Brutes", "size": 2, "base_mm": 40}]}`)
	t.do(`{"type": "next_phase"}`)
	t.expectTruth()
}

func (t *table) firstTurn() {
	t.act("the Guard embark", untilGone)
	t.answer("Into Tank")
	t.act("the Tank drives and turns", moment)
	t.expectMoved(5.22)
	t.act("the Chariot, on its oblong base, does too", moment)
	t.expectMoved(4)
	t.act("the Veterans climb the hill", moment)
	t.expectMoved(5.3)
	t.act("the Spears' tray is pushed", moment)
	t.expectMoved(4.03)

	t.act("the Scouts' leader goes into the ruin", untilGone)
	t.hidden = t.unit("Scouts").Leader
	t.do(`{"type": "place", "model": %q, "x": %v, "y": %v}`, t.hidden, indoors.X, indoors.Y)
	t.act("the other Scout goes upstairs", moment)
	t.do(`{"type": "set_floor", "models": [%q]}`, t.view().Move.Model)
	t.do(`{"type": "set_turn", "turn": 2}`)
	t.expectTruth()
}

func (t *table) secondTurn() {
	t.do(`{"type": "deploy", "unit": %q}`, t.unit("Guard").ID)
	t.act("the Guard disembark", moment)

	t.do(`{"type": "declare", "unit": %q, "keep_out_in": 9}`, t.unit("Brutes").ID)
	t.act("the Brutes come from reserve, exactly at the limit of coherency", 2*moment)
	t.do(`{"type": "set_leader", "model": %q}`, t.leaderOf("Brutes"))
	t.expectCoherency("Brutes", view.Close)
	t.do(`{"type": "agree", "unit": %q}`, t.unit("Brutes").ID)

	t.act("the Raiders assault the Guard", untilGone)
	t.do(`{"type": "end_move"}`)
	if move := t.view().Move; !move.Assault {
		t.Errorf("the Raiders' move is no assault: %+v", move)
	}
	t.paused("the hill is shifted with the Veterans on it")
	t.expectTruth()
}

func (t *table) melee() {
	t.do(`{"type": "set_turn", "turn": 2, "phase": "assault"}`)
	t.do(`{"type": "declare", "unit": %q, "limit_in": 3}`, t.unit("Guard").ID)
	t.act("a Guardsman piles in", moment)
	t.act("dice land in their tray", moment)
	t.act("a Guardsman goes to the dead pile", moment)
	t.act("a Veteran is put beyond the edge", moment)
	t.act("a casualty leaves the tray", untilGone)
	t.act("the Raiders are wiped out", untilGone)
	t.answer("Destroyed")
	t.expectTruth()
	for name, want := range map[string]int{"Guard": 3, "Veterans": 2, "Spears": 5, "Raiders": 0} {
		if left := t.unit(name).Strength; left != want {
			t.Errorf("%d %s are left, want %d", left, name, want)
		}
	}
	t.expectCoherency("Brutes", view.OK)
}

func (t *table) expectMoved(furthest models.Inches) {
	t.Helper()
	if move := t.view().Move; move == nil || math.Abs(float64(move.Furthest-furthest)) > 0.3 {
		t.Fatalf("want a move of %v in, got %+v", furthest, move)
	}
}

func (t *table) expectCoherency(unit string, want view.Verdict) {
	t.Helper()
	if got := t.unit(unit); got.Coherency != want {
		t.Errorf("want %s, got %+v", want, got)
	}
}

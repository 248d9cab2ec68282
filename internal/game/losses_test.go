package game_test

import (
	"testing"

	"tapeless/internal/game/ask"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
)

func TestACasualtyCanBeUndoneAndThenStaysUnderItsRoof(t *testing.T) {
	c := skirmish(t)
	c.lift(5)
	c.look()
	expect(t, "strength at once", c.unit("Guard").Strength, 5)
	c.wait(8)
	expect(t, "strength", c.unit("Guard").Strength, 4)
	expect(t, "undo", c.view().Undo, "Guard 5 is a casualty")
	c.do(`{"type": "undo"}`)
	c.look()
	c.wait(60)
	c.restart()
	c.wait(60)
	expect(t, "unseen", c.base("Guard 5").Unseen, true)
	c.row(1, 19, 11, red)
	c.expectAt("Guard 5", 19, 11)
	expect(t, "bases", len(c.view().Bases), 10)
}

func TestAHiddenModelIsPlacedWithOneDrag(t *testing.T) {
	c := tight(t)
	c.move(0, 5, 3, 1, 2, 4)
	c.take(5)
	expect(t, "unseen", c.base("Guard 5").Unseen, true)
	c.do(`{"type": "place", "model": %q, "x": 18, "y": 15}`, c.base("Guard 5").ID)
	c.wait(30)
	c.expectAt("Guard 5", 18, 15)
	expect(t, "coherency", c.unit("Guard").Coherency, view.OK)
	c.expectCalls()
}

func TestALeaderThatVanishesBesideARuinIsNotDeadWhileUnitsMove(t *testing.T) {
	for phase, strength := range map[string]int{"movement": 5, "shooting": 4} {
		c := tight(t)
		c.do(`{"type": "set_zone", "kind": "ruin", "outline": %s}`, box(13, 14, 3, 3))
		c.do(`{"type": "set_turn", "phase": %q}`, phase)
		c.take(3)
		c.move(0, 5, 1, 2, 4, 5)
		c.done()
		expect(t, phase+": strength", c.unit("Guard").Strength, strength)
		c.expectCalls()
	}
}

func TestASquadLiftedInHandfulsBesideARuinIsStillAskedAbout(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "set_zone", "kind": "ruin", "outline": %s}`, box(13, 14, 3, 3))
	c.take(1, 2, 3)
	c.take(4, 5)
	c.answer(ask.Lifted, "Into reserve")
	expect(t, "strength", c.unit("Guard").Strength, 5)
}

func TestAModelThatWasOnlyInHandComesBack(t *testing.T) {
	c := tight(t)
	c.move(0, 5, 3, 1, 2, 4)
	carried := *c.sighting(5)
	c.take(5)
	carried.Centre.Y += 5
	c.things = append(c.things, carried)
	c.look()
	expect(t, "strength", c.unit("Guard").Strength, 5)
	expect(t, "distance", c.view().Move.Distance, 5)
}

func TestACasualtyPutDownAtTheSideStaysDead(t *testing.T) {
	c := tight(t)
	carried := *c.sighting(5)
	c.take(5)
	carried.Centre = at(55, 2)
	c.things = append(c.things, carried)
	c.look()
	c.wait(30)
	expect(t, "strength", c.unit("Guard").Strength, 4)
	c.expectCalls()
	expect(t, "questions", len(c.view().Questions), 0)
}

func TestModelsOffTheFieldBreakNoRule(t *testing.T) {
	marks := map[string]string{
		"dead pile": `{"type": "set_zone", "kind": "dead_pile", "outline": ` + box(50, 0, 10, 20) + `}`,
		"dice tray": `{"type": "set_zone", "kind": "dice_tray", "outline": ` + box(50, 0, 10, 20) + `}`,
		"edge":      `{"type": "set_edge", "outline": ` + box(0, 0, 48, 48) + `}`,
	}
	for name, mark := range marks {
		t.Run(name, func(t *testing.T) {
			c := tight(t)
			c.do("%s", mark)
			c.move(36, 0, 5)
			c.row(3, 52, 5, green)
			c.wait(30)
			expect(t, "out of play", c.base("Guard 5").OutOfPlay, true)
			expect(t, "strength", c.unit("Guard").Strength, 4)
			expect(t, "coherency", c.unit("Guard").Coherency, view.OK)
			expect(t, "suggestions and questions", len(c.view().Suggestions)+len(c.view().Questions), 0)
			c.move(-36, 0, 5)
			expect(t, "strength once it is put back", c.unit("Guard").Strength, 5)
			c.expectCalls()
		})
	}
}

func TestMarkingTheDeadPileLateWithdrawsTheCall(t *testing.T) {
	c := tight(t)
	c.move(12, 0, 5)
	c.done()
	c.do(`{"type": "set_zone", "kind": "dead_pile", "outline": %s}`, box(28, 0, 10, 20))
	c.expectCalls("out_of_coherency:mended")
	c.wait(4)
	expect(t, "strength", c.unit("Guard").Strength, 4)
}

func TestASquadLiftedInHandfulsIsAskedAboutOnceAndComesBackWithItsLeader(t *testing.T) {
	c := newClub(t)
	leader := c.stand(at(8, 10), 32, red)
	c.muster("Guard", "red", append([]int{leader}, c.row(4, 10, 10, red)...))
	c.muster("Orks", "blue", c.row(3, 10, 40, blue))
	c.do(`{"type": "make_unit", "name": "Chimera", "side": "red", "models": [%q]}`,
		c.do(`{"type": "outline_hull", "outline": %s}`, box(20, 8, 5, 3)))
	c.do(`{"type": "next_phase"}`)
	c.take(1, 2)
	c.take(3, 4, 5)
	c.answer(ask.Lifted, "Into Chimera")
	guard := c.unit("Guard")
	expect(t, "the card", guard.Text, "Embarked in Chimera.")
	expect(t, "strength", guard.Strength, 5)

	c.restart()
	c.row(2, 30, 20, red)
	c.wait(10)
	expect(t, "questions while more may follow", len(c.view().Questions), 0)
	c.wait(15)
	c.answer(ask.Arrival, "Guard")
	expect(t, "deploying", c.view().Deploying.Text, "Place Guard: 2 of 5")
	c.wait(30)
	c.stand(at(32, 22), 32, red)
	c.row(2, 34, 20, red)
	c.wait(30)
	c.expectAt("Guard 1", 32, 22)
	expect(t, "leader", c.unit("Guard").Leader, guard.Leader)
	expect(t, "models", len(c.unit("Guard").Models), 5)
	expect(t, "deploying", c.view().Deploying, nil)
	c.expectCalls()
}

func TestASquadThatIsScoopedUpAndSetDownHasMoved(t *testing.T) {
	c := tight(t)
	carried := list.Copy(c.things[:5])
	c.take(1, 2, 3, 4, 5)
	c.question(ask.Lifted)
	c.things = append(c.things, carried...)
	c.shove(at(0, 5), 1, 2, 3, 4, 5)
	c.look()
	expect(t, "questions", len(c.view().Questions), 0)
	expect(t, "furthest", c.view().Move.Furthest, 5)
}

func TestAUnitSentToReserveStaysThereUntilItIsLiftedAndPutDown(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "set_status", "unit": %q, "status": "reserve"}`, c.unit("Guard").ID)
	c.look()
	expect(t, "status", c.unit("Guard").Status, "reserve")
	c.take(1, 2, 3, 4, 5)
	expect(t, "questions", len(c.view().Questions), 0)
	c.do(`{"type": "deploy", "unit": %q}`, c.unit("Guard").ID)
	c.row(4, 30, 10, red)
	c.do(`{"type": "finish_deploy"}`)
	guard := c.unit("Guard")
	expect(t, "strength", guard.Strength, 4)
	expect(t, "it has a leader", guard.Leader != "", true)
}

func TestReservesJoinTheOnlyUnitThatFitsAndAreKeptFromTheEnemy(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "add_units", "side": "red", "units": [{"name": "Ogres", "size": 3, "base_mm": 50}, {"name": "Scouts", "size": 3, "base_mm": 25}]}`)
	c.do(`{"type": "declare", "unit": %q, "keep_out_in": 9}`, c.unit("Scouts").ID)
	c.row(3, 10, 32, green)
	c.wait(3)
	expect(t, "models", len(c.unit("Scouts").Models), 3)
	c.done()
	c.expectCalls("inside_keep_out:open")
	c.move(0, -3, 11, 12, 13)
	c.expectCalls("inside_keep_out:mended")
}

func TestReservesThatArriveSpreadOutAreOneUnit(t *testing.T) {
	c := skirmish(t)
	c.do(`{"type": "add_units", "side": "blue", "units": [{"name": "Scouts", "size": 4, "base_mm": 25}]}`)
	c.row(2, 40, 30, green)
	c.row(2, 40, 35, green)
	c.wait(3)
	expect(t, "models", len(c.unit("Scouts").Models), 4)
}

func TestAStrayTokenRaisesNoQuestion(t *testing.T) {
	c := tight(t)
	c.take(5)
	c.row(1, 40, 20, green)
	expect(t, "questions and suggestions", len(c.view().Questions)+len(c.view().Suggestions), 0)
}

func TestReservesThatLookLikeAnEmbarkedUnitAreAskedAbout(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "add_units", "side": "red", "units": [{"name": "Conscripts", "size": 5, "base_mm": 25}]}`)
	lookalikes := list.Copy(c.things[:5])
	c.take(1, 2, 3, 4, 5)
	c.answer(ask.Lifted, "Into reserve")
	c.things = append(c.things, lookalikes...)
	c.shove(at(30, 0), 1, 2, 3, 4, 5)
	c.look()
	c.wait(3)
	c.answer(ask.Arrival, "Conscripts")
	expect(t, "Guard", c.unit("Guard").Status, state.InReserve)
	expect(t, "Conscripts", len(c.unit("Conscripts").Models), 5)
}

func TestAnEdgeDrawnTooTightKillsNobody(t *testing.T) {
	c := tight(t)
	c.do(`{"type": "set_edge", "outline": %s}`, box(11, 0, 48, 48))
	c.wait(30)
	expect(t, "out of play", c.base("Guard 1").OutOfPlay, true)
	expect(t, "strength", c.unit("Guard").Strength, 5)
	c.do(`{"type": "undo"}`)
	expect(t, "models in play", len(c.unit("Guard").Models), 5)
}

package browsertest

import (
	"math"
	"strings"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
)

func TestTheDemoMakesItsCallAndLinksToItsReport(t *testing.T) {
	needBrowser(t)
	game := tabletest.Start(t, tabletest.Options{Source: "demo"})
	host := openPage(t, laptop, game.URL)
	host.seesIn(".unit-card", "Guard 8 Coherent")
	host.screenshot("demo")
	game.Await("the call on Guard 5", func(state table.State) bool {
		return len(state.Calls) > 0 && strings.HasPrefix(state.Calls[0].Text, "Guard 5")
	})
	host.visit(evaluate[string](host, "probe.control('Report', 'a').href"))
	host.sees("The Crossing")
	host.sees("7th Frontier Regiment")
}

func TestALegalAndAnIllegalMoveGetExactlyOneCall(t *testing.T) {
	game := skirmish.inPlay(t)
	host := openPage(t, laptop, game.URL)
	evaluate[bool](host, "(window.spoken = [], speechSynthesis.speak = ({ text }) => spoken.push(text), true)")
	host.press("Menu")
	host.screenshot("menu")
	host.press("Speak calls aloud")
	host.press("Close")

	game.Play()
	host.sees("Guard is moving")
	host.press("Done")
	host.sees("Guard moved")

	game.Play()
	host.sees("Raiders is moving")
	host.screenshot("moving")
	if calls := game.State().Calls; len(calls) != 0 {
		t.Fatalf("a legal move and an unfinished one were called: %+v", calls)
	}
	host.press("Done")
	host.seesIn(".call", "Raiders 3 is")
	host.seesIn(".unit-card", "Raiders 3 Broken")
	host.screenshot("call")
	host.press("Picture")
	await[bool](host, "document.querySelector('.evidence').naturalWidth > 0")
	host.press("Close")
	host.press("Measure")
	host.sees("Tap two models")
	rule := await[string](host, "probe.control('The rule', 'a')?.href")

	game.Play()
	host.seesNo("Waive")
	if calls := game.State().Calls; len(calls) != 1 || calls[0].Code != "out_of_coherency" || calls[0].Status != view.CallMended {
		t.Errorf("want one call, mended; got %+v", calls)
	}
	if spoken := evaluate[[]string](host, "spoken.filter((words) => words.includes('Raiders 3'))"); len(spoken) != 1 {
		t.Errorf("want the call spoken once, got %q", spoken)
	}
	host.visit(rule)
	await[bool](host, "document.querySelector(':target')?.id === 'out_of_coherency'")
}

func TestATurnFromTwoPhonesAtOnce(t *testing.T) {
	game := skirmish.inPlay(t)
	red, blue := joinAs(t, game, "Red"), joinAs(t, game, "Blue")
	guard, raider := game.Base("Guard 1"), game.Base("Raiders 1")
	if red.onScreen(centre(guard)).Y < red.onScreen(centre(raider)).Y || blue.onScreen(centre(raider)).Y < blue.onScreen(centre(guard)).Y {
		t.Error("each phone should have its own army nearest")
	}
	red.screenshot("joined")

	red.press("Guard")
	red.press("Advance")
	game.Await("the declaration", func(state table.State) bool { return state.Move != nil && state.Move.Declared })
	red.screenshot("declared")
	game.Play()
	blue.sees("Guard 4 moved")
	red.press("Done")
	blue.sees("Guard moved")

	game.Play()
	blue.sees("Raiders is moving")
	blue.press("Done")
	blue.seesIn(".call", "Raiders 3 is")
	blue.screenshot("call")
	red.press("Waive")
	blue.seesNo("Waive")
	blue.press("Undo")
	blue.press("Undo it")
	red.seesIn(".call", "Raiders 3 is")

	for i, phase := range []string{"Round 1 · Shooting", "Round 1 · Assault", "Round 1 · End", "Round 1 · Movement"} {
		[]*page{red, blue}[i%2].press("Next phase")
		red.sees(phase)
		blue.sees(phase)
	}
}

func TestPinchingPanningTurningAndTheMap(t *testing.T) {
	game := skirmish.inPlay(t)
	player := joinAs(t, game, "Red")
	first, second := centre(game.Base("Guard 1")), centre(game.Base("Guard 2"))
	step := func() spot {
		from, to := player.onScreen(first), player.onScreen(second)
		return spot{to.X - from.X, to.Y - from.Y}
	}
	length := func(s spot) float64 { return math.Hypot(s.X, s.Y) }

	whole := step()
	middle := player.onScreen(at(12, 8))
	player.pinch(middle, 60, 180)
	if zoom := length(step()) / length(whole); math.Abs(zoom-3) > 0.1 {
		t.Errorf("fingers three times as far apart zoomed by %.2f", zoom)
	}
	middle = player.onScreen(at(12, 8))
	player.stroke(middle, spot{middle.X + 20, middle.Y}, spot{middle.X + 50, middle.Y})
	if moved := player.onScreen(at(12, 8)).X - middle.X; math.Abs(moved-50) > 2 {
		t.Errorf("a drag of 50 pixels panned by %.0f", moved)
	}

	player.press("Show the whole table")
	player.press("Menu")
	player.screenshot("menu")
	player.press("Rotate")
	await[bool](player, "localStorage['tapeless.prefs'].includes('\"turns\":0')")
	if turned := step(); math.Abs(turned.X*whole.X+turned.Y*whole.Y) > 0.05*length(turned)*length(whole) {
		t.Errorf("want a quarter turn, from %v to %v", whole, turned)
	}

	player.press("Menu")
	player.press("Show the map")
	await[bool](player, "localStorage['tapeless.prefs'].includes('\"map\":true')")
	player.tapModel(game.Base("Raiders 2"))
	player.seesIn("h2", "Raiders 2")
	player.screenshot("map")
}

func TestTheTapeRangeRingsAndObjectives(t *testing.T) {
	game := skirmish.inPlay(t)
	host := openPage(t, laptop, game.URL)
	guard, raider := game.Base("Guard 1"), game.Base("Raiders 1")

	host.press("Measure")
	host.tapModel(guard)
	host.tapModel(raider)
	tape := game.Await("the tape", func(state table.State) bool { return state.Measure != nil }).Measure
	if want := centre(guard).Distance(centre(raider)) - guard.Radius - raider.Radius; math.Abs(float64(tape.Distance-want)) > 0.1 {
		t.Errorf("the tape reads %v, want %v", tape.Distance, want)
	}
	host.seesIn(".reading", tape.Text)
	host.press("Units")
	host.tapModel(guard)
	host.press("Raiders")
	game.Await("the units' nearest models", func(state table.State) bool { return state.Measure.Distance < tape.Distance-1 })
	host.screenshot("tape")
	host.press("Put the tool away")

	host.tapModel(guard)
	host.press("12")
	game.Await("a ring", func(state table.State) bool { return len(state.Rings) == 1 && state.Rings[0].Range == 12 })
	host.screenshot("model")

	host.press("Mark")
	host.screenshot("marks")
	host.press("Objective")
	host.onTable(at(12, 3))
	host.seesNo("Tap where")
	await[bool](host, "import('/static/table/app.js').then(({ app }) => app.state.objectives.length > 0)")
	host.onTable(at(12, 3), at(14, 6), at(17, 7))
	game.Await("blue to hold it", func(state table.State) bool { return state.Objectives[0].Sides["blue"] > 0 })

	host.press("Menu")
	host.press("Settings")
	host.press("Centimetres")
	host.screenshot("settings")
	game.Await("centimetres", func(state table.State) bool { return state.Settings.LengthUnit == "cm" })
	host.press("Close")
	host.tapModel(guard)
	host.seesIn(".rings [aria-pressed=true]", "30.5")
}

package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
)

const houseRules = "Command and coherency (house rules)"

func TestThreeTapsLeadFromNothingToARefereedGame(t *testing.T) {
	game := roomy.start(t, tabletest.Options{SetUp: true})
	host := openPage(t, laptop, game.URL)
	host.press(houseRules)
	await[bool](host, "document.querySelector('.tile img')?.naturalWidth > 0")
	host.screenshot("cameras")
	host.press("Table camera")
	host.sees("Calibrated to ±")
	host.screenshot("markers")
	standard := game.State().Camera.Calibration.PxPerInch
	for _, side := range []float64{5.7, 6} {
		host.fill("The black square’s side", fmt.Sprint(side))
		game.Await("the square's size", func(state table.State) bool {
			return math.Abs(state.Camera.Calibration.PxPerInch*side/6-standard) < 0.2 && state.Camera.Notice == ""
		})
	}

	game.Deploy()
	host.sees("2 units found")
	host.sees("4 models")
	host.sees("3 models")
	host.screenshot("suggestions")
	host.press("Start the game")
	host.sees("Round 1 · Movement")
	host.seesIn(".unit-card", "Coherent")
	if units := game.State().Units; len(units) != 2 || units[0].Side == units[1].Side {
		t.Errorf("want a unit on each side, got %+v", units)
	}

	// Next week, the same rig needs none of it.
	game.Restart()
	host.visit(game.URL)
	host.seesIn(".unit-card", "Coherent")
	host.press("Menu")
	host.press("Camera")
	host.sees("Recognised from last time")
	host.press("Close")

	// A table without its armies is another evening's.
	game.Kill()
	game.LayMarkers()
	game.Restart()
	host.sees("Is this a new game?")
	host.screenshot("next-week")
	host.press("New game")
	host.sees("Deployment")
	game.Deploy()
	host.sees("2 units found")
}

func TestAPhotoAndTheMatsCornersStandInForCameraAndMarkers(t *testing.T) {
	game := skirmish.start(t, tabletest.Options{SetUp: true})
	host := openPage(t, laptop, game.URL)
	host.press(houseRules)
	host.upload("#welcome input[type=file]", savePhoto(t, game.Film.Frame(0)))
	host.sees("Show the camera a marker")
	host.screenshot("uncalibrated")

	host.press("Tap the mat’s corners")
	corners := game.Corners()
	for _, i := range []int{2, 0, 1, 3} {
		host.stroke(await[spot](host, "probe.inPicture(%s)", corners[i]))
	}
	host.fill("Length", "24 in")
	host.fill("Width", "16,0")
	host.screenshot("corners")
	host.press("Use")

	host.sees("2 units found")
	if leader := game.Base("Raiders 1"); math.Abs(float64(leader.X)-18.2) > 0.3 || math.Abs(float64(leader.Y)-10) > 0.3 {
		t.Errorf("the blue leader stands at 18.2, 10, and was measured at %v, %v", leader.X, leader.Y)
	}
	host.choose("Rules", "Warhammer 40,000, 10th edition")
	game.Await("the rule set", func(state table.State) bool { return state.Settings.Ruleset == "40k10" })
}

func TestDrawingAUnitTappingItsLeaderAndSettingLd(t *testing.T) {
	game := skirmish.start(t, tabletest.Options{})
	host := openPage(t, laptop, game.URL)
	host.press(houseRules)
	watcher := openPage(t, phone, game.SpectatorURL)
	leader := game.Base("Guard 4")
	host.knows(leader)

	host.onTable(box(1.5, 1.5, 7, 7)...)
	host.seesIn("h2", "4 models")
	host.screenshot("lasso")
	host.press("New Red unit")
	host.sees("Tap its leader")
	host.tapModel(leader)
	host.seesNo("Tap its leader")
	host.press("5")
	host.fill("Name", "Grenadiers")
	host.screenshot("unit")

	awaitUnit(game, "Grenadiers", "to be as drawn", func(unit view.Unit) bool {
		return len(unit.Models) == 4 && unit.Leader == leader.ID && unit.Ld == 5 && unit.Side == "red"
	})
	watcher.seesIn(".unit-card", "Grenadiers 4 Coherent")
	watcher.seesRing(leader)
	if evaluate[bool](watcher, "probe.shows('Draw unit', 'body') || probe.shows('Start the game', 'body')") {
		t.Error("a spectator is offered a player's controls")
	}

	host.press("Close")
	host.press("Tap the leaders")
	leader = game.Base("Raiders 3")
	host.tapModel(leader)
	awaitUnit(game, "Blue A", "to be confirmed by a tap on its leader", func(unit view.Unit) bool { return unit.Leader == leader.ID })
}

func TestANamedUnitTakesTheNextModelsToBeSetDown(t *testing.T) {
	game := roomy.start(t, tabletest.Options{SetUp: true})
	host := openPage(t, laptop, game.URL)
	host.press(houseRules)
	host.press("Table camera")
	host.press("Name a unit")
	host.fill("Name", "Everyone")
	host.fill("Models", "9")
	host.screenshot("name")
	host.press("Deploy it")
	host.sees("Place Everyone: 0 of 9")

	game.Deploy()
	host.sees("Place Everyone: 7 of 9")
	host.press("Finish")
	host.seesNo("Place Everyone")
}

func imageOf(frame *scene.Picture) image.Image {
	photo := image.NewRGBA(image.Rect(0, 0, frame.W, frame.H))
	for i := range frame.W * frame.H {
		photo.SetRGBA(i%frame.W, i/frame.W, color.RGBA{frame.BGR[3*i+2], frame.BGR[3*i+1], frame.BGR[3*i], 255})
	}
	return photo
}

func savePhoto(t *testing.T, frame *scene.Picture) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, imageOf(frame)); err != nil {
		t.Fatal(err)
	}
	return saveAs(t, "table.png", file.Bytes())
}

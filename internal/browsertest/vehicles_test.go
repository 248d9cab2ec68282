package browsertest

import (
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/table"
	"tapeless/models"
)

func TestAHullIsOutlinedOnceAndASquadEmbarksAndArrivesTooNear(t *testing.T) {
	game := armour.inPlay(t)
	host := openPage(t, laptop, game.URL)
	guard := unitNamed(game.State(), "Guard")
	host.press("Mark")
	host.press("Vehicle")
	for _, corner := range (models.Footprint{Centre: tankStart.At, Base: tankBase}).Corners() {
		host.onTable(corner)
	}
	host.screenshot("hull")
	host.press("Done")
	host.press("New Red unit")
	host.press("Name and profile")
	host.fill("Name", "Chimera")
	tank := awaitUnit(game, "Chimera", "to be made", func(unit view.Unit) bool { return len(unit.Models) == 1 }).Models[0].ID
	host.press("Close")

	game.Play()
	awaitBase(game, tank, "to follow the tank", func(base view.Base) bool { return centre(base).Distance(tankEnd.At) < 0.4 })

	game.Play()
	host.sees("Guard has left the table")
	host.screenshot("question")
	host.press("Into Chimera")
	host.seesIn(".unit-card", "Guard 4 Embarked")

	host.press("Guard")
	host.fill("Keep from enemies", "9")
	game.Await("the keep-out range", func(state table.State) bool { return state.Move != nil && state.Move.KeepOut == 9 })
	host.press("Deploy it now")
	host.sees("Place Guard: 0 of 4")
	host.screenshot("keep-out")
	game.Play()
	awaitUnit(game, "Guard", "to come back whole", func(unit view.Unit) bool {
		return unit.Status == "table" && len(unit.Models) == 4 && unit.Leader == guard.Leader
	})
	host.press("Done")
	host.seesIn(".call", "Inside the keep-out range")
}

func TestASquareBaseATrayAndReserves(t *testing.T) {
	game := skirmish.inPlay(t)
	host := openPage(t, laptop, game.URL)
	model := game.Base("Raiders 2")
	host.tapModel(model)
	host.choose("Base", "40 × 40 mm rectangle")
	awaitBase(game, model.ID, "to be square", func(base view.Base) bool { return base.Shape == "rectangle" && len(base.Outline) == 4 })
	host.slide("Line it up")
	awaitBase(game, model.ID, "to be turned", func(base view.Base) bool { return base.AngleDeg != nil && *base.AngleDeg > 80 })
	host.screenshot("square")
	host.press("Close")

	host.press("Guard")
	host.press("Name and profile")
	host.press("On a movement tray")
	awaitUnit(game, "Guard", "to be on a tray", func(unit view.Unit) bool { return unit.Tray })
	host.press("Take it off the table")
	host.press("Into reserve")
	host.seesIn(".badge", "Reserve")
	host.press("Back where it stood")
	host.seesIn(".badge", "Coherent")
	host.press("Take it off the table")
	host.press("Destroyed")
	awaitUnit(game, "Guard", "to be destroyed", func(unit view.Unit) bool { return unit.Status == "destroyed" })
}

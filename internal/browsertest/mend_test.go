package browsertest

import (
	"testing"

	"tapeless/internal/game/view"
)

func TestWhatTheCameraGetsWrongIsMendedByHand(t *testing.T) {
	game := skirmish.inPlay(t)
	host := openPage(t, laptop, game.URL)
	trooper, other := game.Base("Guard 2"), game.Base("Guard 3")
	host.knows(trooper)

	host.onTable(at(7.5, 3))
	host.press("A missed model of Guard")
	host.seesIn("h2", "Guard 5")
	added := awaitUnit(game, "Guard", "to gain a model", func(unit view.Unit) bool { return len(unit.Models) == 5 }).Models[4].ID
	host.press("Not a model")
	awaitBase(game, added, "to be dismissed", func(base view.Base) bool { return base.ID == "" })

	host.tapModel(trooper)
	host.choose("Base", "40 mm")
	awaitBase(game, trooper.ID, "to grow", func(base view.Base) bool { return base.Radius > 0.75 })
	host.press("Pin")
	awaitBase(game, trooper.ID, "to be pinned", func(base view.Base) bool { return base.Pinned })
	host.sees("· pinned")
	host.press("Pin")
	awaitBase(game, trooper.ID, "to be let go", func(base view.Base) bool { return !base.Pinned })
	host.press("Swap")
	host.tapModel(other)
	awaitBase(game, trooper.ID, "to change places", func(base view.Base) bool { return centre(base).Distance(centre(other)) < 0.2 })
	host.choose("Unit", "Raiders")
	awaitUnit(game, "Raiders", "to gain a model", func(unit view.Unit) bool { return len(unit.Models) == 4 })
}

func TestAModelUnderARoofIsPlacedWithOneDragOrKeptWithOneTap(t *testing.T) {
	game := losses.inPlay(t)
	player := joinAs(t, game, "Blue")
	hidden := game.Base("Raiders 3")
	game.Play()
	player.seesIn(".unit-card", "Raiders 2 of 3")
	player.screenshot("casualty")
	player.onTable(centre(hidden), at(17, 13), at(16, 13))
	awaitBase(game, hidden.ID, "to be placed", func(base view.Base) bool { return centre(base).Distance(at(16, 13)) < 0.3 })

	player.press("Undo")
	player.seesIn(".unit-card", "Raiders 2 of 3")
	player.press("Raiders")
	player.press("Casualties")
	player.press("Still there")
	player.sees("Out of sight: Raiders 3")
	player.onTable(centre(hidden), at(17, 12), at(16, 11))
	awaitBase(game, hidden.ID, "to be placed again", func(base view.Base) bool { return centre(base).Distance(at(16, 11)) < 0.3 })
}

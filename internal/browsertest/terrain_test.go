package browsertest

import (
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/table"
	"tapeless/models"
)

func TestHillsRuinsDeadPilesTheEdgeAndPause(t *testing.T) {
	game := skirmish.inPlay(t)
	host := openPage(t, laptop, game.URL)
	onHill, inRuin, dead, beyond := game.Base("Guard 1"), game.Base("Raiders 1"), game.Base("Raiders 3"), game.Base("Raiders 2")
	amongDice := game.Base("Guard 4")
	mark := func(what string, round view.Base) {
		host.press("Mark")
		host.press(what)
		host.onTable(box(round.X-1, round.Y-1, round.X+1, round.Y+1)...)
		host.seesIn("h2", what)
	}

	mark("Hill", onHill)
	host.fill("Height", "2")
	awaitBase(game, onHill.ID, "to stand on the hill", func(base view.Base) bool { return base.Z == 2 })
	host.fill("The camera’s height", "40")
	game.Await("the camera's height", func(state table.State) bool { return state.Settings.CameraHeight == 40 })

	mark("Ruin", inRuin)
	host.screenshot("ruin")
	awaitBase(game, inRuin.ID, "to be on the ruin's ground", func(base view.Base) bool { return base.Terrain != "" && base.Z == 0 })
	host.tapModel(inRuin)
	host.press("3 in up")
	awaitBase(game, inRuin.ID, "to be upstairs", func(base view.Base) bool { return base.Z == 3 })

	mark("Dead pile", dead)
	awaitBase(game, dead.ID, "to be out of play", func(base view.Base) bool { return base.OutOfPlay })

	mark("Dice tray", amongDice)
	awaitBase(game, amongDice.ID, "to be out of play", func(base view.Base) bool { return base.OutOfPlay })

	host.press("Mark")
	host.press("Table’s edge")
	for _, corner := range []models.Point{at(1, 1), at(beyond.X-1, 15), at(beyond.X-1, 1), at(1, 15)} {
		host.onTable(corner)
	}
	host.press("Done")
	awaitBase(game, beyond.ID, "to be beyond the edge", func(base view.Base) bool { return base.OutOfPlay })

	host.press("Mark")
	host.press("Pause to shift terrain")
	game.Await("the pause", func(state table.State) bool { return !state.Live })
	host.press("Resume")
	game.Await("play to go on", func(state table.State) bool { return state.Live && !baseWithID(state, onHill.ID).Unseen })
}

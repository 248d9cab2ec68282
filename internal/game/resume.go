package game

import (
	"cmp"
	"errors"
	"time"

	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/sight"
)

var errEnded = errors.New("this game has ended; the host can resume it, or start a new one")

var holdReasons = map[string]string{
	view.HoldEnded:      "The game has ended.",
	view.HoldOtherTable: "The table does not look like the saved game, which is being kept as it was.",
}

// Observe shows the board a scene, unless the game has ended or the table is not this game's.
func (g *Game) Observe(scene sight.Scene, now time.Time) {
	if scene.Trouble == "" && (g.Ended || g.puttingBack.wholeTable || !g.Board.Fits(scene)) {
		g.Board.LoseCamera()
		g.withheld = &scene
		return
	}
	if scene.Trouble == "" {
		g.withheld = nil
	}
	g.Board.Observe(scene, now)
}

// Hold says why the game is not following the table, if it waits for the players.
func (g *Game) Hold() string {
	switch {
	case g.Ended:
		return view.HoldEnded
	case g.withheld != nil:
		return view.HoldOtherTable
	default:
		return ""
	}
}

// carryOn has the game follow the table, whatever is on it.
func (g *Game) carryOn() {
	if g.Hold() == "" {
		return
	}
	g.log.Note(timeline.Command, "The game goes on")
	g.Ended = false
	g.withdrawOffers()
	g.acceptWithheldScene()
}

// Reopen undoes the end of a game. It is still held if the table does not fit it.
func (g *Game) Reopen(now time.Time) error {
	if !g.Ended {
		return nil
	}
	g.passTime(now)
	g.Ended = false
	g.withdrawOffers()
	g.log.Note(timeline.Command, "The game is resumed")
	if g.withheld != nil {
		g.Observe(*g.withheld, now)
	}
	g.Advance(now)
	return g.Save()
}

// acceptWithheldScene shows the board the scene that put the game on hold.
func (g *Game) acceptWithheldScene() {
	if g.withheld != nil {
		g.Board.Observe(*g.withheld, g.now)
		g.withheld, g.puttingBack.wholeTable = nil, false
	}
}

func (g *Game) endGame() {
	g.log.Note(timeline.Turn, "The game ends")
	g.referee().EndOpenMoves()
	g.followPlay()
	g.offerAtGameEnd()
	g.rememberArmies()
	g.PutBack, g.puttingBack = state.PutBack{}, puttingBack{}
	g.Ended, g.withheld = true, cmp.Or(g.withheld, g.Board.LatestScene())
	g.Board.LoseCamera()
}

// Package game is the running game. It takes events from the board and commands from the players, and changes its state
// by them. It knows nothing of cameras, HTTP or files, and is told the time. docs/reference/game-api.md describes its parts.
package game

import (
	"time"

	"tapeless/internal/game/referee"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/mission"
	"tapeless/internal/sight"
	"tapeless/models"
	"tapeless/rules"
)

// State is everything about a game that is saved.
type State = state.State

// DecodeState reads a saved State of any version.
func DecodeState(data []byte) (State, error) { return state.Decode(data) }

// Options are what a game needs from outside.
type Options struct {
	// Journal is nil for a game that is not saved.
	Journal timeline.Journal
	// Rulesets lists those that players may choose. Nil offers the built-in ones.
	Rulesets func() []rules.Set
	// Club is nil where nothing outlasts the game.
	Club Club
	// CameraHeight, if set, gives the measured height that the rig has, so that a change of it can be undone.
	CameraHeight func() models.Inches
}

// Club keeps layouts and armies from one game to the next.
type Club interface {
	Layouts() []mission.Layout
	Armies() []Army
	Remember([]Army)
}

// Game is a game in progress. One goroutine drives it.
// Its lists are only ever added to or replaced, so that Apply can put a copy back when a command fails.
type Game struct {
	state.State
	options Options
	now     time.Time
	log     timeline.Log
	focus   show.Focus
	// withheld is the latest scene, while the game is on hold.
	withheld    *sight.Scene
	puttingBack puttingBack
}

// New starts a game, at deployment.
func New(options Options, now time.Time) *Game {
	return begin(state.New(now), "A new game", options, now)
}

func begin(s state.State, text string, options Options, now time.Time) *Game {
	g := Resume(s, options)
	g.log.Note(timeline.Turn, text)
	g.log.Commit(&g.State, now)
	return g
}

// Resume goes on with a saved game. Its models are found again in the board's next scene.
func Resume(s state.State, options Options) *Game {
	g := &Game{State: s.Clone(), options: options}
	g.Memo = state.Memo{}
	g.Board.LoseCamera()
	g.Tidy()
	return g
}

// ID names the game in the store.
func (g *Game) ID() string { return g.GameID }

// Advance takes in the board's events, and lets time pass. It does not touch the disk.
func (g *Game) Advance(now time.Time) {
	g.passTime(now)
	g.settle()
	g.log.Commit(&g.State, now)
}

// Save hands the journal what it does not yet have. After a failure, the next call tries again.
func (g *Game) Save() error { return g.log.Save(g.options.Journal) }

// NewCalls returns the IDs of the calls made since it was last asked, so that their evidence can be kept.
func (g *Game) NewCalls() []string { return g.log.NewCalls() }

// View is the game as viewers are shown it.
func (g *Game) View() view.Game {
	shown := show.Live(&g.State, g.focus)
	shown.PutBack = g.putBackView()
	if shown.Hold = g.Hold(); shown.Hold != "" {
		shown.Stale = holdReasons[shown.Hold]
		if shown.Score.Clock != nil {
			shown.Score.Clock.Running = ""
		}
		return shown
	}
	last := g.log.Undoable()
	shown.Undo, shown.UndoStep, shown.UndoBy = last.What, last.Step, last.By
	return shown
}

func (g *Game) referee() referee.Referee {
	return referee.Referee{State: &g.State, Log: &g.log, Now: g.now}
}

// settle draws every conclusion that the state and the time allow. Nothing is concluded from a stale picture.
func (g *Game) settle() {
	g.finishPutBackIfLanded()
	for _, event := range g.Board.TakeEvents() {
		g.handle(event)
	}
	if g.Tidy(); g.Board.Stale() != "" {
		return
	}
	g.placeNewcomers()
	g.finishDeployingIfFull()
	g.claimZones()
	g.referee().EndStillMoves()
	g.askWhoIsWho()
	g.Tidy()
	g.followPlay()
	g.referee().MakeCalls()
}

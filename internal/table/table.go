// Package table joins the camera rig, the game and the store. One goroutine owns the game: it takes the rig's
// scenes and the players' commands in turn, and publishes the state that every viewer is sent.
package table

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/view"
	"tapeless/internal/gamefile"
	"tapeless/internal/latest"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
	"tapeless/internal/sketch"
	"tapeless/internal/step"
	"tapeless/internal/store"
	"tapeless/internal/wrongcall"
	"tapeless/models"
	"tapeless/rules"
)

// ErrClosed answers whatever is asked of a table that has stopped.
var ErrClosed = errors.New("the server is stopping: start it again, and the game resumes")

// Rig is the camera's side of the table. Only SetHeight and Footage wait for it.
type Rig interface {
	Updates() <-chan rigstate.Update
	Wish(sight.Wishes)
	SetHeight(context.Context, models.Inches) error
	Annotate(game view.Game, shown broadcast.View, project sketch.Projection)
	Photograph(edge []models.Point) (album.Entry, error)
	Evidence(game view.Game, call view.Call, project sketch.Projection) ([]byte, error)
	Footage(ctx context.Context, since time.Time, use func(wrongcall.Footage) error) error
}

// Options are what a table is made of.
type Options struct {
	Store *store.Store
	Rig   Rig
	// Demo gives the demo's units, and the taps that set its game up.
	Demo func() (gamefile.Game, []Tap, error)
	// Ended, if set, is told when the players end a game, and again when its score or names change. It must not wait for the table.
	Ended func(Record)
	// DemoEnded is the same for the end of the demo's own script.
	DemoEnded func(Record)
	// Start, if set, reads a game to play in place of the saved one. Nothing is saved until Confirm.
	Start func(clubSets []rules.Set) (gamefile.Game, error)
	// Log may be nil.
	Log *slog.Logger
	// CameraChanged, if set, is told of each new status of the camera.
	CameraChanged func(rigstate.Status)
}

// Table is a running game. Its methods may be called from any goroutine while Run runs.
type Table struct {
	options        Options
	state          latest.Value[[]byte]
	clubSets       latest.Value[[]rules.Set]
	armiesRevision atomic.Int64
	requests       chan func()
	stopped        chan struct{}
	// background is the work that Run has handed off, and photographing is set while that is a photograph.
	background    sync.WaitGroup
	photographing atomic.Bool

	// The rest belongs to Run.
	game *game.Game
	// store is where the game is kept: demoStore while the source is the demo, so that trying it costs nobody theirs.
	store, demoStore *store.Store
	lastDemo         string
	start            *gamefile.Game
	director         broadcast.Director
	photographer     album.Photographer
	camera           rigstate.Update
	// scene is the latest from the present station, for a game that begins while the table is still.
	scene     *sight.Scene
	sceneAt   time.Time
	moments   recentMoments
	saveError error
}

// New resumes the saved game, or begins the first.
func New(options Options) (*Table, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	t := &Table{options: options, requests: make(chan func()), stopped: make(chan struct{})}
	t.camera.Status = rigstate.Status{State: rigstate.Starting, Message: "Starting.", Markers: []rigstate.Marker{}}
	if err := t.loadRulesets(); err != nil {
		return nil, err
	}
	t.store = options.Store
	t.loadBroadcast()
	begin := t.resume
	if options.Start != nil {
		begin = t.startUnsaved
	}
	if err := begin(); err != nil {
		return nil, err
	}
	t.publish()
	return t, nil
}

// Run plays until ctx ends, and then saves what is not saved yet.
func (t *Table) Run(ctx context.Context) error {
	defer close(t.stopped)
	ticker := time.NewTicker(step.Every)
	defer ticker.Stop()
	for {
		select {
		case request := <-t.requests:
			request()
		case update := <-t.options.Rig.Updates():
			t.takeUpdate(update)
			t.publish()
		case <-ticker.C:
			t.step(nil)
			t.noteSaving(cmp.Or(t.game.Save(), t.store.Trouble()))
			t.publish()
		case <-ctx.Done():
			t.background.Wait()
			if t.demoStore != nil {
				defer t.demoStore.Close()
			}
			return t.game.Save()
		}
	}
}

// Do carries out a player's command. When it returns nil the change is saved and published.
func (t *Table) Do(ctx context.Context, commandJSON []byte, isHost bool) (result game.Result, err error) {
	c, err := command.Parse(commandJSON)
	if err != nil {
		return result, err
	}
	err = t.changeGame(ctx, func() (err error) {
		if result, err = t.game.Apply(c, isHost, time.Now()); err == nil {
			if t.game.Ended && changesOutcome(c) && t.options.Ended != nil {
				t.options.Ended(Record{t.store, t.game.ID()})
			}
			t.moments.noteCommand(givenCommand{time.Now(), isHost, slices.Clone(commandJSON)})
			t.step(nil)
		} else if errors.Is(err, game.ErrNotSaved) {
			t.noteSaving(cmp.Or(t.store.Trouble(), err))
			t.publish()
		}
		return err
	})
	return result, err
}

func changesOutcome(c command.Command) bool {
	switch c.(type) {
	case *command.EndGame, *command.Score, *command.NameSide:
		return true
	}
	return false
}

func (t *Table) noteSaving(failure error) {
	if failure != nil && t.saveError == nil {
		t.options.Log.Error("the game cannot be saved", "cause", failure)
	}
	t.saveError = failure
}

// changeGame is change for work that may bring a measured height.
func (t *Table) changeGame(ctx context.Context, work func() error) error {
	if err := t.change(ctx, work); err != nil {
		return err
	}
	return t.passHeight(ctx)
}

// ArmiesChanged tells every viewer to ask for the armies again.
func (t *Table) ArmiesChanged() {
	t.armiesRevision.Add(1)
	_ = t.change(context.Background(), func() error { return nil })
}

// change runs work on the table's goroutine, and publishes what it changed.
func (t *Table) change(ctx context.Context, work func() error) error {
	return t.ask(ctx, func() error {
		err := work()
		if err == nil {
			t.publish()
		}
		return err
	})
}

// ask runs work on the table's goroutine, and waits for it.
func (t *Table) ask(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	select {
	case t.requests <- func() { done <- work() }:
		return <-done
	case <-t.stopped:
		return ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// CatchUp returns once all that the rig has reported so far is in the state.
func (t *Table) CatchUp(ctx context.Context) error {
	return t.ask(ctx, func() error { return nil })
}

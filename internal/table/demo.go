package table

import (
	"context"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/view"
	"tapeless/internal/store"
)

// mostDemoGames bounds the memory of a demo that is left running, and gives a visitor time to read a report.
const mostDemoGames = 10

// Tap is what one of the demo's players does on a phone. It returns nil if there is nothing to do.
type Tap func(view.Game) command.Command

// changeStore begins the demo's game, or goes back to the saved one.
func (t *Table) changeStore(toDemo bool) (err error) {
	if toDemo && t.demoStore == nil {
		if t.demoStore, err = store.OpenMemory(); err != nil {
			return err
		}
	}
	// Only what the camera saw since the last tick is at stake, and it will be seen again.
	_ = t.game.Save()
	if !toDemo {
		t.store = t.options.Store
		return t.resume()
	}
	t.store = t.demoStore
	t.install(game.New(t.gameOptions(), time.Now()))
	return t.beginDemo()
}

func (t *Table) beginDemo() error {
	file, taps, err := t.options.Demo()
	if err != nil {
		return err
	}
	if err := t.begin(file); err != nil {
		return err
	}
	for _, tap := range taps {
		if err := t.play(tap); err != nil {
			return err
		}
	}
	games, err := t.demoStore.Games()
	for i := mostDemoGames; i < len(games) && err == nil; i++ {
		err = t.demoStore.Delete(games[i].ID)
	}
	return err
}

// RestartDemo begins the demo's game again, if the demo is running.
func (t *Table) RestartDemo(ctx context.Context) error {
	return t.inDemo(ctx, t.beginDemo)
}

// PlayDemo gives the demo's game the commands that its players would, if the demo is running.
func (t *Table) PlayDemo(ctx context.Context, tap Tap) error {
	return t.inDemo(ctx, func() error {
		defer t.step(nil)
		return t.play(tap)
	})
}

func (t *Table) play(tap Tap) (err error) {
	if c := tap(t.game.View()); c != nil {
		_, err = t.game.Apply(c, true, time.Now())
	}
	if t.game.Ended && t.lastDemo != t.game.ID() {
		if t.lastDemo = t.game.ID(); t.options.DemoEnded != nil {
			t.options.DemoEnded(Record{t.store, t.lastDemo})
		}
	}
	return err
}

func (t *Table) inDemo(ctx context.Context, work func() error) error {
	return t.change(ctx, func() error {
		if t.store != t.demoStore {
			return nil
		}
		return work()
	})
}

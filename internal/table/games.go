package table

import (
	"context"
	"errors"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/gamefile"
	"tapeless/internal/store"
	"tapeless/models"
)

// Current stands for the running game's ID.
const Current = "current"

// Record is where a game's history can be read, from any goroutine.
type Record struct {
	Store *store.Store
	ID    string
}

// Record finds a game by ID. The running game is saved first, so that its history is complete.
func (t *Table) Record(ctx context.Context, id string) (Record, error) {
	record := Record{Store: t.options.Store, ID: id}
	err := t.ask(ctx, func() error {
		if id == Current || id == t.game.ID() {
			record.Store, record.ID = t.store, t.game.ID()
			// On a full disk, what is already saved should still be readable.
			_ = t.game.Save()
		}
		return nil
	})
	return record, err
}

// Confirm makes the game that Options.Start gave the saved one. The one before stays in the store.
func (t *Table) Confirm(ctx context.Context) error {
	return t.changeGame(ctx, func() error {
		if t.start == nil {
			return nil
		}
		return t.begin(*t.start)
	})
}

// Import makes an exported game, or a game file, the running game. notes are what the reader assumed.
func (t *Table) Import(ctx context.Context, data []byte) (notes []string, err error) {
	if !store.IsExport(data) {
		file, err := gamefile.Parse(data, t.ownRulesets()...)
		if err != nil {
			return nil, err
		}
		return file.Notes, t.changeGame(ctx, func() error { return t.begin(file) })
	}
	return nil, t.changeGame(ctx, func() error {
		if err := t.game.Save(); err != nil {
			return err
		}
		state, err := t.store.Import(data)
		if err == nil {
			t.install(game.Resume(state, t.gameOptions()))
		}
		return err
	})
}

// resume goes on with the saved game. If that cannot be read, the game in its place is saved beside it.
func (t *Table) resume() error {
	state, err := t.store.Current()
	if err == nil {
		t.install(game.Resume(state, t.gameOptions()))
		return nil
	}
	t.install(game.New(t.gameOptions(), time.Now()))
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// rehearse plays Options.Start unsaved, so that the camera's first look knows its base sizes.
func (t *Table) rehearse() error {
	file, err := t.options.Start(t.ownRulesets())
	if err != nil {
		return err
	}
	unsaved, err := game.FromFile(file, game.Options{Rulesets: t.Rulesets}, time.Now())
	if err != nil {
		return err
	}
	t.start = &file
	t.install(unsaved)
	return nil
}

func (t *Table) begin(file gamefile.Game) error {
	if err := t.game.Save(); err != nil {
		return err
	}
	begun, err := game.FromFile(file, t.gameOptions(), time.Now())
	if err == nil {
		err = begun.Save()
	}
	if err == nil {
		t.install(begun)
	}
	return err
}

func (t *Table) gameOptions() game.Options {
	return game.Options{Journal: t.store, Rulesets: t.Rulesets, CameraHeight: func() models.Inches { return t.camera.Status.MeasuredHeight }}
}

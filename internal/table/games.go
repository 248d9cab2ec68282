package table

import (
	"context"
	"errors"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/timeline"
	"tapeless/internal/gamefile"
	"tapeless/internal/list"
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
		} else if t.demoStore != nil && !has(t.options.Store, id) && has(t.demoStore, id) {
			record.Store = t.demoStore
		}
		return nil
	})
	return record, err
}

func has(saved *store.Store, game string) bool {
	_, err := saved.Timeline(game)
	return err == nil
}

// Confirm makes the game that Options.Start gave the saved one. The one before stays in the store.
func (t *Table) Confirm(ctx context.Context) error {
	return t.changeGame(ctx, func() error {
		if t.start == nil {
			return nil
		}
		file := *t.start
		t.start = nil
		return t.begin(file)
	})
}

// Games lists the saved games, and the demo's while that is running.
func (t *Table) Games(ctx context.Context) (games []store.Summary, err error) {
	err = t.ask(ctx, func() error {
		_ = t.game.Save() // On a full disk, what is already saved should still be listed.
		saved, err := t.options.Store.Games()
		if t.store == t.demoStore && err == nil {
			games, err = t.demoStore.Games()
		}
		games = append(list.Without(games, func(demo store.Summary) bool { return !demo.Current }), saved...)
		for i := range games {
			games[i].Current = games[i].ID == t.game.ID()
		}
		return err
	})
	return list.Copy(games), err
}

// Imported is what came of an import. Notes are what the reader assumed.
type Imported struct {
	ID    string
	Notes []string
}

// Import adds an exported game, or a game file, to the saved ones. With play, it becomes the running game.
func (t *Table) Import(ctx context.Context, data []byte, play bool) (Imported, error) {
	if !store.IsExport(data) {
		return t.importFile(ctx, data, play)
	}
	into := t.options.Store
	if play {
		running, err := t.Record(ctx, Current)
		if into = running.Store; err != nil {
			return Imported{}, err
		}
	}
	state, err := into.Import(ctx, data)
	if err == nil && play {
		err = t.changeGame(ctx, func() error { return t.switchTo(state.GameID) })
	}
	return Imported{state.GameID, []string{}}, err
}

func (t *Table) importFile(ctx context.Context, data []byte, play bool) (Imported, error) {
	file, err := gamefile.Parse(data, t.ownRulesets()...)
	if err != nil {
		return Imported{}, err
	}
	imported := Imported{Notes: list.Copy(file.Notes)}
	if play {
		err = t.changeGame(ctx, func() error {
			err := t.begin(file)
			imported.ID = t.game.ID()
			return err
		})
		return imported, err
	}
	begun, err := game.FromFile(file, game.Options{Journal: shelf{t.options.Store}}, time.Now())
	if err != nil {
		return imported, err
	}
	imported.ID = begun.ID()
	return imported, begun.Save()
}

// shelf is the Journal of a game that is saved without being played.
type shelf struct{ *store.Store }

func (s shelf) Record(changes []timeline.Change) error { return s.Shelve(changes[0]) }

// Resume makes a saved game the running one, and reopens it if it had ended.
func (t *Table) Resume(ctx context.Context, id string) error {
	return t.changeGame(ctx, func() error {
		if id != Current && id != t.game.ID() {
			if t.store == t.demoStore {
				return errors.New("the demo is running; choose your camera first, and then resume the game")
			}
			if err := t.switchTo(id); err != nil {
				return err
			}
		}
		return t.game.Reopen(time.Now())
	})
}

func (t *Table) switchTo(id string) error {
	if err := t.game.Save(); err != nil {
		return err
	}
	state, err := t.store.MakeCurrent(id)
	if err == nil {
		t.install(game.Resume(state, t.gameOptions()))
	}
	return err
}

// Delete removes a saved game for good. If it is the running one, a new game takes its place.
func (t *Table) Delete(ctx context.Context, id string) error {
	return t.change(ctx, func() error {
		from := t.options.Store
		if id == Current || id == t.game.ID() {
			id, from = t.game.ID(), t.store
			if _, err := t.game.Apply(&command.NewGame{}, true, time.Now()); err != nil {
				return err
			}
		}
		t.background.Wait() // A photograph may be on its way into that game.
		return from.Delete(id)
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

// startUnsaved plays Options.Start unsaved, so that the camera's first look knows its base sizes.
func (t *Table) startUnsaved() error {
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
	return game.Options{Journal: t.store, Rulesets: t.Rulesets, Club: t.club(), CameraHeight: func() models.Inches { return t.camera.Status.MeasuredHeight }}
}

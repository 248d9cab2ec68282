package table

import (
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/store"
)

// mostDemoCalls bounds the memory of a demo that is left running, since every call keeps a picture.
const mostDemoCalls = 100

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
	file, err := t.options.Demo()
	if err != nil {
		return err
	}
	if err := t.begin(file); err != nil {
		return err
	}
	// Nobody taps Done in the demo, and its models do not stand still for long.
	_, err = t.game.Apply(&command.Settings{Title: new("Demo"), MoveEndsAfterS: new(0.5)}, true, time.Now())
	return err
}

func (t *Table) rewindDemo() {
	if t.store != t.demoStore || t.demoCalls < mostDemoCalls {
		return
	}
	if fresh, err := store.OpenMemory(); err == nil {
		defer t.demoStore.Close()
		t.demoStore, t.demoCalls = fresh, 0
		t.saveError = t.changeStore(true)
	}
}

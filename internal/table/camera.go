package table

import (
	"context"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/models"
)

// takeUpdate passes the rig's news to the game.
func (t *Table) takeUpdate(update rigstate.Update) {
	before := t.camera.Status
	t.camera = update
	if update.NewStation || update.Status.Calibration == nil {
		t.scene = nil
	}
	if isDemo := update.Status.Source.Kind == rigstate.Demo; isDemo != (t.store == t.demoStore) {
		t.saveError = t.changeStore(isDemo)
	}

	playing := t.game
	if update.NewStation {
		playing.Board.LoseCamera()
		t.moments = nil
	}
	playing.Board.Suspend(whyStale(update.Status))
	if update.Scene != nil {
		t.scene, t.sceneAt = update.Scene, time.Now()
		t.step(t.scene)
	}
	after := update.Status
	if before.State == after.State && before.Message == after.Message && before.Notice == after.Notice {
		return
	}
	t.options.Log.Info("camera", "state", after.State, "source", after.Source.Name, "message", after.Message, "notice", after.Notice)
	if t.options.CameraChanged != nil {
		t.options.CameraChanged(after)
	}
}

func whyStale(status rigstate.Status) string {
	if status.Live {
		return ""
	}
	return status.Message
}

// install puts a game on the table, and shows it what the camera sees.
func (t *Table) install(playing *game.Game) {
	t.game, t.moments = playing, nil
	playing.Board.Suspend(whyStale(t.camera.Status))
	if t.scene == nil {
		t.step(nil)
		return
	}
	// Nothing has changed since that scene, but the camera's clock has run on.
	now := *t.scene
	now.NextPhoto = false
	now.At += time.Since(t.sceneAt)
	t.step(&now)
}

func (t *Table) step(scene *sight.Scene) {
	now := time.Now()
	t.options.Rig.Wish(step.Take(t.game, scene, now))
	t.moments.note(t.game, now)
}

// passHeight gives the rig any measured height that a command or a saved game has brought.
// It is for other goroutines, since the rig may be waiting for the table's.
func (t *Table) passHeight(ctx context.Context) error {
	var height *models.Inches
	err := t.ask(ctx, func() error {
		height, t.game.HeightForRig = t.game.HeightForRig, nil
		return nil
	})
	if err != nil || height == nil {
		return err
	}
	if err := t.options.Rig.SetHeight(ctx, *height); err != nil {
		return err
	}
	return t.CatchUp(ctx)
}

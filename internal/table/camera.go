package table

import (
	"time"

	"tapeless/internal/game"
	"tapeless/internal/rig/rigstate"
)

// hear passes the rig's news to the game.
func (t *Table) hear(update rigstate.Update) {
	before := t.camera.Status
	t.camera = update
	if update.NewTracker || update.Status.Calibration == nil {
		t.survey = nil
	}
	if isDemo := update.Status.Source.Kind == rigstate.Demo; isDemo != (t.store == t.demoStore) {
		t.saveError = t.changeStore(isDemo)
	}

	playing := t.game
	if update.NewTracker {
		playing.NewTracker()
	}
	playing.Suspend(whyStale(update.Status))
	if update.Survey != nil {
		playing.Observe(*update.Survey, time.Now())
		t.survey = new(*update.Survey)
		t.survey.Mixups = nil
	}
	after := update.Status
	if t.options.CameraChanged != nil && (before.State != after.State || before.Message != after.Message || before.Notice != after.Notice) {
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
	t.game = playing
	playing.NewTracker()
	playing.Suspend(whyStale(t.camera.Status))
	if t.survey != nil {
		playing.Observe(*t.survey, time.Now())
	}
}

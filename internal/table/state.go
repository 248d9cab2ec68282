package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/step"
)

// State is what /api/state and /ws send.
type State struct {
	Type string `json:"type"`
	view.Game
	Broadcast broadcast.View `json:"broadcast"`
	// LastDemo is the latest game that the demo has played to its end.
	LastDemo       string          `json:"last_demo,omitempty"`
	Camera         rigstate.Status `json:"camera"`
	StorageError   string          `json:"storage_error"`
	ArmiesRevision int64           `json:"armies_revision"`
}

// State returns the newest State as JSON, which nobody may change, and a channel that is closed when there is a newer.
func (t *Table) State() (state []byte, replaced <-chan struct{}) { return t.state.Get() }

// publish encodes the state once for every viewer, and keeps the pictures of new calls.
func (t *Table) publish() {
	playing, rig := t.game, t.options.Rig
	state := State{Type: "state", Game: step.View(playing, t.camera.ToPixel), Camera: t.camera.Status, ArmiesRevision: t.armiesRevision.Load()}
	state.Settings.CameraHeight = t.camera.Status.MeasuredHeight
	if t.saveError != nil {
		state.StorageError = t.saveError.Error()
	}
	now := time.Now()
	state.Broadcast = t.director.Follow(state.Game, now)
	state.LastDemo = t.lastDemo
	t.photograph(&state.Game, now)
	encoded := encode(state)
	if previous, _ := t.state.Get(); !bytes.Equal(encoded, previous) {
		t.state.Set(encoded)
		rig.Annotate(state.Game, state.Broadcast, t.camera.ToPixel)
	}
	if calls := playing.NewCalls(); len(calls) > 0 {
		t.keepEvidence(state.Game, calls)
	}
}

// encode falls back on a state with no verdicts, so that old ones never go on looking live.
func encode(state State) []byte {
	encoded, err := json.Marshal(state)
	if err == nil {
		return encoded
	}
	why := fmt.Sprintf("The table cannot be shown (%v). Undo the last change, or calibrate again.", err)
	state.Game = view.Game{
		ID: state.ID, Stale: why, Turn: state.Turn, Settings: state.Settings, Sides: state.Sides, Undo: state.Undo,
		Bases: []view.Base{}, Units: []view.Unit{},
	}
	state.Camera.Calibration = nil
	state.Broadcast.Marks, state.Broadcast.Shot = broadcast.Marks{}, broadcast.Shot{Kind: broadcast.WideShot}
	encoded, _ = json.Marshal(state)
	return encoded
}

// keepEvidence is best effort: a call stands without its picture.
func (t *Table) keepEvidence(shown view.Game, calls []string) {
	for _, call := range list.Filter(shown.Calls, func(call *view.Call) bool { return slices.Contains(calls, call.ID) }) {
		t.options.Log.Info("call", "game", shown.ID, "text", call.Text)
		jpeg, err := t.options.Rig.Evidence(shown, *call, t.camera.ToPixel)
		if err == nil {
			err = t.store.PutEvidence(shown.ID, call.ID, jpeg)
		}
		if err != nil {
			t.options.Log.Warn("a call has no picture", "cause", err)
		}
	}
}

package serve_test

import (
	"bytes"
	"image/jpeg"
	"slices"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/matleak"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
	"tapeless/models"
)

func TestMain(m *testing.M) { matleak.Exit(m.Run()) }

func guardIs(verdict view.Verdict) func(table.State) bool {
	return func(state table.State) bool {
		guard := state.Units[0]
		return state.Live && guard.Coherency == verdict && !guard.Unseen && len(guard.Models) == 3
	}
}

// One film serves the whole evening, because each costs seconds to paint.
func TestAnEveningFromTheCameraToTheState(t *testing.T) {
	evening := tabletest.Start(t, tabletest.Options{Units: true, Script: scene.Script{
		Seed: 4, Table: models.Point{X: 20, Y: 14}, Width: 640, Height: 448, FPS: 10,
		Pieces: scene.Squad("Guard", 0, models.Round(32), 3, 2, models.Point{X: 4, Y: 4}, 2.2),
		Acts: []scene.Act{
			scene.Step("Guard 3", 14, 10),
			{Knock: scene.Knock{Aim: models.Point{X: 0.6, Y: -0.4}, TurnDeg: 1}},
		},
	}})
	if state := evening.State(); !guardIs(view.OK)(state) {
		t.Fatalf("the first state has the units %+v", state.Units)
	}
	evening.Command(`{"type": "settings", "move_ends_after_s": 0}`)

	evening.Play()
	evening.Await("the stray to break coherency", guardIs(view.Broken))
	evening.Command(`{"type": "end_move"}`)
	called := evening.Await("a call", func(state table.State) bool { return len(state.Calls) > 0 })
	evidence, err := jpeg.DecodeConfig(bytes.NewReader(evening.Get("/api/games/current/evidence/" + called.Calls[0].ID)))
	if err != nil || evidence.Width != 960 {
		t.Errorf("the evidence is %+v, %v", evidence, err)
	}

	evening.Unplug(true)
	evening.Await("the loss to be shown", func(state table.State) bool { return state.Camera.State == rigstate.Lost && !state.Live })
	evening.Unplug(false)
	evening.Await("the camera to be back", guardIs(view.Broken))

	before := evening.Base("Guard 1")
	evening.Kill()
	evening.Skip()
	evening.Restart()
	resumed := evening.Await("the game to resume", guardIs(view.Broken))
	after := evening.Base("Guard 1")
	moved := models.Point{X: after.X - before.X, Y: after.Y - before.Y}.Length()
	if after.ID != before.ID || moved > 0.15 || *after.Pixel == *before.Pixel || !resumed.Camera.Calibration.Saved {
		t.Errorf("with the camera knocked meanwhile, the leader went from %+v to %+v", before, after)
	}
	sameCall := func(a, b view.Call) bool { return a.ID == b.ID }
	if !slices.EqualFunc(resumed.Calls, called.Calls, sameCall) {
		t.Errorf("the calls went from %+v to %+v", called.Calls, resumed.Calls)
	}
}

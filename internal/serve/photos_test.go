package serve_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/internal/game/view"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

func jpegOf(t *testing.T, frame *scene.Picture, quarterTurns int) string {
	picture := raster.Image(*frame).Mat()
	defer picture.Close()
	for range quarterTurns {
		if err := gocv.Rotate(picture, &picture, gocv.Rotate90Clockwise); err != nil {
			t.Fatal(err)
		}
	}
	file, err := gocv.IMEncode(gocv.JPEGFileExt, picture)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	return string(bytes.Clone(file.GetBytes()))
}

func TestPhotosTakenByHandEitherWayUpGetARuling(t *testing.T) {
	stray, casualty := scene.Step("Guard 4", 15, 9), scene.Act{Remove: []string{"Guard 2"}}
	stray.Knock = scene.Knock{Shift: models.Point{X: 3, Y: -2}, Aim: models.Point{X: 0.5}, TurnDeg: 4}
	casualty.Knock = scene.Knock{Shift: models.Point{X: -5, Y: 3}, Aim: models.Point{Y: -0.5}, TurnDeg: -7}
	club := tabletest.Start(t, tabletest.Options{SetUp: true, Script: scene.Script{
		Seed: 4, Table: models.Point{X: 24, Y: 18}, Margin: 2, Width: 960, Height: 720, FPS: 5,
		Pieces: scene.Squad("Guard", 0, models.Round(32), 4, 2, models.Point{X: 7, Y: 7}, 2.2),
		Acts:   []scene.Act{stray, casualty},
	}})
	send := func(rest, quarterTurns int) {
		club.Post("/api/photo", jpegOf(t, club.Film.Frame(club.Film.Rests()[rest].To), quarterTurns))
	}
	club.Post("/api/photo", jpegOf(t, club.Film.Markers(), 0))
	send(0, 0)
	club.Await("the squad", func(state table.State) bool { return len(state.Suggestions) == 1 })
	club.Command(`{"type": "settings", "ruleset": "40k10", "move_ends_after_s": 0}`)
	club.Command(`{"type": "accept_suggestions", "start": true}`)

	send(1, 1)
	called := club.Await("a call", func(state table.State) bool { return len(state.Calls) == 1 })
	want := club.Film.Truth(0)[3].At.Distance(stray.Moves[0].To.At)
	if moved := called.Move; len(moved.Trails) != 1 || math.Abs(float64(moved.Distance-want)) > 0.1 {
		t.Errorf("the move is %+v, want one of %.2f in", moved, want)
	}
	send(2, 2)
	club.Await("a casualty", func(state table.State) bool { return state.Units[0].Strength == 3 && len(state.Bases) == 3 })

	club.Post("/api/photo", jpegOf(t, &scene.Picture{W: 300, H: 500, BGR: make([]byte, 300*500*3)}, 0))
	if camera := club.State().Camera; camera.State != rigstate.Knocked || !strings.Contains(camera.Message, "Take another") {
		t.Errorf("after a photo of nothing, the camera is %+v", camera)
	}
	send(2, 3)
	club.Restart()
	club.Await("the game to resume", func(state table.State) bool {
		return state.Live && state.Units[0].Strength == 3 && state.Units[0].Coherency == view.Broken && !state.Units[0].Unseen
	})
}

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/demo"
	"tapeless/internal/scene"
	"tapeless/models"
	"tapeless/vision/capture"
)

// skirmishFilm has a unit move and leave a model astray, and stand there until its move has timed out.
var skirmishFilm = sync.OnceValue(func() *scene.Film {
	guard := scene.Squad("Guard", 0, models.Round(32), 2, 2, models.Point{X: 3, Y: 3}, 2.2)
	away := scene.Place{At: models.Point{X: 9, Y: 3}, AngleDeg: guard[1].AngleDeg}
	stray := scene.Act{Moves: []scene.Move{{Name: "Guard 1", To: scene.Place{At: models.Point{X: 3, Y: 5}}}, {Name: "Guard 2", To: away}}, Pause: 12 * time.Second}
	return scene.Shoot(scene.Script{
		Seed: 4, Table: models.Point{X: 16, Y: 10}, Width: 512, Height: 320, FPS: 5, Opening: 400 * time.Millisecond,
		Pieces: guard, Acts: []scene.Act{stray},
	})
})

type recordedSkirmish struct {
	video, game string
	calibration []string
}

func recordSkirmish(t *testing.T) recordedSkirmish {
	t.Helper()
	film, folder := skirmishFilm(), t.TempDir()
	recording := recordedSkirmish{video: filepath.Join(folder, "skirmish.avi"), game: filepath.Join(folder, "game.yaml")}
	recording.calibration = cornerFlags(film, models.Point{X: 16, Y: 10})
	game := "{ruleset: command, units: [{name: Guard, side: red, base_mm: 32, leader: a, models: [{id: a, x: 3, y: 3}, {id: b, x: 5.2, y: 3}]}]}"
	if err := os.WriteFile(recording.game, []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}

	writer, err := gocv.VideoWriterFile(recording.video, "MJPG", float64(film.FPS()), 512, 320, true)
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	frame := gocv.NewMat()
	defer frame.Close()
	for i := range film.Frames() {
		if err := demo.CopyTo(&frame, film.Frame(i)); err != nil || writer.Write(frame) != nil {
			t.Fatalf("frame %d was not written: %v", i, err)
		}
	}
	return recording
}

func (r recordedSkirmish) annotate(t *testing.T, arguments ...string) (status int, out, messages string) {
	var outBuffer, messageBuffer bytes.Buffer
	arguments = append(append([]string{"annotate", r.video}, r.calibration...), arguments...)
	status = run(t.Context(), arguments, console{&outBuffer, &messageBuffer})
	return status, outBuffer.String(), messageBuffer.String()
}

func TestAnnotateWritesEveryFrameWithTheCallOnIt(t *testing.T) {
	recording := recordSkirmish(t)
	status, out, messages := recording.annotate(t, "--game", recording.game)
	if status != exitDone || !strings.Contains(out, "squadmate") || !strings.Contains(messages, "Annotating") {
		t.Fatalf("status %d, %q, %q", status, out, messages)
	}
	written, err := capture.OpenVideo(strings.TrimSuffix(recording.video, ".avi") + "-annotated.mp4")
	if err != nil {
		t.Fatal(err)
	}
	defer written.Close()
	frame := gocv.NewMat()
	defer frame.Close()
	var redness []int
	for _, err := written.Read(&frame); err == nil; _, err = written.Read(&frame) {
		redness = append(redness, redPixels(frame))
	}
	if len(redness) != skirmishFilm().Frames() || redness[len(redness)-1] < redness[0]+5000 {
		t.Errorf("the last of %d frames should have the call's red plate; they have %v red pixels", skirmishFilm().Frames(), redness)
	}
}

func redPixels(frame gocv.Mat) int {
	red := gocv.NewMat()
	defer red.Close()
	_ = gocv.InRangeWithScalar(frame, gocv.NewScalar(0, 0, 150, 0), gocv.NewScalar(90, 70, 255, 0), &red)
	return gocv.CountNonZero(red)
}

func TestAnnotateRefusesABadDestinationAndLeavesNothing(t *testing.T) {
	recording := recordSkirmish(t)
	folder := filepath.Dir(recording.video)
	for says, out := range map[string]string{
		"the recording itself": recording.video,
		"end its name":         filepath.Join(folder, "out.gif"),
		"cannot be written":    filepath.Join(folder, "missing", "out.mp4"),
	} {
		if status, _, messages := recording.annotate(t, "--out", out); status != exitBadInput || !strings.Contains(messages, says) {
			t.Errorf("%s: status %d, %q", out, status, messages)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

package main

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tapeless/internal/game/view"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
	"tapeless/internal/table"
)

func TestServeNamesTheCauseAndTheCure(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	inUse, damaged := t.TempDir(), t.TempDir()
	held, err := store.Open(inUse)
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	mistyped := filepath.Join(damaged, "game.yaml")
	for path, content := range map[string]string{
		mistyped: "units: [{nmae: Guard}]", filepath.Join(damaged, "tapeless.db"): strings.Repeat("not a database", 500),
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for says, arguments := range map[string][]string{
		"no such file":        {"--source", filepath.Join(damaged, "game.mp4")},
		"already in use":      {"--addr", busy.Addr().String()},
		"another Tapeless":    {"--data", inUse},
		"damaged":             {"--data", damaged},
		`did you mean "name"`: {"--source", "photo", "--game", mistyped},
		"its own markers":     {"--source", "demo", "--px-per-in", "20"},
	} {
		var out, messages bytes.Buffer
		arguments = append([]string{"serve", "--addr", "127.0.0.1:0", "--data", t.TempDir()}, arguments...)
		status := run(t.Context(), arguments, console{&out, &messages})
		if status != exitBadInput || !strings.Contains(messages.String(), says) || out.Len() > 0 {
			t.Errorf("%v: status %d, %q; want %q", arguments, status, messages.String(), says)
		}
	}
}

func TestAStreamThatGoesSilentIsPickedUpWithTheGameIntact(t *testing.T) {
	recording, film := recordSkirmish(t), skirmishFilm()
	camera := newStreamingCamera(t, film)
	camera.loop(film.Rests()[0])
	server := startServer(t, append(recording.calibration, "--data", t.TempDir(), "--source", camera.url, "--game", recording.game)...)
	viewer, _, err := new(websocket.Dialer).Dial("ws://"+server.address(t)+"/ws", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer viewer.Close()
	await := func(camera rigstate.State, coherency view.Verdict) {
		t.Helper()
		_ = viewer.SetReadDeadline(time.Now().Add(time.Minute))
		for last := new(table.State); ; {
			state := new(table.State)
			if err := viewer.ReadJSON(state); err != nil {
				t.Fatalf("no state came with the camera %s and the unit %s (%v); the last was %+v", camera, coherency, err, last)
			}
			last = state
			guard := state.Units[0]
			if state.Camera.State == camera && state.Live == (camera == rigstate.Live) &&
				guard.Coherency == coherency && len(guard.Models) == 2 && guard.Unseen != state.Live {
				return
			}
		}
	}
	await(rigstate.Live, view.OK)
	camera.fallSilent()
	await(rigstate.Lost, view.Close)
	// The model strays while the camera is away.
	camera.loop(film.Rests()[1])
	await(rigstate.Live, view.Broken)
	server.interrupt(t)
}

func TestTheLogHoldsNoKeyOrPassword(t *testing.T) {
	key := rand.Text()
	cause := fmt.Errorf("rtsp://ada:hunter2@camera/a?token=xyz is silent, and %s is no command", key)
	if got := withoutSecrets(nil, slog.Any("cause", cause)).Value.String(); got != "rtsp://…camera/a… is silent, and … is no command" {
		t.Errorf("the log has %q", got)
	}
}

package main

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/models"
)

// BenchmarkLoopedPlay serves a game of 250 models from a 1080p stream, in a process of its own, to a viewer of the
// verdicts. In each loop two models stray and come back, and someone looks in on the annotated picture.
// It runs in real time, so -benchtime 1h is an hour. The baseline is the process's memory after the first loop.
func BenchmarkLoopedPlay(b *testing.B) {
	script := loopedGame()
	film := scene.Shoot(script)
	camera := newStreamingCamera(b, film)
	camera.loop(scene.Rest{To: film.Frames() - 1})
	server := startServer(b, append(cornerFlags(film, script.Table), "--data", b.TempDir(), "--source", camera.url, "--game", writeGame(b, script))...)
	address := server.address(b)
	watchVerdicts(b, address)
	playOnce := func() float64 {
		over := time.After(film.Time(film.Frames()))
		glance(b, address)
		<-over
		return residentMB(b, server.Process.Pid)
	}
	first := playOnce()
	var samples []float64
	for b.Loop() {
		samples = append(samples, playOnce())
	}
	var state table.State
	getJSON(b, "http://"+address+"/api/state", &state)
	var steps []struct{ Calls []string }
	getJSON(b, "http://"+address+"/api/games/current/timeline", &steps)
	server.interrupt(b)

	calls := 0
	for _, step := range steps {
		calls += len(step.Calls)
	}
	if !state.Live || calls == 0 {
		b.Errorf("the game was not refereed: it has %d calls, and the camera says %q", calls, state.Camera.Message)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first, "MB-first")
	b.ReportMetric(samples[len(samples)/2], "MB-halfway")
	b.ReportMetric(samples[len(samples)-1], "MB-last")
	b.ReportMetric(slices.Max(samples), "MB-most")
	b.ReportMetric(b.Elapsed().Minutes(), "minutes")
	b.ReportMetric(float64(calls), "calls")
	b.ReportMetric(float64(len(state.Bases)), "bases")
}

// loopedGame ends as it began. Its strays have the middle of the table to themselves.
func loopedGame() scene.Script {
	script := scene.Battle(1, models.Point{X: 60, Y: 44}, 270)
	script.Width, script.Height, script.FPS = 1920, 1080, 10
	script.Pieces = slices.DeleteFunc(script.Pieces, func(piece scene.Piece) bool { return piece.At.Distance(models.Point{X: 30, Y: 22}) < 8 })
	script.Pieces = script.Pieces[:min(len(script.Pieces), 244)]
	var returns []scene.Act
	for army, name := range []string{"Guard", "Raiders"} {
		squad := scene.Squad(name, army, models.Round(32), 3, 3, models.Point{X: 25, Y: models.Inches(19 + 6*army)}, 2)
		script.Pieces = append(script.Pieces, squad...)
		stray := squad[2]
		step := func(by models.Inches) scene.Act {
			to := scene.Place{At: stray.At.Add(models.Point{X: by}), AngleDeg: stray.AngleDeg}
			return scene.Act{Moves: []scene.Move{{Name: stray.Name, To: to}}, Pause: 3 * time.Second}
		}
		script.Acts, returns = append(script.Acts, step(6)), append(returns, step(0))
	}
	script.Acts = append(script.Acts, returns...)
	return script
}

func writeGame(tb testing.TB, script scene.Script) string {
	type fields = map[string]any
	var units []fields
	for _, piece := range script.Pieces {
		if len(units) == 0 || units[len(units)-1]["name"] != piece.Unit {
			units = append(units, fields{"name": piece.Unit, "side": piece.Army, "leader": piece.Name, "models": []fields{}})
		}
		unit := units[len(units)-1]
		unit["models"] = append(unit["models"].([]fields), fields{"id": piece.Name, "x": piece.At.X, "y": piece.At.Y, "base_mm": piece.Base})
	}
	path := filepath.Join(tb.TempDir(), "game.json")
	game, err := json.Marshal(fields{"units": units})
	if err == nil {
		err = os.WriteFile(path, game, 0o600)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

// watchVerdicts reads until the server stops.
func watchVerdicts(tb testing.TB, address string) {
	viewer, _, err := new(websocket.Dialer).Dial("ws://"+address+"/ws", nil)
	if err != nil {
		tb.Fatal(err)
	}
	go func() {
		defer viewer.Close()
		for _, _, err := viewer.NextReader(); err == nil; {
			_, _, err = viewer.NextReader()
		}
	}()
}

// glance reads a few frames of the annotated picture.
func glance(tb testing.TB, address string) {
	stream, err := http.Get("http://" + address + "/stream.mjpg")
	if err != nil {
		tb.Fatal(err)
	}
	defer stream.Body.Close()
	if _, err := io.CopyN(io.Discard, stream.Body, 4<<20); err != nil {
		tb.Fatal(err)
	}
}

// residentMB counts OpenCV's memory too, which Go's own figures leave out.
func residentMB(tb testing.TB, pid int) float64 {
	out, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		tb.Fatal(err)
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if err != nil {
		tb.Fatal(err)
	}
	return kibibytes * 1024 / 1e6
}

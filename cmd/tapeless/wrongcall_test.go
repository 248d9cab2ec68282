package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
	"tapeless/models"
)

// repacked is a copy of a report with some text in its contents replaced.
func repacked(t *testing.T, path, old, text string) []byte {
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, file := range archive.File {
		from, _ := file.Open()
		data, _ := io.ReadAll(from)
		if file.Name == "report.json" {
			data = bytes.Replace(data, []byte(old), []byte(text), 1)
		}
		to, _ := writer.Create(file.Name)
		_, _ = to.Write(data)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestAReportedCallIsMadeAgainInAReplay(t *testing.T) {
	club := tabletest.Start(t, tabletest.Options{Units: true, Script: scene.Script{
		Seed: 4, Table: models.Point{X: 16, Y: 10}, Width: 512, Height: 320, FPS: 10,
		Pieces: scene.Squad("Guard", 0, models.Round(32), 4, 2, models.Point{X: 3, Y: 3}, 2.2),
		Acts:   []scene.Act{scene.Step("Guard 4", 9.5, 6)},
	}})
	club.Command(`{"type": "settings", "ruleset": "40k10"}`)
	club.Play()
	club.Command(`{"type": "end_move"}`)
	live := club.Await("a call", func(state table.State) bool { return len(state.Calls) == 1 }).Calls[0]
	var saved struct{ File string }
	if err := json.Unmarshal(club.Post("/api/calls/"+live.ID+"/report", ""), &saved); err != nil {
		t.Fatal(err)
	}
	club.Kill()
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(saved.File), "..", "*", "*.jpg")); len(left) > 0 {
		t.Errorf("%d frames outlast the server", len(left))
	}

	replay := func(arguments ...string) (status int, out, messages string) {
		var outBuffer, messageBuffer bytes.Buffer
		status = run(t.Context(), append([]string{"replay"}, arguments...), console{&outBuffer, &messageBuffer})
		return status, strings.TrimSpace(outBuffer.String()), messageBuffer.String()
	}
	_, out, messages := replay(saved.File, "--json")
	var last struct{ State view.Game }
	if err := json.Unmarshal([]byte(out[strings.LastIndex(out, "\n")+1:]), &last); err != nil || len(last.State.Calls) != 1 {
		t.Fatalf("%v %s: the calls are %+v", err, messages, last.State.Calls)
	}
	if again := last.State.Calls[0]; again.Code != live.Code || again.Faults[0].Model != live.Faults[0].Model || again.At.Sub(live.At).Abs().Seconds() > 1 {
		t.Errorf("the call was %+v, and is %+v in the replay", live, again)
	}
	if _, out, _ := replay(saved.File); !strings.HasSuffix(out, "The replay ends with that call.") {
		t.Errorf("a person is told %q", out)
	}

	whole, err := os.ReadFile(saved.File)
	if err != nil {
		t.Fatal(err)
	}
	for says, data := range map[string][]byte{
		"cut short":         whole[:len(whole)/2],
		"a newer Tapeless":  repacked(t, saved.File, `"version":1`, `"version":2`),
		"frames in order":   repacked(t, saved.File, `"frames":[{"at_ns":0`, `"frames":[{"at_ns":7`),
		"not a whole file":  repacked(t, saved.File, "frames/0001.jpg", "../frames.jpg"),
		"Report this saved": repacked(t, saved.File, "tapeless-wrong-call", "another-format"),
	} {
		bad := filepath.Join(t.TempDir(), "bad.zip")
		if err := os.WriteFile(bad, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if status, _, messages := replay(bad); status != exitBadInput || !strings.Contains(messages, says) {
			t.Errorf("%s: status %d, %q", says, status, messages)
		}
	}
}

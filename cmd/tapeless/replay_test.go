package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tapeless/internal/game/view"
)

func (r recordedSkirmish) replay(t *testing.T, file string, arguments ...string) (status int, out, messages string) {
	var outBuffer, messageBuffer bytes.Buffer
	arguments = append(append([]string{"replay", file, "--game", r.game}, r.calibration...), arguments...)
	status = run(t.Context(), arguments, console{&outBuffer, &messageBuffer})
	return status, outBuffer.String(), messageBuffer.String()
}

func TestReplay(t *testing.T) {
	recording, sightings := recordSkirmish(t), filepath.Join(t.TempDir(), "skirmish.sightings")
	status, filmed, messages := recording.replay(t, recording.video, "--json", "--record", sightings)
	lines := strings.Split(strings.TrimSpace(filmed), "\n")
	var last struct {
		Frame int
		State view.Game
	}
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); status != exitDone || err != nil || last.Frame == 0 || len(last.State.Calls) != 1 {
		t.Fatalf("status %d, %v, %q: the last line is %+v", status, err, messages, last)
	}

	t.Run("the sightings give the same states as the film", func(t *testing.T) {
		if _, replayed, messages := recording.replay(t, sightings, "--json"); replayed != filmed {
			t.Errorf("%s\ngot  %s\nwant %s", messages, replayed, filmed)
		}
	})
	t.Run("a person is told the call", func(t *testing.T) {
		if _, out, _ := recording.replay(t, sightings); !strings.Contains(out, last.State.Calls[0].Text) {
			t.Errorf("got %q", out)
		}
	})
	t.Run("bad sightings are refused with the cause", func(t *testing.T) {
		whole, err := os.ReadFile(sightings)
		if err != nil {
			t.Fatal(err)
		}
		for says, text := range map[string]string{
			"line 2 of the sightings is damaged": string(whole[:200]),
			"a newer Tapeless":                   strings.Replace(string(whole), `"version":1`, `"version":2`, 1),
		} {
			bad := filepath.Join(t.TempDir(), "bad")
			if err := os.WriteFile(bad, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			if status, _, messages := recording.replay(t, bad); status != exitBadInput || !strings.Contains(messages, says) {
				t.Errorf("%s: status %d, %q", says, status, messages)
			}
		}
		if status, _, _ := recording.replay(t, sightings, "--record", sightings); status != exitBadInput {
			t.Errorf("recording over the input gives status %d", status)
		}
	})
}

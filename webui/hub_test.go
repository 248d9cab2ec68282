package webui

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"

	"tapeless/internal/rig/rigtest"
	"tapeless/internal/table"
)

func nextState(tb testing.TB, viewer *websocket.Conn) (state table.State) {
	tb.Helper()
	must(tb, viewer.ReadJSON(&state))
	if state.Type != "state" {
		tb.Fatalf("got a message of type %q", state.Type)
	}
	return state
}

// say sends a message, and returns its ack with the last state that came before it, if any did.
func say(tb testing.TB, viewer *websocket.Conn, message string) (reply ack, before table.State) {
	tb.Helper()
	must(tb, viewer.WriteMessage(websocket.TextMessage, []byte(message)))
	for {
		_, data, err := viewer.ReadMessage()
		must(tb, err)
		must(tb, json.Unmarshal(data, &reply))
		if reply.Type == "ack" {
			return reply, before
		}
		before = table.State{}
		must(tb, json.Unmarshal(data, &before))
	}
}

func TestTheFirstMessageIsTheWholeState(t *testing.T) {
	s := newTestSite(t)
	s.beginSmallGame()
	address, _ := s.listen()
	kind, first, err := dial(t, address+"/ws").ReadMessage()
	must(t, err)
	if want := s.ask(host, "GET", "/api/state", "").Body.String(); kind != websocket.TextMessage || string(first) != want {
		t.Errorf("got %s\nwant %s", first, want)
	}
}

func TestAChangeReachesEveryPageAndComesBeforeItsAck(t *testing.T) {
	s := newTestSite(t)
	s.camera.Report(rigtest.Live(rigtest.Row(3)))
	address, _ := s.listen()
	phone, overlay := dial(t, address+"/ws"), dial(t, address+"/ws")
	for id := range int64(30) {
		title := fmt.Sprint("Game ", id)
		reply, before := say(t, phone, fmt.Sprintf(`{"id": %d, "command": {"type": "settings", "title": %q}}`, id, title))
		if !reply.OK || reply.ID != id || before.Title != title {
			t.Fatalf("the ack is %+v, after the title %q", reply, before.Title)
		}
	}
	reply, _ := say(t, phone, `{"id": 30, "command": {"type": "set_objective", "x": 1, "y": 1}}`)
	state := nextState(t, overlay)
	for len(state.Objectives) == 0 {
		state = nextState(t, overlay)
	}
	if state.Objectives[0].ID != reply.Result.ID {
		t.Errorf("the ack names %q, and the state %q", reply.Result.ID, state.Objectives[0].ID)
	}
}

func TestASocketRefusesWhatItShouldAndStaysOpen(t *testing.T) {
	s := newTestSite(t)
	address, _ := s.listen()
	watcher := dial(t, address+"/ws?key="+s.keyring.now().Spectator)
	for message, says := range map[string]string{
		`{"id": 1, "command": {"type": "next_phase"}}`: "only watch",
		`{"id": 1, "type": "next_phase"}`:              "docs/reference/api.md",
		`next_phase`:                                   "docs/reference/api.md",
	} {
		if reply, _ := say(t, watcher, message); reply.OK || !strings.Contains(reply.Error, says) {
			t.Errorf("%s: %+v", message, reply)
		}
	}
	if reply, _ := say(t, watcher, `{"id": 2}`); !reply.OK || s.state().Turn.Number != 0 {
		t.Errorf("afterwards: %+v, in turn %d", reply, s.state().Turn.Number)
	}

	_ = watcher.WriteMessage(websocket.TextMessage, make([]byte, maxCommandBytes+1))
	if _, message, err := watcher.ReadMessage(); err == nil {
		t.Errorf("a message past the limit was answered with %s", message)
	}
}

func TestSocketsRefuseOtherSitesAndNames(t *testing.T) {
	address, _ := newTestSite(t).listen()
	for _, path := range []string{"/ws", "/ws/video"} {
		for _, header := range []http.Header{{"Origin": {"http://other.example"}}, {"Host": {"other.example"}}} {
			_, reply, err := new(websocket.Dialer).Dial("ws://"+address+path, header)
			if err == nil || reply.StatusCode != http.StatusForbidden {
				t.Errorf("%s with %v: %v", path, header, err)
			}
		}
	}
}

// Two writers on one socket panic the server; the race detector is what this test relies on.
func TestViewersJoinAndLeaveDuringBroadcasts(t *testing.T) {
	s := newTestSite(t)
	address, _ := s.listen()
	var viewers sync.WaitGroup
	for range 8 {
		viewers.Go(func() {
			for range 10 {
				viewer, _, err := new(websocket.Dialer).Dial("ws://"+address+"/ws", nil)
				if err != nil {
					t.Error(err)
					return
				}
				_ = viewer.WriteJSON(envelope{ID: 1})
				var first table.State
				if err := viewer.ReadJSON(&first); err != nil || first.Type != "state" {
					t.Errorf("the first message is a %q: %v", first.Type, err)
				}
				_ = viewer.Close()
			}
		})
	}
	done := make(chan struct{})
	go func() {
		viewers.Wait()
		close(done)
	}()
	for i := 0; !isClosed(done); i++ {
		s.camera.Report(nudged(rigtest.Row(5), i))
	}
}

func FuzzSocketCommands(f *testing.F) {
	for _, command := range []string{
		`{"type": "edit_unit", "unit": "u1", "ld": 4, "mv": 1e308, "kind": "swarm"}`,
		`{"type": "place", "model": "g2", "x": 1e308, "y": -1e308}`,
		`{"type": "add_model", "x": 1, "y": 2, "base_mm": [60, 35], "angle_deg": 30, "unit": "u1"}`,
		`{"type": "outline_hull", "outline": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 4, "y": 2}]}`,
		`{"type": "set_zone", "kind": "ruin", "outline": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}], "floors_in": [3]}`,
		`{"type": "make_unit", "models": ["g1", "g1"], "name": "\u0000"}`,
		`{"type": "set_rings", "model": "g1", "ranges_in": [6, 0]}`,
		`{"type": "measure", "from": "u1", "to": "g3"}`,
		`{"type": "attach", "unit": "u1", "to": "u1"}`,
		`{"type": "set_status", "unit": "u1", "status": "embarked", "transport": "u1"}`,
		`{"type": "declare", "unit": "u1", "pace": "double", "limit_in": 3}`,
		`{"type": "settings", "ruleset": "40k10", "camera_height_in": 1, "length_unit": "cm"}`,
		`{"type": "remove", "models": ["g1"]}`, `{"type": "undo"}`, `null`, `[`,
	} {
		f.Add(`{"id": 1, "command": `+command+`}`, `{"id": 2, "command": {"type": "next_phase"}}`)
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		s := newTestSite(t)
		s.beginSmallGame()
		for _, message := range []string{first, second} {
			before, _ := s.table.State()
			reply := s.runMessage(t.Context(), host, []byte(message))
			if after, _ := s.table.State(); !reply.OK && (reply.Error == "" || string(after) != string(before)) {
				t.Fatalf("%s was refused with %q, and left\n%s", message, reply.Error, after)
			}
			if state := s.state(); !state.Live {
				t.Fatalf("after %s the table is stale: %s", message, state.Stale)
			}
		}
	})
}

package webui

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/table"
	"tapeless/rules"
)

// smallGame stands on rigtest.Row(3).
const smallGame = `
ruleset: command
units:
  - name: <b>Guard</b>
    side: red
    base_mm: 25
    leader: g1
    models: [{id: g1, x: 2, y: 5}, {id: g2, x: 4, y: 5}, {id: g3, x: 6, y: 5}]
`

func (s *testSite) clubRuleset() string {
	set, err := rules.Named("grimdark")
	must(s.tb, err)
	set.Name = "club"
	file, err := json.Marshal(set)
	must(s.tb, err)
	return string(file)
}

func (s *testSite) state() (state table.State) {
	s.tb.Helper()
	must(s.tb, s.table.CatchUp(s.tb.Context()))
	s.read("GET", "/api/state", "", &state)
	return state
}

func (s *testSite) beginSmallGame() {
	s.tb.Helper()
	s.camera.Report(rigtest.Live(rigtest.Row(3)))
	s.read("POST", "/api/games/import", smallGame, new(any))
}

func TestACallIsKeptWithItsPictureAndReplayed(t *testing.T) {
	s := newTestSite(t)
	s.beginSmallGame()
	stray := s.state().Units[0].Models[2].ID
	s.read("POST", "/api/command", `{"type": "set_turn", "turn": 1, "phase": "movement"}`, new(any))
	row := rigtest.Row(3)
	row[2].ID, row[2].Centre.X = 4, 14
	s.camera.Report(rigtest.Live(row))
	s.read("POST", "/api/command", `{"type": "end_move"}`, new(any))

	calls := s.state().Calls
	if len(calls) == 0 || calls[0].Faults[0].Model != stray {
		t.Fatalf("the calls are %+v", calls)
	}
	if picture := s.ask(spectator, "GET", "/api/games/current/evidence/"+calls[0].ID, ""); picture.Body.String() != rigtest.Picture {
		t.Errorf("the evidence is %d %q", picture.Code, picture.Body)
	}
	var steps []struct{ N int }
	s.read("GET", "/api/games/current/timeline", "", &steps)
	var last view.Game
	s.read("GET", fmt.Sprint("/api/games/current/timeline/", steps[len(steps)-1].N), "", &last)
	if last.Units[0].Coherency != view.Broken {
		t.Errorf("at the last step the unit is %s", last.Units[0].Coherency)
	}
	report := s.ask(spectator, "GET", "/api/games/current/report.html", "").Body.String()
	if !strings.Contains(report, "&lt;b&gt;Guard") || strings.Contains(report, "<b>Guard") {
		t.Error("the report does not keep the unit's name as text")
	}
}

func TestAnExportImportsOnAnotherTable(t *testing.T) {
	first, second := newTestSite(t), newTestSite(t)
	first.beginSmallGame()
	second.camera.Report(rigtest.Live(rigtest.Row(3)))
	second.read("POST", "/api/games/import", first.ask(spectator, "GET", "/api/games/current/export.json", "").Body.String(), new(any))
	units := second.state().Units
	if len(units) != 1 || units[0].Name != "<b>Guard</b>" || units[0].Coherency != view.OK || units[0].Unseen {
		t.Errorf("the units are %+v", units)
	}
}

func TestBadInputIsRefusedAndTheGameStays(t *testing.T) {
	s := newTestSite(t)
	s.beginSmallGame()
	for _, c := range []struct {
		method, path, body string
		status             int
		says               string
	}{
		{"POST", "/api/games/import", strings.Replace(smallGame, "side:", "sdie:", 1), 400, "side"},
		{"POST", "/api/games/import", "", 400, ""},
		{"POST", "/api/command", `{"type": "charge"}`, 400, "charge"},
		{"POST", "/api/command", strings.Repeat(" ", maxCommandBytes+1), 413, "256 KiB"},
		{"POST", "/api/frame", strings.Repeat(" ", maxFrameBytes+1), 413, "8 MiB"},
		{"POST", "/api/pause", `{"pause": true}`, 400, "pause"},
		{"POST", "/api/rulesets", strings.Replace(s.clubRuleset(), `"club"`, `"legion"`, 1), 400, "built-in"},
		{"GET", "/api/games/current/timeline/first", "", 400, "number"},
		{"GET", "/api/games/current/evidence/c99", "", 404, ""},
		{"GET", "/api/games/none/export.json", "", 404, ""},
	} {
		reply := s.ask(host, c.method, c.path, c.body)
		if reply.Code != c.status || !strings.Contains(reply.Body.String(), c.says) || !strings.Contains(reply.Body.String(), `"error"`) {
			t.Errorf("%s: %d %s, want %d and %q", c.path, reply.Code, reply.Body, c.status, c.says)
		}
	}
	if units := s.state().Units; len(units) != 1 {
		t.Errorf("the units are now %+v", units)
	}
}

func TestAClubsRulesetCanBeChosen(t *testing.T) {
	s := newTestSite(t)
	choose := `{"type": "settings", "ruleset": "club"}`
	if reply := s.ask(player, "POST", "/api/command", choose); reply.Code != http.StatusBadRequest {
		t.Errorf("before it is added: %d", reply.Code)
	}
	s.read("POST", "/api/rulesets", s.clubRuleset(), new(any))
	s.read("POST", "/api/command", choose, new(any))
	var listed struct{ Rulesets []rules.Set }
	s.read("GET", "/api/rulesets", "", &listed)
	if got := s.state().Settings.Ruleset; got != "club" || len(listed.Rulesets) != len(rules.Builtin())+1 {
		t.Errorf("playing %q, of %d", got, len(listed.Rulesets))
	}
}

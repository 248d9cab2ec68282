package webui

import (
	"net/http"
	"strings"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/store"
)

func (s *testSite) expectStatus(as role, method, path, body string, want int) string {
	s.tb.Helper()
	reply := s.ask(as, method, path, body)
	if reply.Code != want {
		s.tb.Fatalf("%s %s as %s: %d %s, want %d", method, path, as, reply.Code, reply.Body, want)
	}
	return reply.Body.String()
}

func (s *testSite) startRow() {
	s.camera.Report(rigtest.Live(rigtest.Row(4)))
	s.expectStatus(player, "POST", "/api/command", `{"type": "accept_suggestions", "start": true}`, http.StatusOK)
}

func TestAGameIsImportedToLookAtThenResumedAndDeleted(t *testing.T) {
	s := newTestSite(t)
	s.startRow()
	tonight := s.state().ID
	export := s.expectStatus(spectator, "GET", "/api/games/current/export.json", "", http.StatusOK)
	var imported, fromFile struct{ ID string }
	s.read("POST", "/api/games/import?play=0", export, &imported)
	s.read("POST", "/api/games/import?play=0", `{units: [{name: A, base_mm: 25, models: [{id: a, x: 1, y: 1}]}]}`, &fromFile)
	var games []store.Summary
	s.read("GET", "/api/games", "", &games)
	if resumes, err := s.store.Current(); err != nil || resumes.GameID != tonight || s.state().ID != tonight || len(games) != 3 || games[0].ID != tonight {
		t.Fatalf("the running game is %s, and the saved ones are %+v", s.state().ID, games)
	}

	s.camera.Report(rigtest.Live(nil))
	path := "/api/games/" + imported.ID
	s.expectStatus(player, "POST", path+"/resume", "", http.StatusForbidden)
	s.expectStatus(host, "POST", path+"/resume", "", http.StatusOK)
	if state := s.state(); state.ID != imported.ID || state.Hold != view.HoldOtherTable {
		t.Errorf("on a bare table the game %s has the hold %q", state.ID, state.Hold)
	}
	if again := s.expectStatus(host, "GET", path+"/export.json", "", http.StatusOK); again != export {
		t.Error("the camera has rewritten the imported game")
	}

	s.expectStatus(player, "DELETE", path, "", http.StatusForbidden)
	for _, id := range []string{imported.ID, fromFile.ID} {
		s.expectStatus(host, "DELETE", "/api/games/"+id, "", http.StatusOK)
		s.expectStatus(host, "DELETE", "/api/games/"+id, "", http.StatusNotFound)
	}
	if state := s.state(); state.ID == imported.ID || len(state.Units) > 0 {
		t.Errorf("the deleted game is still running: %+v", state.Units)
	}
}

func TestASecondTapIsAConflict(t *testing.T) {
	s := newTestSite(t)
	for _, status := range []int{http.StatusOK, http.StatusConflict} {
		s.expectStatus(player, "POST", "/api/command", `{"type": "next_phase", "seen": {"phase": "deployment"}}`, status)
	}
}

func TestACallsRuleIsServedWithTheFiguresThatWereApplied(t *testing.T) {
	s := newTestSite(t)
	s.startRow()
	for _, command := range []string{`{"type": "settings", "ruleset": "40k11", "link_in": 0.75}`, `{"type": "set_turn", "turn": 2}`, `{"type": "settings", "ruleset": "command"}`} {
		s.expectStatus(player, "POST", "/api/command", command, http.StatusOK)
	}
	page := s.expectStatus(spectator, "GET", s.state().Calls[0].Rule, "", http.StatusOK)
	for _, want := range []string{"11th edition", "within 0.75 in of 1 other model", "more than 9 in apart", "removes models"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
}

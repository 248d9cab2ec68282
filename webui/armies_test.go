package webui

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tapeless/internal/muster"
	"tapeless/internal/roster"
	"tapeless/internal/table"
)

const chartRoute = "/api/armies/chart"

func (s *testSite) chartStep(secret, fields string) (view muster.View) {
	s.tb.Helper()
	s.read("POST", chartRoute, fmt.Sprintf(`{"secret": %q, %s}`, secret, fields), &view)
	return view
}

func TestOnlyItsOwnSeatIsSentAnUnrevealedRoll(t *testing.T) {
	s := newTestSite(t)
	red := s.chartStep("", `"type": "sit", "side": "red", "player": "Ada"`).Secret
	blue := s.chartStep("", `"type": "sit", "side": "blue", "player": "Bo"`).Secret
	s.chartStep(red, `"type": "agree", "points": 100, "choice": 100`)
	s.chartStep(blue, `"type": "agree", "points": 100, "choice": 100`)
	s.chartStep(red, `"type": "collect", "units": [{"id": 1, "name": "Wagon", "role": "heavy", "points": 90}]`)
	s.chartStep(red, `"type": "roll"`)

	seesRoll := func(as role, secret string) bool {
		reply := s.ask(as, "POST", chartRoute+"/look", fmt.Sprintf(`{"secret": %q}`, secret))
		if reply.Code != http.StatusOK {
			t.Fatalf("%v: %d %s", as, reply.Code, reply.Body)
		}
		return strings.Contains(reply.Body.String(), "heavy")
	}
	if !seesRoll(player, red) || seesRoll(player, blue) || seesRoll(host, blue) || seesRoll(host, "") || seesRoll(spectator, red) {
		t.Error("the roll went to someone other than its owner, or not to its owner")
	}
	for _, path := range []string{"/api/state", "/api/games/current/export.json", "/api/games/current/timeline"} {
		if reply := s.ask(host, "GET", path, ""); reply.Code != http.StatusOK || strings.Contains(reply.Body.String(), "heavy") {
			t.Errorf("%s: %d %s", path, reply.Code, reply.Body)
		}
	}
	if reply := s.ask(host, "POST", chartRoute, `{"type": "reveal", "side": "red"}`); reply.Code != http.StatusForbidden {
		t.Errorf("the host's reveal of red's roll: %d %s", reply.Code, reply.Body)
	}
	s.chartStep(red, `"type": "reveal"`)
	if !seesRoll(spectator, "") {
		t.Error("a spectator cannot see the revealed roll")
	}
}

func TestASpectatorCannotChangeArmiesAndAListHasALimit(t *testing.T) {
	s := newTestSite(t)
	for _, path := range []string{"/api/armies/read", "/api/armies/send", chartRoute} {
		if reply := s.ask(spectator, "POST", path, "{}"); reply.Code != http.StatusForbidden {
			t.Errorf("%s: %d", path, reply.Code)
		}
	}
	if reply := s.ask(player, "POST", "/api/armies/read", strings.Repeat(" ", roster.MaxBytes+1)); reply.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a list over the limit: %d", reply.Code)
	}
}

func TestAnArmyWaitsOnTheTableWithAllThatIsKnownOfIt(t *testing.T) {
	s := newTestSite(t)
	name := strings.Repeat("é", roster.MaxName)
	s.read("POST", "/api/armies/send", `{"side": "blue", "units": [
		{"id": 4, "name": "Warden", "points": 70.5, "label": "Epic Hero", "base_mm": "60x35", "attached_to": 9},
		{"id": 9, "name": "`+name+`", "points": 0, "models": 500, "mv": 99, "ld": 5, "kind": "swarm", "base_mm": "rect 50x25", "leader": "Boss"},
		{"id": 2, "name": "`+name+`", "points": 1000000}]}`, &struct{}{})
	var state table.State
	s.read("GET", "/api/state", "", &state)
	if len(state.Units) != 3 {
		t.Fatalf("the table has %+v", state.Units)
	}
	warden, mob := state.Units[0], state.Units[1]
	if warden.AttachedTo != mob.ID || mob.Name != name+" A" || mob.Side != "blue" || mob.Status != "waiting" || mob.Size != 500 || mob.Ld != 5 {
		t.Errorf("got %+v and %+v", warden, mob)
	}
}

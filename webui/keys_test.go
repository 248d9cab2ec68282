package webui

import (
	"bytes"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
)

func TestAChangedKeyTurnsOutItsHoldersAndNobodyElse(t *testing.T) {
	s := newTestSite(t)
	old := s.keyring.now()
	address, _ := s.listen()
	watcher, playing := dial(t, address+"/ws?key="+old.Spectator), dial(t, address+"/ws?key="+old.Player)
	nextState(t, watcher)
	nextState(t, playing)
	s.expectStatus(player, "POST", "/api/keys", `{"for": "spectator"}`, http.StatusForbidden)
	reply, err := http.Post("http://"+address+"/api/keys", jsonType, strings.NewReader(`{"for": "spectator"}`))
	must(t, err)
	must(t, reply.Body.Close())

	if _, _, err := watcher.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Errorf("the spectator's socket ended with %v", err)
	}
	must(t, playing.WriteJSON(map[string]int{"id": 1}))
	_, _, err = playing.ReadMessage()
	must(t, err)
	must(t, s.keyring.load(s.store))
	s.expectStatus(host, "GET", "/api/state?key="+old.Spectator, "", http.StatusUnauthorized)
	if now := s.keyring.now(); now.Player != old.Player || now.cookieName() != old.cookieName() {
		t.Error("the players must scan their code again")
	}
}

func TestSpectatorsCannotKeepThePlayersOut(t *testing.T) {
	s := newTestSite(t)
	for range maxViewers {
		s.viewers[spectator] <- struct{}{}
	}
	s.expectStatus(spectator, "GET", "/ws", "", http.StatusServiceUnavailable)
	for _, as := range []role{player, host} {
		s.expectStatus(as, "GET", "/ws", "", http.StatusBadRequest) // It was let in, and is no websocket.
	}
}

func TestARefusalIsLoggedWithItsCauseAndWithoutItsKey(t *testing.T) {
	s := newTestSite(t)
	var log bytes.Buffer
	s.log = slog.New(slog.NewTextHandler(&log, nil))
	key := s.keyring.now().Player
	s.expectStatus(host, "POST", "/api/command?key="+key, `{"type": "fly"}`, http.StatusBadRequest)
	if got := log.String(); !strings.Contains(got, "there is no command") || strings.Contains(got, key) {
		t.Errorf("the log is %s", got)
	}
}

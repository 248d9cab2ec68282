package webui

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"tapeless/internal/broadcast"
	"tapeless/internal/table"
)

func TestTheBroadcastAndTheReportRefuseWhatTheyShould(t *testing.T) {
	s := newTestSite(t)
	var huge bytes.Buffer
	must(t, png.Encode(&huge, image.NewGray(image.Rect(0, 0, 5000, 1))))
	for _, test := range []struct {
		as               role
		route, body, why string
		status           int
	}{
		{spectator, "POST /api/cues/wide", "", "", http.StatusForbidden},
		{player, "POST /api/cues/wide", "", "", http.StatusOK},
		{player, "POST /api/cues/zoom", "", "no cue", http.StatusBadRequest},
		{player, "POST /api/broadcast/style", "{}", "", http.StatusForbidden},
		{host, "POST /api/broadcast/style", `{"accent": "red;}"}`, "not a colour", http.StatusBadRequest},
		{host, "POST /api/broadcast/style", `{"sides": [null, null, null, null, null]}`, "4 sides", http.StatusBadRequest},
		{host, "POST /api/broadcast/logo", "<svg/>", "not a PNG", http.StatusBadRequest},
		{host, "POST /api/broadcast/logo", huge.String(), "shrink it", http.StatusBadRequest},
		{spectator, "GET /api/broadcast/logo.png", "", "no logo", http.StatusNotFound},
		{host, "POST /api/broadcast/start", `{"seconds_ago": -5}`, "48 hours", http.StatusBadRequest},
		{spectator, "GET /api/games/current/chapters.txt", "", "no stream's start", http.StatusBadRequest},
		{spectator, "POST /api/games/current/turns/0/caption", `{"text": "a"}`, "", http.StatusForbidden},
		{player, "POST /api/games/current/turns/9/caption", `{"text": "a"}`, "no turn", http.StatusBadRequest},
		{player, "POST /api/games/current/turns/0/caption", `{"text": "` + strings.Repeat("é", 2001) + `"}`, "2000 letters", http.StatusBadRequest},
		{player, "POST /api/games/other/turns/0/caption", `{"text": "a"}`, "", http.StatusNotFound},
		{player, "DELETE /api/games/current/close-ups/none", "", "", http.StatusNotFound},
	} {
		method, path, _ := strings.Cut(test.route, " ")
		if reply := s.ask(test.as, method, path, test.body); reply.Code != test.status || !strings.Contains(reply.Body.String(), test.why) {
			t.Errorf("%s as %s: %d %.200s", test.route, test.as, reply.Code, reply.Body)
		}
	}
	var state table.State
	if s.read(http.MethodGet, "/api/state", "", &state); state.Broadcast.Style != broadcast.DefaultStyle || state.Broadcast.Switches.Director {
		t.Errorf("the broadcast is %+v", state.Broadcast)
	}
}

func TestThePagesAndThePicturesShareTheirColours(t *testing.T) {
	for file, colours := range map[string][]broadcast.Colour{
		"static/style.css":       {broadcast.Dark, broadcast.Surface, broadcast.Light, broadcast.Gold, broadcast.Muted},
		"static/draw/palette.js": append(broadcast.DefaultStyle.Sides[:], broadcast.Alarm, broadcast.Gold, broadcast.Dark),
	} {
		text, err := static.ReadFile(file)
		must(t, err)
		for _, colour := range colours {
			if !bytes.Contains(text, []byte(colour)) {
				t.Errorf("%s lacks %s", file, colour)
			}
		}
	}
}

package webui

import (
	"net/http"
	"strings"
	"testing"
)

func TestEachRouteNeedsItsRole(t *testing.T) {
	s := newTestSite(t)
	for _, route := range []struct {
		least        role
		method, path string
		body         string
	}{
		{stranger, "GET", "/healthz", ""},
		{spectator, "GET", "/overlay", ""},
		{spectator, "GET", "/api/state", ""},
		{spectator, "GET", "/frame.jpg", ""},
		{spectator, "GET", "/markers.pdf", ""},
		{spectator, "GET", "/api/camera/map", ""},
		{spectator, "GET", "/api/qr.svg?for=spectator", ""},
		{spectator, "GET", "/api/games", ""},
		{spectator, "GET", "/api/games/current/export.json", ""},
		{player, "GET", "/api/qr.svg?for=player", ""},
		{player, "POST", "/api/command", `{"type": "next_phase"}`},
		{player, "POST", "/api/calibration", `{"method": "markers"}`},
		{player, "POST", "/api/pause", `{"paused": true}`},
		{player, "POST", "/api/games/import", smallGame},
		{host, "POST", "/api/command", `{"type": "new_game"}`},
		{host, "GET", "/api/cameras", ""},
		{host, "GET", "/api/cameras/preview.jpg?source=0", ""},
		{host, "POST", "/api/source", `{"source": "demo"}`},
		{host, "POST", "/api/frame", "x"},
		{host, "POST", "/api/photo", "x"},
		{host, "POST", "/api/rulesets", s.clubRuleset()},
	} {
		for as := stranger; as <= host; as++ {
			want := http.StatusOK
			if as < route.least && as == stranger {
				want = http.StatusUnauthorized
			} else if as < route.least {
				want = http.StatusForbidden
			}
			if reply := s.ask(as, route.method, route.path, route.body); reply.Code != want {
				t.Errorf("%s %s as %s: %d %s, want %d", route.method, route.path, as, reply.Code, reply.Body, want)
			}
		}
	}
	want := "calibrate markers, calibrate markers, pause true, pause true, choose demo, browser frame of 1 bytes, photo of 1 bytes"
	if got := strings.Join(s.camera.Asked(), ", "); got != want {
		t.Errorf("the rig was asked: %s", got)
	}
}

func TestWhoACallerIs(t *testing.T) {
	s := newTestSite(t)
	const refused = ""
	cookie := s.keyring.now().cookieName() + "=" + s.keyring.now().Player
	for name, c := range map[string]struct {
		from    role
		query   string
		headers []string
		want    string
	}{
		"the same machine":              {host, "", nil, "host"},
		"its own page":                  {host, "", []string{"Origin", "http://" + testAddress}, "host"},
		"localhost":                     {host, "", []string{"Host", "LocalHost:8080"}, "host"},
		"an IPv6 address":               {host, "", []string{"Host", "[::1]:8080"}, "host"},
		"a link from another site":      {host, "", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate"}, "host"},
		"an old key on the host":        {host, "?key=OLD", nil, refused},
		"a spectator's link there":      {host, "?key=" + s.keyring.now().Spectator, nil, "spectator"},
		"a local file in OBS":           {host, "", []string{"Origin", obsLocalFile}, "spectator"},
		"the host's key from Docker":    {stranger, "?key=" + s.keyring.now().Host, nil, "host"},
		"a phone's cookie":              {stranger, "", []string{"Cookie", cookie}, "player"},
		"a wrong key":                   {stranger, "?key=" + s.keyring.now().Player[1:], nil, refused},
		"OBS elsewhere with no key":     {stranger, "", []string{"Origin", obsLocalFile}, refused},
		"a phone claiming to be local":  {stranger, "", []string{"X-Forwarded-For", "127.0.0.1"}, refused},
		"a proxy on the same machine":   {host, "", []string{"X-Forwarded-For", "192.0.2.7"}, refused},
		"another site":                  {host, "", []string{"Origin", "http://other.example"}, refused},
		"another site with a key":       {player, "", []string{"Origin", "http://other.example"}, refused},
		"another port":                  {host, "", []string{"Origin", "http://127.0.0.1:9090"}, refused},
		"a sandboxed frame":             {host, "", []string{"Origin", "null"}, refused},
		"another site's picture tag":    {host, "", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "no-cors"}, refused},
		"another name for this machine": {host, "", []string{"Host", "other.example:8080", "Origin", "http://other.example:8080"}, refused},
	} {
		reply := s.ask(c.from, "GET", "/api/me"+c.query, "", c.headers...)
		if c.want == refused && reply.Code/100 == 4 || c.want != refused && strings.Contains(reply.Body.String(), `"role":"`+c.want) {
			continue
		}
		t.Errorf("%s: %d %s, want %q", name, reply.Code, reply.Body, c.want)
	}
}

func TestAKeyIsRememberedOnPhonesAndNeverLowered(t *testing.T) {
	s := newTestSite(t)
	cookies := s.ask(stranger, "GET", "/api/me?key="+s.keyring.now().Player, "").Result().Cookies()
	if len(cookies) != 1 || cookies[0].Value != s.keyring.now().Player || !cookies[0].HttpOnly {
		t.Fatalf("cookies: %v", cookies)
	}
	watching := "/api/me?key=" + s.keyring.now().Spectator
	if got := s.ask(stranger, "GET", watching, "", "Cookie", cookies[0].String()).Result().Cookies(); len(got) > 0 {
		t.Errorf("the player's cookie became %v", got)
	}
	if got := s.ask(host, "GET", watching, "").Result().Cookies(); len(got) > 0 {
		t.Errorf("the host was given %v", got)
	}
}

func TestARefusedLinkGetsAPageInWhichNamesStayText(t *testing.T) {
	reply := newTestSite(t).ask(host, "GET", "/", "", "Host", "<b>", "Accept", "text/html")
	if page := reply.Body.String(); reply.Code != http.StatusForbidden || !strings.Contains(page, "&lt;b&gt;") || !strings.Contains(page, "--allow-host") {
		t.Errorf("%d %s", reply.Code, page)
	}
}

func TestKeysLastAndNewerOnesAreRefused(t *testing.T) {
	s := newTestSite(t)
	if again, err := loadKeys(s.store); err != nil || again != s.keyring.now() {
		t.Errorf("got %v, %v; want %v", again, err, s.keyring.now())
	}
	must(t, s.store.Put(keysKind, keysName, []byte(`{"version": 2}`)))
	if _, err := loadKeys(s.store); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

package webui

import (
	"net/netip"
	"strings"
	"testing"
)

func TestASpectatorNeverLearnsAnotherKey(t *testing.T) {
	s := newTestSite(t)
	for _, path := range []string{"/api/links", "/api/state", "/api/me", "/overlay-file.html"} {
		reply := s.ask(spectator, "GET", path, "").Body.String()
		if strings.Contains(reply, s.keyring.now().Player) || strings.Contains(reply, s.keyring.now().Host) {
			t.Errorf("%s gives a key away: %s", path, reply)
		}
	}
	if reply := s.ask(player, "GET", "/api/links", "").Body.String(); !strings.Contains(reply, s.keyring.now().Player) || strings.Contains(reply, s.keyring.now().Host) {
		t.Errorf("a player's links are %s", reply)
	}
}

func TestLinksUseAnAddressThatPhonesCanReach(t *testing.T) {
	s := newTestSite(t)
	if links := s.linksAt("localhost:8080"); links.Reachable {
		t.Errorf("a loopback server has the links %+v", links)
	}
	if links := s.linksAt("192.168.1.5:80"); !links.Reachable || links.Player != "http://192.168.1.5:80/?key="+s.keyring.now().Player {
		t.Errorf("a phone's links are %+v", links)
	}
	s.publicName = "club.lan"
	links := s.linksAt("localhost:8080")
	if !strings.HasPrefix(links.Player, "http://club.lan:8080/") || !strings.HasPrefix(links.Overlay, "http://localhost:8080/overlay") {
		t.Errorf("with --allow-host the links are %+v", links)
	}
}

func TestTheClubsNetworkIsPreferred(t *testing.T) {
	var addresses []netip.Addr
	for _, text := range []string{"127.0.0.1", "fe80::1", "169.254.3.3", "192.0.2.7", "10.1.2.3", "192.168.1.5"} {
		addresses = append(addresses, netip.MustParseAddr(text))
	}
	for count, want := range map[int]string{6: "192.168.1.5", 5: "10.1.2.3", 4: "192.0.2.7", 3: "invalid IP"} {
		if got, _ := bestAddress(addresses[:count]); got.String() != want {
			t.Errorf("of %v: got %s, want %s", addresses[:count], got, want)
		}
	}
}

func TestTheOverlayFileKeepsItsOptionsAsText(t *testing.T) {
	s := newTestSite(t)
	reply := s.ask(host, "GET", "/overlay-file.html?delay=2&x=%3C/script%3E", "")
	file := reply.Body.String()
	if !strings.Contains(file, "/overlay?delay=2") || !strings.Contains(file, s.keyring.now().Spectator) || strings.Count(file, "</script>") != 1 {
		t.Errorf("the file is %s", file)
	}
	if got := reply.Header().Get("Content-Disposition"); got != "attachment; filename=tapeless-overlay.html" {
		t.Errorf("it is sent as %q", got)
	}
}

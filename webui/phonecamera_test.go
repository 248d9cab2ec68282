package webui

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheHostCanMakeAPhoneTheCamera(t *testing.T) {
	s := newTestSite(t)
	keys := s.keyring.now()
	for _, as := range []role{spectator, player} {
		s.expectStatus(as, "GET", "/api/qr.svg?for=camera", "", http.StatusForbidden)
		s.expectStatus(as, "POST", "/api/phone/frame", "x", http.StatusUnauthorized)
		s.expectStatus(as, "GET", "/camera", "", http.StatusUnauthorized)
		if strings.Contains(s.ask(as, "GET", "/api/links", "").Body.String(), keys.Camera) {
			t.Errorf("a %s is shown the camera's key", as)
		}
	}
	var links Links
	if s.read("GET", "/api/links", "", &links); !strings.HasSuffix(links.Camera, "/camera?key="+keys.Camera) {
		t.Errorf("the host's link is %q", links.Camera)
	}
	s.expectStatus(stranger, "POST", "/api/phone/frame?key="+keys.Camera, "x", http.StatusOK)
	s.expectStatus(stranger, "GET", "/api/state?key="+keys.Camera, "", http.StatusUnauthorized)
	s.expectStatus(host, "POST", "/api/keys", `{"for": "camera"}`, http.StatusOK)
	s.expectStatus(stranger, "POST", "/api/phone/frame?key="+keys.Camera, "x", http.StatusUnauthorized)
	if asked := s.camera.Asked(); !slices.Equal(asked, []string{"phone frame of 1 bytes"}) {
		t.Errorf("the rig was asked %q", asked)
	}
}

func TestKeysSavedBeforeThereWasACamerasStayGood(t *testing.T) {
	s := newTestSite(t)
	must(t, s.store.Put(keysKind, keysName, []byte(`{"version": 1, "host": "H", "player": "P", "spectator": "S"}`)))
	first, err := loadKeys(s.store)
	must(t, err)
	if again, _ := loadKeys(s.store); first.Player != "P" || first.Camera == "" || again != first {
		t.Errorf("loaded %+v and then %+v", first, again)
	}
}

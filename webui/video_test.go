package webui

import (
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"testing"

	"github.com/gorilla/websocket"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/rig/rigtest"
)

func awaitWatched(feed *rigstate.Feed, want bool) {
	for watched, changed := feed.Watched(); watched != want; watched, changed = feed.Watched() {
		<-changed
	}
}

func TestTheVideoSocketIsFedOnlyWhileItIsOpen(t *testing.T) {
	s := newTestSite(t)
	address, _ := s.listen()
	viewer := dial(t, address+"/ws/video")
	awaitWatched(s.rig.Plain(rigstate.FullWidth), true)
	s.rig.Plain(rigstate.FullWidth).Publish([]byte(rigtest.Picture))
	if kind, picture, err := viewer.ReadMessage(); kind != websocket.BinaryMessage || string(picture) != rigtest.Picture {
		t.Errorf("got %q, %v", picture, err)
	}
	_ = viewer.Close()
	awaitWatched(s.rig.Plain(rigstate.FullWidth), false)
}

func TestTheStreamsFirstPictureIsWholeWithoutASecond(t *testing.T) {
	s := newTestSite(t)
	address, _ := s.listen()
	stream, err := http.Get("http://" + address + "/stream.mjpg")
	must(t, err)
	defer stream.Body.Close()
	awaitWatched(s.rig.Annotated(), true)
	s.rig.Annotated().Publish([]byte(rigtest.Picture))

	_, parameters, err := mime.ParseMediaType(stream.Header.Get("Content-Type"))
	must(t, err)
	part, err := multipart.NewReader(stream.Body, parameters["boundary"]).NextPart()
	must(t, err)
	if picture, err := io.ReadAll(part); string(picture) != rigtest.Picture || part.Header.Get("Content-Type") != "image/jpeg" {
		t.Errorf("got %q as %v, %v", picture, part.Header, err)
	}
}

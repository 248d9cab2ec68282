package webui

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tapeless/internal/rig/rigtest"
	"tapeless/internal/store"
	"tapeless/internal/table"
)

const (
	testAddress = "127.0.0.1:8080"
	// phoneAddress is only ever written in a made-up request.
	phoneAddress = "192.0.2.7:50000"
)

// testSite is the real site, table, game and store, with a stand-in for the camera.
type testSite struct {
	*site
	tb      testing.TB
	config  Config
	camera  *rigtest.Rig
	handler http.Handler
}

func newTestSite(tb testing.TB) *testSite {
	tb.Helper()
	saved := memoryStore(tb)
	camera := rigtest.New()
	playing, err := table.New(table.Options{Store: saved, Rig: camera})
	must(tb, err)
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { _ = playing.Run(ctx) })
	tb.Cleanup(func() {
		stop()
		running.Wait()
	})

	config := Config{Table: playing, Rig: camera, Store: saved, Markers: func(w io.Writer) error {
		_, err := io.WriteString(w, "%PDF")
		return err
	}}
	address, err := net.ResolveTCPAddr("tcp", testAddress)
	must(tb, err)
	s, err := newSite(config, address)
	must(tb, err)
	return &testSite{site: s, tb: tb, config: config, camera: camera, handler: s.routes()}
}

func memoryStore(tb testing.TB) *store.Store {
	tb.Helper()
	saved, err := store.OpenMemory()
	must(tb, err)
	tb.Cleanup(func() { _ = saved.Close() })
	return saved
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// ask makes a request from the same machine, or from a phone with that role's key. Headers come in pairs.
func (s *testSite) ask(as role, method, path, body string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://"+testAddress+path, strings.NewReader(body))
	request.RemoteAddr = "127.0.0.1:50000"
	if as != host {
		request.RemoteAddr = phoneAddress
	}
	if as == player || as == spectator {
		request.Header.Set("Authorization", "Bearer "+s.keyring.now().of(as))
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
		if headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	reply := httptest.NewRecorder()
	s.handler.ServeHTTP(reply, request)
	return reply
}

// read asks as the host, and decodes an answer that must be good.
func (s *testSite) read(method, path, body string, into any) {
	s.tb.Helper()
	reply := s.ask(host, method, path, body)
	if reply.Code != http.StatusOK {
		s.tb.Fatalf("%s %s: %d %s", method, path, reply.Code, reply.Body)
	}
	must(s.tb, json.Unmarshal(reply.Body.Bytes(), into))
}

// serveOn runs the real server until the test ends, or stop is called.
func (s *testSite) serveOn(listener net.Listener) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := Serve(ctx, listener, s.config); err != nil {
			s.tb.Error(err)
		}
	})
	stop = func() {
		cancel()
		serving.Wait()
	}
	s.tb.Cleanup(stop)
	return stop
}

func (s *testSite) listen() (address string, stop func()) {
	s.tb.Helper()
	listener, err := Listen(context.Background(), "127.0.0.1:0")
	must(s.tb, err)
	return listener.Addr().String(), s.serveOn(listener)
}

func dial(tb testing.TB, link string) *websocket.Conn {
	tb.Helper()
	conn, _, err := new(websocket.Dialer).Dial("ws://"+link, nil)
	must(tb, err)
	must(tb, conn.SetReadDeadline(time.Now().Add(time.Minute)))
	tb.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestABusyPortIsNamedWithItsCure(t *testing.T) {
	address, _ := newTestSite(t).listen()
	_, err := Listen(t.Context(), address)
	if err == nil || !strings.Contains(err.Error(), "already in use") || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("got %v", err)
	}
	if _, err := Listen(t.Context(), "8080"); err == nil || !strings.Contains(err.Error(), "HOST:PORT") {
		t.Errorf("got %v", err)
	}
}

func TestStoppingClosesSocketsAndStreams(t *testing.T) {
	address, stop := newTestSite(t).listen()
	viewer := dial(t, address+"/ws")
	stream, err := http.Get("http://" + address + "/stream.mjpg")
	must(t, err)
	defer stream.Body.Close()
	nextState(t, viewer)

	stop()
	if _, _, err := viewer.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Errorf("the socket ended with %v", err)
	}
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream ended with %v", err)
	}
}

func TestPagesCarryAPolicyAndAreCheckedAgain(t *testing.T) {
	s := newTestSite(t)
	for _, path := range []string{"/", "/overlay", "/armies", "/rules"} {
		reply := s.ask(spectator, "GET", path, "")
		policy := reply.Header().Get("Content-Security-Policy")
		if reply.Code != http.StatusOK || !strings.HasPrefix(reply.Header().Get("Content-Type"), "text/html") {
			t.Errorf("%s: %d, %s", path, reply.Code, reply.Header().Get("Content-Type"))
		}
		if !strings.HasPrefix(policy, "default-src 'self'") || strings.Contains(policy, "frame-ancestors") == (path == "/overlay") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		if again := s.ask(spectator, "GET", path, "", "If-None-Match", reply.Header().Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s again: %d", path, again.Code)
		}
	}
	for _, path := range []string{"/nothing", "/static/", "/static/../site.go", "/static/../templates/refusal.html"} {
		if reply := s.ask(host, "GET", path, ""); reply.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, reply.Code)
		}
	}
}

package webui

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
)

// pipes is a listener in memory, so that a fake clock can run the server's timeouts.
type pipes chan net.Conn

var pipeAddress = net.TCPAddrFromAddrPort(netip.MustParseAddrPort(testAddress))

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Addr() net.Addr { return pipeAddress }

func (p pipes) Close() error {
	close(p)
	return nil
}

func (p pipes) connect(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	p <- server
	return client, nil
}

func dialInMemory(t *testing.T) *websocket.Conn {
	s, listener := newTestSite(t), make(pipes)
	s.serveOn(listener)
	dialer := websocket.Dialer{NetDialContext: listener.connect}
	viewer, _, err := dialer.Dial("ws://"+testAddress+"/ws?key="+s.keyring.now().Player, nil)
	must(t, err)
	t.Cleanup(func() { _ = viewer.Close() })
	return viewer
}

func TestAStalledViewerIsDroppedAfterTenSeconds(t *testing.T) {
	for stall, kept := range map[time.Duration]bool{9 * time.Second: true, 11 * time.Second: false} {
		synctest.Test(t, func(t *testing.T) {
			viewer := dialInMemory(t)
			time.Sleep(stall)
			if _, _, err := viewer.ReadMessage(); (err == nil) != kept {
				t.Errorf("after %s: %v", stall, err)
			}
		})
	}
}

func TestAViewerThatAnswersNoPingIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		viewer, began := dialInMemory(t), time.Now()
		viewer.SetPingHandler(func(string) error { return nil })
		nextState(t, viewer)
		if _, _, err := viewer.ReadMessage(); err == nil || time.Since(began) != silentAfter {
			t.Errorf("after %s: %v", time.Since(began), err)
		}
	})
}

func TestAFloodOnASocketIsSlowedAndNothingIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		viewer, began := dialInMemory(t), time.Now()
		nextState(t, viewer)
		for range commandBurst + 2*commandsPerSecond {
			if reply, _ := say(t, viewer, `{"id": 1}`); !reply.OK {
				t.Fatal(reply.Error)
			}
		}
		if took := time.Since(began).Round(time.Second / 10); took != 2*time.Second {
			t.Errorf("it took %s", took)
		}
	})
}

func TestAFloodOfRequestsIsRefusedForThatAddressOnly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newTestSite(t)
		pause := func(as role) int { return s.ask(as, "POST", "/api/pause", `{}`).Code }
		for range commandBurst {
			pause(player)
		}
		if flooder, other := pause(player), pause(host); flooder != http.StatusTooManyRequests || other != http.StatusOK {
			t.Errorf("the flooder got %d, and another %d", flooder, other)
		}
		time.Sleep(time.Second)
		if got := pause(player); got != http.StatusOK {
			t.Errorf("a second later: %d", got)
		}
	})
}

func TestStalledUploadsGiveUpTheirTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, listener := newTestSite(t), make(pipes)
		s.serveOn(listener)
		for range maxHeavyRequests {
			phone, _ := listener.connect(t.Context(), "", "")
			defer phone.Close()
			_, err := fmt.Fprintf(phone, "POST /api/photo?key=%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\nhalf", s.keyring.now().Host)
			must(t, err)
		}
		synctest.Wait()
		began := time.Now()
		client := http.Client{Transport: &http.Transport{DialContext: listener.connect, DisableKeepAlives: true}}
		reply, err := client.Get("http://localhost/frame.jpg?key=" + s.keyring.now().Host)
		must(t, err)
		defer reply.Body.Close()
		if reply.StatusCode != http.StatusOK || time.Since(began) != stalledAfter {
			t.Errorf("%s after %s", reply.Status, time.Since(began))
		}
	})
}

func TestAViewerPastTheLimitIsRefused(t *testing.T) {
	s := newTestSite(t)
	for range maxViewers {
		s.viewers[spectator] <- struct{}{}
	}
	for _, path := range []string{"/ws", "/ws/video", "/stream.mjpg"} {
		if reply := s.ask(spectator, "GET", path, ""); reply.Code != http.StatusServiceUnavailable {
			t.Errorf("%s: %d", path, reply.Code)
		}
	}
}

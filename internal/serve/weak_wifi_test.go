package serve_test

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"tapeless/internal/scene"
	"tapeless/internal/table/tabletest"
	"tapeless/models"
)

// wifi is one phone's link, which all its sockets share.
type wifi struct {
	*rate.Limiter
	received atomic.Int64
}

type overWifi struct {
	net.Conn
	link *wifi
}

const packet = 1400

func (c overWifi) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into[:min(len(into), packet)])
	c.link.received.Add(int64(n))
	_ = c.link.WaitN(context.Background(), n) // It fails only for more than a packet.
	return n, err
}

func (w *wifi) dial(b *testing.B, link string, compress bool) *websocket.Conn {
	dialer := websocket.Dialer{EnableCompression: compress, NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return overWifi{conn, w}, err
	}}
	conn, _, err := dialer.Dial(link, http.Header{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = conn.Close() })
	return conn
}

// BenchmarkWeakWifi has a phone watch 250 models at 1080p and tap twice a second. The baseline is the first release's page.
func BenchmarkWeakWifi(b *testing.B) {
	var pieces []scene.Piece
	for i := range 25 {
		corner := models.Point{X: models.Inches(3 + 11*(i%5)), Y: models.Inches(3 + 8*(i/5))}
		pieces = append(pieces, scene.Squad("Unit "+string(rune('A'+i)), i%2, models.Round(28), 10, 5, corner, 1.8)...)
	}
	club := tabletest.Start(b, tabletest.Options{Units: true, Script: scene.Script{
		Seed: 4, Table: models.Point{X: 60, Y: 44}, Width: 1920, Height: 1080, FPS: 10, Pieces: pieces,
	}})
	origin, key, _ := strings.Cut(strings.Replace(club.PhoneURL, "http", "ws", 1), "/?")
	for _, way := range []struct {
		name, state, video string
		bytesPerSecond     rate.Limit
	}{
		{"baseline", "", "", rate.Inf}, {"fitted", "&changes=1", "&width=800", rate.Inf},
		{"baseline at 60 kB", "", "", 60_000}, {"fitted at 60 kB", "&changes=1", "&width=800", 60_000},
	} {
		b.Run(way.name, func(b *testing.B) {
			link := &wifi{Limiter: rate.NewLimiter(way.bytesPerSecond, packet)}
			state, video := link.dial(b, origin+"/ws?"+key+way.state, way.state != ""), link.dial(b, origin+"/ws/video?"+key+way.video, false)
			go func() {
				for err := error(nil); err == nil; err = video.WriteMessage(websocket.TextMessage, []byte("800")) {
					if _, _, err := video.ReadMessage(); err != nil {
						return
					}
				}
			}()
			tap(b, state)
			var waits []time.Duration
			began, before := time.Now(), link.received.Load()
			for b.Loop() {
				waits = append(waits, tap(b, state))
				time.Sleep(time.Second / 2)
			}
			b.ReportMetric(float64(link.received.Load()-before)/1000/time.Since(began).Seconds(), "kB/s")
			b.ReportMetric(slices.Max(waits).Seconds(), "s/slowest-ack")
		})
	}
}

func tap(b *testing.B, conn *websocket.Conn) time.Duration {
	began := time.Now()
	err := conn.WriteJSON(map[string]any{"id": 1, "command": json.RawMessage(`{"type": "next_phase"}`)})
	for reply := (struct{ Type string }{}); err == nil && reply.Type != "ack"; {
		err = conn.ReadJSON(&reply)
	}
	if err != nil {
		b.Fatal(err)
	}
	return time.Since(began)
}

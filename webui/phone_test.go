package webui

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tapeless/internal/jsonpatch"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/sight"
	"tapeless/models"
)

// meter counts the bytes that a socket receives.
type meter struct {
	net.Conn
	received atomic.Int64
}

func (m *meter) Read(into []byte) (int, error) {
	n, err := m.Conn.Read(into)
	m.received.Add(int64(n))
	return n, err
}

// phone follows the state as a page does.
type phone struct {
	*websocket.Conn
	meter meter
	state any
}

func newPhone(tb testing.TB, link string, compress bool) *phone {
	p := new(phone)
	dialer := websocket.Dialer{EnableCompression: compress, NetDialContext: func(ctx context.Context, network, address string) (_ net.Conn, err error) {
		p.meter.Conn, err = new(net.Dialer).DialContext(ctx, network, address)
		return &p.meter, err
	}}
	var err error
	p.Conn, _, err = dialer.Dial("ws://"+link, nil)
	must(tb, err)
	tb.Cleanup(func() { _ = p.Close() })
	return p
}

// catchUp reads until the state is the table's.
func (p *phone) catchUp(tb testing.TB) {
	must(tb, p.WriteJSON(map[string]int{"id": 1}))
	for {
		var message map[string]any
		must(tb, p.ReadJSON(&message))
		var err error
		switch message["type"] {
		case "ack":
			return
		case "changes":
			p.state, err = jsonpatch.Apply(p.state, message["patch"])
		default:
			p.state = message
		}
		must(tb, err)
	}
}

// battle is 25 units of ten, whose models are moved one at a time.
type battle struct {
	*testSite
	spots []sight.Spot
	moves int
}

func newBattle(tb testing.TB, count int) *battle {
	b, random := &battle{testSite: newTestSite(tb), spots: rigtest.Row(count)}, rand.New(rand.NewPCG(1, 1))
	for i := range b.spots {
		corner := models.Point{X: models.Inches(14 * (i / 10 % 5)), Y: models.Inches(9 * (i / 50))}
		b.spots[i].Centre = corner.Add(models.Point{X: models.Inches(1.6*float64(i%5) + random.Float64()/3), Y: models.Inches(1.6*float64(i/5%2) + random.Float64()/3)})
		b.spots[i].Error, b.spots[i].Paint = models.Inches(0.03+random.Float64()/30), sight.Paint{150, uint8(40 + random.IntN(9)), uint8(40 + random.IntN(9))}
	}
	b.report()
	b.expectStatus(host, "POST", "/api/command", `{"type": "accept_suggestions", "start": true}`, 200)
	return b
}

func (b *battle) report() {
	update := rigtest.Live(b.spots)
	update.ToPixel = func(p models.Point, _ models.Inches) models.Pixel {
		return models.Pixel{float64(p.X) * 22.3, float64(p.Y) * 22.3}
	}
	b.camera.Report(update)
	must(b.tb, b.table.CatchUp(context.Background()))
}

func (b *battle) move() {
	spot := &b.spots[b.moves%len(b.spots)]
	b.moves++
	spot.ID, spot.Centre.Y = len(b.spots)+b.moves, spot.Centre.Y+0.8
	b.report()
}

func TestChangesAddUpToTheWholeStateThatOldClientsGet(t *testing.T) {
	b := newBattle(t, 30)
	address, _ := b.listen()
	old, modern := newPhone(t, address+"/ws", false), newPhone(t, address+"/ws?changes=1", true)
	for range 12 {
		b.move()
		old.catchUp(t)
		modern.catchUp(t)
	}
	b.expectStatus(host, "POST", "/api/command", `{"type": "end_game"}`, 200)
	old.catchUp(t)
	if modern.catchUp(t); !reflect.DeepEqual(old.state, modern.state) {
		got, _ := json.Marshal(modern.state)
		t.Errorf("the changes add up to %s", got)
	}
	if few, many := modern.meter.received.Load(), old.meter.received.Load(); few > many/8 {
		t.Errorf("the changes took %d bytes, and whole states %d", few, many)
	}
}

func TestACompressedMessageIsHeldToTheSameLimit(t *testing.T) {
	address, _ := newTestSite(t).listen()
	p := newPhone(t, address+"/ws", true)
	p.catchUp(t)
	must(t, p.WriteMessage(websocket.TextMessage, []byte(strings.Repeat(" ", 2*maxCommandBytes)+`{"id": 2}`)))
	if _, message, err := p.ReadMessage(); err == nil {
		t.Errorf("it was answered with %.100s", message)
	}
}

func TestTheVideoSettlesAtWhatTheNetworkAndTheScreenCanUse(t *testing.T) {
	for _, link := range []struct{ bytesPerSecond, screen, want int }{{60_000, 800, 480}, {5_000_000, 800, 960}, {5_000_000, 4000, 1920}} {
		var fit fitting
		var sent int
		var spent time.Duration
		for range 20 {
			fit.choose(link.screen)
			bytes := fit.width() * fit.width() / 16
			crossing := time.Duration(bytes) * time.Second / time.Duration(link.bytesPerSecond)
			sent, spent = sent+bytes, spent+crossing+fit.learn(bytes, crossing)
		}
		if rate := float64(sent) / spent.Seconds(); fit.width() != link.want || rate > 1.01*min(fittedBytesPerSecond, float64(link.bytesPerSecond)/2) {
			t.Errorf("%+v gets %d pixels at %.0f bytes a second", link, fit.width(), rate)
		}
	}
}

// BenchmarkPhone gives the bytes that a phone is sent for each model that moves, on a table of 250.
func BenchmarkPhone(b *testing.B) {
	for _, way := range []struct {
		name, query string
		compress    bool
	}{{"baseline", "", false}, {"deflate", "", true}, {"changes", "?changes=1", true}} {
		b.Run(way.name, func(b *testing.B) {
			game := newBattle(b, 250)
			address, _ := game.listen()
			p := newPhone(b, address+"/ws"+way.query, way.compress)
			p.catchUp(b)
			first := p.meter.received.Load()
			for b.Loop() {
				game.move()
				p.catchUp(b)
			}
			b.ReportMetric(float64(first), "B/first")
			b.ReportMetric(float64(p.meter.received.Load()-first)/float64(b.N), "B/move")
		})
	}
}

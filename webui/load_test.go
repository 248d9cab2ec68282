package webui

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/sight"
	"tapeless/models"
)

// nudged is the nth of a run of updates, each of which gives a state that holds its number.
func nudged(row []sight.Spot, n int) rigstate.Update {
	row[0].Centre.Y += models.Inches(n % 2)
	update := rigtest.Live(row)
	update.Status.Notice = fmt.Sprintf("update %d.", n)
	return update
}

// crowd is many viewers on real loopback sockets, of whom some never read.
type crowd struct {
	site    *testSite
	readers []*websocket.Conn
	buffers []bytes.Buffer
	bases   int
	sent    int
}

func newCrowd(tb testing.TB, reading, stalled, bases int) *crowd {
	c := &crowd{site: newTestSite(tb), buffers: make([]bytes.Buffer, reading), bases: bases}
	address, _ := c.site.listen()
	// A small window fills at once, as a sleeping phone's does.
	sleepy := websocket.Dialer{NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err == nil {
			err = conn.(*net.TCPConn).SetReadBuffer(4 * kibibyte)
		}
		return conn, err
	}}
	for range stalled {
		conn, _, err := sleepy.Dial("ws://"+address+"/ws", nil)
		must(tb, err)
		tb.Cleanup(func() { _ = conn.Close() })
	}
	for range reading {
		c.readers = append(c.readers, dial(tb, address+"/ws"))
	}
	return c
}

// broadcast returns once every reader has the new state.
func (c *crowd) broadcast() {
	c.sent++
	row := rigtest.Row(c.bases)
	for i := range row {
		row[i].Centre = models.Point{X: models.Inches(2 * (i % 25)), Y: models.Inches(3 * (i / 25))}
	}
	update := nudged(row, c.sent)
	c.site.camera.Report(update)
	var reading sync.WaitGroup
	for i, reader := range c.readers {
		reading.Go(func() {
			for state := &c.buffers[i]; !bytes.Contains(state.Bytes(), []byte(update.Status.Notice)); {
				state.Reset()
				_, message, err := reader.NextReader()
				if err == nil {
					_, err = state.ReadFrom(message)
				}
				if err != nil {
					c.site.tb.Error(err)
					return
				}
			}
		})
	}
	reading.Wait()
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc + stats.StackInuse
}

func TestEveryReaderKeepsUpWhileHalfOf500AreStalled(t *testing.T) {
	c := newCrowd(t, 250, 250, 150)
	// That is more than a stalled viewer's socket holds, so the server's writes to it block.
	for total := 0; total < 3*sendBufferBytes && !t.Failed(); total += c.buffers[0].Len() {
		c.broadcast()
	}
	if got := len(c.site.state().Bases); got != 150 {
		t.Errorf("the states held %d bases", got)
	}
}

// BenchmarkBroadcast times a survey of 250 bases to the last reader, with the viewers in the same process.
func BenchmarkBroadcast(b *testing.B) {
	for _, size := range []struct{ reading, stalled int }{{1, 0}, {250, 0}, {250, 250}} {
		b.Run(fmt.Sprintf("reading=%d/stalled=%d", size.reading, size.stalled), func(b *testing.B) {
			c := newCrowd(b, size.reading, size.stalled, 250)
			for range 10 {
				c.broadcast()
			}
			before := heapInUse()
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				c.broadcast()
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
			b.ReportMetric(float64(before)/mebibyte, "MiB-before")
			b.ReportMetric(float64(heapInUse())/mebibyte, "MiB-after")
			b.ReportMetric(float64(c.buffers[0].Len())/kibibyte, "KiB/state")
		})
	}
}

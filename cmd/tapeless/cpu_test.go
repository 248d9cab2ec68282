package main

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"os"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/broadcast"
	"tapeless/internal/scene"
)

// BenchmarkServe gives the processor time that a server with no viewers takes for a 1080p MJPEG camera at 30 frames a second,
// beside that of decoding every frame. It runs in real time, a loop of the film at a time.
func BenchmarkServe(b *testing.B) {
	script := loopedGame()
	script.FPS = 30
	film := scene.Shoot(script)
	camera := newStreamingCamera(b, film)
	loop := film.Time(film.Frames())

	began := processorTime(b, os.Getpid())
	frame := gocv.NewMat()
	defer frame.Close()
	for _, jpeg := range camera.frames {
		if err := gocv.IMDecodeIntoMat(jpeg, gocv.IMReadColor, &frame); err != nil {
			b.Fatal(err)
		}
	}
	decoding := processorTime(b, os.Getpid()) - began

	camera.loop(film.Rests()[0])
	server := startServer(b, append(cornerFlags(film, script.Table), "--data", b.TempDir(), "--source", camera.url, "--game", writeGame(b, script))...)
	server.address(b)
	for _, table := range []struct {
		name   string
		frames scene.Rest
	}{{"still", film.Rests()[0]}, {"play", scene.Rest{To: film.Frames() - 1}}} {
		b.Run(table.name, func(b *testing.B) {
			camera.loop(table.frames)
			time.Sleep(loop) // The first look at the table is not counted.
			began := processorTime(b, server.Process.Pid)
			for b.Loop() {
				time.Sleep(loop)
			}
			used := (processorTime(b, server.Process.Pid) - began).Seconds() / float64(b.N)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(used/loop.Seconds(), "cores")
			b.ReportMetric(decoding.Seconds()/loop.Seconds(), "decoding-cores")
			b.ReportMetric(used/decoding.Seconds(), "x-decoding")
			b.ReportMetric(residentMB(b, server.Process.Pid), "MB")
		})
	}
}

// BenchmarkDirectedStream gives what one viewer of the directed 1080p picture adds to BenchmarkServe's play.
// Memory is read after the loop in which the replays' frames have filled up, and at the end.
func BenchmarkDirectedStream(b *testing.B) {
	script := loopedGame()
	script.FPS = 30
	film := scene.Shoot(script)
	camera := newStreamingCamera(b, film)
	camera.loop(scene.Rest{To: film.Frames() - 1})
	server := startServer(b, append(cornerFlags(film, script.Table), "--data", b.TempDir(), "--source", camera.url, "--game", writeGame(b, script))...)
	address, loop := server.address(b), film.Time(film.Frames())
	coresDuring := func(span time.Duration) float64 {
		began := processorTime(b, server.Process.Pid)
		time.Sleep(span)
		return (processorTime(b, server.Process.Pid) - began).Seconds() / span.Seconds()
	}
	time.Sleep(loop)
	baseline, before := coresDuring(2*loop), residentMB(b, server.Process.Pid)

	stream, err := http.Get("http://" + address + "/stream.mjpg?look=quiet")
	if err != nil {
		b.Fatal(err)
	}
	defer stream.Body.Close()
	var frames atomic.Int64
	go func() {
		parts := multipart.NewReader(stream.Body, "tapeless-frame")
		for _, err := parts.NextPart(); err == nil; _, err = parts.NextPart() {
			frames.Add(1)
		}
	}()
	time.Sleep(broadcast.Remembered)
	first, directed := residentMB(b, server.Process.Pid), 0.0
	frames.Store(0)
	for b.Loop() {
		directed += coresDuring(loop)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(baseline, "cores-unwatched")
	b.ReportMetric(directed/float64(b.N)-baseline, "cores-added")
	b.ReportMetric(float64(frames.Load())/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(before, "MB-unwatched")
	b.ReportMetric(first, "MB-first")
	b.ReportMetric(residentMB(b, server.Process.Pid), "MB-last")
}

// processorTime is what a process has used so far. Linux counts it in hundredths of a second.
func processorTime(tb testing.TB, pid int) (used time.Duration) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		tb.Skip("this needs Linux")
	}
	const userAndSystem = 13
	for _, field := range bytes.Fields(stat)[userAndSystem:][:2] {
		ticks, err := strconv.Atoi(string(field))
		if err != nil {
			tb.Fatal(err)
		}
		used += time.Duration(ticks) * 10 * time.Millisecond
	}
	return used
}

package main

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"

	"gocv.io/x/gocv"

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

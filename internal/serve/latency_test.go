package serve_test

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/demo"
	"tapeless/internal/game/view"
	"tapeless/internal/gamefile"
	"tapeless/internal/rig"
	"tapeless/internal/scene"
	"tapeless/internal/serve"
	"tapeless/internal/store"
	"tapeless/internal/table"
	"tapeless/models"
	"tapeless/rules"
	"tapeless/vision/capture"
	"tapeless/vision/detect"
	"tapeless/webui"
)

// settling is longer than the tracker's rest time, so the second frame of a new scene is the settled one.
const settling = 250 * time.Millisecond

// shutter is a camera that gives a frame only when it is handed one.
type shutter struct {
	pictures chan *scene.Picture
}

func (s shutter) Next(ctx context.Context, into *gocv.Mat) (time.Duration, error) {
	select {
	case picture := <-s.pictures:
		return 0, demo.CopyTo(into, picture)
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (s shutter) Open(context.Context, string) (rig.Frames, error) { return s, nil }
func (shutter) Cameras() []capture.Device                          { return nil }
func (shutter) Name() string                                       { return "shutter" }
func (shutter) Still() bool                                        { return false }
func (shutter) HoldFocus(bool)                                     {}
func (shutter) SetMirrored(bool)                                   {}
func (shutter) Close() error                                       { return nil }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// BenchmarkSettledFrameToSocket moves one of 250 models at 1080p back and forth. It times the frame in which the
// model has come to rest, from leaving the camera to the state that shows it arriving on a loopback websocket.
// The baseline is one look at the whole table.
func BenchmarkSettledFrameToSocket(b *testing.B) {
	script := scene.Battle(1, models.Point{X: 60, Y: 44}, 250)
	script.Width, script.Height, script.TiltDeg, script.Distortion = 1920, 1080, 0, 0
	places := [2]models.Point{{X: 28, Y: 22}, {X: 32, Y: 22}}
	script.Pieces = slices.DeleteFunc(script.Pieces, func(piece scene.Piece) bool {
		return min(piece.At.Distance(places[0]), piece.At.Distance(places[1])) < 3
	})
	script.Pieces = append(script.Pieces, scene.Squad("Runner", 0, models.Round(32), 1, 1, places[0], 0)...)
	script.Acts = []scene.Act{scene.Step("Runner 1", places[1].X, places[1].Y)}
	film := scene.Shoot(script)
	pictures := [2]*scene.Picture{film.Frame(0), film.Frame(film.Frames() - 1)}
	var corners [4]models.Pixel
	for i, corner := range []models.Point{{}, {X: 60}, {X: 60, Y: 44}, {Y: 44}} {
		corners[i] = film.Pixel(0, corner, 0)
	}
	camera, err := calibrate.FromCorners(1920, 1080, corners, 60, 44)
	must(b, err)
	baseline := timeWholeLook(b, camera, pictures[0])

	lens := shutter{make(chan *scene.Picture, 1)}
	lens.pictures <- pictures[0]
	viewer := watch(b, serve.Options{
		Rig: rig.Options{Hardware: lens}, Source: "shutter",
		Calibrate: func(gocv.Mat) (calibrate.Camera, *gocv.Mat, error) { return camera, nil, nil },
		Game:      func([]rules.Set) (gamefile.Game, error) { return demo.GameOf(film, camera) },
	})
	var times []time.Duration
	for move := 1; b.Loop(); move++ {
		lens.pictures <- pictures[move%2]
		time.Sleep(settling)
		settled := time.Now()
		lens.pictures <- pictures[move%2]
		times = append(times, arrival(b, viewer, places[move%2], func() { lens.pictures <- pictures[move%2] }).Sub(settled))
		time.Sleep(settling)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(baseline.Seconds()*1000, "whole-table-ms")
	b.ReportMetric(float64(len(times)), "moves")
}

func timeWholeLook(b *testing.B, camera calibrate.Camera, picture *scene.Picture) time.Duration {
	frame := gocv.NewMat()
	defer frame.Close()
	must(b, demo.CopyTo(&frame, picture))
	detector, err := detect.New(camera, detect.Options{})
	must(b, err)
	defer detector.Close()
	began := time.Now()
	_, err = detector.Find(frame)
	must(b, err)
	return time.Since(began)
}

type message struct {
	at   time.Time
	data []byte
}

// watch starts a server, and passes on what its websocket sends.
func watch(b *testing.B, options serve.Options) <-chan message {
	saved, err := store.Open(b.TempDir())
	must(b, err)
	listener, err := webui.Listen(b.Context(), "127.0.0.1:0")
	must(b, err)
	options.Rig.Store = saved
	var running sync.WaitGroup
	running.Go(func() {
		defer saved.Close()
		defer listener.Close()
		if err := serve.Run(b.Context(), listener, options); err != nil {
			b.Error(err)
		}
	})
	b.Cleanup(running.Wait)
	viewer, _, err := new(websocket.Dialer).Dial("ws://"+listener.Addr().String()+"/ws", nil)
	must(b, err)
	messages := make(chan message, 1024)
	go func() {
		defer viewer.Close()
		for _, data, err := viewer.ReadMessage(); err == nil; _, data, err = viewer.ReadMessage() {
			messages <- message{time.Now(), data}
		}
	}()
	<-messages
	return messages
}

// arrival is when a state came with a base seen at place. A tracker that wants more frames gets them, on its time.
// States are decoded after a wait, so as not to compete with the server.
func arrival(b *testing.B, messages <-chan message, place models.Point, anotherFrame func()) time.Time {
	for range 20 {
		time.Sleep(settling)
		for len(messages) > 0 {
			next := <-messages
			var state table.State
			must(b, json.Unmarshal(next.data, &state))
			if slices.ContainsFunc(state.Bases, func(base view.Base) bool {
				return !base.Unseen && place.Distance(models.Point{X: base.X, Y: base.Y}) < 0.5
			}) {
				for len(messages) > 0 {
					<-messages
				}
				return next.at
			}
		}
		anotherFrame()
	}
	b.Fatalf("no base was seen at %v", place)
	return time.Time{}
}

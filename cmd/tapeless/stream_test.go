package main

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/demo"
	"tapeless/internal/scene"
	"tapeless/models"
)

// streamingCamera sends a film as MJPEG from a loopback port, at the film's own speed.
type streamingCamera struct {
	url    string
	frames [][]byte
	// showing is the stretch of frames to go round, and nil while connections stay open and carry nothing.
	showing atomic.Pointer[scene.Rest]
}

func newStreamingCamera(tb testing.TB, film *scene.Film) *streamingCamera {
	tb.Helper()
	camera, frame := new(streamingCamera), gocv.NewMat()
	defer frame.Close()
	for i := range film.Frames() {
		if err := demo.CopyTo(&frame, film.Frame(i)); err != nil {
			tb.Fatal(err)
		}
		jpeg, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, frame, []int{gocv.IMWriteJpegQuality, 85})
		if err != nil {
			tb.Fatal(err)
		}
		camera.frames = append(camera.frames, bytes.Clone(jpeg.GetBytes()))
		jpeg.Close()
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "multipart/x-mixed-replace; boundary=frame")
		ticks := time.Tick(film.Time(1))
		for sent := 0; r.Context().Err() == nil; sent++ {
			if stretch := camera.showing.Load(); stretch != nil {
				jpeg := camera.frames[stretch.From+sent%(stretch.To-stretch.From+1)]
				_, _ = fmt.Fprintf(w, "--frame\r\nContent-Type: image/jpeg\r\n\r\n%s\r\n", jpeg)
				w.(http.Flusher).Flush()
			}
			<-ticks
		}
	}))
	tb.Cleanup(server.Close)
	camera.url = server.URL
	return camera
}

func (c *streamingCamera) loop(stretch scene.Rest) { c.showing.Store(&stretch) }

func (c *streamingCamera) fallSilent() { c.showing.Store(nil) }

// cornerFlags calibrate from the corners of a film's mat, so that the table's coordinates are the script's.
func cornerFlags(film *scene.Film, mat models.Point) []string {
	var corners []string
	for _, corner := range []models.Point{{}, {X: mat.X}, mat, {Y: mat.Y}} {
		pixel := film.Pixel(0, corner, 0)
		corners = append(corners, fmt.Sprintf("%f,%f", pixel[0], pixel[1]))
	}
	return []string{"--corners", strings.Join(corners, ","), "--table", fmt.Sprintf("%gx%g", mat.X, mat.Y)}
}

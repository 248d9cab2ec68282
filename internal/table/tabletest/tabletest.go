// Package tabletest runs the whole product inside a test, with a scripted film as its camera.
// The test lets the film's acts happen one at a time.
package tabletest

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/demo"
	"tapeless/internal/gamefile"
	"tapeless/internal/rig"
	"tapeless/internal/scene"
	"tapeless/internal/serve"
	"tapeless/internal/store"
	"tapeless/models"
	"tapeless/rules"
	"tapeless/webui"
)

const anyPort = "127.0.0.1:0"

// Options say how the table starts. With none but a Script, its camera is chosen and calibrated from the mat's
// corners, so that the table's coordinates are the script's, and its bases are in no unit.
type Options struct {
	Script scene.Script
	// Film, if set, is the Script already shot, so that tests can share its rendering.
	Film *scene.Film
	// Units starts with the script's units in the first movement phase, under the command rules.
	Units bool
	// SetUp starts with no source. The camera called CameraName shows the markers until Deploy.
	SetUp bool
	// Source, if set, is used in place of the film: "demo", for one.
	Source string
}

// Table is a running server.
type Table struct {
	// URL is the host's, with no final slash. PhoneURL and SpectatorURL are whole links with their keys,
	// on PhoneOrigin, where callers count as being on another machine.
	URL, PhoneOrigin, PhoneURL, SpectatorURL string
	// Film is what the camera shows.
	Film *scene.Film

	tb        testing.TB
	options   Options
	folder    string
	projector *projector
	ports     *twoPorts
	kill      func()
}

// Start returns once the first picture has been surveyed. The server stops when the test ends.
func Start(tb testing.TB, options Options) *Table {
	tb.Helper()
	t := &Table{tb: tb, options: options, folder: tb.TempDir(), Film: options.Film}
	if t.Film == nil {
		t.Film = scene.Shoot(options.Script)
	}
	t.projector = &projector{film: t.Film, markers: sync.OnceValue(t.Film.Markers), showsMarkers: options.SetUp}
	var how serve.Options
	if !options.SetUp {
		how.Source = cmp.Or(options.Source, CameraName)
	}
	if how.Source == CameraName {
		how.Calibrate = func(gocv.Mat) (calibrate.Camera, *gocv.Mat, error) { return t.camera(), nil, nil }
	}
	if options.Units {
		how.Game = func([]rules.Set) (gamefile.Game, error) { return demo.GameOf(t.Film, t.camera()) }
	}
	t.serve(anyPort, anyPort, how)
	tb.Cleanup(func() { t.kill() })
	return t
}

// Kill stops the server with no chance to save anything more.
func (t *Table) Kill() { t.kill() }

// Restart starts the server again at the same addresses, on the same data folder, with no flags.
func (t *Table) Restart() {
	t.tb.Helper()
	t.kill()
	t.serve(t.ports.host.Addr().String(), t.ports.phones.Addr().String(), serve.Options{})
}

// Corners are the pixels of the mat's corners, clockwise from the top left.
func (t *Table) Corners() (corners [4]models.Pixel) {
	size := t.options.Script.Table
	for i, corner := range []models.Point{{}, {X: size.X}, size, {Y: size.Y}} {
		corners[i] = t.Film.Pixel(0, corner, 0)
	}
	return corners
}

func (t *Table) camera() calibrate.Camera {
	picture, size := t.Film.Frame(0), t.options.Script.Table
	camera, err := calibrate.FromCorners(picture.W, picture.H, t.Corners(), size.X, size.Y)
	if err != nil {
		t.tb.Errorf("calibrating from the film's corners: %v", err)
	}
	return camera
}

func (t *Table) serve(hostAddress, phoneAddress string, how serve.Options) {
	t.tb.Helper()
	ports, err := listenOnTwoPorts(hostAddress, phoneAddress)
	if err != nil {
		t.tb.Fatal(err)
	}
	saved, err := store.Open(t.folder)
	if err != nil {
		t.tb.Fatal(err)
	}
	ready, ended := make(chan webui.Links, 1), make(chan struct{})
	how.Rig = rig.Options{Store: saved, Hardware: t.projector}
	how.Version = "test"
	how.Ready = func(links webui.Links) { ready <- links }
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer close(ended)
		err = serve.Run(ctx, ports, how)
	}()
	t.ports = ports
	t.kill = sync.OnceFunc(func() {
		_ = saved.Close()
		stop()
		<-ended
		_ = ports.Close()
	})
	select {
	case links := <-ready:
		t.URL, t.PhoneOrigin = "http://"+ports.host.Addr().String(), "http://"+ports.phones.Addr().String()
		t.PhoneURL = strings.Replace(links.Player, t.URL, t.PhoneOrigin, 1)
		t.SpectatorURL = strings.Replace(links.Spectator, t.URL, t.PhoneOrigin, 1)
	case <-ended:
		t.kill()
		t.tb.Fatalf("the server did not start: %v", err)
	}
}

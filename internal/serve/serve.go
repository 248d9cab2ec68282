// Package serve puts the rig, the table and the site together, and runs them until they are told to stop.
package serve

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync"

	"tapeless/internal/demo"
	"tapeless/internal/gamefile"
	"tapeless/internal/rig"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/table"
	"tapeless/internal/videos"
	"tapeless/rules"
	"tapeless/vision/marker"
	"tapeless/webui"
)

// Options say what to serve.
type Options struct {
	// Rig holds the store. Its Demo is filled in.
	Rig rig.Options
	// Source is the one last used when it is empty. Calibrate, if set, calibrates it.
	Source    string
	Calibrate rig.Calibrator
	// Game, if set, reads the game to begin in place of the saved one.
	Game func(clubSets []rules.Set) (gamefile.Game, error)

	// Log may be nil.
	Log       *slog.Logger
	Version   string
	HostNames []string
	// Ready is given the links once the source's first picture is in the state.
	Ready         func(webui.Links)
	CameraChanged func(rigstate.Status)
}

// Run serves on listener until ctx ends. It closes neither the listener nor the store.
func Run(ctx context.Context, listener net.Listener, options Options) (err error) {
	show := demo.New()
	options.Rig.Demo = show.Open
	options.Rig.OwnOrigin = options.Game != nil
	camera := rig.New(options.Rig)
	folder := options.Rig.Store.Folder()
	if folder == "" { // The games are in memory.
		if folder, err = os.MkdirTemp("", "tapeless"); err != nil {
			return err
		}
		defer os.RemoveAll(folder)
	}
	var playing *table.Table
	studio := videos.New(filepath.Join(folder, "videos"), func(ctx context.Context, order videos.Order, path string, progress func(float64)) ([]string, error) {
		return makeVideo(ctx, playing, order, path, progress)
	})
	playing, err = table.New(table.Options{
		Store: options.Rig.Store, Rig: camera, Demo: show.Game, CameraChanged: options.CameraChanged,
		Start: options.Game, Ended: recapAtEnd(studio), Log: options.Log,
		// A recap that a visitor made part of the way through would pass for the whole game's.
		DemoEnded: func(ended table.Record) { studio.Remove(ended.Store, ended.ID) },
	})
	if err != nil {
		return err
	}

	// The table outlives the site, so that a command which has been let in is still answered.
	working, stop := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	var unsaved error
	workers.Go(func() { camera.Run(working) })
	workers.Go(func() { studio.Run(working) })
	workers.Go(func() { show.Play(working, playing) })
	workers.Go(func() { unsaved = playing.Run(working) })
	defer func() {
		stop()
		workers.Wait()
		err = errors.Join(err, unsaved)
	}()

	keepTrying, err := begin(ctx, camera, playing, options)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	if keepTrying {
		workers.Go(func() { camera.KeepResuming(working, options.Calibrate) })
	}
	//nolint:staticcheck // It is deprecated only for other modules.
	return webui.Serve(ctx, listener, webui.Config{
		Table: playing, Rig: camera, Store: options.Rig.Store, Videos: studio, Markers: marker.WriteSheets,
		Version: options.Version, HostNames: options.HostNames, Ready: options.Ready, Log: options.Log,
	})
}

// begin replaces the saved game only once the source has proved good.
func begin(ctx context.Context, camera *rig.Rig, playing *table.Table, options Options) (sourceMissing bool, err error) {
	if options.Source == "" {
		sourceMissing, err = camera.Resume(ctx, options.Calibrate)
	} else {
		_, err = camera.ChooseCalibrated(ctx, options.Source, options.Calibrate)
	}
	if err != nil {
		return false, err
	}
	return sourceMissing, playing.Confirm(ctx)
}

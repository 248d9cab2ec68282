// Package rig runs the live camera. One goroutine takes the newest frame of the source through calibration and
// a station, and reports scenes and the camera's status in order.
package rig

import (
	"context"
	"errors"
	"image"
	"path/filepath"
	"sync"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/latest"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
	"tapeless/internal/store"
	"tapeless/internal/vision/motion"
	"tapeless/models"
	"tapeless/vision/marker"
)

var errStopped = errors.New("the server is stopping")

// Options are fixed for the life of a Rig.
type Options struct {
	// Store keeps the source and the calibration from one day to the next.
	Store *store.Store
	// Markers are the sheets to look for, and Height is the camera's if it has been measured.
	Markers marker.Spec
	Height  models.Inches
	// Sizes, if any, are the only ones looked for.
	Sizes []models.Base
	// OwnOrigin keeps a first calibration's coordinates, in which a game file is written, over those of a saved rig.
	OwnOrigin bool
	// Demo opens the source called demo.
	Demo func() (Frames, Calibrator, error)
	// Hardware is the machine's own unless it is set.
	Hardware Hardware
}

// Calibrator makes the calibration for a source's first picture. The rig closes reference, which may be nil.
type Calibrator func(picture gocv.Mat) (camera calibrate.Camera, reference *gocv.Mat, err error)

// Rig is the camera side of a table. Its methods may be called from any goroutine while Run runs.
type Rig struct {
	options  Options
	vision   vision
	began    time.Time
	screen   screen
	pace     pace
	recent   recentFrames
	clean    motion.Clean
	wishes   latest.Value[sight.Wishes]
	camera   latest.Value[revisedCamera]
	playing  latest.Value[*playing]
	requests chan func()
	updates  chan rigstate.Update
	stopping chan struct{}
	// opening is held while a device is opened, since a webcam serves one reader at a time.
	opening sync.Mutex

	// The rest belongs to Run.
	source *playing
	size   image.Point
	outage error
	paused bool
	// missedFrames is set when the next frame does not follow the last that was looked at.
	missedFrames bool
	station      *calibrated
	collection   *collection
	search       search
	focus        focus
	notice       string
	reported     rigstate.Status
}

// New returns a rig with no source.
func New(options Options) *Rig {
	if options.Hardware == nil {
		options.Hardware = machine{}
	}
	r := &Rig{
		options:  options,
		vision:   realVision,
		began:    time.Now(),
		requests: make(chan func()),
		updates:  make(chan rigstate.Update),
		stopping: make(chan struct{}),
	}
	if data := options.Store.Folder(); data != "" {
		r.recent.folder = filepath.Join(data, recentFolder)
	}
	return r
}

// Updates must be read for as long as Run runs.
func (r *Rig) Updates() <-chan rigstate.Update { return r.updates }

// Run works until ctx ends, and then frees the source and every picture.
func (r *Rig) Run(ctx context.Context) {
	var helpers sync.WaitGroup
	for i, width := range rigstate.Widths {
		helpers.Go(func() { r.screen.serve(ctx, &r.screen.plain[i], width, false) })
	}
	helpers.Go(func() { r.screen.serve(ctx, &r.screen.annotated, rigstate.FullWidth, true) })
	for output := range rigstate.Outputs {
		helpers.Go(func() { r.direct(ctx, output) })
	}
	helpers.Go(func() { r.keepHistory(ctx) })
	context.AfterFunc(ctx, func() { close(r.stopping) })

	r.recent.forget()
	defer r.recent.forget()
	r.recallHeight()
	r.recallMarkerSize()
	r.report(nil)
	for ctx.Err() == nil {
		select {
		case request := <-r.requests:
			request()
		case arrival := <-r.source.arrivals():
			r.receive(arrival)
		case <-ctx.Done():
		}
	}
	r.source.stop()
	if r.station != nil && r.station.empty.Revision() > r.station.savedEmptyRevision {
		r.saveRig()
	}
	r.station.close()
	helpers.Wait()
	r.screen.close()
}

// do runs work on the rig's goroutine, and returns the status that it leaves.
func (r *Rig) do(ctx context.Context, work func() error) (status rigstate.Status, err error) {
	done := make(chan struct{})
	request := func() {
		defer close(done)
		err = work()
		r.report(nil)
		status = r.reported
	}
	select {
	case r.requests <- request:
		<-done
		return status, err
	case <-ctx.Done():
		return status, ctx.Err()
	case <-r.stopping:
		return status, errStopped
	}
}

// Pause stops looking at the table, or starts again. The picture goes on.
func (r *Rig) Pause(ctx context.Context, paused bool) (rigstate.Status, error) {
	return r.do(ctx, func() error {
		r.paused, r.missedFrames = paused, r.missedFrames || paused
		return nil
	})
}

func (r *Rig) receive(arrival arrival) {
	r.outage = arrival.err
	if arrival.err != nil {
		r.missedFrames = true
		r.releaseFocus()
		r.report(nil)
		return
	}
	defer arrival.frame.release()
	r.look(arrival.frame)
	r.checkFocus(arrival.frame)
}

// look is the pipeline for one frame.
func (r *Rig) look(frame *frame) {
	r.size = sizeOf(frame.mat)
	if !r.fitsPicture() {
		r.findCalibration(frame)
	}
	r.collect(frame)
	if !r.fitsPicture() || r.paused {
		r.missedFrames = true
		r.report(nil)
		return
	}
	camera := r.station.fitted
	r.report(r.observe(frame))
	r.keepRecent(frame, camera)
}

// fitsPicture reports whether there is a calibration for pictures of the size now arriving.
func (r *Rig) fitsPicture() bool {
	return r.station != nil && !r.station.unrecognised && image.Pt(r.station.camera.Size()) == r.size
}

func sizeOf(picture gocv.Mat) image.Point { return image.Pt(picture.Cols(), picture.Rows()) }

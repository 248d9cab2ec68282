package rig

import (
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/webcam"
	"tapeless/vision/capture"
)

// Choose changes the source, and returns once its first picture has been looked at.
// If the new source cannot be opened, the old one stays.
func (r *Rig) Choose(ctx context.Context, address string) (rigstate.Status, error) {
	return r.ChooseCalibrated(ctx, strings.TrimSpace(address), nil)
}

// ChooseCalibrated is Choose with a calibrator, which may be nil.
func (r *Rig) ChooseCalibrated(ctx context.Context, address string, calibrator Calibrator) (rigstate.Status, error) {
	r.opening.Lock()
	defer r.opening.Unlock()
	if current, _ := r.playing.Get(); current.plays(address) {
		return r.do(ctx, func() error { return nil })
	}
	source, err := r.open(ctx, address)
	if err != nil {
		return rigstate.Status{}, err
	}
	if source.Calibrate == nil {
		source.Calibrate = calibrator
	}
	return r.start(ctx, source)
}

// plays is false for a file, which starts again when it is chosen again.
func (p *playing) plays(address string) bool {
	if p == nil || p.is(rigstate.Video) || p.is(rigstate.Picture) {
		return false
	}
	return p.address == webcam.Lasting(address)
}

func (r *Rig) open(ctx context.Context, address string) (opened, error) {
	source := opened{Source: rigstate.Source{Kind: rigstate.Kind(address), Name: address}, address: webcam.Lasting(address)}
	switch source.Kind {
	case "":
		return opened{}, errors.New("no source was given: name a camera, an address, a file, demo, browser, phone or photo")
	case rigstate.Demo:
		var err error
		source.Frames, source.Calibrate, err = r.options.Demo()
		return source, err
	case rigstate.Browser, rigstate.Phone:
		source.uploads = new(uploads)
		source.Frames, source.uploads.push = capture.Pushed()
		return source, nil
	case rigstate.Photo:
		return source, nil
	}
	live, err := r.options.Hardware.Open(ctx, address)
	if err != nil {
		return opened{}, err
	}
	source.Frames, source.Kind, source.Name = live, rigstate.Camera, live.Name()
	if strings.Contains(address, "://") {
		source.Kind = rigstate.Stream
		// A query often holds a token.
		source.Name, _, _ = strings.Cut(source.Name, "?")
	} else if file, err := os.Stat(address); err == nil && file.Mode().IsRegular() {
		source.Kind, source.Name = rigstate.Video, filepath.Base(address)
		if live.Still() {
			source.Kind = rigstate.Picture
		}
		if whole, err := filepath.Abs(address); err == nil {
			source.address = whole
		}
	}
	return source, nil
}

// start takes over source, and closes it on failure.
func (r *Rig) start(ctx context.Context, source opened) (status rigstate.Status, err error) {
	if last, _ := lastSource(r.options.Store); last.Mirrored && webcam.Lasting(last.Address) == source.address {
		source.mirrored = true
		source.Frames.SetMirrored(true)
	}
	var first *frame
	if source.Frames != nil && source.uploads == nil {
		if first, err = r.nextFrame(ctx, source.Frames); err != nil {
			source.close()
			return status, err
		}
		defer first.release()
	}
	taken := false
	status, err = r.do(ctx, func() error {
		taken = true
		return r.switchTo(source, first)
	})
	if !taken {
		source.close()
	}
	return status, err
}

func (r *Rig) switchTo(source opened, first *frame) error {
	anotherPhoto := r.source.is(rigstate.Photo) && source.Kind == rigstate.Photo
	r.source.stop()
	r.source = &playing{opened: source, newest: make(chan arrival, 1)}
	// A video starts to play only once its first picture has been dealt with.
	defer r.play(r.source)
	r.playing.Set(r.source)
	r.outage, r.collection, r.search, r.focus = nil, nil, search{}, focus{}
	if !anotherPhoto {
		r.dropStation()
		r.size, r.paused, r.notice = image.Point{}, false, ""
		r.rememberSource()
	}
	if first != nil && r.station != nil {
		r.followPhoto(first)
	} else if first != nil && source.Kind == rigstate.Photo {
		r.turnAsSaved(first)
	}
	if r.screen.show(first); first == nil {
		return nil
	}
	// Finding the calibration and every base takes a moment, in which viewers should see why they wait.
	r.report(nil)
	r.look(first)
	if source.Calibrate != nil && r.station == nil {
		return r.search.failure
	}
	return nil
}

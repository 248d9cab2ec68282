package rig

import (
	"context"
	"errors"
	"sync"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/rig/rigstate"
	"tapeless/vision/capture"
)

// Frames is a run of pictures, as a capture.Live gives them.
type Frames interface {
	Next(ctx context.Context, into *gocv.Mat) (at time.Duration, err error)
	Name() string
	Still() bool
	SetMirrored(bool)
	HoldFocus(bool)
	Close() error
}

// opened is an open source of pictures.
type opened struct {
	rigstate.Source
	// Frames is nil while a photo is awaited.
	Frames Frames
	// Calibrate, if set, is used in place of markers in view and the saved rig.
	Calibrate Calibrator

	// address opens the source again, and may hold a password.
	address string
	// uploads is set for a browser or a phone.
	uploads *uploads
	// mirrored is set while the frames are being flipped back.
	mirrored bool
}

// arrival is a frame, or why there is none.
type arrival struct {
	frame *frame
	err   error
}

// playing reads a source on a goroutine of its own, so that the preview stays smooth while the watcher works.
type playing struct {
	opened
	newest chan arrival
	cancel context.CancelFunc
	reader sync.WaitGroup
}

func (r *Rig) play(p *playing) {
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel = cancel
	if p.Frames != nil {
		p.reader.Go(func() { r.read(ctx, p) })
	}
}

func (r *Rig) read(ctx context.Context, p *playing) {
	shownStill, readAt, passedAt := false, -stillGap, -stillGap
	for {
		r.awaitNextRead(ctx, readAt)
		still := p.Frames.Still()
		next, err := r.nextFrame(ctx, p.Frames)
		if ctx.Err() != nil || errors.Is(err, capture.ErrClosed) {
			next.release()
			return
		}
		if err == nil {
			next.repeat = shownStill && p.Frames.Still()
			shownStill = still
			if !next.repeat {
				r.screen.show(next)
			}
			if readAt = next.at; readAt-passedAt < playGap { // It was read only for a stream.
				next.release()
				continue
			}
			passedAt = readAt
		}
		p.discard()
		p.newest <- arrival{next, err}
	}
}

func (r *Rig) nextFrame(ctx context.Context, frames Frames) (*frame, error) {
	next := r.screen.spares.frame()
	if _, err := frames.Next(ctx, &next.mat); err != nil {
		next.release()
		return nil, err
	}
	if live, is := frames.(*capture.Live); is {
		next.jpeg = live.JPEG()
	}
	// The rig's own clock runs on when one photo replaces another.
	next.at = time.Since(r.began)
	return next, nil
}

func (p *playing) discard() {
	select {
	case old := <-p.newest:
		old.frame.release()
	default:
	}
}

func (p *playing) arrivals() <-chan arrival {
	if p == nil {
		return nil
	}
	return p.newest
}

func (p *playing) is(kind rigstate.Kind) bool { return p != nil && p.Kind == kind }

// hasLens is true of the sources that are a camera at work, and not a recording of one.
func (p *playing) hasLens() bool {
	return p.is(rigstate.Camera) || p.is(rigstate.Stream) || p.is(rigstate.Browser) || p.is(rigstate.Phone)
}

func (p *playing) stop() {
	if p == nil {
		return
	}
	p.cancel()
	p.reader.Wait()
	p.discard()
	p.close()
}

func (s opened) close() {
	if s.Frames != nil {
		_ = s.Frames.Close()
	}
}

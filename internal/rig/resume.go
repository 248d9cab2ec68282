package rig

import (
	"context"
	"time"

	"tapeless/internal/rig/rigstate"
)

const reopenEvery = 2 * time.Second

// Resume goes back to the source that was last used, unless another has been chosen.
// If that source is missing, the status says why.
func (r *Rig) Resume(ctx context.Context, calibrator Calibrator) (missing bool, err error) {
	last, err := lastSource(r.options.Store)
	if err != nil || last.Address == "" || r.hasSource() {
		return false, err
	}
	// A stream can take seconds to refuse, so the lock that Choose needs is not held meanwhile.
	source, failure := r.open(ctx, last.Address)
	r.opening.Lock()
	defer r.opening.Unlock()
	if r.hasSource() {
		source.close()
		return false, nil
	}
	if failure == nil {
		if source.Kind == rigstate.Photo {
			source.Frames = lastPhoto(r.options.Store)
		}
		source.Calibrate = calibrator
		if _, failure = r.start(ctx, source); r.hasSource() {
			return false, failure
		}
	}
	_, err = r.do(ctx, func() error {
		r.outage = failure
		return nil
	})
	return true, err
}

// KeepResuming tries Resume until the source is back, another is chosen, or ctx ends.
func (r *Rig) KeepResuming(ctx context.Context, calibrator Calibrator) {
	for missing := true; missing; {
		select {
		case <-time.After(reopenEvery):
			missing, _ = r.Resume(ctx, calibrator) // The status carries any failure.
		case <-ctx.Done():
			return
		}
	}
}

func (r *Rig) hasSource() bool {
	current, _ := r.playing.Get()
	return current != nil
}

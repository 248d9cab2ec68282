package rig

import (
	"context"
	"sync/atomic"
	"time"

	"tapeless/internal/rig/rigstate"
)

// A webcam sends 30 frames a second, and one that is overtaken before it is read is never decoded.
const (
	// playGap keeps every frame of a camera that sends 10 a second, which is enough to follow a hand.
	playGap = 90 * time.Millisecond
	// stillGap is for a table on which nothing has happened for stillAfter.
	stillGap, stillAfter = 250 * time.Millisecond, 2 * time.Second
)

// pace says how often frames are wanted. Its times are on the rig's clock.
type pace struct{ stirredAt atomic.Int64 }

func (p *pace) stir(at time.Duration) { p.stirredAt.Store(int64(at)) }

func (p *pace) isStill(now time.Duration) bool {
	return now-time.Duration(p.stirredAt.Load()) > stillAfter
}

// rest waits until the station or a viewer has a use for the frame after the one that was read at last.
func (r *Rig) rest(ctx context.Context, last time.Duration) {
	gap := playGap
	switch width := r.screen.widestWatched(); {
	case width == rigstate.FullWidth:
		return
	case r.screen.isDirected():
		gap = directedGap
	case width == 0 && r.pace.isStill(last):
		gap = stillGap
	}
	select {
	case <-time.After(last + gap - time.Since(r.began)):
	case <-ctx.Done():
	}
}

package rig

import (
	"context"
	"sync/atomic"
	"time"

	"tapeless/internal/rig/rigstate"
)

// A frame that is never read is never decoded, so reading fewer than a webcam's 30 a second saves the CPU.
const (
	// playGap keeps every frame of a camera that sends 10 a second, which is enough to follow a hand.
	playGap = 90 * time.Millisecond
	// stillGap is for a table on which nothing has happened for stillAfter.
	stillGap, stillAfter = 250 * time.Millisecond, 2 * time.Second
)

// pace says how often frames are wanted. Its times are on the rig's clock.
type pace struct{ activeAt atomic.Int64 }

func (p *pace) noteActivity(at time.Duration) { p.activeAt.Store(int64(at)) }

func (p *pace) isStill(now time.Duration) bool {
	return now-time.Duration(p.activeAt.Load()) > stillAfter
}

// awaitNextRead waits until the station or a viewer has a use for another frame. last is when the latest was read.
func (r *Rig) awaitNextRead(ctx context.Context, last time.Duration) {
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

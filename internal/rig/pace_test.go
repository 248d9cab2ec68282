package rig

import (
	"testing"
	"time"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
)

func TestFramesAreReadOnlyAsOftenAsTheyAreNeeded(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(byScale)
		expectRates := func(when string, change func(*room), read, observed int) {
			b.after(stillAfter+time.Second, change)
			b.locked(func() { b.read, b.observed = 0, 0 })
			b.after(time.Second, nil)
			b.locked(func() {
				if max(b.read-read, read-b.read, b.observed-observed, observed-b.observed) > 1 {
					t.Errorf("%s, %d frames a second were read and %d observed; want %d and %d", when, b.read, b.observed, read, observed)
				}
			})
		}
		expectRates("with the table still", func(r *room) { r.quick = true }, 4, 4)
		expectRates("in play", func(r *room) { r.busy = true }, 9, 9)
		go func() {
			for range b.Plain(rigstate.FullWidth).Watch(t.Context()) {
				continue
			}
		}()
		expectRates("with a stream", nil, 30, 10)
	})
}

package capture

import (
	"sync"
	"time"
)

// arrival is a frame and when it came. A held frame stays the inbox's, and is given again.
type arrival struct {
	frame frame
	at    time.Time
	held  bool
}

// inbox holds a source's newest frame, and knows when a source has stopped bringing new ones.
type inbox struct {
	// changed has room for one signal, so that nothing ever waits to send it.
	changed chan struct{}

	mu sync.Mutex
	status
	newest arrival
	closed bool
	// silent and frozen are what to say of a camera that stops; both are nil for a source that cannot fail.
	silent, frozen error
	fingerprint    uint64
	// freshAt is when a frame last differed from the one before, and heardAt when any last came.
	freshAt, heardAt time.Time
}

type status struct {
	format  string
	holding bool
	// holdFocus is the wish that a webcam should stop focusing.
	holdFocus bool
	started   bool
	// failure is why the connection ended, until it brings a fresh frame again.
	failure error
}

// update changes the inbox under its lock, and wakes the reader.
func (b *inbox) update(change func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change()
	select {
	case b.changed <- struct{}{}:
	default:
	}
}

func (b *inbox) look() status {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.status
}

// watch makes the inbox report a source that stops, from now on.
func (b *inbox) watch(silent, frozen error) {
	b.update(func() { b.silent, b.frozen, b.freshAt = silent, frozen, time.Now() })
}

// put replaces the newest frame, and reports whether it differs from the last. A sensor's noise makes
// every real frame differ. A fingerprint of 0 is never a repeat.
func (b *inbox) put(f frame, fingerprint uint64) (fresh bool) {
	b.update(func() {
		b.heardAt = time.Now()
		if fresh = fingerprint == 0 || fingerprint != b.fingerprint; fresh {
			b.fingerprint, b.freshAt, b.failure = fingerprint, b.heardAt, nil
		}
		b.replace(f)
	})
	return fresh
}

// hold puts a source's last frame, which is then repeated for ever.
func (b *inbox) hold(f frame) {
	b.update(func() {
		b.holding = true
		b.replace(f)
	})
}

func (b *inbox) replace(f frame) {
	if b.newest.frame != nil {
		b.newest.frame.release()
	}
	b.newest, b.started = arrival{frame: f, at: time.Now(), held: b.holding}, true
	if b.closed && f != nil {
		f.release()
		b.newest.frame = nil
	}
}

func (b *inbox) fail(err error) { b.update(func() { b.failure = err }) }

func (b *inbox) close() {
	b.update(func() {
		b.closed = true
		b.replace(nil)
	})
}

// take gives the newest frame; or else what is wrong; or else how long nothing can change unannounced.
func (b *inbox) take() (next arrival, wait time.Duration, trouble error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if b.holding {
		if wait := b.newest.at.Sub(now); wait > 0 {
			return arrival{}, wait, nil
		}
		next, b.newest.at = b.newest, now.Add(repeatEvery)
		next.at = now
		return next, 0, nil
	}
	wait = patience
	if b.silent != nil {
		wait = patience - now.Sub(b.freshAt)
	}
	switch {
	case wait > 0:
		next, b.newest = b.newest, arrival{}
		return next, wait, nil
	case b.frozen != nil && b.heardAt.Sub(b.freshAt) > patience/2 && now.Sub(b.heardAt) < patience:
		return arrival{}, 0, b.frozen
	case b.failure != nil:
		return arrival{}, 0, b.failure
	default:
		return arrival{}, 0, b.silent
	}
}

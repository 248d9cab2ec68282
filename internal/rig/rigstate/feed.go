package rigstate

import (
	"context"
	"iter"
	"sync"
	"time"

	"tapeless/internal/latest"
)

// repeatEvery is how often a picture that has not changed is sent again, which players and proxies expect.
const repeatEvery = 2 * time.Second

// FullWidth is the most pixels that a feed has across.
const FullWidth = 1920

// Widths are those at which the plain picture can be had.
var Widths = [...]int{480, 640, 960, 1280, FullWidth}

// Output is one form of the directed picture. The zero Output leaves the scoreboard and the captions to a page.
type Output int

// An Output is any sum of these. Outputs is how many there are.
const (
	WithWords Output = 1 << iota
	// TableOnly is always the whole clean table.
	TableOnly
	// Preview is small, for a page that only keeps an eye on the stream.
	Preview
	Outputs
)

// Feed shares one run of JPEGs among all its viewers, and tells its maker whether anyone is watching.
type Feed struct {
	jpeg     latest.Value[[]byte]
	watched  latest.Value[bool]
	mu       sync.Mutex
	watchers int
}

// Publish hands every viewer a picture. One that nobody is watching would be stale for the next to come.
func (f *Feed) Publish(jpeg []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.watchers > 0 {
		f.jpeg.Set(jpeg)
	}
}

// Watched reports whether pictures are wanted, and gives a channel that is closed when to ask again.
func (f *Feed) Watched() (watched bool, changed <-chan struct{}) { return f.watched.Get() }

// Watch yields the newest picture each time the viewer is ready for one, until ctx ends.
func (f *Feed) Watch(ctx context.Context) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		f.count(+1)
		defer f.count(-1)
		for {
			jpeg, replaced := f.jpeg.Get()
			if jpeg != nil && !yield(jpeg) {
				return
			}
			select {
			case <-replaced:
			case <-time.After(repeatEvery):
			case <-ctx.Done():
				return
			}
		}
	}
}

func (f *Feed) count(change int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	before := f.watchers
	f.watchers += change
	if before == 0 || f.watchers == 0 {
		f.jpeg.Set(nil)
		f.watched.Set(f.watchers > 0)
	}
}

package capture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"gocv.io/x/gocv"
)

var (
	// ErrLost is in the error of a source that is unplugged, frozen or silent. It is being opened again.
	ErrLost = errors.New("the camera is lost")
	// ErrClosed is the answer of a source that has been closed.
	ErrClosed = errors.New("the source is closed")
)

const (
	// patience is how long a camera may go without a new picture.
	patience = 2500 * time.Millisecond
	// remindEvery is how often a lost camera's error is repeated, and repeatEvery a still picture.
	remindEvery = time.Second
	repeatEvery = 200 * time.Millisecond
)

// Live is a source of frames that keeps only the newest, so a slow reader skips frames and never lags.
// One goroutine calls Next; any may call the other methods.
type Live struct {
	name     string
	opened   time.Time
	mirrored atomic.Bool
	// life ends at Close, and feeding counts the goroutines that it stops.
	life    context.Context
	end     context.CancelFunc
	feeding sync.WaitGroup
	inbox   inbox

	// reading is held by Next, so that Close cannot free a frame under it.
	reading sync.Mutex
	// tried is set once a frame has been taken, and underway is closed when another is wanted.
	tried    bool
	underway chan struct{}
	begin    func()
	reminded time.Time
	// spoilt is when the present run of frames that cannot be decoded began.
	spoilt time.Time
	jpeg   []byte
}

func newLive(name string) *Live {
	l := &Live{name: name, opened: time.Now(), underway: make(chan struct{})}
	l.life, l.end = context.WithCancel(context.Background())
	l.begin = sync.OnceFunc(func() { close(l.underway) })
	l.inbox.changed = make(chan struct{}, 1)
	return l
}

// Name says what the source is. An address comes without its password.
func (l *Live) Name() string { return l.name }

// Format is a webcam's pixel format, such as "MJPG" or "YUYV". It is empty for other sources.
func (l *Live) Format() string { return l.inbox.look().format }

// Still reports whether the source only repeats one frame: a picture, or a video that has ended.
func (l *Live) Still() bool { return l.inbox.look().holding }

// SetMirrored says whether the camera mirrors its picture, so that Next flips it back.
func (l *Live) SetMirrored(mirrored bool) { l.mirrored.Store(mirrored) }

// HoldFocus turns a webcam's autofocus off, so that it does not hunt after every hand, or on again.
// Closing the camera leaves it as it was found.
func (l *Live) HoldFocus(hold bool) { l.inbox.update(func() { l.inbox.holdFocus = hold }) }

// Next waits for a frame that it has not given yet, and returns when it arrived, from the source's opening.
// It may exchange *into for another Mat, so keep no copy of the old value. The frame's size may change.
//
// A still source gives its frame five times a second. A lost camera gives ErrLost about once a second
// until it is back, with a message for the players.
func (l *Live) Next(ctx context.Context, into *gocv.Mat) (at time.Duration, err error) {
	l.reading.Lock()
	defer l.reading.Unlock()
	if into.Closed() {
		*into = gocv.NewMat()
	}
	for l.life.Err() == nil && ctx.Err() == nil {
		if l.tried {
			l.begin()
		}
		next, wait, trouble := l.inbox.take()
		if next.frame != nil {
			l.tried = true
			if trouble = l.render(next, into); trouble == nil {
				return next.at.Sub(l.opened), nil
			}
			if time.Since(l.spoilt) < patience {
				continue
			}
		}
		if trouble != nil {
			if wait = remindEvery - time.Since(l.reminded); wait <= 0 {
				l.reminded = time.Now()
				return time.Since(l.opened), fmt.Errorf("%w: %w", ErrLost, trouble)
			}
		}
		select {
		case <-l.inbox.changed:
		case <-time.After(wait):
		case <-l.life.Done():
		case <-ctx.Done():
		}
	}
	if l.life.Err() != nil {
		return 0, ErrClosed
	}
	return 0, ctx.Err()
}

// JPEG is the frame that Next last gave, as the camera sent it, or nil if that was in another form or mirrored.
// It is for the goroutine that calls Next.
func (l *Live) JPEG() []byte { return l.jpeg }

func (l *Live) render(next arrival, into *gocv.Mat) error {
	l.jpeg = nil
	if sent, is := next.frame.(encoded); is && bytes.HasPrefix(sent.data, jpegSignature) && !l.mirrored.Load() {
		l.jpeg = sent.data
	}
	err := next.frame.render(into)
	if !next.held {
		next.frame.release()
	}
	if err == nil && l.mirrored.Load() {
		err = gocv.Flip(*into, into, flipLeftRight)
	}
	if err == nil {
		l.spoilt, l.reminded = time.Time{}, time.Time{}
		return nil
	}
	if l.spoilt.IsZero() {
		l.spoilt = time.Now()
	}
	return fmt.Errorf("%s sends pictures that cannot be read; try another cable, or a lower resolution", l.name)
}

// Close lets go of the camera, and may be called more than once. A read that is stuck in a driver cannot
// be interrupted, so after a short wait it is left to tidy up by itself.
func (l *Live) Close() error {
	l.end()
	stopped := make(chan struct{})
	go func() {
		l.feeding.Wait()
		close(stopped)
	}()
	select {
	case <-stopped:
	case <-time.After(patience):
	}
	l.reading.Lock()
	defer l.reading.Unlock()
	l.inbox.close()
	return nil
}

// sleep reports whether it slept the whole time.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

package capture

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// openPatience is how long a camera may take over its first picture.
	openPatience = 8 * time.Second
	retryEvery   = 500 * time.Millisecond
)

// connection opens a camera and passes its frames to out, until the camera fails or ctx ends.
// Its error names the cause and the cure.
type connection func(ctx context.Context, out outlet) error

// outlet is where one connection's frames go.
type outlet struct {
	inbox *inbox
	// watchdog ends the connection unless fresh frames keep coming.
	watchdog *time.Timer
}

func (o outlet) put(f frame, fingerprint uint64) {
	if o.inbox.put(f, fingerprint) {
		o.watchdog.Reset(patience)
	}
}

// connect keeps a connection up until the source is closed. It waits as long as opening for the first frame. A first
// attempt that brings none is an error, since that is more often a mistake than an accident.
func connect(ctx context.Context, name, cure string, opening time.Duration, attempt connection) (*Live, error) {
	l := newLive(name)
	silent := fmt.Errorf("%s is sending no pictures; %s", name, cure)
	l.feeding.Go(func() {
		for {
			l.inbox.fail(l.attempt(attempt, opening, silent))
			if !sleep(l.life, retryEvery) {
				return
			}
		}
	})
	if err := l.awaitFirst(ctx, opening, silent); err != nil {
		_ = l.Close()
		return nil, err
	}
	l.inbox.watch(silent, fmt.Errorf("%s is frozen on one picture; %s", name, cure))
	return l, nil
}

func (l *Live) attempt(attempt connection, opening time.Duration, silent error) error {
	ctx, cancel := context.WithCancel(l.life)
	defer cancel()
	watchdog := time.AfterFunc(opening, cancel)
	defer watchdog.Stop()
	if err := attempt(ctx, outlet{&l.inbox, watchdog}); err != nil && ctx.Err() == nil && !errors.Is(err, errStopped) {
		return err
	}
	return silent
}

// errStopped is a connection that was open and then ended, for no reason that it knows.
var errStopped = errors.New("the pictures stopped")

func (l *Live) awaitFirst(ctx context.Context, opening time.Duration, silent error) error {
	tooLong := time.After(opening)
	for {
		if status := l.inbox.look(); status.started {
			return nil
		} else if status.failure != nil {
			return status.failure
		}
		select {
		case <-l.inbox.changed:
		case <-tooLong:
			return silent
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

package capture

import "time"

// Generated is a source whose frames are made by frame, which Next calls. i follows the clock at fps frames
// a second, so a slow reader skips some. frame may return the same slice each time.
func Generated(fps float64, frame func(i int) (bgr []byte, width, height int)) *Live {
	l := newLive("the demo")
	interval := time.Second
	if fps > 1 {
		interval = time.Duration(float64(time.Second) / min(fps, 1000))
	}
	show := func(i int) { l.inbox.put(drawn(func() ([]byte, int, int) { return frame(i) }), 0) }
	show(0)
	l.feeding.Go(func() {
		start := l.awaitReader()
		for sleep(l.life, interval-time.Since(start)%interval) {
			show(int(time.Since(start) / interval))
		}
	})
	return l
}

// awaitReader waits until the first frame has been dealt with, so that the time spent calibrating on it
// costs none of a recording, and returns the time.
func (l *Live) awaitReader() time.Time {
	select {
	case <-l.underway:
	case <-l.life.Done():
	}
	return time.Now()
}

// play reads one frame ahead, to know the last frame before it gives it away.
func play(name string, video *Video) (*Live, error) {
	mats := new(spares)
	current := mats.get()
	first, err := video.Read(&current.mat)
	if err != nil {
		_, _ = current.mat.Close(), video.Close()
		return nil, err
	}
	l := newLive(name)
	l.feeding.Go(func() {
		defer video.Close()
		defer mats.close()
		var start time.Time
		for {
			next := mats.get()
			at, err := video.Read(&next.mat)
			if err != nil || l.life.Err() != nil {
				next.release()
				l.inbox.hold(&kept{current.mat})
				return
			}
			l.inbox.put(current, 0)
			if current = next; start.IsZero() {
				start = l.awaitReader()
			}
			sleep(l.life, at-first-time.Since(start))
		}
	})
	return l, nil
}

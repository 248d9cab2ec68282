package capture

import (
	"bytes"
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"gocv.io/x/gocv"
)

// reader takes frames from a source in a test.
type reader struct {
	t     *testing.T
	live  *Live
	frame *gocv.Mat
}

func read(t *testing.T, live *Live) reader {
	t.Cleanup(func() { _ = live.Close() })
	return reader{t, live, newMat(t)}
}

func (r reader) next() int {
	r.t.Helper()
	_, err := r.live.Next(r.t.Context(), r.frame)
	check(r.t, err)
	return numberOf(r.frame)
}

// wantLost reads on until the source is reported lost, which must be within 3 s. Use it with a fake clock.
func (r reader) wantLost(saying string) {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 3*time.Second)
	defer cancel()
	for {
		if _, err := r.live.Next(ctx, r.frame); errors.Is(err, ErrLost) {
			wantError(r.t, err, saying)
			return
		} else if err != nil {
			r.t.Fatalf("the loss was not reported: %v", err)
		}
	}
}

// wantBack reads on until there is a frame.
func (r reader) wantBack(within time.Duration) {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), within)
	defer cancel()
	for {
		if _, err := r.live.Next(ctx, r.frame); err == nil {
			return
		} else if !errors.Is(err, ErrLost) {
			r.t.Fatalf("it did not come back: %v", err)
		}
	}
}

func TestAVideoPlaysAtItsOwnSpeedAndThenHolds(t *testing.T) {
	path := counting(t, 50)
	synctest.Test(t, func(t *testing.T) {
		live, err := Open(t.Context(), path)
		check(t, err)
		r := read(t, live)
		first := r.next()
		time.Sleep(5 * time.Second)
		if second := r.next(); first != 0 || second != 1 {
			t.Errorf("a reader that dwelt on the first frame got %d and then %d", first, second)
		}
		time.Sleep(time.Second + time.Millisecond)
		if got := r.next(); got != 26 || live.Still() {
			t.Errorf("a second later it got frame %d, want 26", got)
		}
		time.Sleep(time.Minute)
		start := time.Now()
		for range 6 {
			if got := r.next(); got != 49 || !live.Still() {
				t.Errorf("after the end it got frame %d", got)
			}
			r.frame.SetTo(gocv.Scalar{})
		}
		if took := time.Since(start); took != time.Second {
			t.Errorf("five repeats took %v", took)
		}
	})
}

func TestAMirroredSourceIsFlippedBack(t *testing.T) {
	mirrored := quarters(t)
	check(t, gocv.Flip(*mirrored, mirrored, flipLeftRight))
	path := save(t, "table.webp", encode(t, ".webp", *mirrored))
	synctest.Test(t, func(t *testing.T) {
		live, err := Open(t.Context(), path)
		check(t, err)
		live.SetMirrored(true)
		r := read(t, live)
		for range 2 {
			r.next()
			wantQuarters(t, live.Name(), *r.frame)
		}
	})
}

func TestPushedFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		live, push := Pushed()
		r := read(t, live)
		for number := range 5 {
			check(t, push(numbered(t, number)))
		}
		wantError(t, push(numbered(t, 9)[:300]), "cut off")
		if got := r.next(); got != 4 {
			t.Errorf("got frame %d, want the newest whole one", got)
		}
		r.wantLost("browser")
		check(t, push(encode(t, ".jpg", *quarters(t))))
		r.next()
		wantQuarters(t, "a frame of a new size", *r.frame)
		check(t, live.Close())
		if err := push(numbered(t, 1)); !errors.Is(err, ErrClosed) {
			t.Errorf("a push after Close gave %v", err)
		}
	})
}

func TestFramesThatWillNotDecodeAreALoss(t *testing.T) {
	spoilt := encode(t, ".png", *quarters(t))
	clear(spoilt[afterIHDR+8:][:20])
	synctest.Test(t, func(t *testing.T) {
		live, push := Pushed()
		go func() {
			for push(spoilt) == nil {
				time.Sleep(100 * time.Millisecond)
			}
		}()
		read(t, live).wantLost("cannot be read")
		check(t, live.Close())
		time.Sleep(time.Second)
	})
}

func TestGeneratedFramesAreMadeOnlyWhenRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		made := 0
		r := read(t, Generated(10, func(i int) ([]byte, int, int) {
			made++
			return bytes.Repeat([]byte{byte(i)}, 3*32*16), 32, 16
		}))
		got := [3]int{r.next(), r.next()}
		time.Sleep(2*time.Second + time.Millisecond)
		if got[2] = r.next(); got != [3]int{0, 1, 21} || made != 3 {
			t.Errorf("got frames %v, and %d were made", got, made)
		}

		short := read(t, Generated(10, func(int) ([]byte, int, int) { return make([]byte, 10), 1920, 1080 }))
		short.wantLost("cannot be read")
	})
}

func TestCloseWakesTheReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		live, _ := Pushed()
		time.AfterFunc(time.Second, func() { _ = live.Close() })
		var neverMade gocv.Mat
		defer neverMade.Close()
		if _, err := live.Next(t.Context(), &neverMade); !errors.Is(err, ErrClosed) {
			t.Errorf("got %v", err)
		}
	})
}

func TestABadSourceIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		" ":                               "no source",
		"93":                              "camera 93",
		"/dev/video93":                    "is not there",
		"game.mp5":                        "no such file",
		"ftp://127.0.0.1/table":           "ftp:// addresses cannot be read",
		"rtsp://me:50%@127.0.0.1:1/table": "%25",
		save(t, "table.heic", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")): "HEIC",
	} {
		_, err := Open(t.Context(), source)
		wantError(t, err, want)
	}
}

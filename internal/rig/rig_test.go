package rig

import (
	"context"
	"errors"
	"fmt"
	"image"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/matleak"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
	"tapeless/internal/store"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
	"tapeless/internal/vision/watch"
	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/marker"
)

func TestMain(m *testing.M) { matleak.Exit(m.Run()) }

const (
	benchFrame = 200 * time.Millisecond
	// benchInches is how much table the camera sees from side to side.
	benchInches = 32
)

// room is what is in front of the bench's camera.
type room struct {
	size image.Point
	// mat is the grey of the whole picture; a table is recognised by it.
	mat float64
	// sheets are the top left pixels of the markers in view.
	sheets    []image.Point
	mirrored  bool
	unplugged bool
	// shift is how far the camera has been pushed, and trouble what the station says.
	shift   models.Point
	trouble string
	// busy is set while a hand is over the table. A quick camera sends 30 frames a second.
	busy, quick bool
	// A blurred picture is out of focus, and a jumpy camera loses its focus when that is held.
	blurred, jumpy bool
}

// bench is a rig on a fake clock, with real markers and calibration, and stand-ins for the camera and station.
type bench struct {
	*Rig
	t    *testing.T
	stop func()

	mu                   sync.Mutex
	room                 room
	flipped, held        bool
	heard                []rigstate.Update
	observed, freshLooks int
	read                 int
	expected             []models.Base
}

func onBench(t *testing.T, test func(t *testing.T, saved *store.Store)) {
	synctest.Test(t, func(t *testing.T) {
		saved, err := store.OpenMemory()
		must(t, err)
		t.Cleanup(func() { _ = saved.Close() })
		test(t, saved)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newBench(t *testing.T, saved *store.Store, sheets ...image.Point) *bench {
	b := &bench{t: t, room: room{size: image.Pt(480, 270), mat: 200, sheets: sheets}}
	b.Rig = New(Options{Store: saved, Hardware: b, Demo: func() (Frames, Calibrator, error) { return b, byScale, nil }})
	b.vision = vision{b.register, func(camera calibrate.Camera, _ raster.Image) models.Polygon { return camera.Table() }, b.watch}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { b.Run(ctx) })
	running.Go(func() {
		for ctx.Err() == nil {
			select {
			case update := <-b.Updates():
				b.locked(func() { b.heard = append(b.heard, update) })
			case <-ctx.Done():
			}
		}
	})
	b.stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(b.stop)
	return b
}

func byScale(picture gocv.Mat) (calibrate.Camera, *gocv.Mat, error) {
	camera, err := calibrate.FromScale(picture.Cols(), picture.Rows(), float64(picture.Cols())/benchInches)
	return camera, nil, err
}

func (b *bench) locked(work func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	work()
}

// after changes the room, lets time pass, and returns the status.
func (b *bench) after(wait time.Duration, change func(*room)) (status rigstate.Status) {
	if change != nil {
		b.locked(func() { change(&b.room) })
	}
	time.Sleep(wait)
	synctest.Wait()
	b.locked(func() { status = b.heard[len(b.heard)-1].Status })
	return status
}

func (b *bench) choose(calibrator Calibrator) rigstate.Status {
	b.t.Helper()
	status, err := b.ChooseCalibrated(b.t.Context(), "webcam", calibrator)
	must(b.t, err)
	return status
}

func (b *bench) expect(status rigstate.Status, want rigstate.State) {
	b.t.Helper()
	if status.State != want || status.Live != (want == rigstate.Live) || (status.Message == "") != status.Live {
		b.t.Fatalf("the status is %+v, want %s", status, want)
	}
}

// onTable is where the present calibration puts a spot given as shares of the picture.
func (b *bench) onTable(across, down float64) models.Point {
	camera, _ := b.camera.Get()
	width, height := camera.Size()
	return camera.ToTable(models.Pixel{across*float64(width) - 0.5, down*float64(height) - 0.5}, 0)
}

func (b *bench) Cameras() []capture.Device {
	return []capture.Device{{Source: "webcam", Name: "Webcam"}}
}
func (b *bench) Name() string          { return "webcam" }
func (b *bench) Still() bool           { return false }
func (b *bench) Close() error          { return nil }
func (b *bench) HoldFocus(hold bool)   { b.locked(func() { b.held = hold }) }
func (b *bench) SetMirrored(flip bool) { b.locked(func() { b.flipped = flip }) }

func (b *bench) Open(_ context.Context, address string) (Frames, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if address != "webcam" || b.room.unplugged {
		return nil, errors.New("there is no such camera")
	}
	return b, nil
}

func (b *bench) Next(ctx context.Context, into *gocv.Mat) (time.Duration, error) {
	wait := benchFrame
	b.locked(func() {
		if b.read++; b.room.quick {
			wait = time.Second / 30
		}
	})
	select {
	case <-time.After(wait):
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.room.unplugged {
		return 0, fmt.Errorf("%w: plug it in", capture.ErrLost)
	}
	grey := gocv.NewMatWithSizeFromScalar(gocv.Scalar{Val1: b.room.mat}, b.room.size.Y, b.room.size.X, gocv.MatTypeCV8UC1)
	defer grey.Close()
	side := 6 * b.room.size.X / benchInches
	for _, corner := range b.room.sheets {
		sheet := grey.Region(image.Rect(0, 0, side, side).Add(corner))
		_ = gocv.ArucoGenerateImageMarker(gocv.ArucoDict4x4_50, 0, side, sheet, 1)
		_ = sheet.Close()
	}
	if b.room.mirrored != b.flipped {
		_ = gocv.Flip(grey, &grey, 1)
	}
	_ = gocv.GaussianBlur(grey, &grey, image.Pt(3, 3), 0, 0, gocv.BorderDefault)
	if b.room.blurred || b.room.jumpy && b.held {
		_ = gocv.GaussianBlur(grey, &grey, image.Point{}, 4, 4, gocv.BorderDefault)
	}
	return 0, gocv.CvtColor(grey, into, gocv.ColorGrayToBGR)
}

func (b *bench) register(camera calibrate.Camera, before, after gocv.Mat) (calibrate.Camera, error) {
	if difference := int(before.GetUCharAt(0, 0)) - int(after.GetUCharAt(0, 0)); difference*difference > 9 {
		return camera, errors.New("not recognised")
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return camera.Reframed(0, b.room.shift), nil
}

func (b *bench) watch(camera calibrate.Camera, _ watch.Options) (watcher, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.room.shift, b.room.trouble = models.Point{}, ""
	return &benchWatcher{bench: b, camera: camera}, nil
}

type benchWatcher struct {
	bench   *bench
	camera  calibrate.Camera
	trouble string
}

func (f *benchWatcher) Observe(frame gocv.Mat, _ time.Duration) (scene sight.Scene, changed bool, err error) {
	f.bench.locked(func() {
		f.bench.observed++
		scene.Busy = f.bench.room.busy
		changed, f.trouble = f.trouble != f.bench.room.trouble, f.bench.room.trouble
	})
	if sizeOf(frame) != image.Pt(f.camera.Size()) {
		f.bench.t.Errorf("a frame of %v was measured with a calibration for %v", sizeOf(frame), image.Pt(f.camera.Size()))
	}
	scene.Trouble = f.trouble
	return scene, changed, nil
}

func (f *benchWatcher) Camera() calibrate.Camera      { return f.camera }
func (f *benchWatcher) Clean(*motion.Clean, gocv.Mat) {}
func (f *benchWatcher) Close()                        {}
func (f *benchWatcher) LookAfresh()                   { f.bench.locked(func() { f.bench.freshLooks++ }) }
func (f *benchWatcher) Wish(wishes sight.Wishes) error {
	f.bench.locked(func() { f.bench.expected = wishes.Sizes })
	return nil
}

func TestALostCameraIsReportedAndPickedUpWithTheSameStation(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.expect(b.after(0, nil), rigstate.None)
		b.expect(b.choose(byScale), rigstate.Live)
		b.expect(b.after(time.Second, func(r *room) { r.unplugged = true }), rigstate.Lost)
		b.expect(b.after(time.Second, func(r *room) { r.unplugged = false }), rigstate.Live)
		stations := 0
		for _, update := range b.heard {
			if update.NewStation {
				stations++
			}
		}
		if stations != 1 {
			t.Errorf("%d stations were announced", stations)
		}
	})
}

func TestNothingIsMeasuredWhilePaused(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(byScale)
		_, err := b.Pause(t.Context(), true)
		must(t, err)
		b.expect(b.after(time.Second, nil), rigstate.Paused)
		if b.observed != 1 {
			t.Errorf("%d frames were observed", b.observed)
		}
		_, err = b.Pause(t.Context(), false)
		must(t, err)
		b.expect(b.after(time.Second, nil), rigstate.Live)
		if b.freshLooks != 1 {
			t.Errorf("the whole table was looked at again %d times", b.freshLooks)
		}
	})
}

func TestASourceThatFailsToOpenLeavesTheOldOne(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(byScale)
		if _, err := b.Choose(t.Context(), "7"); err == nil {
			t.Error("a missing camera was chosen")
		}
		b.expect(b.after(time.Second, nil), rigstate.Live)
		if devices := b.Devices(); len(devices) != 1 || !devices[0].InUse {
			t.Errorf("the devices are %+v", devices)
		}
	})
}

func TestACalibrationFlagThatFailsIsAnError(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		failing := func(gocv.Mat) (calibrate.Camera, *gocv.Mat, error) {
			return calibrate.Camera{}, nil, marker.ErrNotFound
		}
		if _, err := newBench(t, saved).ChooseCalibrated(t.Context(), "webcam", failing); !errors.Is(err, marker.ErrNotFound) {
			t.Errorf("got %v", err)
		}
	})
}

func TestEachNewStationIsToldTheSizesInPlay(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.Wish(sight.Wishes{Sizes: []models.Base{models.Round(32)}})
		b.choose(byScale)
		b.locked(func() { b.expected = nil })
		b.after(time.Second, func(r *room) { r.size = image.Pt(640, 360) })
		if len(b.expected) != 1 {
			t.Errorf("the second station expects %v", b.expected)
		}
	})
}

package rig

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
	"tapeless/models"
)

// lastWeek calibrates and saves a rig, and returns where it put the middle of the picture.
func lastWeek(t *testing.T, saved *store.Store) models.Point {
	b := newBench(t, saved)
	defer b.stop()
	b.choose(nil)
	corners := []models.Pixel{{120, 15}, {465, 15}, {465, 255}, {120, 255}}
	_, err := b.Calibrate(t.Context(), rigstate.CalibrationStep{Method: "corners", Corners: corners, Table: []models.Inches{23, 16}})
	must(t, err)
	return b.onTable(0.5, 0.5)
}

func (b *bench) resume() rigstate.Status {
	b.t.Helper()
	missing, err := b.Resume(b.t.Context(), nil)
	must(b.t, err)
	if missing {
		go b.KeepResuming(b.t.Context(), nil)
	}
	return b.after(0, nil)
}

func TestTheSavedRigIsRecognisedWithAnyShiftSince(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		middle := lastWeek(t, saved)
		b := newBench(t, saved)
		b.room.shift = models.Point{X: 1}
		status := b.resume()
		if b.expect(status, rigstate.Live); !status.Calibration.Saved || status.Collecting {
			t.Errorf("the status is %+v", status)
		}
		b.expectAt(0.5, 0.5, middle.Add(models.Point{X: 1}), 0.001)
	})
}

func TestTheSavedRigIsNotUsedUntilTheViewMatches(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		lastWeek(t, saved)
		b := newBench(t, saved)
		b.room.mat = 20
		status := b.resume()
		if b.expect(status, rigstate.Uncalibrated); !strings.Contains(status.Notice, "saved calibration") || b.observed > 0 {
			t.Errorf("%d frames were measured, with the status %+v", b.observed, status)
		}
		b.expect(b.after(searchEvery+time.Second, func(r *room) { r.mat = 200 }), rigstate.Live)
	})
}

func TestMarkersInViewWinAndTakeOverTheSavedCoordinates(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		middle := lastWeek(t, saved)
		b := newBench(t, saved, image.Pt(200, 90))
		b.resume()
		if status := b.after(2*time.Second, nil); status.Calibration.Method != "markers" {
			t.Errorf("the calibration is %+v", status.Calibration)
		}
		b.expectAt(0.5, 0.5, middle, 0.1)
	})
}

func TestLastWeeksCameraIsPickedUpWhenItIsPluggedIn(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		lastWeek(t, saved)
		b := newBench(t, saved)
		b.room.unplugged = true
		status := b.resume()
		if b.expect(status, rigstate.None); !strings.Contains(status.Message, "no such camera") {
			t.Errorf("the message is %q", status.Message)
		}
		b.expect(b.after(reopenEvery+time.Second, func(r *room) { r.unplugged = false }), rigstate.Live)
	})
}

func TestTheDemoSavesNothing(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		status, err := b.Choose(t.Context(), "demo")
		must(t, err)
		b.expect(status, rigstate.Live)
		if names, err := saved.Names(savedKind); err != nil || len(names) > 0 {
			t.Errorf("it saved %v, %v", names, err)
		}
	})
}

func TestWhatANewerVersionSavedIsRefusedAndKept(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		const newer = `{"version": 2}`
		must(t, saved.Put(savedKind, sourceName, []byte(newer)))
		must(t, saved.Put(savedKind, rigsName, []byte(newer)))
		b := newBench(t, saved)
		if _, err := b.Resume(t.Context(), nil); !errors.Is(err, errNewer) {
			t.Errorf("got %v", err)
		}
		status := b.choose(byScale)
		if kept, _ := saved.Get(savedKind, rigsName); string(kept) != newer || !strings.Contains(status.Notice, "newer") {
			t.Errorf("the store holds %.40s, with the notice %q", kept, status.Notice)
		}
	})
}

func TestAMeasuredHeightIsKeptForNextWeek(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		lastWeek(t, saved)
		b := newBench(t, saved)
		b.resume()
		must(t, b.SetHeight(t.Context(), 55))
		b.stop()

		b = newBench(t, saved)
		b.resume()
		b.after(time.Second, nil)
		b.locked(func() {
			if !slices.ContainsFunc(b.heard, func(u rigstate.Update) bool { return u.Scene != nil && u.Scene.Eye.Height == 55 }) {
				t.Errorf("no scene has that height: %+v", b.heard[len(b.heard)-1].Status)
			}
		})
	})
}

func TestANewMarkerSizeSaysThatItWaitsForTheSheets(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(byScale)
		_, err := b.Calibrate(t.Context(), rigstate.CalibrationStep{Method: "markers", MarkerSize: 5.8})
		must(t, err)
		if status := b.after(3*time.Second, nil); status.Notice == "" {
			t.Error("nothing says that the old size is still in use")
		}
		if status := b.after(3*time.Second, func(r *room) { r.sheets = []image.Point{{X: 190, Y: 90}} }); status.Notice != "" {
			t.Errorf("with a sheet in view, the notice is %q", status.Notice)
		}
	})
}

func TestAMeasuredMarkerSizeOutlivesARestart(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(nil)
		_, err := b.Calibrate(t.Context(), rigstate.CalibrationStep{Method: "markers", MarkerSize: 5.8})
		must(t, err)
		b.stop()
		if size := newBench(t, saved).resume().MarkerSize; size != 5.8 {
			t.Errorf("the size is %g", size)
		}
	})
}

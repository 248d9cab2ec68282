package rig

import (
	"image"
	"strings"
	"testing"
	"time"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
	"tapeless/models"
)

var left, right = image.Pt(40, 40), image.Pt(340, 140)

func (b *bench) expectAt(across, down float64, want models.Point, within models.Inches) {
	b.t.Helper()
	if got := b.onTable(across, down); !(got.Distance(want) <= within) {
		b.t.Errorf("the spot is at %v on the table, want %v", got, want)
	}
}

func TestAChangedResolutionIsRescaledOrRefused(t *testing.T) {
	for name, c := range map[string]struct {
		size image.Point
		mat  float64
		want rigstate.State
	}{
		"the same view":  {image.Pt(640, 360), 200, rigstate.Live},
		"another shape":  {image.Pt(480, 360), 200, rigstate.Resized},
		"a cropped view": {image.Pt(640, 360), 150, rigstate.Resized},
	} {
		t.Run(name, func(t *testing.T) {
			onBench(t, func(t *testing.T, saved *store.Store) {
				b := newBench(t, saved)
				b.choose(byScale)
				before, was := b.room, b.onTable(0.9, 0.9)
				status := b.after(time.Second, func(r *room) { r.size, r.mat = c.size, c.mat })
				b.expect(status, c.want)
				if !strings.Contains(status.Message+status.Notice, "480×270") {
					t.Errorf("the change is not named in %+v", status)
				}
				b.expectAt(0.9, 0.9, was, 0.01)
				b.expect(b.after(time.Second, func(r *room) { *r = before }), rigstate.Live)
			})
		})
	}
}

func TestOneSheetMovedAboutCountsAsSeveralAndKeepsTheCoordinates(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		status := b.choose(nil)
		b.expect(status, rigstate.Uncalibrated)
		if !status.Collecting || !strings.Contains(status.Message, "markers") {
			t.Errorf("the status is %+v", status)
		}
		one := b.after(2*time.Second, func(r *room) { r.sheets = []image.Point{left} })
		b.expect(one, rigstate.Live)
		middle := b.onTable(0.5, 0.5)
		two := b.after(2*time.Second, func(r *room) { r.sheets = []image.Point{right} })
		if len(two.Markers) != 2 || two.Calibration.Error >= one.Calibration.Error || two.Calibration.Revision == one.Calibration.Revision {
			t.Errorf("with %d markers the calibration went from %+v to %+v", len(two.Markers), one.Calibration, two.Calibration)
		}
		b.expectAt(0.5, 0.5, middle, 0.2)
		if width := b.onTable(0, 0.5).Distance(b.onTable(1, 0.5)); width < benchInches-0.3 || width > benchInches+0.3 {
			t.Errorf("the view measures %.2f in across", width)
		}
		if done, err := b.Calibrate(t.Context(), rigstate.CalibrationStep{Method: "done"}); err != nil || done.Collecting {
			t.Errorf("after done: %+v, %v", done, err)
		}
	})
}

func TestLooksForMarkersGrowRareButALateSheetStillCounts(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved, left)
		b.choose(nil)
		b.after(40*time.Second, nil)
		var gap time.Duration
		_, err := b.do(t.Context(), func() error {
			gap = b.collection.gap(time.Since(b.began), b.measuring())
			return nil
		})
		if err != nil || gap != collectRarest {
			t.Errorf("after 40 s with no new sheet, it looks every %v (%v)", gap, err)
		}
		if late := b.after(collectRarest+2*time.Second, func(r *room) { r.sheets = []image.Point{right} }); len(late.Markers) != 2 {
			t.Errorf("the markers are %v", late.Markers)
		}
	})
}

func TestASheetThatIsCarriedThroughTheViewNeverCounts(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved, left)
		status := b.choose(nil)
		for range 20 {
			b.expect(status, rigstate.Uncalibrated)
			status = b.after(benchFrame, func(r *room) { r.sheets[0].X += 9 })
		}
	})
}

func TestMarkersSeenBeforeANudgeAreNotFittedWithThoseAfter(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(nil)
		b.after(2*time.Second, func(r *room) { r.sheets = []image.Point{left} })
		status := b.after(3*time.Second, func(r *room) { r.sheets, r.shift = []image.Point{right}, models.Point{X: 1} })
		if len(status.Markers) != 1 || status.Markers[0].Corners[0][0] < float64(right.X-2) {
			t.Errorf("the markers are %v", status.Markers)
		}
	})
}

func TestLayingMarkersCuresAKnockThatLostTheTracker(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(byScale)
		lose := func(r *room) { r.trouble = "The table is not recognised." }
		b.expect(b.after(time.Second, lose), rigstate.Knocked)
		if back := b.after(time.Second, func(r *room) { r.trouble = "" }); !back.Live || back.Collecting {
			t.Errorf("once the camera is put back: %+v", back)
		}
		b.after(time.Second, lose)
		status := b.after(2*time.Second, func(r *room) { r.sheets = []image.Point{left} })
		if b.expect(status, rigstate.Live); status.Calibration.Method != "markers" {
			t.Errorf("the calibration is %+v", status.Calibration)
		}
	})
}

func TestAMirroredCameraIsFlippedBackAndRemembered(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved, left)
		b.room.mirrored = true
		if status := b.choose(nil); !strings.Contains(status.Notice, "mirrored") {
			t.Errorf("the status is %+v", status)
		}
		b.expect(b.after(2*time.Second, nil), rigstate.Live)
		b.stop()
		nextWeek := newBench(t, saved)
		if nextWeek.choose(nil); !nextWeek.flipped {
			t.Error("next week it is not flipped")
		}
	})
}

func TestBadCalibrationStepsLeaveTheCalibration(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		corners := []models.Pixel{{15, 15}, {465, 15}, {465, 255}, {15, 255}}
		good := rigstate.CalibrationStep{Method: "corners", Corners: corners, Table: []models.Inches{30, 16}}
		if _, err := b.Calibrate(t.Context(), good); err == nil {
			t.Error("calibrated with no picture")
		}
		b.choose(nil)
		before, err := b.Calibrate(t.Context(), good)
		must(t, err)
		for _, step := range []rigstate.CalibrationStep{
			{}, {Method: "markers", MarkerSize: -1}, {Method: "height", Height: -60},
			{Method: "corners", Corners: corners[:3], Table: good.Table},
			{Method: "corners", Corners: make([]models.Pixel, 4), Table: good.Table},
			{Method: "corners", Corners: corners, Table: []models.Inches{30, 0}},
		} {
			if status, err := b.Calibrate(t.Context(), step); err == nil || status.Calibration.Revision != before.Calibration.Revision {
				t.Errorf("%+v gave %+v, %v", step, status.Calibration, err)
			}
		}
		if status, err := b.Calibrate(t.Context(), rigstate.CalibrationStep{Method: "height", Height: 50}); err != nil || status.Calibration.Height < 49 || status.Calibration.Height > 51 {
			t.Errorf("with a height of 50: %+v, %v", status.Calibration, err)
		}
		b.expectAt(465.5/480, 255.5/270, models.Point{X: 30, Y: 16}, 0.1)
	})
}

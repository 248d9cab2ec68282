package marker

import (
	"errors"
	"testing"
	"time"
)

func TestOneSheetMovedAboutCountsAsSeveral(t *testing.T) {
	collector, err := NewCollector(Spec{})
	check(t, err)
	if _, err := collector.Camera(); !errors.Is(err, ErrNotFound) {
		t.Errorf("with nothing collected, got %v", err)
	}
	var now time.Duration
	show := func(tb table, frames int) (added int) {
		picture := tb.picture(t)
		for range frames {
			now += 400 * time.Millisecond
			n, err := collector.Add(picture, now)
			check(t, err)
			added += n
		}
		return added
	}
	all := fiveSheets()
	for _, place := range all.sheets {
		tb := all
		place.id = 0
		wavering := place
		wavering.at.X += 0.1
		if tb.sheets = []sheet{wavering}; show(tb, 2) != 0 {
			t.Fatalf("a sheet still in the hand at %v was kept", place.at)
		}
		if tb.sheets = []sheet{place}; show(tb, 2) != 0 || show(tb, 3) != 1 {
			t.Fatalf("the sheet at %v was not kept once, after it had lain still", place.at)
		}
	}
	camera, err := collector.Camera()
	check(t, err)
	if worst := all.worstError(camera); !(worst < 0.008) || len(collector.Outlines()) != 5 {
		t.Errorf("out by %.4f in, from %d placements", worst, len(collector.Outlines()))
	}

	all.pixelsPerInch, all.sheets = 12, nil
	if show(all, 1); len(collector.Outlines()) != 0 {
		t.Error("placements outlived a change of resolution")
	}
}

package marker

import (
	"errors"
	"strings"
	"testing"

	"gocv.io/x/gocv"
)

func TestNoMarkerNamesTheCause(t *testing.T) {
	trimmed := func(id int) table {
		tb := oneSheet(sheet{id: id, trimmed: true})
		tb.mat = ink
		return tb
	}
	tiny := oneSheet(sheet{side: 1})
	tiny.blur = 0.4
	for _, c := range []struct {
		want  string
		table table
	}{
		{"--dictionary 6x6_1000", oneSheet(sheet{id: 3, dictionary: "6x6_250"})},
		{"--dictionary 4x4_1000", oneSheet(sheet{id: 80, dictionary: "4x4_100"})},
		{"no white border", trimmed(0)},
		{"no white border", trimmed(3)},
		{"large enough", tiny},
		{"nearly black", table{pixelsPerInch: 10, mat: 4, blur: 1}},
		{"lay one or more flat", table{pixelsPerInch: 10, mat: 120, blur: 1}},
	} {
		_, err := Calibrate(c.table.picture(t), Spec{})
		if !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestEverySheetShowsAMirror(t *testing.T) {
	for id := range sheetCount {
		tb := oneSheet(sheet{id: id})
		tb.pixelsPerInch = 10
		picture := tb.picture(t)
		check(t, gocv.Flip(picture, &picture, 1))
		if _, err := Calibrate(picture, Spec{}); !errors.Is(err, ErrMirrored) || !errors.Is(err, ErrNotFound) {
			t.Errorf("marker %d: got %v", id, err)
		}
	}
}

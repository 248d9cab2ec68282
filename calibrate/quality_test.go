package calibrate

import (
	"math"
	"strings"
	"testing"
)

func TestFollowingTheAdviceEndsIt(t *testing.T) {
	r, random := clubRig(), seeded()
	sheets := []sheet{{at: point(8, 8)}}
	worst := math.Inf(1)
	for {
		camera := must(FromMarkers(r.width, r.height, r.see(random, sheets)))(t)
		q := camera.Quality()
		if float64(q.WorstError) >= worst || len(sheets) > 5 {
			t.Fatalf("with %d markers the worst error went from %.3f to %.3f in", len(sheets), worst, q.WorstError)
		}
		if worst = float64(q.WorstError); q.NextMarker == nil {
			if len(sheets) == 1 || len(q.Advice) > 0 || worst > fineError {
				t.Errorf("with %d markers: %+v", len(sheets), q)
			}
			return
		}
		if len(sheets) == 1 && !strings.Contains(q.Advice[0], "at the bottom right") {
			t.Errorf("with a marker at the top left, the advice is %q", q.Advice)
		}
		// The picture is 22.8 pixels an inch, about the table's middle.
		sheets = append(sheets, sheet{at: point(30+(q.NextMarker[0]-960)/22.8, 22+(q.NextMarker[1]-540)/22.8)})
	}
}

func TestQualityNamesWhatIsWrongWithTheRig(t *testing.T) {
	good := clubRig().calibrated(t).Quality()
	if math.Abs(good.PixelsPerInch-22.5) > 0.5 || math.Abs(good.TiltDeg-4) > 1 || len(good.Advice) > 0 || !strings.Contains(good.String(), "5 markers") {
		t.Errorf("a good rig: %+v", good)
	}
	for want, camera := range map[string]Camera{
		"closer":      clubRig().with(func(r *rig) { r.above = 95 }).calibrated(t),
		"tilted 45°":  clubRig().with(func(r *rig) { r.tiltDeg = 45 }).calibrated(t),
		"rough scale": must(FromScale(640, 480, 30))(t),
		"not in":      {},
	} {
		if advice := strings.Join(camera.Quality().Advice, " "); !strings.Contains(advice, want) {
			t.Errorf("advice %q lacks %q", advice, want)
		}
	}
}

package calibrate

import (
	"math"
	"strings"
	"testing"

	"tapeless/models"
)

func TestMarkersMeasureThroughAnyLens(t *testing.T) {
	for name, change := range map[string]func(*rig){
		"ordinary":      func(*rig) {},
		"straight down": func(r *rig) { r.tiltDeg, r.rollDeg, r.k1 = 0, 0, 0 },
		"wide":          func(r *rig) { r.focal, r.above, r.k1 = 994, 42, -0.1 },
		"moustache":     func(r *rig) { r.k1, r.k2 = 0.1, -0.2 },
		"tilted 50°":    func(r *rig) { r.tiltDeg, r.above = 50, 45 },
		"upside down":   func(r *rig) { r.tiltDeg, r.rollDeg = 25, 175 },
		"cropped":       func(r *rig) { r.axisX, r.axisY, r.tiltDeg, r.k1 = 150, -60, 15, -0.08 },
		"zoomed":        func(r *rig) { r.focal, r.above, r.tiltDeg = 3000, 125, 20 },
		"portrait":      func(r *rig) { r.width, r.height, r.rollDeg = 1080, 1920, 88 },
	} {
		r := clubRig().with(change)
		got := r.try(r.calibrated(t))
		if !(got.p95() < 0.012) || got.coverage() < 0.98 || median(got.bounds) > 0.05 {
			t.Errorf("%s: p95 %.4f in, %.1f%% covered by a median bound of %.3f in", name, got.p95(), 100*got.coverage(), median(got.bounds))
		}
	}
}

func TestErrorAtCoversTheErrorWithoutPadding(t *testing.T) {
	for _, c := range []struct {
		name           string
		markers        int
		across, down   float64
		curl, widestIn float64
	}{
		{"five flat sheets", 5, 60, 44, 0, 0.035},
		{"five curled sheets", 5, 60, 44, 0.04, 0.05},
		{"two sheets", 2, 44, 30, 0, 0.06},
		{"one sheet on a small board", 1, 30, 22, 0, 0.16},
		{"one sheet on a large table", 1, 60, 44, 0, 0.25},
	} {
		random, all := seeded(), new(trial)
		for range 8 {
			r := clubRig().with(func(r *rig) {
				r.across, r.down, r.focal = c.across, c.down, 1200+400*random.Float64()
				r.above, r.tiltDeg, r.k1 = r.focal*r.down/1000, 15*random.Float64(), -0.05+0.07*random.Float64()
			})
			sheets := r.spread(random)[:c.markers]
			for i := range sheets {
				sheets[i].curl = c.curl * random.Float64()
			}
			all.add(r, must(FromMarkers(r.width, r.height, r.see(random, sheets)))(t), random, 100)
		}
		t.Logf("%s: p95 %.3f in, %.1f%% covered, median bound %.3f in", c.name, all.p95(), 100*all.coverage(), median(all.bounds))
		if all.coverage() < 0.98 || median(all.bounds) > c.widestIn {
			t.Errorf("%s: want 98%% covered by a median bound under %g in", c.name, c.widestIn)
		}
	}
}

func TestFisheyesAndCurledSheetsKeepWithinTheirBound(t *testing.T) {
	designs := []func(float64) float64{
		func(angle float64) float64 { return angle },
		func(angle float64) float64 { return 2 * math.Sin(angle/2) },
		func(angle float64) float64 { return 2 * math.Tan(angle/2) },
	}
	for _, c := range []struct {
		name                    string
		degrees, tilt, lift     float64
		markers                 int
		worstP95, widestBoundIn float64
	}{
		{"110°", 110, 10, 0, 5, 0.005, 0.04},
		{"140°", 140, 10, 0, 5, 0.005, 0.04},
		{"160°", 160, 10, 0, 5, 0.005, 0.04},
		{"140° with three sheets", 140, 10, 0, 3, 0.02, 0.05},
		{"140° with curled sheets", 140, 10, 0.3, 5, 0.04, 0.1},
		{"curled sheets from above", 0, 5, 0.3, 5, 0.05, 0.1},
		{"curled sheets from the side", 0, 35, 0.3, 5, 0.05, 0.1},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			random, all := seeded(), new(trial)
			for i := range *trials {
				r := clubRig()
				if c.degrees > 0 {
					r = r.fisheye(c.degrees)
					r.radius, r.axisX, r.axisY = designs[i%len(designs)], 10*random.NormFloat64(), 10*random.NormFloat64()
				}
				r.tiltDeg = c.tilt * (0.5 + random.Float64()/2)
				sheets := r.spread(random)[:c.markers]
				for i := range sheets {
					sheets[i].lift = c.lift * (0.5 + random.Float64()/2)
				}
				camera := must(FromMarkers(r.width, r.height, r.see(random, sheets)))(t)
				if blamed := camera.Quality().Ignored; len(blamed) > 0 {
					t.Errorf("the sheets at %v were left out", blamed)
				}
				all.add(r, camera, random, 100)
			}
			t.Logf("%s: p95 %.3f in, %.1f%% covered, median bound %.3f in", c.name, all.p95(), 100*all.coverage(), median(all.bounds))
			if all.coverage() < 0.98 || all.p95() > c.worstP95 || median(all.bounds) > c.widestBoundIn {
				t.Errorf("want a p95 under %g in, and 98%% covered by a median bound under %g in", c.worstP95, c.widestBoundIn)
			}
		})
	}
}

func TestTableCoordinatesFollowThePicture(t *testing.T) {
	r := clubRig().with(func(r *rig) { r.rollDeg = 170 })
	camera := r.calibrated(t)
	middle := camera.ToTable(models.Pixel{960, 540}, 0)
	right, below := camera.ToTable(models.Pixel{1060, 540}, 0).Sub(middle), camera.ToTable(models.Pixel{960, 640}, 0).Sub(middle)
	if right.X < 4 || math.Abs(float64(right.Y)) > 0.05 || below.Y < 4 || math.Abs(float64(below.X)) > 0.05 {
		t.Errorf("100 pixels right is %v and 100 down is %v", right, below)
	}
	for _, corner := range r.corners() {
		if p := camera.ToTable(corner, 0); p.X < -5 || p.Y < -5 {
			t.Errorf("a corner of the table is at %v", p)
		}
	}
	if again := r.calibrated(t).ToTable(models.Pixel{960, 540}, 0); again != middle {
		t.Errorf("the same markers gave %v and then %v", middle, again)
	}
}

func TestASheetOnAHillIsLeftOutAndNamed(t *testing.T) {
	r, random := clubRig(), seeded()
	sheets := r.spread(random)
	sheets[1].raised = 2
	camera := must(FromMarkers(r.width, r.height, r.see(random, sheets)))(t)
	q := camera.Quality()
	if len(q.Markers) != 4 || len(q.Ignored) != 1 || !strings.Contains(q.Advice[0], "at the top left") {
		t.Errorf("quality %+v", q)
	}
	if got := r.try(camera); got.p95() > 0.02 || got.coverage() < 0.98 {
		t.Errorf("p95 %.3f in, %.0f%% covered", got.p95(), 100*got.coverage())
	}
}

func TestTwoSheetsOfDifferentSizesAreNotTrusted(t *testing.T) {
	r, random := clubRig(), seeded()
	sheets := r.spread(random)[1:3]
	sheets[1].raised = 4
	_, err := FromMarkers(r.width, r.height, r.see(random, sheets))
	wantError(t, err, "one flat table")
}

func TestBadMarkersAreRefused(t *testing.T) {
	r, random := clubRig(), seeded()
	for want, spoil := range map[string]func([]Marker) []Marker{
		"1 to 32 markers": func([]Marker) []Marker { return nil },
		"edge points":     func(m []Marker) []Marker { m[0].Edges = nil; return m },
		"one flat table":  func(m []Marker) []Marker { m[0].Edges[0].Pixel[0] = math.NaN(); return m },
	} {
		_, err := FromMarkers(r.width, r.height, spoil(r.see(random, r.spread(random))))
		wantError(t, err, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func BenchmarkFromMarkers(b *testing.B) {
	r, random := clubRig(), seeded()
	markers := r.see(random, r.spread(random))
	for b.Loop() {
		must(FromMarkers(r.width, r.height, markers))(b)
	}
}

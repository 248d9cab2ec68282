package calibrate

import (
	"math"
	"math/rand/v2"
	"testing"

	"tapeless/models"
)

func TestCornersPutTheOriginAtTheFirst(t *testing.T) {
	for name, change := range map[string]func(*rig){
		"overhead":          func(*rig) {},
		"tilted and turned": func(r *rig) { r.tiltDeg, r.rollDeg = 45, -12 },
		"from the far side": func(r *rig) { r.tiltDeg, r.rollDeg = 20, 180 },
		"cropped":           func(r *rig) { r.tiltDeg, r.axisX, r.axisY = 25, 200, 150 },
	} {
		r := clubRig().with(func(r *rig) { r.k1 = 0 }).with(change)
		camera := must(FromCorners(r.width, r.height, r.corners(), 60, 44))(t)
		for _, p := range append(camera.Table(), point(17, 30)) {
			if got := camera.ToTable(r.pixel(p, 0), 0); !(got.Distance(p) < 0.08) {
				t.Errorf("%s: %v is seen at %v", name, p, got)
			}
		}
		if edge := camera.Table(); len(edge) != 4 || edge[2] != point(60, 44) {
			t.Errorf("%s: the edge is %v", name, edge)
		}
	}
}

func TestCornersOwnUpToTheLensAndTheHand(t *testing.T) {
	random, all := seeded(), new(trial)
	for range 10 {
		r := clubRig().with(func(r *rig) { r.k1, r.tiltDeg = -0.05+0.07*random.Float64(), 20*random.Float64() })
		corners := r.corners()
		for i := range corners {
			corners[i][0] += 1.5 * random.NormFloat64()
			corners[i][1] += 1.5 * random.NormFloat64()
		}
		all.add(r, must(FromCorners(r.width, r.height, corners, 60, 44))(t), random, 100)
	}
	t.Logf("p95 %.3f in, %.1f%% covered, median bound %.3f in", all.p95(), 100*all.coverage(), median(all.bounds))
	if all.coverage() < 0.98 || median(all.bounds) > 0.35 {
		t.Error("want 98% covered by a median bound under 0.35 in")
	}
}

// sides are pixels along each side of the mat, a little off.
func (r rig) sides(random *rand.Rand) [][]models.Pixel {
	corners := matOf(r.corners(), models.Inches(r.across), models.Inches(r.down)).places
	sides := make([][]models.Pixel, len(corners))
	for i, from := range corners {
		for part := 0.03; part < 0.98; part += 0.024 {
			px := r.pixel(from.Add(corners[(i+1)%4].Sub(from).Scale(part)), 0)
			sides[i] = append(sides[i], models.Pixel{px[0] + 0.3*random.NormFloat64(), px[1] + 0.3*random.NormFloat64()})
		}
	}
	return sides
}

func TestCornersTappedWithAFingerSnapToTheSides(t *testing.T) {
	for _, c := range []struct {
		name               string
		degrees            float64
		hidden             []int
		worstP95, widestIn float64
	}{
		{"every side", 0, nil, 0.03, 0.15},
		{"a fisheye", 140, nil, 0.1, 0.15},
		{"three sides", 0, []int{0}, 0.3, 0.8},
		{"two sides", 0, []int{0, 3}, 0.4, 0.8},
	} {
		random, all := seeded(), new(trial)
		for range *trials {
			r := clubRig().with(func(r *rig) { r.tiltDeg = 20 * random.Float64() })
			if c.degrees > 0 {
				r = r.fisheye(c.degrees)
			}
			corners, sides := r.corners(), r.sides(random)
			for i, inwards := range [][2]float64{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
				corners[i][0] += inwards[0] * (4 + 10*random.Float64())
				corners[i][1] += inwards[1] * (4 + 10*random.Float64())
			}
			for _, i := range c.hidden {
				sides[i] = nil
			}
			all.add(r, must(FromCorners(r.width, r.height, corners, 60, 44, sides...))(t), random, 100)
		}
		t.Logf("%s: p95 %.3f in, %.1f%% covered, median bound %.3f in", c.name, all.p95(), 100*all.coverage(), median(all.bounds))
		if all.coverage() < 0.98 || all.p95() > c.worstP95 || median(all.bounds) > c.widestIn {
			t.Errorf("%s: want a p95 under %g in, and 98%% covered by a median bound under %g in", c.name, c.worstP95, c.widestIn)
		}
	}
}

func TestSidesDoNotExcuseAWrongSize(t *testing.T) {
	for _, r := range []rig{clubRig(), clubRig().fisheye(140)} {
		for _, size := range [][2]models.Inches{{44, 60}, {60, 22}, {48, 48}} {
			if _, err := FromCorners(r.width, r.height, r.corners(), size[0], size[1], r.sides(seeded())...); err == nil {
				t.Errorf("a 60x44 mat passed for %v", size)
			}
		}
	}
}

func TestMistakenCornersAreNamed(t *testing.T) {
	c := clubRig().corners()
	for _, mistake := range []struct {
		corners      [4]models.Pixel
		across, down models.Inches
		want         string
	}{
		{c, 44, 60, "a table of 60x44, not 44x60"},
		{[4]models.Pixel{c[0], c[3], c[2], c[1]}, 60, 44, "clockwise"},
		{[4]models.Pixel{c[0], c[1], c[3], c[2]}, 60, 44, "clockwise"},
		{[4]models.Pixel{c[0], c[0], c[2], c[3]}, 60, 44, "clockwise"},
		{[4]models.Pixel{c[0], c[1], {3800, 2100}, c[3]}, 60, 44, "outside"},
		{[4]models.Pixel{c[0], c[1], {math.NaN(), 0}, c[3]}, 60, 44, "outside"},
		{c, 1524, 1118, "in inches"},
		{c, 60, 0, "in inches"},
		{c, 60, 22, "check its size"},
		{c, 48, 48, "check its size"},
	} {
		_, err := FromCorners(1920, 1080, mistake.corners, mistake.across, mistake.down)
		wantError(t, err, mistake.want)
	}
}

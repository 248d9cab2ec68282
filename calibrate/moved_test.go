package calibrate

import (
	"testing"

	"tapeless/models"
)

func TestAKnockMovesNoModel(t *testing.T) {
	level := clubRig().with(func(r *rig) { r.tiltDeg, r.focal, r.above = 0.5, 1700, 75 })
	rough := clubRig().with(func(r *rig) { r.tiltDeg, r.k1 = 0, 0 })
	for name, c := range map[string]struct {
		before rig
		camera Camera
		knock  func(*rig)
	}{
		"a nudge":              {level, level.calibrated(t), func(r *rig) { r.tiltDeg, r.rollDeg = 3, 4 }},
		"a half turn, lower":   {level, level.calibrated(t), func(r *rig) { r.rollDeg, r.above = 180, 70 }},
		"from a rough scale":   {rough, must(FromScale(1920, 1080, 23))(t), func(r *rig) { r.tiltDeg = 3 }},
		"the focus has zoomed": {level, level.calibrated(t), func(r *rig) { r.focal *= 1.01 }},
	} {
		after, random := c.before.with(c.knock), seeded()
		var table []models.Point
		var pixels []models.Pixel
		for range 80 {
			spot := point(60*random.Float64(), 44*random.Float64())
			px := after.pixel(spot, 0)
			table = append(table, c.camera.ToTable(c.before.pixel(spot, 0), 0))
			pixels = append(pixels, models.Pixel{px[0] + 0.2*random.NormFloat64(), px[1] + 0.2*random.NormFloat64()})
		}
		moved, rms, err := c.camera.Moved(table, pixels)
		if err != nil || rms < 0.2 || rms > 0.35 {
			t.Fatalf("%s: rms %.2f px, error %v", name, rms, err)
		}
		for _, spot := range []models.Point{point(1, 1), point(59, 43), point(30, 22), point(59, 1)} {
			was, is := c.camera.ToTable(c.before.pixel(spot, 0), 0), moved.ToTable(after.pixel(spot, 0), 0)
			if !(was.Distance(is) < 0.02) {
				t.Errorf("%s: %v moved by %.3f in", name, spot, was.Distance(is))
			}
		}
	}
}

func TestMovedNeedsPointsThatFixTheCamera(t *testing.T) {
	camera := clubRig().calibrated(t)
	line := []models.Point{point(0, 0), point(10, 10), point(20, 20), point(30, 30)}
	_, _, err := camera.Moved(line, make([]models.Pixel, 4))
	wantError(t, err, "in a line")
	_, _, err = camera.Moved(line, make([]models.Pixel, 3))
	wantError(t, err, "matched points")
	_, _, err = camera.Moved(append(line, point(30, 0)), make([]models.Pixel, 5))
	wantError(t, err, "calibrate again")
}

package sight

import "testing"

func TestPaintInShadeIsStillAlike(t *testing.T) {
	red, shaded, blue := Paint{150, 60, 50}, Paint{115, 42, 36}, Paint{60, 70, 140}
	if red.Distance(shaded) > Alike || red.Distance(blue) < Alike || red.Distance(Paint{}) != 0 {
		t.Errorf("red is %g from itself in shade and %g from blue", red.Distance(shaded), red.Distance(blue))
	}
}

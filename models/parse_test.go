package models

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"
)

func TestLengthsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Inches{
		"6": 6, `6"`: 6, "6”": 6, "6''": 6, " 6 IN ": 6, "6 inches": 6, "2,5": 2.5, ".5": 0.5, `1/2"`: 0.5, "1½": 1.5,
		"−3": -3, "+3": 3, "2.54cm": 1, "50.8 mm": 2, "6ft": 72, "1e-3": 0.001,
	} {
		if got, err := ParseInches(text); err != nil || math.Abs(float64(got-want)) > 1e-12 {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "six", "NaN", "inf", "1e999", "0x10", "1,234", "1/0", "6 yards", "1_0"} {
		if got, err := ParseInches(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestBasesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Base{
		"32": Round(32), "32MM": Round(32), "28,5 mm round": Round(28.5), `1"`: Round(25.4), "4cm": Round(40),
		"60x35": Oval(60, 35), "35 × 60 mm": Oval(60, 35), "60mm X 35mm oval": Oval(60, 35), "6x3.5cm": Oval(60, 35),
		"rect 25x50": Rect(50, 25), "50x25 Rectangle": Rect(50, 25), "20mm square": Rect(20, 20),
	} {
		if got, err := ParseBase(text); err != nil || !got.SameSize(want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
		if again, err := ParseBase(want.String()); err != nil || !again.SameSize(want) {
			t.Errorf("%v came back as %v, %v", want, again, err)
		}
	}
	for _, text := range []string{"", "0", "-32", "1.25", "5000", "60x", "60x35x2", "NaN", "big"} {
		if got, err := ParseBase(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestABasesJSON(t *testing.T) {
	hull, _ := HullOf([]Point{{0, 0}, {2, 0}, {0, 1}})
	for text, base := range map[string]Base{
		"32": Round(32), "[60,35]": Oval(60, 35), `{"rect":[50,25]}`: Rect(50, 25), "null": {},
		`{"hull":[{"x":0,"y":0},{"x":2,"y":0},{"x":0,"y":1}]}`: hull,
	} {
		var read Base
		written, _ := json.Marshal(base)
		if err := json.Unmarshal([]byte(text), &read); err != nil || string(written) != text || !reflect.DeepEqual(read, base) {
			t.Errorf("%s: wrote %s, read %v, %v", text, written, read, err)
		}
	}
	for _, text := range []string{"-1", "[60]", "[60,0]", "{}", `{"hull":[]}`, `"big"`, "true"} {
		if err := json.Unmarshal([]byte(text), new(Base)); err == nil {
			t.Errorf("%s was taken for a base", text)
		}
	}
}

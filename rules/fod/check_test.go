package fod

import (
	"math"
	"reflect"
	"testing"
)

func TestCheck(t *testing.T) {
	rolled := Choices{Troop: 2, Heavy: 1}
	none := Choices{}
	for name, c := range map[string]struct {
		army []Unit
		want Fit
	}{
		"no HQ, a transport and exactly the limit": {
			[]Unit{{Troop, 50}, {Troop, 50}, {Heavy, 350}, {NoSlot, 50}},
			Fit{Fits: true, Points: 500, Missing: none, Extra: none},
		},
		"a point over": {
			[]Unit{{Troop, 50}, {Troop, 50}, {Heavy, 401}},
			Fit{Points: 501, Over: 1, Missing: none, Extra: none},
		},
		"the wrong role": {
			[]Unit{{Troop, 50}, {HQ, 50}, {Heavy, 100}},
			Fit{Points: 200, Missing: Choices{Troop: 1}, Extra: Choices{HQ: 1}},
		},
		"a unit without a role might fill the gap": {
			[]Unit{{Troop, 50}, {Troop, 50}, {"", 100}},
			Fit{Undecided: true, Points: 200, Missing: Choices{Heavy: 1}, Extra: none},
		},
		"but not two gaps": {
			[]Unit{{Troop, 50}, {"", 100}},
			Fit{Points: 150, Missing: Choices{Troop: 1, Heavy: 1}, Extra: none},
		},
	} {
		if got, err := Check(c.army, rolled, 500); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}

func TestCheckRefusesNonsense(t *testing.T) {
	for _, unit := range []Unit{{"flyer", 10}, {HQ, -1}, {HQ, math.NaN()}} {
		if _, err := Check([]Unit{unit}, Choices{HQ: 1}, 500); err == nil {
			t.Errorf("%+v was accepted", unit)
		}
	}
}

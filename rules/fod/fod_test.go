package fod

import (
	"encoding/json"
	"testing"
)

func TestCountRoundsDownAndSaysByHowMuch(t *testing.T) {
	for _, c := range []struct{ points, choice, choices, leftOver int }{{1500, 150, 10, 0}, {1000, 150, 6, 100}, {150, 150, 1, 0}} {
		choices, leftOver, err := Count(c.points, c.choice)
		if err != nil || choices != c.choices || leftOver != c.leftOver {
			t.Errorf("%d / %d = %d with %d over, %v", c.points, c.choice, choices, leftOver, err)
		}
	}
	for _, bad := range [][2]int{{0, 1}, {100, 0}, {100, -5}, {100, 101}, {2_000_000, 1000}, {500_000, 1}} {
		if _, _, err := Count(bad[0], bad[1]); err == nil {
			t.Errorf("%d / %d was accepted", bad[0], bad[1])
		}
	}
}

func TestListsLabelsMapToRoles(t *testing.T) {
	for label, want := range map[string]Role{
		"HQ:": HQ, "Elites": Elite, "TROOPS": Troop, " Fast  Attack: ": Fast, "Heavy Support": Heavy,
		"Dedicated Transports": NoSlot, "No Force Org Slot": NoSlot, "Flyer": "", "Battleline": "", "": "",
	} {
		if got, ok := ParseRole(label); got != want || ok != (want != "") {
			t.Errorf("%q is %q (%v), want %q", label, got, ok, want)
		}
	}
}

func TestChoicesAreWrittenInTheChartsOrder(t *testing.T) {
	choices := Choices{Heavy: 2, HQ: 1, Elite: 0}
	written, err := json.Marshal(choices)
	if err != nil || string(written) != `{"hq":1,"elite":0,"heavy":2}` || choices.String() != "1 HQ, 2 Heavy" {
		t.Errorf("got %s and %q, %v", written, choices, err)
	}
}

package roster

import (
	"slices"
	"testing"

	"tapeless/rules/fod"
)

func TestThePlayerMapsRolesThatTheChartLacks(t *testing.T) {
	list := mustRead(t, fixture(t, "battlescribe.ros"))
	list.Extras = []Extra{{"Fire Wall", 60}}
	if _, unmapped, _ := list.ChartArmy(nil); !slices.Equal(unmapped, []string{"Flyer"}) {
		t.Errorf("unmapped: %q", unmapped)
	}
	army, unmapped, err := list.ChartArmy([]string{"flyer=Fast Attack", "Troops=heavy", "ember guard=elite"})
	want := []fod.Unit{{Role: fod.Elite, Points: 100}, {Role: fod.HQ, Points: 115}, {Role: fod.Fast, Points: 180}, {Role: fod.NoSlot, Points: 60}}
	if err != nil || len(unmapped) > 0 || !slices.Equal(army, want) {
		t.Errorf("got %v, %q, %v", army, unmapped, err)
	}
	for _, bad := range []string{"Flyer", "Flyer=air", "=fast", "fast"} {
		if _, _, err := list.ChartArmy([]string{bad}); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

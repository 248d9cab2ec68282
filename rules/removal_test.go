package rules

import (
	"math/bits"
	"slices"
	"testing"

	"tapeless/models"
)

func TestTheFewestRemovalsMayShrinkAUnitBelowItsSecondNeighbour(t *testing.T) {
	expect(t, "nine in a line", checkOf("40k10", line(9, 2)).Remove, "[a7 a8 a9]")
	expect(t, "a coherent unit", len(checkOf("40k10", line(6, 2)).Remove), 0)
	expect(t, "two apart keep their leader", checkOf("command", line(2, 9)).Remove, "[a2]")
}

func TestNoSmallerRemovalMendsAUnit(t *testing.T) {
	forRandomTables(t, 150, func(t *testing.T, table Table, _ dice) {
		unit := table.Units[0]
		mended := func(removed func(i int) bool) bool {
			rest := unit
			rest.Models = nil
			for i, model := range unit.Models {
				if !removed(i) {
					rest.Models = append(rest.Models, model)
				}
			}
			squads := (&Table{Set: table.Set, Units: []models.Unit{rest}}).squads()
			// Taking the leader away is no way to be in range of her.
			lostLeader := table.Set.LeaderRange > 0 && squads[0].leader == noLeader
			return !lostLeader && squads[0].coherency().overall().now != fails
		}
		suggested := Check(table).Units[0].Remove
		if !mended(func(i int) bool { return slices.Contains(suggested, unit.Models[i].ID) }) {
			t.Fatalf("removing %v does not mend it", suggested)
		}
		for subset := range uint(1) << len(unit.Models) {
			if bits.OnesCount(subset) < len(suggested) && mended(func(i int) bool { return subset>>i&1 == 1 }) {
				t.Fatalf("removing %b is fewer than %v", subset, suggested)
			}
		}
	})
}

package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tapeless/rules/fod"
)

// ChartArmy is the list as the force chart sees it, and the labels or names that still need a role.
// Each mapping, such as "Flyer=fast", gives a role to a label or to a unit's name, and a name comes first.
func (l List) ChartArmy(mappings []string) (army []fod.Unit, unmapped []string, err error) {
	given := map[string]fod.Role{}
	for _, mapping := range mappings {
		at := strings.LastIndex(mapping, "=")
		role, known := fod.ParseRole(mapping[at+1:])
		if at < 1 || !known {
			return nil, nil, fmt.Errorf("has %q: give a label or a unit's name, then = and hq, elite, troop, fast, heavy or none", mapping)
		}
		given[Key(mapping[:at])] = role
	}
	unmapped = []string{}
	rest := max(l.Sum(), *cmp.Or(l.Points, new(0.0)))
	for _, unit := range l.Units {
		role := unit.Role()
		if unit.CombinedWith == 0 && unit.InSlotOf == 0 {
			role = cmp.Or(given[Key(unit.Name)], given[Key(unit.Label)], role)
		}
		if name := cmp.Or(unit.Label, unit.Name); role == "" && !slices.Contains(unmapped, name) {
			unmapped = append(unmapped, name)
		}
		army = append(army, fod.Unit{Role: role, Points: unit.Points})
		rest -= unit.Points
	}
	// Extras count against the limit, and so does whatever the stated total has that was not read.
	return append(army, fod.Unit{Role: fod.NoSlot, Points: max(rest, 0)}), unmapped, nil
}

// Key is a name or label as it is compared: without its letter case, its kind of apostrophe or a closing colon.
func Key(name string) string {
	return strings.TrimRight(strings.ReplaceAll(strings.ToLower(CleanName(name)), "’", "'"), ": ")
}

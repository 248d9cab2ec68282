// Package fod is the force chart: dice decide how many choices of each role an army has.
// The chart is Mission Critical's, after an idea by Frank O'Donnell.
package fod

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Role is the kind of slot that a unit fills.
type Role string

// The chart's five roles, and NoSlot for a unit that fills none, such as a dedicated transport.
const (
	HQ     Role = "hq"
	Elite  Role = "elite"
	Troop  Role = "troop"
	Fast   Role = "fast"
	Heavy  Role = "heavy"
	NoSlot Role = "none"
)

const (
	maxPoints  = 1_000_000
	maxChoices = 100_000
)

var (
	roles = []Role{HQ, Elite, Troop, Fast, Heavy}
	chart = [...]Role{1: HQ, 2: Elite, 3: Troop, 4: Troop, 5: Fast, 6: Heavy}

	titles = map[Role]string{HQ: "HQ", Elite: "Elite", Troop: "Troop", Fast: "Fast", Heavy: "Heavy"}

	labels = map[string]Role{
		"hq": HQ, "headquarter": HQ,
		"elite": Elite,
		"troop": Troop,
		"fast":  Fast, "fast attack": Fast,
		"heavy": Heavy, "heavy support": Heavy,
		"none": NoSlot, "transport": NoSlot, "dedicated transport": NoSlot, "no force org slot": NoSlot,
	}
)

// ParseRole reads a role's name or a list's label for it, such as "Fast Attack" or "Troops:".
// It reports false for a label that the chart lacks.
func ParseRole(label string) (Role, bool) {
	label = strings.ToLower(strings.Join(strings.Fields(label), " "))
	label = strings.TrimSuffix(strings.TrimRight(label, ": "), "s")
	role, ok := labels[label]
	return role, ok
}

// Choices counts slots, or units, by role.
type Choices map[Role]int

// Total is the number of slots.
func (c Choices) Total() int {
	total := 0
	for _, role := range roles {
		total += c[role]
	}
	return total
}

// String lists the roles that have a slot, in the chart's order: "1 HQ, 4 Troop".
func (c Choices) String() string {
	var parts []string
	for _, role := range roles {
		if c[role] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", c[role], titles[role]))
		}
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}

// MarshalJSON writes the roles in the chart's order, where a plain map would sort them.
func (c Choices) MarshalJSON() ([]byte, error) {
	var fields []string
	for _, role := range roles {
		if count, ok := c[role]; ok {
			fields = append(fields, fmt.Sprintf("%q:%d", role, count))
		}
	}
	return json.RawMessage("{" + strings.Join(fields, ",") + "}"), nil
}

func (c Choices) validate() error {
	for _, role := range slices.Sorted(maps.Keys(c)) {
		if !slices.Contains(roles, role) {
			return fmt.Errorf("%q is not on the force chart: use hq, elite, troop, fast or heavy", role)
		}
		if c[role] < 0 || c[role] > maxChoices {
			return fmt.Errorf("%s=%d is not a number of units: use 0 to %d", role, c[role], maxChoices)
		}
	}
	return nil
}

// Count is the number of choices in a game, and the points that rounding it down leaves over.
func Count(points, choice int) (choices, leftOver int, err error) {
	if err := validatePoints(points); err != nil {
		return 0, 0, err
	}
	if choice < 1 || choice > points {
		return 0, 0, fmt.Errorf("a choice of %d points does not fit a game of %d: use a fraction of the game, such as a tenth", choice, points)
	}
	if points/choice > maxChoices {
		return 0, 0, fmt.Errorf("that makes %d choices and the limit is %d: raise the choice's points", points/choice, maxChoices)
	}
	return points / choice, points % choice, nil
}

func validatePoints(points int) error {
	if points < 1 || points > maxPoints {
		return fmt.Errorf("a game of %d points cannot be played: use 1 to %d", points, maxPoints)
	}
	return nil
}

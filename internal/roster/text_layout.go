package roster

import (
	"slices"
	"strings"
)

// layout is how a text list shows which lines are models and which are their wargear.
type layout int

const (
	// unmarked: nothing shows it.
	unmarked layout = iota
	// nested: wargear is indented further, or has a hollow bullet.
	nested
	// firstBulleted: the indentation is gone, but only a model and its first item have bullets.
	firstBulleted
	// modelBullets: only models have a bullet and a count, as New Recruit writes.
	modelBullets
	// selections: whatever was picked is nested alike, as BattleScribe writes, so names must tell.
	selections
)

func layoutOf(entries []entry, format string) layout {
	switch format {
	case recruitFormat:
		return modelBullets
	case scribeTextFormat, scribeHTMLFormat:
		return selections
	}
	indents := map[int]bool{}
	bulleted, plain := false, false
	for _, e := range entries {
		for _, line := range e.countedLines() {
			if line.isHollow() || line.bullet != 0 && line.indent >= 2 {
				return nested
			}
			indents[line.indent] = true
			bulleted, plain = bulleted || line.bullet != 0, plain || line.bullet == 0
		}
	}
	switch {
	case len(indents) == 0, bulleted && len(indents) > 1:
		return nested
	case bulleted && plain:
		return firstBulleted
	}
	return unmarked
}

func (e entry) countedLines() []textLine {
	return slices.DeleteFunc(slices.Clone(e.details), func(line textLine) bool { return !countedLine.MatchString(line.text) })
}

func (e entry) alone() []member { return []member{{name: e.name, count: 1}} }

// members is nil when the list does not give the models. It is not sure when the player should check them.
func (l layout) members(e entry) (found []member, sure bool) {
	counted := e.countedLines()
	switch {
	case e.count > 0:
		return tournamentMembers(e.count, counted), true
	case len(e.details) == 0 && l != selections && l != modelBullets:
		return nil, true
	case len(counted) == 0 || l != unmarked && l != firstBulleted:
		return modelsIn(e, l)
	}
	found = l.unindentedMembers(e, counted)
	return found, found != nil
}

func (l layout) unindentedMembers(e entry, counted []textLine) []member {
	var named []member
	for i, line := range e.details {
		armed := strings.Contains(line.text, ": ") || i+1 < len(e.details) && armedLine.MatchString(e.details[i+1].text)
		if m, ok := line.counted(); ok && line.bullet != 0 && (armed || sameModel(m.name, e.name)) {
			named = append(named, m)
		}
	}
	switch first, _ := counted[0].counted(); {
	case l == firstBulleted:
		return pairedMembers(counted, named, e.alone())
	case len(named) == len(counted):
		return named
	case len(counted) == 1 && first.count == 1:
		// "3x Claws" may be one model's wargear, or that of three.
		return e.alone()
	}
	return nil
}

// tournamentMembers trusts the bullets only where they add up to the size on the unit's own line.
func tournamentMembers(size int, counted []textLine) []member {
	var found []member
	for _, line := range counted {
		if m, _ := line.counted(); line.bullet != 0 && !line.isHollow() && line.indent == counted[0].indent {
			found = append(found, m)
		}
	}
	if headcount(found) != size {
		return nil
	}
	return found
}

// pairedMembers reads bullets that come in twos: a model, then its first item.
func pairedMembers(counted []textLine, named, alone []member) []member {
	var found []member
	for i := 0; i < len(counted); i++ {
		if counted[i].bullet == 0 {
			continue
		}
		m, _ := counted[i].counted()
		switch {
		case i+1 < len(counted) && counted[i+1].bullet != 0:
			found = append(found, m)
			i++
		case i > 0:
			return nil
		case len(named) > 0:
			return named
		case !slices.ContainsFunc(counted[1:], func(line textLine) bool { return line.bullet != 0 }):
			return alone
		default:
			return nil
		}
	}
	return found
}

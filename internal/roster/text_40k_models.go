package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// layout is how a 40k text list shows which lines are models and which are their wargear.
type layout int

const (
	// lost: nothing shows it.
	lost layout = iota
	// nested: wargear is indented further, or has a hollow bullet.
	nested
	// firstBulleted: the indentation is gone, but only a model and its first item have bullets.
	firstBulleted
)

var (
	bodyguardLine = regexp.MustCompile(`(?i)^(attached as|attachée en tant que|angeschlossen als) ?: ?(bodyguard|gardes? du corps|leibw)`)
	leadingLine   = regexp.MustCompile(`(?i)^(?:leading|supporting):? (.+?)(?:\[(\d{1,3})\])?$`)
	armedLine     = regexp.MustCompile(`^\d+ with `)
)

func layoutOf(entries []entry40k) layout {
	indents := map[int]bool{}
	bulleted, plain := false, false
	for _, entry := range entries {
		for _, line := range entry.countedLines() {
			if line.isHollow() || line.bullet != 0 && line.indent >= 2 {
				return nested
			}
			indents[line.indent] = true
			bulleted, plain = bulleted || line.bullet != 0, plain || line.bullet == 0
		}
	}
	switch {
	case bulleted && len(indents) > 1:
		return nested
	case bulleted && plain:
		return firstBulleted
	}
	return lost
}

func (l textLine) isHollow() bool { return l.bullet == '◦' || l.bullet == '○' }

func (e entry40k) countedLines() []textLine {
	return slices.DeleteFunc(slices.Clone(e.details), func(line textLine) bool { return !countedLine.MatchString(line.text) })
}

// members is nil when the models cannot be told.
func (l layout) members(entry entry40k) []member {
	if len(entry.details) == 0 {
		return nil
	}
	counted := entry.countedLines()
	var found []member
	name := CleanName(entry.name)
	for i, line := range entry.details {
		if m, ok := line.counted(); ok && line.bullet != 0 && isModelLine(line, entry.details[i+1:], name) {
			found = append(found, m)
		}
	}
	alone := []member{{name: entry.name, count: 1}}
	switch {
	case entry.count > 0:
		return tournamentMembers(entry.count, counted)
	case l == firstBulleted:
		return pairedMembers(counted, found, alone)
	case len(found) > 0 && (l == nested || len(found) == len(counted)):
		return found
	case l == nested || len(counted) == 0:
		return alone
	case len(counted) == 1:
		// "3x Claws" may be one model's wargear, or that of three.
		if only, _ := counted[0].counted(); only.count == 1 {
			return alone
		}
	}
	return nil
}

// isModelLine reports whether a counted bullet has wargear of its own or, like a mine, bears its unit's name.
func isModelLine(line textLine, after []textLine, unit string) bool {
	m, _ := line.counted()
	if line.isHollow() {
		return false
	}
	if sameModel(m.name, unit) || strings.Contains(line.text, ": ") {
		return true
	}
	for _, next := range after {
		switch {
		case armedLine.MatchString(next.text), next.isHollow():
			return true
		case next.bullet != 0 && next.indent > line.indent:
			return true
		case countedLine.MatchString(next.text):
			return false
		}
	}
	return false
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
	if len(counted) == 0 {
		return alone
	}
	return found
}

// attach joins each character to its bodyguard, by an "Attached Unit" block or a "Leading" line.
func (r *reader40k) attach() {
	bodyguards := map[int]int{}
	for i, entry := range r.entries {
		if slices.ContainsFunc(entry.details, func(line textLine) bool { return bodyguardLine.MatchString(line.text) }) {
			bodyguards[entry.block] = i + 1
		}
	}
	for i, entry := range r.entries {
		host := 0
		if entry.block != 0 {
			host = bodyguards[entry.block]
		}
		for _, line := range entry.details {
			if match := leadingLine.FindStringSubmatch(line.text); match != nil && host == 0 {
				nth, _ := strconv.Atoi(match[2])
				host = r.placeOf(strings.TrimSpace(match[1]), max(nth, 1))
			}
		}
		if host != i+1 {
			r.list.Units[i].AttachedTo = host
		}
	}
}

// placeOf is the place, from 1, of the nth unit with a name, or 0.
func (r *reader40k) placeOf(name string, nth int) int {
	for i, entry := range r.entries {
		if strings.EqualFold(entry.name, name) {
			if nth--; nth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

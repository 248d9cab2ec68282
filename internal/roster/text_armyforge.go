package roster

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// forgeTitle is "++ Name - Faction (v3.4.4) [GF 455pts] [5 Units] ++".
	forgeTitle = regexp.MustCompile(`(?i)^\+\+ ?(.*?) ?(?:\(v[\d.]+\) ?)?\[\w+ ` + figure + ` ?pts\].*\+\+$`)
	// forgeUnitLine is "2x Name [5] Q4+ D5+ | 100pts | rules": two units, each of five models and 100 points.
	forgeUnitLine = regexp.MustCompile(`(?i)^(?:(\d{1,4}) ?[x×] )?(.+?) ?\[(\d{1,4})\] ?Q\d\+? D\d\+? ?\| ?` + figure + ` ?pts(.*)$`)
	forgeWeapons  = regexp.MustCompile(`\(.*\bA\d`)
	forgeJoin     = regexp.MustCompile(`(?i)^[|#] ?joined to:?$`)
	forgeHero     = regexp.MustCompile(`[|,] ?Hero(,|$)`)
)

func (l textLine) isForgeUnit() bool { return forgeUnitLine.MatchString(l.text) }

// readForgeText reads what Army Forge shares as text.
func readForgeText(lines []textLine) (List, error) {
	list := List{Format: "Army Forge text"}
	// The units from the place lastLine on are those of the last unit line. They join the next line's when joining is set.
	lastLine, joining := 0, false
	for _, line := range lines {
		switch title := forgeTitle.FindStringSubmatch(line.text); {
		case line.isForgeUnit():
			unit, copies := forgeTextUnit(line)
			first := len(list.Units)
			if first+copies > MaxUnits {
				return List{}, errTooManyUnits
			}
			for i := range copies {
				list.Units = append(list.Units, unit)
				if joining && lastLine+i < first {
					list.Units[lastLine+i].AttachedTo = first + i + 1
				}
			}
			lastLine, joining = first, false
		case title != nil && list.Points == nil:
			list.Name, list.Points = title[1], new(parseFigure(title[2]))
			parts := titleDash.Split(title[1], -1)
			if len(parts) > 1 {
				list.Name = strings.Join(parts[:len(parts)-1], " - ")
			}
			list.addAbout(parts[len(parts)-1])
		case forgeJoin.MatchString(line.text):
			joining = true
		case !forgeWeapons.MatchString(line.text):
			joining = false
			list.addUnread(line)
		}
	}
	return list, nil
}

func forgeTextUnit(line textLine) (unit Unit, copies int) {
	match := forgeUnitLine.FindStringSubmatch(line.text)
	copies, _ = strconv.Atoi(match[1])
	size, _ := strconv.Atoi(match[3])
	unit = Unit{Name: match[2], Models: size, Points: parseFigure(match[4])}
	if forgeHero.MatchString(match[5]) {
		unit.Label = "Hero"
	}
	return unit, max(copies, 1)
}

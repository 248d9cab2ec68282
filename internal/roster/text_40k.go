package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const tournamentFormat = "WTC"

var (
	heading40k = regexp.MustCompile(`(?i)^(characters?|epic hero(es)?|battleline|dedicated transports?|other datasheets|allied units|` +
		`attached units|personnages?|ligne|transports? assignés?|autres fiches techniques|unités attachées|charaktermodelle|angeschlossene einheiten):?$`)
	attachedBlock = regexp.MustCompile(`(?i)^(attached unit|unité attachée|angeschlossene einheit) \d+\b|^unité \d+ attachée`)
	battleSize    = regexp.MustCompile(`(?i)^(combat patrol|boarding (patrol|actions?)|incursion|strike force|onslaught|force de frappe)$`)
	// tournamentField is a line of the box at the top of a tournament list.
	tournamentField = regexp.MustCompile(`^[+&] ?(?:([^:]{1,40}):)? ?(.*)$`)
	bareField       = regexp.MustCompile(`(?i)^((total )?army points|number of units) ?:`)
	firstFigure     = regexp.MustCompile(figure)
	// plainDetail is a line about a unit that may stand without a bullet.
	plainDetail = regexp.MustCompile(`(?i)^(\d+ ?[x×] |\d+ with |warlord$|(enhancements?|optimisations?|attached as|leader|mark of chaos|` +
		`daemonic allegiance|keywords?) ?:|leading\b|supporting\b|attached to\b)`)
)

// reader40k reads the 40k app's text and tournament (WTC) text, which exporters mix freely.
type reader40k struct {
	list    List
	entries []entry40k
	label   string
	// block numbers the "Attached Unit" being read, and is 0 outside one.
	block, blocks int
	statedUnits   int
	// open is set while lines belong to the last entry.
	open, pastHeader bool
}

// entry40k is a unit's own line and those under it.
type entry40k struct {
	priced
	label   string
	block   int
	details []textLine
}

func read40k(lines []textLine) List {
	r := reader40k{list: List{Format: "Warhammer 40,000 app"}}
	for i, line := range lines {
		r.read(line, lines[i+1:])
	}
	layout := layoutOf(r.entries)
	var uncounted []string
	for _, entry := range r.entries {
		unit := Unit{Name: entry.name, Label: entry.label, Points: entry.points}
		unit.describe(layout.members(entry))
		if entry.count > 0 || entry.character {
			r.list.Format, unit.Models = tournamentFormat, cmp.Or(entry.count, unit.Models, 1)
		}
		if unit.Models == 0 && len(entry.details) > 0 {
			uncounted = append(uncounted, CleanName(unit.Name))
		}
		r.list.Units = append(r.list.Units, unit)
	}
	if len(r.entries) <= MaxUnits {
		r.attach()
	}
	if len(uncounted) > 0 {
		r.list.noticef("The list has lost its indentation, so models cannot be told from wargear in: %s. "+
			"Copy it straight from the app, or give their sizes.", strings.Join(uncounted, ", "))
	}
	if r.statedUnits > 0 && r.statedUnits != len(r.entries) {
		r.list.noticef("The list says it has %d units, but %d were read.", r.statedUnits, len(r.entries))
	}
	return r.list
}

func (r *reader40k) read(line textLine, after []textLine) {
	price, isPriced := line.priced()
	isPriced = isPriced && price.worded
	switch {
	case line.bullet == 0 && tournamentField.MatchString(line.text) && (!isPriced || line.text[1] == ' '):
		r.readField(line)
	case !r.pastHeader && bareField.MatchString(line.text):
		r.readField(textLine{number: line.number, text: "+ " + line.text})
	case attachedBlock.MatchString(line.text):
		r.blocks++
		r.block, r.open, r.pastHeader = r.blocks, false, true
	case line.bullet == 0 && heading40k.MatchString(line.text), !isPriced && line.isCapitals() && r.opensUnits(after):
		r.label, r.block, r.open, r.pastHeader = line.text, 0, false, true
	case isPriced && !r.pastHeader && r.readHeaderPoints(line, price, after):
	case r.open && isDetail(line) && (!isPriced || !countedLine.MatchString(line.text)):
		last := &r.entries[len(r.entries)-1]
		last.details = append(last.details, line)
	case isPriced && price.name != "":
		r.entries = append(r.entries, entry40k{priced: price, label: r.label, block: r.block})
		r.open, r.pastHeader = true, true
	case !r.pastHeader && !isDetail(line):
		r.list.addAbout(line)
	default:
		// What follows a line that may have been a unit must not be counted into the unit before it.
		r.open = r.open && line.indent > 0
		r.list.addUnread(line)
	}
}

func isDetail(line textLine) bool { return line.bullet != 0 || plainDetail.MatchString(line.text) }

// opensUnits tells a heading in another language from a title or a remark in capitals.
func (r *reader40k) opensUnits(after []textLine) bool {
	if len(after) == 0 {
		return false
	}
	_, isPriced := after[0].priced()
	return attachedBlock.MatchString(after[0].text) || isPriced && (r.pastHeader || hasDetails(after[1:]))
}

func hasDetails(after []textLine) bool {
	if len(after) == 0 {
		return false
	}
	_, isPriced := after[0].priced()
	return isDetail(after[0]) && !isPriced
}

// readHeaderPoints takes the title and the battle size, which look like units, and reports whether the line was one.
func (r *reader40k) readHeaderPoints(line textLine, price priced, after []textLine) bool {
	const longestHeader, smallestGame = 12, 500
	near := after[:min(len(after), longestHeader)]
	sizeFollows := slices.ContainsFunc(near, textLine.isBattleSize)
	headingFollows := slices.ContainsFunc(near, func(next textLine) bool { return heading40k.MatchString(next.text) || next.isCapitals() })
	untitled := r.list.Points == nil
	switch {
	case untitled && sizeFollows:
	case price.count > 0 || price.character || hasDetails(after):
		return false
	case line.isBattleSize(), !untitled && price.points >= smallestGame && int(price.points)%(smallestGame/2) == 0:
		r.list.addAbout(line)
		return true
	case untitled && (headingFollows || price.points >= smallestGame || len(after) > 0 && !pricedLine.MatchString(after[0].text)):
	default:
		return false
	}
	r.list.Name, r.list.Points = line.text[:strings.LastIndex(line.text, "(")], &price.points
	return true
}

func (l textLine) isBattleSize() bool {
	price, isPriced := l.priced()
	return isPriced && battleSize.MatchString(price.name)
}

func (r *reader40k) readField(line textLine) {
	r.list.Format = tournamentFormat
	match := tournamentField.FindStringSubmatch(line.text)
	amount := firstFigure.FindString(match[2])
	switch key := strings.ToUpper(strings.TrimSpace(match[1])); {
	case (key == "TOTAL ARMY POINTS" || key == "ARMY POINTS") && amount != "":
		r.list.Points = new(parseFigure(amount))
	case key == "NUMBER OF UNITS":
		r.statedUnits = int(min(parseFigure(amount), MaxPoints))
	case key == "LIST NAME":
		r.list.Name = match[2]
	case r.pastHeader && key == "":
		r.list.addUnread(line)
	default:
		r.list.About = append(r.list.About, CleanName(line.text[1:]))
	}
}

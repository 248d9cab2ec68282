package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const (
	appFormat        = "Warhammer 40,000 app"
	tournamentFormat = "WTC"
	warOrganFormat   = "War Organ"
	recruitFormat    = "New Recruit text"
	scribeTextFormat = "BattleScribe text"
	scribeHTMLFormat = "BattleScribe HTML"
)

var (
	heading40k = regexp.MustCompile(`(?i)^(characters?|epic hero(es)?|battleline|dedicated transports?|other datasheets|allied units|` +
		`attached units|personnages?|ligne|transports? assignés?|autres fiches techniques|unités attachées|charaktermodelle|angeschlossene einheiten):?$`)
	colonHeading = regexp.MustCompile(`^[\pL /&'’-]+:$`)
	// markedHeading is "## Troops [90 pts]" or "+ Troops [90pts] +".
	markedHeading = regexp.MustCompile(`^#{2,} ?(.+)$|^\+ ([^+]+) \+(?: \[.*\])?$`)
	// forceLine is "++ Patrol (Faction) [90pts] ++". The points may also follow the pluses.
	forceLine = regexp.MustCompile(`^#* ?\+\+\+? ?([^+].*?) ?\+\+\+?( [\[(].*[\])])?$`)
	// costText is any price in brackets, in points or in another currency.
	costText = regexp.MustCompile(`(?i) ?(\[[-+]?\d[^\[\]]*[a-z][^\[\]]*\]|\(\+? ?[\d,.]+ ?` + pointsWord + `\))`)
	// remarkLine says something of a unit, and names none of its parts.
	remarkLine = regexp.MustCompile(`(?i)^(warlord$|(e|enhancements?|optimisations?|attached as|attachment|leader|mark of chaos|` +
		`daemonic allegiance|keywords?|categories|rules) ?:|leading\b|supporting\b|attached to\b|(led|supported) by\b)`)
	// wargearLine is a line of a unit's parts that may stand without a bullet.
	wargearLine = regexp.MustCompile(`(?i)^(\d+ ?[x×] |\d+ with\b|selections:)`)
	extraLabel  = regexp.MustCompile(`(?i)sorcery|endless spell|manifestation|battalion|terrain|scenery|^(judgement|invocation):`)
	nicknamed   = regexp.MustCompile(`^(.+) \[(.+)\]$`)
)

// outlineReader reads text that is made of headings, a line for each unit, and details under each.
// That is all text but Age of Sigmar's regiments and Army Forge's, and exporters mix its styles freely.
type outlineReader struct {
	list    List
	entries []entry
	label   string
	// block numbers the attached unit being read, and is 0 outside one.
	block int
	// bodyguards has an item for each block: the name of the unit that is led, where the block's own line gives it.
	bodyguards  []string
	statedUnits int
	// forcePoints adds up what the forces' own lines state.
	forcePoints float64
	// open is set while lines belong to the last entry.
	open, pastHeader bool
}

// entry is a unit's own line and those under it.
type entry struct {
	priced
	label    string
	block    int
	profiles []string
	details  []textLine
}

// outlineFormat names the exporter by its marks. Text with none is taken for the 40k app's.
func outlineFormat(lines []textLine) string {
	square, round := 0, 0
	for _, line := range lines {
		switch isForce := forceLine.MatchString(line.text) && costText.MatchString(line.text); {
		case isForce && line.text[0] == '#':
			return recruitFormat
		case isForce:
			return scribeTextFormat
		case !line.isPriced():
		case line.price.square:
			square++
		default:
			round++
		}
	}
	switch {
	case square <= round:
		return appFormat
	case slices.ContainsFunc(lines, func(line textLine) bool { return line.bullet == '.' || strings.HasSuffix(line.text, " +") }):
		return scribeTextFormat
	case slices.ContainsFunc(lines, startsWith("#")) || !slices.ContainsFunc(lines, startsWith("Battle Size:")):
		return recruitFormat
	}
	return warOrganFormat
}

func startsWith(prefix string) func(textLine) bool {
	return func(line textLine) bool { return strings.HasPrefix(line.text, prefix) }
}

func readOutline(lines []textLine, format string) List {
	r := outlineReader{list: List{Format: format}}
	for i, line := range lines {
		r.read(line, lines[i+1:])
	}
	if r.statedUnits > 0 && r.statedUnits != len(r.entries) {
		r.list.noticef("The list says it has %d units, but %d were read.", r.statedUnits, len(r.entries))
	}
	r.takeOutExtras()
	// War Organ alone writes "Name [Nickname]", and its only sure mark is this line.
	hasNicknames := !r.hasSelections() && slices.ContainsFunc(lines, startsWith("Battle Size:"))
	for _, e := range r.entries {
		unit := Unit{Name: e.name, Label: e.label, Points: e.points}
		if match := nicknamed.FindStringSubmatch(e.name); match != nil && hasNicknames && match[2] != "Legends" {
			unit.Name, unit.Nickname = match[1], match[2]
		}
		if (e.count > 0 || e.character) && r.list.Format == appFormat {
			r.list.Format = tournamentFormat
		}
		r.list.Units = append(r.list.Units, unit)
	}
	if len(r.entries) <= MaxUnits {
		r.countModels()
		r.attach()
	}
	// A title may give the game's limit in place of the army's cost.
	if r.forcePoints > 0 && (r.list.Points == nil || r.forcePoints == r.list.Sum()) {
		r.list.Points = &r.forcePoints
	}
	return r.list
}

// hasSelections reports whether the list is BattleScribe's kind, in which settings stand beside the units.
func (r *outlineReader) hasSelections() bool { return r.list.Format == recruitFormat || r.isScribe() }

func (r *outlineReader) isScribe() bool {
	return r.list.Format == scribeTextFormat || r.list.Format == scribeHTMLFormat
}

func (r *outlineReader) read(line textLine, after []textLine) {
	isPriced := line.isPriced() && line.price.worded
	switch heading := r.headingOf(line, after); {
	case r.hasSelections() && forceLine.MatchString(line.text):
		r.readForce(line)
	case heading != "":
		r.label, r.block, r.open, r.pastHeader = heading, 0, false, true
	case r.readField(line):
	case attachedBlock.MatchString(line.text):
		r.openBlock("")
	case isPriced && attachedLabel.MatchString(r.label) && strings.Contains(line.price.name, " + "):
		r.openBlock(line.price.name[strings.LastIndex(line.price.name, " + ")+len(" + "):])
	case isPriced && r.pastHeader && totalName.MatchString(line.price.name):
		r.list.Points, r.open = &line.price.points, false
	case isPriced && !r.pastHeader && r.readHeaderPoints(line, after):
	case r.open && r.isDetailOfEntry(line):
		last := &r.entries[len(r.entries)-1]
		last.details = append(last.details, line)
	case isPriced && line.price.name != "":
		r.addEntry(*line.price, line)
	case r.hasSelections() && r.pastHeader && r.readUnpriced(line, after):
	case !r.pastHeader && !isDetail(line):
		r.list.addAbout(line.text)
	default:
		// What follows a line that may have been a unit must not be counted into the unit before it.
		r.open = r.open && line.indent > 0 && line.bullet == 0 && !hasOwnDetails(line, after)
		r.list.addUnread(line)
	}
}

func (r *outlineReader) addEntry(price priced, line textLine) {
	price.name = CleanName(strings.TrimLeft(price.name, "# "))
	r.entries = append(r.entries, entry{priced: price, label: r.label, block: r.block, profiles: line.profiles})
	r.open, r.pastHeader = true, true
}

// headingOf is the label that a line gives to the units under it, or empty.
func (r *outlineReader) headingOf(line textLine, after []textLine) string {
	match := markedHeading.FindStringSubmatch(line.text)
	switch {
	case line.bullet != 0 || attachedBlock.MatchString(line.text):
		return ""
	case line.isPriced() && hasDetails(after):
		return ""
	case match != nil && (r.hasSelections() || match[1] != "" && r.opensUnits(after)):
		return costText.ReplaceAllString(match[1]+match[2], "")
	case heading40k.MatchString(line.text):
		return line.text
	case line.isPriced() || isDetail(line) || r.hasSelections() || !r.opensUnits(after):
		return ""
	case line.isCapitals() || colonHeading.MatchString(line.text) || after[0].indent > line.indent:
		return line.text
	}
	return ""
}

// opensUnits tells a heading in unknown words from a title or a remark.
func (r *outlineReader) opensUnits(after []textLine) bool {
	return len(after) > 0 && (attachedBlock.MatchString(after[0].text) || after[0].isPriced() && (r.pastHeader || hasDetails(after[1:])))
}

func isDetail(line textLine) bool {
	return line.bullet != 0 || wargearLine.MatchString(line.text) || remarkLine.MatchString(line.text)
}

func hasDetails(after []textLine) bool {
	return len(after) > 0 && isDetail(after[0]) && !after[0].isPriced()
}

func hasOwnDetails(line textLine, after []textLine) bool {
	return hasDetails(after) && after[0].indent > line.indent
}

func (r *outlineReader) isDetailOfEntry(line textLine) bool {
	if line.isPriced() && line.price.worded {
		return isDetail(line) && !countedLine.MatchString(line.text) && !r.hasSelections()
	}
	// New Recruit names a group of models, such as "1 maul, 7 blades", on a line with no bullet.
	return isDetail(line) || r.list.Format == recruitFormat && (line.indent > 0 || countedName.MatchString(line.text))
}

// readUnpriced takes a setting or a free unit, and reports whether the line was either.
func (r *outlineReader) readUnpriced(line textLine, after []textLine) bool {
	name, wargear, hasColon := strings.Cut(line.text, ":")
	isUnitsLabel := soloLabel.MatchString(r.label) || squadLabel.MatchString(r.label)
	isUnit := strings.Contains(name, " PL") || len(line.profiles) > 0 || isUnitsLabel && (hasColon || hasDetails(after))
	switch {
	case settingLabel.MatchString(r.label), !isUnit && (hasColon || strings.EqualFold(r.label, "No Force Org Slot")):
		if setting := costText.ReplaceAllString(line.text, ""); strings.Contains(setting, ": ") && !strings.HasPrefix(setting, "Show/Hide") {
			r.list.addAbout(setting)
		}
		r.open = false
	case line.bullet == 0 && (isUnit || extraLabel.MatchString(r.label)):
		r.addEntry(priced{name: costText.ReplaceAllString(name, ""), wargear: wargear}, line)
	default:
		return false
	}
	return true
}

// takeOutExtras moves the settings, spells, terrain and pages of rules out of the entries.
func (r *outlineReader) takeOutExtras() {
	r.entries = slices.DeleteFunc(r.entries, func(e entry) bool {
		// New Recruit may leave out every heading after its first, so units follow the settings.
		isLastSection := r.list.Format == recruitFormat && e.label == r.label
		isSetting := settingLabel.MatchString(e.label) && !isLastSection || extraLabel.MatchString(e.label) ||
			strings.Contains(e.name, ": ") && extraLabel.MatchString(e.name)
		isExtra := isSetting && r.hasSelections() || e.points == 0 && strings.HasSuffix(e.name, " Reference")
		if isExtra {
			r.list.Extras = append(r.list.Extras, Extra{Name: e.name, Points: e.points})
		}
		return isExtra
	})
}

// countModels gives each unit its size and its leader, and tells the player which sizes are in doubt.
func (r *outlineReader) countModels() {
	layout := layoutOf(r.entries, r.list.Format)
	var uncounted, doubtful []string
	for i, e := range r.entries {
		unit := &r.list.Units[i]
		members, sure := layout.members(e)
		unit.setModels(members)
		if e.count > 0 || e.character {
			unit.Models, sure = cmp.Or(e.count, unit.Models, 1), true
		}
		unit.Reinforced = unit.Models == 0 && e.isReinforced()
		switch {
		case sure:
		case layout == unmarked || layout == firstBulleted:
			uncounted = append(uncounted, unit.Name)
		default:
			doubtful = append(doubtful, unit.Name)
		}
	}
	if len(uncounted) > 0 {
		r.list.noticef("The list has lost its indentation, so models cannot be told from wargear in: %s. "+
			"Copy it straight from the app, or give their sizes.", strings.Join(uncounted, ", "))
	}
	if len(doubtful) > 0 {
		r.list.noticef("The list does not clearly show every model in: %s. Check their sizes.", strings.Join(doubtful, ", "))
	}
}

func (e entry) isReinforced() bool {
	return strings.Contains(e.wargear, "Reinforced") || slices.ContainsFunc(e.details, startsWith("Reinforced"))
}

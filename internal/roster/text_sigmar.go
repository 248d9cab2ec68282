package roster

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	// sigmarTitle is "Name 1990/2000 pts", or the third edition's "TOTAL POINTS: 1990/2000".
	sigmarTitle = regexp.MustCompile(`(?i)^(?:total(?: points)?: ?|(.*?) ??)\(?\b(\d{1,3}(?:[,.'’]\d{3})+|\d{1,7}) ?/ ?` +
		figure + `\)? ?` + pointsWord + `?$`)
	sigmarTotal   = regexp.MustCompile(`(?i)^(?:total(?: points)?: ?(\d+)|(.*?) ?\(?\b(\d+) ?` + pointsWord + `\)?(?: - .*)?$)`)
	sigmarHeading = regexp.MustCompile(`(?i)^(general['’]s regiment|régiment du général|r[eé]giments?( \d+)?|auxiliary units?|auxiliaries|regiments? of renown|` +
		`(faction )?terrain|leaders?|battleline|behemoths?|artillery|others?|endless spells.*|core battalions?):?$`)
	sigmarExtras = regexp.MustCompile(`(?i)terrain|endless spells|battalion`)
	// sigmarSetting is a choice for the whole army, which may cost points.
	sigmarSetting = regexp.MustCompile(`(?i)^((spell|prayer|manifestation) lore|battle (tactics?|formation)|auxiliaries:|drops:)|\|`)
	settingPrice  = regexp.MustCompile(`(?i)\(\+?` + figure + ` ?` + pointsWord + `\)`)
)

// sigmarReader reads the Age of Sigmar app's text, which gives no unit's size.
type sigmarReader struct {
	list    List
	heading string
	// regiment is the regiment of renown being read. Its members follow it, without points.
	regiment *priced
	// open is set while bullets belong to the last unit or extra.
	open bool
}

func readSigmar(lines []textLine) List {
	r := sigmarReader{list: List{Format: "Age of Sigmar app"}}
	for _, line := range lines {
		r.read(line)
	}
	return r.list
}

func (r *sigmarReader) read(line textLine) {
	price, isPriced := line.priced()
	inHeader := r.heading == "" && len(r.list.Units) == 0
	switch {
	case line.bullet == 0 && sigmarHeading.MatchString(line.text):
		r.heading, r.regiment, r.open = line.text, nil, false
	case r.readTotal(line, inHeader):
	case inHeader && (!isPriced || price.worded), sigmarSetting.MatchString(line.text) && line.bullet == 0:
		r.readSetting(line)
	case sigmarExtras.MatchString(r.heading):
		r.readExtra(line)
	case isPriced && price.name != "":
		r.addUnit(price)
	case r.regiment != nil && (line.bullet == 0 || line.bullet == '-') && !strings.HasSuffix(line.text, "."):
		r.addMember(line.text)
	case r.open && line.bullet != 0:
		last := &r.list.Units[len(r.list.Units)-1]
		last.Reinforced = last.Reinforced || strings.HasPrefix(strings.ToLower(line.text), "reinforced")
	default:
		r.open = false
		r.list.addUnread(line)
	}
}

func (r *sigmarReader) readTotal(line textLine, inHeader bool) bool {
	isTotal := strings.HasPrefix(strings.ToLower(line.text), "total")
	if r.list.Points != nil || line.bullet != 0 || !inHeader && !isTotal {
		return false
	}
	if match := sigmarTitle.FindStringSubmatch(line.text); match != nil {
		r.list.Name, r.list.Points = match[1], new(parseFigure(match[2]))
		return true
	}
	first := len(r.list.About) == 0 && !sigmarSetting.MatchString(line.text)
	if match := sigmarTotal.FindStringSubmatch(line.text); match != nil && (isTotal || first) {
		r.list.Name, r.list.Points = match[2], new(min(parseFigure(match[1]+match[3]), MaxPoints))
		return true
	}
	return false
}

func (r *sigmarReader) readSetting(line textLine) {
	r.list.addAbout(line)
	points := 0.0
	for _, match := range settingPrice.FindAllStringSubmatch(line.text, -1) {
		points += parseFigure(match[1])
	}
	if points > 0 {
		r.list.Extras = append(r.list.Extras, Extra{Name: settingPrice.ReplaceAllString(line.text, ""), Points: points})
	}
}

func (r *sigmarReader) readExtra(line textLine) {
	if price, isPriced := line.priced(); isPriced {
		r.list.Extras = append(r.list.Extras, Extra{Name: price.name, Points: price.points})
	} else if line.bullet == 0 || !r.open {
		r.list.Extras = append(r.list.Extras, Extra{Name: line.text})
	}
	r.open = true
}

func (r *sigmarReader) addUnit(price priced) {
	unit := Unit{Name: price.name, Models: cmp.Or(statedSize(price.name), price.count), Label: r.heading, Points: price.points}
	r.list.Units, r.open = append(r.list.Units, unit), true
	if strings.Contains(strings.ToLower(r.heading), "renown") {
		r.regiment = &price
	}
}

// addMember puts a regiment's units in its place. The first bears the points.
func (r *sigmarReader) addMember(name string) {
	if last := &r.list.Units[len(r.list.Units)-1]; last.Label == r.heading {
		last.Name, last.Label = name, r.regiment.name+" (renown)"
		return
	}
	r.list.Units = append(r.list.Units, Unit{Name: name, Label: r.regiment.name + " (renown)"})
}

package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// figure is a number of points, with whatever separator the phone's language puts between thousands.
const figure = `(\d{1,3}(?:[,.'’ ]\d{3})+|\d{1,7})`

const pointsWord = `(?:points?|pts?|punkte|puntos|punti)`

var (
	// pricedLine is "Char1: 10x Name (180 pts): wargear", of which only the name and the figure are needed.
	pricedLine  = regexp.MustCompile(`(?i)^(char ?\d+ ?: ?)?(?:(\d{1,4}) ?[x×] +)?(.*?) ?\(` + figure + ` ?(` + pointsWord + `)?\) ?\**(?: ?:.*| - .*)?$`)
	countedLine = regexp.MustCompile(`^(\d{1,4}) ?[x×] +(.+)$`)
	signature   = regexp.MustCompile(`(?i)^((valid: |invalid: )?created with |exported with |export[ée] avec |exportiert mit |app: .*data: |data version|end of roster)`)
	ruledLine   = regexp.MustCompile("^([-+=_─*~`] ?)+$")
	sigmarMark  = regexp.MustCompile(`(?i)^(general['’]s (regiment|handbook.*)|regiment \d+|.*age of sigmar: the app|drops: \d+|army faction: .*)$`)
)

// textLine is a line that is neither blank nor decoration.
type textLine struct {
	number, indent int
	bullet         rune
	// text is without the indentation and the bullet.
	text string
}

// priced is what a line with points in brackets says.
type priced struct {
	name   string
	count  int
	points float64
	// character is set by a tournament list's "Char1:", and worded by "points" or "pts" after the figure.
	character, worded bool
}

func readText(text string) (List, error) {
	if len(text) > maxTextBytes {
		return List{}, fmt.Errorf("it is over the limit of %d kB for a list in text: give one army alone. %s", maxTextBytes>>10, knownFormats)
	}
	lines := splitLines(text)
	read := read40k
	if isSigmar(lines) {
		read = readSigmar
	}
	body, afterwards := splitAtSignature(lines)
	list := read(body)
	for _, line := range afterwards {
		list.addUnread(line)
	}
	if len(list.Units) == 0 && list.Points == nil {
		return List{}, errors.New("it has no line like \"Name (100 points)\", so it is not an army list in a known format. " + knownFormats)
	}
	return list, nil
}

func splitLines(text string) []textLine {
	var lines []textLine
	for i, raw := range strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n") {
		line := textLine{number: i + 1, indent: len(raw) - len(strings.TrimLeft(raw, " ")), text: strings.Join(strings.Fields(raw), " ")}
		for _, bullet := range []string{"•", "◦", "·", "▪", "○", "●", "* ", "- ", "– "} {
			if rest, ok := strings.CutPrefix(line.text, bullet); ok {
				line.bullet, line.text = []rune(bullet)[0], strings.TrimSpace(rest)
				break
			}
		}
		if line.text != "" && !ruledLine.MatchString(line.text) {
			lines = append(lines, line)
		}
	}
	return lines
}

// splitAtSignature ends a list at its app's signature, so that a remark or a second list is not read into it.
func splitAtSignature(lines []textLine) (body, afterwards []textLine) {
	begun, ended := false, false
	for _, line := range lines {
		switch {
		case signature.MatchString(line.text):
			ended = begun
		case ended:
			afterwards = append(afterwards, line)
		default:
			body = append(body, line)
			begun = begun || pricedLine.MatchString(line.text)
		}
	}
	return body, afterwards
}

// isSigmar goes by the app's own words or, in a part of a list, by points that are bare figures.
func isSigmar(lines []textLine) bool {
	bare, worded := 0, 0
	for _, line := range lines {
		if sigmarMark.MatchString(line.text) {
			return true
		}
		if price, ok := line.priced(); ok && price.worded {
			worded++
		} else if ok {
			bare++
		}
	}
	return bare > worded && slices.ContainsFunc(lines, func(line textLine) bool {
		return sigmarTitle.MatchString(line.text) || sigmarHeading.MatchString(line.text)
	})
}

func (l textLine) priced() (priced, bool) {
	match := pricedLine.FindStringSubmatch(l.text)
	if match == nil || l.bullet != 0 {
		return priced{}, false
	}
	count, _ := strconv.Atoi(match[2])
	return priced{name: match[3], count: count, points: parseFigure(match[4]), character: match[1] != "", worded: match[5] != ""}, true
}

// counted reads "9x Trooper: wargear".
func (l textLine) counted() (member, bool) {
	match := countedLine.FindStringSubmatch(l.text)
	if match == nil {
		return member{}, false
	}
	count, _ := strconv.Atoi(match[1])
	name, _, _ := strings.Cut(match[2], ":")
	return member{name: name, count: count}, true
}

func (l textLine) isCapitals() bool {
	return l.bullet == 0 && l.text == strings.ToUpper(l.text) && l.text != strings.ToLower(l.text) &&
		!strings.ContainsFunc(l.text, unicode.IsDigit)
}

func parseFigure(text string) float64 {
	digits := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	value, _ := strconv.ParseFloat(digits, 64)
	return value
}

func (l *List) addUnread(line textLine) {
	l.Unread = append(l.Unread, Line{Number: line.number, Text: CleanName(line.text)})
}

func (l *List) addAbout(line textLine) { l.About = append(l.About, CleanName(line.text)) }

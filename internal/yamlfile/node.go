package yamlfile

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tapeless/models"
)

const (
	maxTextLength = 200
	// MaxInches is the furthest that a length or a coordinate may reach.
	MaxInches = 10000
)

// Err returns the first complaint made anywhere in the file.
func (n Node) Err() error { return *n.failure }

// Failf complains about n's line, unless there has been a complaint already.
func (n Node) Failf(format string, args ...any) {
	if *n.failure == nil {
		*n.failure = lineError(n.line, format, args...)
	}
}

// Line is where n stands, counting from 1. A missing value has the line of whatever lacks it.
func (n Node) Line() int { return n.line }

// Given reports whether there is a value, other than null.
func (n Node) Given() bool { return n.shape != absent }

// IsList reports whether n is a list.
func (n Node) IsList() bool { return n.shape == list }

// IsMapping reports whether n holds keys and values.
func (n Node) IsMapping() bool { return n.shape == mapping }

// Required complains if n is missing, and shows an example of it.
func (n Node) Required(example string) Node {
	if !n.Given() {
		n.Failf("%s is missing; add it, as in %s: %s", n.key, n.key, example)
	}
	return n
}

// Keys complains unless n is a mapping, or missing, with no key repeated and none but the known ones.
func (n Node) Keys(known ...string) Node {
	if n.Given() && !n.IsMapping() {
		n.Failf("%s should hold keys and values, such as %s: …", n.key, known[0])
	}
	if !n.IsMapping() || n.Err() != nil {
		return n
	}
	firstLines := map[string]int{}
	for _, child := range n.children {
		child.failure = n.failure
		key := Fold(child.key)
		if !slices.Contains(known, key) {
			child.Failf("unknown key %.40q; %s", child.key, suggestKey(key, known))
			break
		}
		if first, repeated := firstLines[key]; repeated {
			child.Failf("%s is already given on line %d; remove one of them", key, first)
		}
		firstLines[key] = child.line
	}
	return n
}

// Get returns the value of a key, in whatever letter case it was typed.
func (n Node) Get(key string) Node {
	found := Node{line: n.line}
	if n.IsMapping() && n.Err() == nil {
		if i := slices.IndexFunc(n.children, func(child Node) bool { return Fold(child.key) == key }); i >= 0 {
			found = n.children[i]
		}
	}
	found.key, found.failure = key, n.failure
	return found
}

// Items returns the values of a list of at most limit. A missing list is empty.
func (n Node) Items(limit int) []Node {
	switch {
	case n.Given() && !n.IsList():
		n.Failf("%s should be a list; start each item with a dash, or put them in [ ]", n.key)
	case len(n.children) > limit:
		n.Failf("%s has %d items; keep it to %d", n.key, len(n.children), limit)
	}
	if n.Err() != nil {
		return nil
	}
	items := slices.Clone(n.children)
	for i := range items {
		items[i].key, items[i].failure = n.key, n.failure
	}
	return items
}

// Text returns a single value as it was typed, on one line. A missing one is empty.
func (n Node) Text() string {
	if n.Given() && n.shape != scalar {
		n.Failf("%s should be a single value; remove the brackets, or put it in quotes", n.key)
	}
	if utf8.RuneCountInString(n.text) > maxTextLength {
		n.Failf("%s is too long; keep it to %d letters", n.key, maxTextLength)
		return ""
	}
	return strings.Join(strings.FieldsFunc(n.text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Choice returns which of the choices n spells, or "" if n is missing.
func (n Node) Choice(choices ...string) string {
	text := n.Text()
	if i := slices.IndexFunc(choices, func(choice string) bool { return Fold(choice) == Fold(text) }); i >= 0 {
		return choices[i]
	}
	if n.Given() {
		n.Failf("%s cannot be %q; %s", n.key, text, Suggest(text, choices))
	}
	return ""
}

// Bool reads true, false, yes, no, on or off. A missing value is false.
func (n Node) Bool() bool {
	switch Fold(n.Text()) {
	case "true", "yes", "y", "on", "1":
		return true
	case "false", "no", "n", "off", "0", "":
	default:
		n.Failf("%s cannot be %q; write true or false", n.key, n.Text())
	}
	return false
}

// Int reads a whole number from low to high. A missing value is 0.
func (n Node) Int(low, high int) int {
	number, err := strconv.ParseFloat(n.Text(), 64)
	if err == nil && number == math.Trunc(number) && number >= float64(low) && number <= float64(high) {
		return int(number)
	}
	if n.Given() {
		n.Failf("%s cannot be %q; write a whole number from %d to %d", n.key, n.Text(), low, high)
	}
	return 0
}

// Degrees reads an angle, such as 45 or 45°. A missing value is 0.
func (n Node) Degrees() float64 {
	number, err := strconv.ParseFloat(strings.TrimRight(Fold(strings.TrimLeft(n.Text(), "-−")), "°o_degrs"), 64)
	if err != nil || !(math.Abs(number) <= 3600) {
		if n.Given() {
			n.Failf("%s cannot be %q; write a number of degrees, such as 45", n.key, n.Text())
		}
		return 0
	}
	if strings.IndexAny(n.Text(), "-−") == 0 {
		return -number
	}
	return number
}

// Coordinate reads a length that may be negative. A missing value is 0.
func (n Node) Coordinate() models.Inches {
	if !n.Given() {
		return 0
	}
	value, err := models.ParseInches(n.Text())
	if err != nil {
		n.Failf("%s: %v", n.key, err)
	} else if max(value, -value) > MaxInches {
		n.Failf("%s cannot be %s; it is in inches, and at most %d", n.key, n.Text(), MaxInches)
	}
	return value
}

// Length reads a length such as 6, 6" or 15cm. A missing value is 0.
func (n Node) Length() models.Inches {
	value := n.Coordinate()
	if value < 0 {
		n.Failf("%s cannot be negative; remove the minus sign", n.key)
	}
	return value
}

// Base reads a size such as 32, 32mm, 60x35, [60, 35] or rect 50x25. A missing value is the zero Base.
func (n Node) Base() models.Base {
	if !n.Given() {
		return models.Base{}
	}
	sides := []Node{n}
	if n.IsList() {
		sides = n.Items(2)
	}
	texts := make([]string, len(sides))
	for i, side := range sides {
		texts[i] = side.Text()
	}
	base, err := models.ParseBase(strings.Join(texts, "x"))
	if err != nil {
		n.Failf("%s: %v", n.key, err)
	}
	return base
}

// Version refuses a file that a later release wrote. Call it before Keys, since such a file may have new ones.
func (n Node) Version(current int) {
	if version := n.Get("version"); version.Int(1, math.MaxInt32) > current {
		version.Failf("this file is version %s, and this Tapeless reads up to version %d; install a newer Tapeless", version.Text(), current)
	}
}

// Optional reads n if it is given, and is nil otherwise.
func Optional[T any](n Node, read func(Node) T) *T {
	if !n.Given() {
		return nil
	}
	return new(read(n))
}

package models

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// MaxBase is the longest that a base may be.
const MaxBase Millimetres = 1000

// No base is this small: such a size was meant in inches or centimetres.
const minBase Millimetres = 5

var (
	typography = strings.NewReplacer(
		"”", `"`, "“", `"`, "″", `"`, "''", `"`, "’’", `"`, "−", "-", "–", "-", "×", "x", "*", "x",
		"½", " 1/2", "¼", " 1/4", "¾", " 3/4", "ø", "", "⌀", "")
	lengthPattern   = regexp.MustCompile(`^(.*?) ?("|in\.?|ins|inch|inches|mm|cm|ft|')?$`)
	decimalPattern  = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$`)
	commaPattern    = regexp.MustCompile(`^[+-]?(\d+,(\d{1,2}|\d{4,})|0,\d+)$`)
	fractionPattern = regexp.MustCompile(`^(?:(\d{1,6}) )?(\d{1,3})/([1-9]\d{0,2})$`)
	shapePattern    = regexp.MustCompile(`rectangular|rectangle|rect|square|oval|round`)
)

func tidy(text string) string {
	return strings.Join(strings.Fields(typography.Replace(strings.ToLower(text))), " ")
}

// ParseInches reads a length as people type it: 6, 6", 6 in, 1/2", 15cm or 32mm. A bare number is in inches.
func ParseInches(text string) (Inches, error) {
	number, unit, ok := splitLength(tidy(text))
	if !ok {
		return 0, fmt.Errorf(`%.40q is not a length; write a number of inches such as 6, 2.5 or 6", or add cm or mm`, text)
	}
	if unit == 0 || unit == millimetresPerInch {
		return Inches(number), nil
	}
	return (Millimetres(number) * unit).Inches(), nil
}

// splitLength returns a number and the size of its unit, which is 0 when it has none.
func splitLength(text string) (number float64, unit Millimetres, ok bool) {
	parts := lengthPattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, 0, false
	}
	switch parts[2] {
	case "":
	case "mm":
		unit = 1
	case "cm":
		unit = 10
	case "ft", "'":
		unit = 12 * millimetresPerInch
	default:
		unit = millimetresPerInch
	}
	number, ok = parseNumber(parts[1])
	return number, unit, ok
}

// parseNumber takes a decimal comma too, except where it could be a thousands separator.
func parseNumber(text string) (float64, bool) {
	if parts := fractionPattern.FindStringSubmatch(text); parts != nil {
		whole, _ := strconv.Atoi(parts[1])
		above, _ := strconv.Atoi(parts[2])
		below, _ := strconv.Atoi(parts[3])
		return float64(whole) + float64(above)/float64(below), true
	}
	if commaPattern.MatchString(text) {
		text = strings.Replace(text, ",", ".", 1)
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && decimalPattern.MatchString(text) && math.Abs(number) < math.MaxFloat32
}

// ParseBase reads a base as people type it: 32, 32mm, 60x35, 60×35 mm, "rect 50x25" or "25 square".
// A bare number is in millimetres.
func ParseBase(text string) (Base, error) {
	cleaned := tidy(text)
	shape := shapePattern.FindString(cleaned)
	first, second, twoSides := strings.Cut(strings.Replace(cleaned, shape, "", 1), "x")
	if !twoSides {
		second = first
	}
	length, lengthUnit, lengthOK := splitLength(first)
	width, widthUnit, widthOK := splitLength(second)
	if !lengthOK || !widthOK {
		return Base{}, fmt.Errorf("%.40q is not a base size; write millimetres, such as 32, 60x35 or rect 50x25", text)
	}
	if widthUnit == 0 {
		widthUnit = max(1, lengthUnit)
	}
	if lengthUnit == 0 {
		lengthUnit = widthUnit
	}
	build := Oval
	if shape == "square" || strings.HasPrefix(shape, "rect") {
		build = Rect
	}
	base := build(Millimetres(length)*lengthUnit, Millimetres(width)*widthUnit)
	return base, base.checkSize()
}

func (b Base) checkSize() error {
	if b.Width >= minBase && b.Length <= MaxBase {
		return nil
	}
	return fmt.Errorf("a base cannot be %v; give a size from %g to %g mm, such as 32", b, minBase, MaxBase)
}

// String writes b as ParseBase reads it, but for a hull, of which it gives only the size.
func (b Base) String() string {
	switch {
	case b.IsRound():
		return fmt.Sprintf("%.6gmm", b.Length)
	case b.Shape == Rectangle:
		return fmt.Sprintf("rect %.6gx%.6gmm", b.Length, b.Width)
	case b.Shape == Hull:
		return fmt.Sprintf("hull %.0fx%.0fmm", b.Length, b.Width)
	default:
		return fmt.Sprintf("%.6gx%.6gmm", b.Length, b.Width)
	}
}

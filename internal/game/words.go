package game

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tapeless/models"
)

// inUnit converts a length to the unit that the players read.
func (s *State) inUnit(length models.Inches) (value float64, unit string) {
	if s.Settings.Centimetres {
		return float64(length.Millimetres()) / 10, "cm"
	}
	return float64(length), "in"
}

// length writes a length to a tenth, such as "5.2 in" or "12 in".
func (s *State) length(length models.Inches) string {
	value, unit := s.inUnit(length)
	return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64) + " " + unit
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// namesOf names a few models, and counts the rest.
func (s *State) namesOf(group []*model) string {
	const named = 4
	var names []string
	for i, m := range group {
		if i == named-1 && len(group) > named {
			names = append(names, fmt.Sprintf("%d more", len(group)-i))
			break
		}
		names = append(names, s.nameOf(m))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

func unknown(what, id string) error {
	return fmt.Errorf("there is no %s %.40q; it may just have gone, so look at the table again", what, id)
}

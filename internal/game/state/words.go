package state

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"tapeless/models"
)

// InUnit converts a length to the unit that the players read.
func (s *State) InUnit(length models.Inches) (value float64, unit string) {
	if s.Settings.Centimetres {
		return float64(length.Millimetres()) / 10, "cm"
	}
	return float64(length), "in"
}

// Length writes a length to a tenth, such as "5.2 in" or "12 in".
func (s *State) Length(length models.Inches) string { return s.inParts(length, 10) }

// Limit writes a rule's figure, such as "0.75 in".
func (s *State) Limit(length models.Inches) string { return s.inParts(length, 100) }

func (s *State) inParts(length models.Inches, parts float64) string {
	value, unit := s.InUnit(length)
	return strconv.FormatFloat(math.Round(value*parts)/parts, 'f', -1, 64) + " " + unit
}

// Count writes a number and a noun, such as "3 models".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// WithLetter names the n-th of some units that share a name, from 0: "Guard A" to "Guard Z", and then "Guard A2".
// A number would run into its models' numbers, as in "Guard 2 4".
func WithLetter(name string, n int) string {
	const letters = 26
	name += " " + string(rune('A'+n%letters))
	if n >= letters {
		name += strconv.Itoa(n/letters + 1)
	}
	return name
}

var letter = regexp.MustCompile(` [A-Z][0-9]*$`)

// WithoutLetter undoes WithLetter.
func WithoutLetter(name string) string { return letter.ReplaceAllString(name, "") }

// NamesOf names a few models, and counts the rest.
func (s *State) NamesOf(group []string) string {
	const named = 4
	var names []string
	for i, id := range group {
		if i == named-1 && len(group) > named {
			names = append(names, fmt.Sprintf("%d more", len(group)-i))
			break
		}
		names = append(names, s.NameOf(id))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Unknown is the error for an ID that nothing has.
func Unknown(what, id string) error {
	return fmt.Errorf("there is no %s %.40q; it may just have gone, so look at the table again", what, id)
}

// Read is a text in the unit that the players read.
func (s *State) Read(words Words) string {
	if s.Settings.Centimetres {
		return cmp.Or(words.TextCM, words.Text)
	}
	return words.Text
}

// TurnText says how far the game has got, such as "Round 2, Red, movement".
func (s *State) TurnText() string {
	switch {
	case s.Phase == Deployment:
		return "Deployment"
	case s.Play.Side == "":
		return fmt.Sprintf("Round %d, %s", s.Round(), s.Phase)
	default:
		return fmt.Sprintf("Round %d, %s, %s", s.Round(), s.SideName(s.Play.Side), s.Phase)
	}
}

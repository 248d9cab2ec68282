package state

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

// InUnit converts a length to the unit that the players read.
func (s *State) InUnit(length models.Inches) (value float64, unit string) {
	if s.Settings.Centimetres {
		return float64(length.Millimetres()) / 10, "cm"
	}
	return float64(length), "in"
}

// Length writes a length to a tenth, such as "5.2 in" or "12 in".
func (s *State) Length(length models.Inches) string {
	value, unit := s.InUnit(length)
	return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64) + " " + unit
}

// Count writes a number and a noun, such as "3 models".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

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

// Wording is a fault's text in the unit that the players read.
func (s *State) Wording(fault rules.Call) string {
	if s.Settings.Centimetres {
		return fault.TextCM
	}
	return fault.Text
}

// FaultViews is some faults as they are shown and saved.
func (s *State) FaultViews(faults []rules.Call) []view.Fault {
	views := make([]view.Fault, len(faults))
	for i, fault := range faults {
		views[i] = view.Fault{
			Code: string(fault.Code), Model: fault.Model, Verdict: view.Verdict(fault.Verdict),
			Unseen: fault.Unseen, Text: s.Wording(fault),
		}
		if fault.Mend != nil {
			views[i].MendTo = new(board.RoundedPoint(fault.Mend.To))
		}
	}
	return views
}

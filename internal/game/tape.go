package game

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

// ring is the ranges that are drawn about a model.
type ring struct {
	Model  string          `json:"model"`
	Ranges []models.Inches `json:"ranges_in"`
}

func (g *Game) measure(c *command) error {
	g.tape = [2]string{c.From, c.To}
	if c.From == "" && c.To == "" {
		return nil
	}
	for _, id := range g.tape {
		if len(g.tapeEnd(id)) == 0 {
			return unknown("model or unit on the table", id)
		}
	}
	return nil
}

// tapeEnd returns the models that an end of the tape may rest on.
func (s *State) tapeEnd(id string) []models.Model {
	var group []*model
	if m := s.model(id); m != nil && m.Fate == alive {
		group = append(group, m)
	} else if u := s.unit(id); u != nil {
		group = without(s.company(s.body(u)), func(m *model) bool { return !s.inPlay(m) })
	}
	var ends []models.Model
	for _, m := range group {
		ends = append(ends, models.Model{ID: m.ID, Footprint: s.footprint(m)})
	}
	return ends
}

func (s *State) measureView(tape [2]string) *view.Measure {
	these, those := s.tapeEnd(tape[0]), s.tapeEnd(tape[1])
	this, that, gap := rules.Nearest(these, those)
	if this < 0 {
		return nil
	}
	span := models.Between(these[this].Footprint, those[that].Footprint)
	length, unit := s.inUnit(gap.Length)
	bound, _ := s.inUnit(gap.Error)
	text := fmt.Sprintf("%.2f %s ± %.2f", length, unit, math.Ceil(rounded(bound*100))/100)
	if gap.Unseen {
		text += ", as last seen"
	}
	return &view.Measure{
		From: these[this].ID, To: those[that].ID, FromPoint: roundedPoint(span.From), ToPoint: roundedPoint(span.To),
		Distance: rounded(gap.Length), Error: rounded(gap.Error), Unseen: gap.Unseen, Text: text,
	}
}

func (g *Game) setRings(c *command) error {
	m, err := g.namedModel(c.Model)
	if err != nil {
		return err
	}
	g.Rings = without(g.Rings, func(r ring) bool { return r.Model == m.ID })
	if len(c.Ranges) > 0 {
		g.Rings = with(g.Rings, ring{m.ID, slices.Compact(slices.Sorted(slices.Values(c.Ranges)))})
	}
	if len(c.Ranges) > maxRanges || len(g.Rings) > maxRinged {
		return errors.New("at most 20 models can have rings, and 8 each; take some off first")
	}
	g.note(kindCommand, "The rings on "+g.nameOf(m)+" are changed")
	return nil
}

func (s *State) ringViews() []view.Ring {
	views := []view.Ring{}
	for _, ringed := range s.Rings {
		centre := s.footprint(s.model(ringed.Model))
		others := filter(s.Models, func(m *model) bool { return m.ID != ringed.Model && (s.fights(m) || s.isLoose(m)) })
		for _, reach := range ringed.Ranges {
			drawn := view.Ring{
				Model: ringed.Model, Range: reach, Text: s.length(reach), Area: areaAround(centre, reach),
				Within: []string{}, Close: []string{},
			}
			for _, other := range others {
				if gap := rules.Measure(centre, s.footprint(other)); gap.Length+gap.Error <= reach {
					drawn.Within = append(drawn.Within, other.ID)
				} else if gap.Length-gap.Error <= reach {
					drawn.Close = append(drawn.Close, other.ID)
				}
			}
			views = append(views, drawn)
		}
	}
	return views
}

func (s *State) objectiveViews(reports []rules.ObjectiveReport) []view.Objective {
	views := []view.Objective{}
	for i, report := range reports {
		marker := s.Objectives[i]
		drawn := view.Objective{
			ID: marker.ID, Name: marker.Name, X: marker.X, Y: marker.Y, Radius: rounded(report.Ring.Base.Radius()),
			Area: areaOf(report.Ring), Within: []string{}, Close: []string{}, Sides: map[string]int{},
		}
		for _, holder := range report.Models {
			if holder.InRange == rules.Yes {
				drawn.Within = append(drawn.Within, holder.ID)
				drawn.Sides[holder.Side]++
			} else {
				drawn.Close = append(drawn.Close, holder.ID)
			}
		}
		drawn.Text = s.holdersText(drawn)
		views = append(views, drawn)
	}
	return views
}

func (s *State) holdersText(marker view.Objective) string {
	var parts []string
	for _, side := range s.Sides {
		if holders := marker.Sides[side.ID]; holders > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", side.Name, holders))
		}
	}
	if len(marker.Close) > 0 {
		parts = append(parts, fmt.Sprintf("%d too close to call", len(marker.Close)))
	}
	if len(parts) == 0 {
		return "Nobody in range"
	}
	return strings.Join(parts, ", ")
}

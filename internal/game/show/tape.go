package show

import (
	"fmt"
	"math"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// TapeEnd returns the models that an end of the tape may rest on.
func TapeEnd(s *state.State, id string) []models.Model {
	var group []*board.Piece
	if s.IsAlive(id) {
		group = append(group, s.Board.Piece(id))
	} else if u := s.Unit(id); u != nil {
		group = list.Without(s.Pieces(s.Company(s.Body(u))), func(p *board.Piece) bool { return !s.Board.InPlay(p) })
	}
	return list.Map(group, func(p *board.Piece) models.Model { return models.Model{ID: p.ID, Footprint: s.Board.Footprint(p)} })
}

func (s shower) measureView(tape [2]string) *view.Measure {
	these, those := TapeEnd(s.State, tape[0]), TapeEnd(s.State, tape[1])
	this, that, gap := rules.Nearest(these, those)
	if this < 0 {
		return nil
	}
	span := models.Between(these[this].Footprint, those[that].Footprint)
	length, unit := s.InUnit(gap.Length)
	bound, _ := s.InUnit(gap.Error)
	text := fmt.Sprintf("%.1f %s", length, unit)
	// Ranges are whole numbers, so the doubt matters only near one.
	if miss := math.Abs(length - math.Round(length)); miss <= bound {
		text = fmt.Sprintf("%.2f %s ± %.2f", length, unit, math.Ceil(board.Rounded(bound*100))/100)
	} else if miss < 0.1 {
		text = fmt.Sprintf("%.2f %s", length, unit)
	}
	if gap.Unseen {
		text += ", as last seen"
	}
	return &view.Measure{
		From: these[this].ID, To: those[that].ID, FromPoint: board.RoundedPoint(span.From), ToPoint: board.RoundedPoint(span.To),
		Distance: board.Rounded(gap.Length), Error: board.Rounded(gap.Error), Unseen: gap.Unseen, Text: text,
	}
}

func (s shower) ringViews() []view.Ring {
	views := []view.Ring{}
	for _, ringed := range s.Rings {
		centre := s.Board.Footprint(s.Board.Piece(ringed.Model))
		others := list.Filter(s.Board.Pieces, func(p *board.Piece) bool { return p.ID != ringed.Model && s.TakesPart(p) })
		for _, reach := range ringed.Ranges {
			drawn := view.Ring{
				Model: ringed.Model, Range: reach, Text: s.Length(reach), Area: areaAround(centre, reach),
				Within: []string{}, Close: []string{},
			}
			for _, other := range others {
				if gap := rules.Measure(centre, s.Board.Footprint(other)); gap.Length+gap.Error <= reach {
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

func (s shower) objectiveViews(reports []rules.ObjectiveReport) []view.Objective {
	views := []view.Objective{}
	for i, report := range reports {
		marker := s.Objectives[i]
		drawn := view.Objective{
			ID: marker.ID, Name: marker.Name, X: marker.X, Y: marker.Y, Radius: board.Rounded(report.Ring.Base.Radius()),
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

func (s shower) holdersText(marker view.Objective) string {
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

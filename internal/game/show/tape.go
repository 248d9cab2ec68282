package show

import (
	"fmt"
	"math"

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
		group = s.Pieces(s.CompanyInPlay(s.Body(u)))
	}
	return list.Map(group, func(p *board.Piece) models.Model { return models.Model{ID: p.ID, Footprint: s.Board.Footprint(p)} })
}

func (s builder) measureView(tape [2]string) *view.Measure {
	these, those := TapeEnd(s.State, tape[0]), TapeEnd(s.State, tape[1])
	this, that, gap := rules.Nearest(these, those)
	if this < 0 {
		return nil
	}
	span := models.Between(these[this].Footprint, those[that].Footprint)
	return &view.Measure{
		From: these[this].ID, To: those[that].ID, FromPoint: board.RoundedPoint(span.From), ToPoint: board.RoundedPoint(span.To),
		Distance: board.Rounded(gap.Length), Error: board.Rounded(gap.Error), Unseen: gap.Unseen, Text: s.gapText(gap),
	}
}

func (s builder) gapText(gap rules.Distance) string {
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
	return text
}

func (s builder) ringViews() []view.Ring {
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

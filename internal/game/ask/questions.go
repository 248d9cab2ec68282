// Package ask works out what to put to the players: suggested units, and the questions that only they can answer.
// It changes nothing.
package ask

import (
	"cmp"
	"fmt"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// The kinds of question.
const (
	Mixup   = "mixup"
	Lifted  = "lifted"
	Arrival = "arrival"
)

// No more choices than this are offered, the likeliest first.
const mostChoices = 5

// Questions are those that are waiting for an answer.
func Questions(s *state.State) []view.Question {
	questions := list.Map(s.Mixups, func(asked state.Mixup) view.Question { return mixupQuestion(s, asked) })
	for _, u := range list.Filter(s.Units, func(u *state.Unit) bool { return u.Status == state.Lifted }) {
		if host := s.Unit(u.AttachedTo); host == nil || host.Status != state.Lifted {
			questions = append(questions, liftedQuestion(s, u))
		}
	}
	for _, party := range Parties(s, list.Without(s.Newcomers, func(n state.Newcomer) bool { return !n.Asked })) {
		questions = append(questions, arrivalQuestion(party))
	}
	for i, question := range questions {
		if meant := list.Filter(s.Board.Pieces, func(p *board.Piece) bool { return slices.Contains(question.Models, p.ID) }); len(meant) > 0 {
			questions[i].Area = new(around(s.BasesOf(meant)))
		}
	}
	return questions
}

func mixupQuestion(s *state.State, asked state.Mixup) view.Question {
	question := view.Question{
		ID: asked.ID, Kind: Mixup, Models: list.Copy(asked.Models),
		Text:    s.NamesOf(asked.Models) + " look alike. Are they labelled rightly?",
		Choices: []view.Choice{{ID: "keep", Label: "Yes"}},
	}
	if len(asked.Models) == 2 {
		question.Choices = append(question.Choices, view.Choice{ID: "swap", Label: "No, swap them"})
	} else {
		question.Text += " Swap any that are not."
	}
	return question
}

func liftedQuestion(s *state.State, u *state.Unit) view.Question {
	gone := s.Members(u.ID, state.Withdrawn)
	question := view.Question{
		ID: Lifted + "-" + u.ID, Kind: Lifted, Unit: u.ID, Models: state.IDs(gone),
		Text: u.Name + " has left the table. Where did it go?",
	}
	for _, transport := range transportsFor(s, u, gone) {
		question.Choices = append(question.Choices, view.Choice{ID: "embark:" + transport.ID, Label: "Into " + transport.Name})
	}
	question.Choices = append(question.Choices,
		view.Choice{ID: state.InReserve, Label: "Into reserve"},
		view.Choice{ID: state.Destroyed, Label: "Destroyed"},
		view.Choice{ID: state.OnTable, Label: "Still there, out of sight"})
	return question
}

// transportsFor returns the large lone models of the unit's side, the nearest to where it stood first.
func transportsFor(s *state.State, u *state.Unit, gone []*state.Model) []*state.Unit {
	const smallest models.Millimetres = 60
	distance := map[string]models.Inches{}
	transports := list.Filter(s.Units, func(other *state.Unit) bool {
		living := s.Pieces(s.Members(other.ID, state.Alive))
		if other.Side != u.Side || len(living) != 1 || len(gone) == 0 || living[0].Size().Length < smallest {
			return false
		}
		distance[other.ID] = living[0].Apparent().Distance(gone[0].Rest.Point)
		return true
	})
	slices.SortStableFunc(transports, func(a, b *state.Unit) int { return cmp.Compare(distance[a.ID], distance[b.ID]) })
	return transports[:min(mostChoices, len(transports))]
}

// Boarded returns the transport that a lifted unit must have got into: the only one that all its models stood beside.
func Boarded(s *state.State, u *state.Unit) *state.Unit {
	const reach models.Inches = 3.5
	gone := s.Members(u.ID, state.Withdrawn)
	beside := list.Without(transportsFor(s, u, gone), func(transport *state.Unit) bool {
		hull := s.Board.Footprint(s.Piece(s.Members(transport.ID, state.Alive)[0]))
		return slices.ContainsFunc(gone, func(m *state.Model) bool { return models.Gap(s.Piece(m).FootprintAt(m.Rest), hull) > reach })
	})
	if len(beside) != 1 {
		return nil
	}
	return beside[0]
}

func arrivalQuestion(party Party) view.Question {
	question := view.Question{ID: Arrival + "-" + party.Pieces[0].ID, Kind: Arrival, Models: board.IDs(party.Pieces)}
	question.Text = fmt.Sprintf("%d new models are on the table. Whose are they?", len(party.Pieces))
	if len(party.Pieces) == 1 {
		question.Text = "A new model is on the table. Whose is it?"
	}
	for _, claim := range party.claims {
		question.Choices = append(question.Choices, view.Choice{ID: "unit:" + claim.unit.ID, Label: claim.unit.Name})
	}
	question.Choices = append(question.Choices, view.Choice{ID: "ignore", Label: "Nobody's"})
	return question
}

package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tapeless/internal/game/match"
	"tapeless/internal/game/suggest"
	"tapeless/internal/game/view"
	"tapeless/models"
)

// The kinds of question. Only a mixup is stored; the others follow from the state.
const (
	askMixup   = "mixup"
	askLifted  = "lifted"
	askArrival = "arrival"
)

// No more choices than this are offered, the likeliest first.
const mostChoices = 5

func (s *State) questions() []view.Question {
	questions := []view.Question{}
	for _, asked := range s.Mixups {
		questions = append(questions, s.mixupQuestion(asked))
	}
	for _, u := range filter(s.Units, func(u *unit) bool { return u.Status == lifted }) {
		if host := s.unit(u.AttachedTo); host == nil || host.Status != lifted {
			questions = append(questions, s.liftedQuestion(u))
		}
	}
	for _, group := range s.arrivals() {
		questions = append(questions, s.arrivalQuestion(group))
	}
	return questions
}

// arrivals groups the new bases that some unit could claim. Groups that together suit one unit better are one.
func (s *State) arrivals() (arrivals [][]*model) {
	for _, group := range s.groupsOf(filter(s.Models, func(m *model) bool { return m.Offered && s.isLoose(m) })) {
		claimants := s.claimants(group)
		if len(claimants) == 0 {
			continue
		}
		u := claimants[0]
		rest := find(arrivals, func(other *[]*model) bool {
			return s.claimants(*other)[0] == u && s.claim(u, with(*other, group...)) < s.claim(u, *other)
		})
		if rest != nil {
			*rest = with(*rest, group...)
		} else {
			arrivals = append(arrivals, group)
		}
	}
	return arrivals
}

func (s *State) mixupQuestion(asked mixup) view.Question {
	question := view.Question{
		ID: asked.ID, Kind: askMixup, Models: listOf(asked.Models),
		Text:    s.namesOf(s.modelsOf(asked.Models)) + " look alike. Are they labelled rightly?",
		Choices: []view.Choice{{ID: "keep", Label: "Yes"}},
	}
	if len(asked.Models) == 2 {
		question.Choices = append(question.Choices, view.Choice{ID: "swap", Label: "No, swap them"})
	} else {
		question.Text += " Swap any that are not."
	}
	return question
}

func (s *State) liftedQuestion(u *unit) view.Question {
	gone := s.members(u.ID, withdrawn)
	question := view.Question{
		ID: askLifted + "-" + u.ID, Kind: askLifted, Unit: u.ID, Models: idsOf(gone),
		Text: u.Name + " has left the table. Where did it go?",
	}
	for _, transport := range s.transportsFor(u, gone) {
		question.Choices = append(question.Choices, view.Choice{ID: "embark:" + transport.ID, Label: "Into " + transport.Name})
	}
	question.Choices = append(question.Choices,
		view.Choice{ID: inReserve, Label: "Into reserve"},
		view.Choice{ID: destroyed, Label: "Destroyed"},
		view.Choice{ID: onTable, Label: "Still there, out of sight"})
	return question
}

// transportsFor returns the large lone models of the unit's side, the nearest to where it stood first.
func (s *State) transportsFor(u *unit, gone []*model) []*unit {
	const smallest models.Millimetres = 60
	distance := map[string]models.Inches{}
	transports := filter(s.Units, func(other *unit) bool {
		living := s.members(other.ID, alive)
		if other.Side != u.Side || len(living) != 1 || len(gone) == 0 || living[0].base().Length < smallest {
			return false
		}
		distance[other.ID] = living[0].apparent().Distance(gone[0].Rest.Point)
		return true
	})
	slices.SortStableFunc(transports, func(a, b *unit) int { return cmp.Compare(distance[a.ID], distance[b.ID]) })
	return transports[:min(mostChoices, len(transports))]
}

// absentees returns the models of a unit that a new base could be.
func (s *State) absentees(u *unit) []*model {
	return filter(s.Models, func(m *model) bool {
		return m.Unit == u.ID && !m.cornered() && (m.Fate == withdrawn || m.Fate == casualty && m.Away || m.missing() && !m.Pinned)
	})
}

func (s *State) arrivalQuestion(group []*model) view.Question {
	question := view.Question{ID: askArrival + "-" + group[0].ID, Kind: askArrival, Models: idsOf(group)}
	question.Text = fmt.Sprintf("%d new models are on the table. Whose are they?", len(group))
	if len(group) == 1 {
		question.Text = "A new model is on the table. Whose is it?"
	}
	for _, u := range s.claimants(group) {
		question.Choices = append(question.Choices, view.Choice{ID: "unit:" + u.ID, Label: u.Name})
	}
	question.Choices = append(question.Choices, view.Choice{ID: "ignore", Label: "Nobody's"})
	return question
}

// claimants are the units that new bases could belong to, the likeliest first.
func (s *State) claimants(group []*model) []*unit {
	odds := map[string]float64{}
	claimants := filter(s.Units, func(u *unit) bool {
		odds[u.ID] = s.claim(u, group)
		return odds[u.ID] < match.Never
	})
	slices.SortStableFunc(claimants, func(a, b *unit) int { return cmp.Compare(odds[a.ID], odds[b.ID]) })
	return claimants[:min(mostChoices, len(claimants))]
}

// claim is how unlikely it is that the new bases are this unit's.
func (s *State) claim(u *unit, group []*model) float64 {
	absent := s.absentees(u)
	expected, alike := len(absent), slices.ContainsFunc(absent, func(m *model) bool { return m.resembles(group[0]) })
	neverPlaced := find(s.Models, func(m *model) bool { return m.Unit == u.ID }) == nil
	if neverPlaced {
		expected, alike = u.Size, u.Base == nil || suggest.SimilarSize(*u.Base, group[0].Found)
	}
	status := s.status(u)
	offTable := status != onTable && status != destroyed
	// One odd base is more likely a token than a whole unit's first model.
	if !alike && (!offTable || len(group) == 1) {
		return match.Never
	}
	cost := math.Abs(float64(expected-len(group))) / float64(max(1, expected))
	if !alike {
		cost += 2
	}
	if !offTable {
		cost++
	}
	return cost
}

func (g *Game) answer(c *command) error {
	question := find(g.questions(), func(question *view.Question) bool { return question.ID == c.Question })
	if question == nil {
		return unknown("question", c.Question)
	}
	if find(question.Choices, func(choice *view.Choice) bool { return choice.ID == c.Choice }) == nil {
		return unknown("choice", c.Choice)
	}
	group := g.modelsOf(question.Models)
	choice, unitID, _ := strings.Cut(c.Choice, ":")
	switch choice {
	case "swap":
		g.note(kindCommand, g.namesOf(group)+" are swapped")
		g.exchange(group[0], group[1])
	case "keep":
		g.note(kindCommand, g.namesOf(group)+" are labelled rightly")
		g.Mixups = without(g.Mixups, func(asked mixup) bool { return asked.ID == question.ID })
	case "embark":
		return g.send(g.unit(question.Unit), embarked, unitID)
	case "unit":
		g.welcome(g.unit(unitID), group)
	case "ignore":
		g.note(kindCommand, "Left in no unit: "+count(len(group), "base"))
		for _, m := range group {
			m.Offered = false
		}
	default:
		return g.send(g.unit(question.Unit), choice, "")
	}
	return nil
}

// welcome gives new bases to a unit, and goes on deploying it if it was off the table and more are to come.
func (g *Game) welcome(u *unit, group []*model) {
	g.note(kindCommand, u.Name+" takes in "+count(len(group), "model"))
	status := g.status(u)
	g.reinforce(u, group, g.absentees(u))
	if progress := g.deploying(u); status != onTable && progress.Placed < progress.Size && g.Deploying == "" {
		g.Deploying, u.Listed = u.ID, true
	}
}

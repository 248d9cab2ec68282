package judge

import (
	"slices"

	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

const (
	// A unit has acted once half of its models have gone leastStep, and one has gone leastMove. Less is a knock.
	leastStep, leastMove models.Inches = 1, 2
	// Models this near are taken to be fighting, in a game that asks for contact.
	armsLength models.Inches = 1
	// usualPileIn stands in where a rule set has none, and shuffleSlack allows for a generous hand.
	usualPileIn, shuffleSlack models.Inches = 3, 0.5
)

// Activity says what a unit's latest steps look like: Moving, Charging or Fighting. It is empty if they are too slight to say.
func Activity(s *state.State, mv *state.Move) rules.Activity {
	u := s.Unit(mv.Unit)
	company := s.CompanyInPlay(u)
	inSight := list.Without(company, func(m *state.Model) bool { return s.Piece(m).Unseen() && !state.Stepped(mv.Steps, m.ID) })
	steps := list.Without(mv.Steps, func(taken state.Step) bool { return !taken.Arrived && s.Travel(taken) <= leastStep })
	if len(steps) == 0 || 2*len(steps) < len(inSight) {
		return ""
	}
	if state.Arrives(steps) {
		return rules.Moving
	}
	lengths := slices.Sorted(slices.Values(list.Map(steps, s.Travel)))
	// The median is not upset by two look-alikes that were taken for each other.
	usual := lengths[len(lengths)/2]
	before := list.Map(company, func(m *state.Model) models.Footprint {
		if taken := state.StepOf(mv.Steps, m.ID); taken != nil {
			return s.Piece(m).FootprintAt(taken.From)
		}
		return s.Board.Footprint(s.Piece(m))
	})
	wasFighting := len(Foes(s, u.Side, before...)) > 0
	after := list.Map(s.Pieces(company), s.Board.Footprint)
	isFighting := len(Foes(s, u.Side, after...)) > 0
	pileIn, chargeEnds := usualPileIn, armsLength
	if figures := s.Settings.Ruleset.Movement; figures != nil {
		pileIn, chargeEnds = max(pileIn, figures.PileIn, figures.Consolidate), max(chargeEnds, figures.ChargeEnds)
	}
	switch short := usual <= pileIn+shuffleSlack; {
	case wasFighting && isFighting && usual <= 2*pileIn+shuffleSlack,
		short && slices.Contains(s.Play.Fought, u.ID),
		short && (wasFighting || isFighting) && u.Side != s.Play.Side && !s.Follows(s.PhaseFor(rules.Charging), s.Phase):
		return rules.Fighting
	case len(foesWithin(s, u.Side, chargeEnds, after)) > 0:
		return rules.Charging
	case lengths[len(lengths)-1] < leastMove:
		return ""
	default:
		return rules.Moving
	}
}

// Foes lists the enemy units that are near enough to fight a side's models at those places.
func Foes(s *state.State, side string, places ...models.Footprint) []string {
	set := s.Ruleset()
	reach := max(armsLength, set.Engagement)
	if set.Movement != nil {
		reach = max(reach, set.Movement.KeepOut)
	}
	return foesWithin(s, side, reach, places)
}

func foesWithin(s *state.State, side string, reach models.Inches, places []models.Footprint) (units []string) {
	for _, m := range list.Filter(s.Models, s.AliveInPlay) {
		body := s.BodyOf(m)
		if body.Side == side || slices.Contains(units, body.ID) {
			continue
		}
		enemy := s.Board.Footprint(s.Piece(m))
		if slices.ContainsFunc(places, func(own models.Footprint) bool { return models.Gap(own, enemy) <= reach }) {
			units = append(units, body.ID)
		}
	}
	return units
}

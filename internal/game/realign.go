package game

import (
	"tapeless/internal/game/match"
	"tapeless/models"
)

// realign carries the whole game into a new calibration's coordinates, if that is what makes the survey fit it.
func (g *Game) realign() {
	// A few bases can be laid on others by chance, and one army can advance in step; most of a table cannot.
	const fewest, most = 6, 0.7
	var remembered, sighted []models.Point
	for _, m := range filter(g.Models, func(m *model) bool { return m.Fate == alive && !m.cornered() }) {
		if m.ID == "" {
			sighted = append(sighted, m.At.Point)
		} else if !m.Typed && !m.Kept {
			remembered = append(remembered, m.At.Point)
		}
	}
	if len(remembered) < fewest {
		return
	}
	stood := 0
	for _, p := range remembered {
		if find(sighted, func(q *models.Point) bool { return p.Distance(*q) <= sameSpot }) != nil {
			stood++
		}
	}
	if float64(stood) >= (1-most)*float64(len(remembered)) {
		return
	}
	fit := match.Rigid(remembered, nil, sighted, sameSpot)
	if fit.Landed >= fewest && float64(fit.Landed) >= most*float64(len(remembered)) {
		g.carry(fit.Motion)
	}
}

// carry moves every remembered place.
func (s *State) carry(motion match.Motion) {
	for _, m := range filter(s.Models, func(m *model) bool { return m.ID != "" }) {
		m.At, m.Rest = m.At.carried(motion), m.Rest.carried(motion)
		if m.Seat != (models.Point{}) {
			m.Seat = roundedPoint(motion.Apply(m.Seat))
		}
		if m.Placed != nil {
			m.Placed = new(m.Placed.carried(motion))
		}
	}
	for i := range s.Units {
		s.Units[i].Slots = carried(s.Units[i].Slots, motion)
	}
	for i := range s.Moves {
		s.Moves[i].Steps, s.Moves[i].Earlier = carriedSteps(s.Moves[i].Steps, motion), carriedSteps(s.Moves[i].Earlier, motion)
	}
	for i := range s.Objectives {
		s.Objectives[i].Point = motion.Apply(s.Objectives[i].Point)
	}
	for i := range s.Zones {
		s.Zones[i].Outline = carried(s.Zones[i].Outline, motion)
	}
	s.Edge = carried(s.Edge, motion)
}

func (p place) carried(motion match.Motion) place {
	p.Point, p.AngleDeg = roundedPoint(motion.Apply(p.Point)), rounded(p.AngleDeg+motion.TurnDeg)
	return p
}

func carried(points []models.Point, motion match.Motion) []models.Point {
	var moved []models.Point
	for _, p := range points {
		moved = append(moved, roundedPoint(motion.Apply(p)))
	}
	return moved
}

func carriedSteps(steps []step, motion match.Motion) []step {
	var moved []step
	for _, s := range steps {
		s.From = s.From.carried(motion)
		moved = append(moved, s)
	}
	return moved
}

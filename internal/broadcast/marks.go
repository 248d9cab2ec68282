package broadcast

import (
	"fmt"
	"slices"

	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// ringGap keeps a ring off the paint of a base's rim.
const ringGap models.Inches = 0.1

// NewMarks begins the marks: the objectives in their holders' colours, and the bases that labels must keep off.
func NewMarks(game *view.Game, style Style) Marks {
	var marks Marks
	for _, base := range list.Filter(game.Bases, func(base *view.Base) bool { return base.Unit != "" && !base.OutOfPlay }) {
		marks.KeepClear = append(marks.KeepClear, base.Area)
	}
	for _, objective := range game.Objectives {
		shape := Shape{Area: objective.Area, Colour: Light, Width: 1, Dashed: true}
		if objective.Holder != "" {
			shape.Colour = style.Of(game, objective.Holder)
		}
		if objective.Holder != "" && !objective.Doubtful {
			shape.Width, shape.Wash, shape.Dashed = 1.6, 0.13, false
		}
		marks.Shapes = append(marks.Shapes, shape)
	}
	return marks
}

// Ring marks some bases.
func (m *Marks) Ring(bases []*view.Base, colour Colour, width float64) {
	for _, base := range bases {
		area := base.Area
		if area.Radius > 0 {
			area.Radius += ringGap
		}
		m.Shapes = append(m.Shapes, Shape{Area: area, Colour: colour, Width: width, Dashed: base.Unseen})
	}
}

// Move draws one arrow for a unit's trails, which stops short of its bases. It returns a place for the arrow's label.
func (m *Marks) Move(trails []view.Trail, bases []*view.Base, colour Colour) models.Point {
	const shortest, paces, clearance = 2, 200, 0.25
	from := models.Mean(list.Map(trails, func(trail view.Trail) models.Point { return trail.From }))
	to := models.Mean(list.Map(trails, func(trail view.Trail) models.Point { return trail.To }))
	whole := from.Distance(to)
	for gone := models.Inches(shortest); gone < whole; gone += whole / paces {
		tip := from.Add(to.Sub(from).Scale(float64(gone / whole)))
		if slices.ContainsFunc(bases, func(base *view.Base) bool { return tip.Distance(base.Centre()) < base.Reach()+clearance }) {
			to = tip
			break
		}
	}
	m.Arrows = append(m.Arrows, Arrow{From: from, To: to, Colour: colour})
	return from
}

// Lose crosses out the places of some casualties. It returns a place for their label.
func (m *Marks) Lose(fallen []view.Casualty, colour Colour) models.Point {
	places := list.Map(fallen, func(casualty view.Casualty) models.Point { return models.Point{X: casualty.X, Y: casualty.Y} })
	for _, at := range places {
		m.Crosses = append(m.Crosses, Cross{at, colour})
		m.KeepClear = append(m.KeepClear, view.Area{X: at.X, Y: at.Y, Radius: 0.4})
	}
	return models.Mean(places)
}

// Label adds words.
func (m *Marks) Label(at models.Point, text string, colour Colour) {
	m.Labels = append(m.Labels, Label{at, text, colour, colour.Plate()})
}

// LossText says what has become of a unit that has just lost some models.
func LossText(u *view.Unit, lost int) string {
	if u.Strength == 0 {
		return u.Name + " · destroyed"
	}
	return fmt.Sprintf("%s · %d lost", u.Name, lost)
}

// addAction marks the one unit that is acting. While models are still landing it is not known which went where,
// so a move has no figures until they all have, or it has paused.
func (m *Marks) addAction(game *view.Game, a action, style Style, paused bool) {
	u := game.Unit(a.unit)
	if u == nil {
		return
	}
	bases, colour := basesWithCharacters(game, a.unit), style.Of(game, u.Side)
	m.Ring(bases, colour, 1.4)
	switch move := game.Move; {
	case a.kind == moving && move != nil && move.Unit == a.unit && len(move.Trails) > 0:
		tail := m.Move(move.Trails, bases, colour)
		for _, trail := range move.Trails { // A replay shows them there.
			m.KeepClear = append(m.KeepClear, view.Area{X: trail.From.X, Y: trail.From.Y, Radius: 0.5})
		}
		if !paused && isPartlyMoved(game) {
			m.Label(tail, u.Name, colour)
		} else if m.Label(tail, u.Name+" · "+move.FurthestText, colour); move.Needs != "" {
			m.Label(tail, move.Needs, style.Accent)
		}
	case a.kind == losing && len(a.fallen) > 0:
		m.Label(m.Lose(a.fallen, colour), LossText(u, len(a.fallen)), colour)
	case a.kind == aboutToCharge:
		if unit, target := plannedCharge(game); target != nil && unit == a.unit {
			m.Arrows = append(m.Arrows, Arrow{From: target.From, To: target.To, Colour: colour, Faint: true})
			m.Label(models.Mean([]models.Point{target.From, target.To}), target.Needs, style.Accent)
		}
	}
}

// atFault are the bases that a call is about.
func atFault(game *view.Game, call *view.Call) []*view.Base {
	return list.Filter(game.Bases, func(base *view.Base) bool {
		return !base.OutOfPlay && slices.ContainsFunc(call.Faults, func(fault view.Fault) bool { return fault.Model == base.ID })
	})
}

// Centres returns the centre of each base.
func Centres(bases []*view.Base) []models.Point {
	return list.Map(bases, func(base *view.Base) models.Point { return base.Centre() })
}

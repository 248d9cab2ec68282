package sketch

import (
	"fmt"

	"tapeless/internal/game/view"
	"tapeless/models"
)

const (
	callsShown = 2
	// leaderGap is how far outside a leader's rim its second ring lies.
	leaderGap models.Inches = 0.14
)

// Game draws the bases, the units' verdicts and the open calls. While the game is stale it draws only why.
func (c *Canvas) Game(game view.Game) {
	top := int(8 * c.pen)
	if !game.Live {
		c.banner(game.Stale, top, Amber)
		return
	}
	bases := basesByID(game)
	c.measuringAids(game)
	verdicts := map[string]view.Verdict{}
	for _, unit := range game.Units {
		c.links(unit, bases)
		for _, model := range unit.Models {
			verdicts[model.ID] = withoutAlarm(model.Coherency, unit.Moving || model.Unseen)
		}
	}
	for _, base := range game.Bases {
		c.base(base, verdicts[base.ID])
	}
	for _, unit := range game.Units {
		c.name(unit, bases)
	}
	if game.Turn.Number > 0 {
		top = c.banner(fmt.Sprintf("Round %d · %s", game.Turn.Round, game.Turn.Phase), top, White)
	}
	c.calls(game.Calls, top)
}

func basesByID(game view.Game) map[string]view.Base {
	bases := make(map[string]view.Base, len(game.Bases))
	for _, base := range game.Bases {
		bases[base.ID] = base
	}
	return bases
}

// withoutAlarm drops a verdict that must raise no alarm: one that is halfway through a move, or rests on a hidden model.
func withoutAlarm(verdict view.Verdict, quiet bool) view.Verdict {
	if quiet && verdict != view.OK {
		return ""
	}
	return verdict
}

// strokeFor tells the verdicts apart by weight and dash as well as by colour.
func strokeFor(verdict view.Verdict) Stroke {
	switch verdict {
	case view.OK:
		return Stroke{Ink: Green, Width: 1.1}
	case view.Close:
		return Stroke{Ink: Amber, Width: 1.4, Dashed: true}
	case view.Broken:
		return Stroke{Ink: Red, Width: 2.4}
	default:
		return Stroke{Ink: White, Width: 0.8}
	}
}

func (c *Canvas) area(area view.Area, stroke Stroke) { c.Loop(outlineOf(area), area.Z, stroke) }

func outlineOf(area view.Area) []models.Point {
	if len(area.Outline) > 0 {
		return area.Outline
	}
	return Ellipse(area.Centre(), area.Radius, area.Radius, 0)
}

// measuringAids draws what the players have laid on the table, and the trails of the latest move.
func (c *Canvas) measuringAids(game view.Game) {
	faint := Stroke{Ink: Grey, Width: 0.6, Dashed: true}
	for _, objective := range game.Objectives {
		c.area(objective.Area, faint)
	}
	for _, ring := range game.Rings {
		c.area(ring.Area, faint)
	}
	if game.Move != nil {
		for _, trail := range game.Move.Trails {
			c.Line([]models.Point{trail.From, trail.To}, 0, faint)
		}
	}
	if tape := game.Measure; tape != nil {
		c.Line([]models.Point{tape.FromPoint, tape.ToPoint}, 0, Stroke{Ink: White, Width: 1})
		c.Label(tape.Text, tape.FromPoint.Add(tape.ToPoint).Scale(0.5), 0, medium, White)
	}
}

func (c *Canvas) links(unit view.Unit, bases map[string]view.Base) {
	if unit.CommandArea != nil {
		c.area(*unit.CommandArea, Stroke{Ink: White, Width: 0.5, Dashed: true})
	}
	for _, link := range unit.Links {
		from, to := bases[link.From].Area, bases[link.To].Area
		step := to.Centre().Sub(from.Centre())
		if length := step.Length(); length > from.Radius+to.Radius {
			start := from.Centre().Add(step.Scale(float64(from.Radius / length)))
			end := to.Centre().Sub(step.Scale(float64(to.Radius / length)))
			c.Line([]models.Point{start, end}, from.Z, strokeFor(withoutAlarm(link.Verdict, unit.Moving || unit.Unseen)))
		}
	}
}

func (c *Canvas) base(base view.Base, verdict view.Verdict) {
	stroke := strokeFor(verdict)
	if base.Unseen || base.OutOfPlay {
		stroke = Stroke{Ink: Grey, Width: 0.8, Dashed: true}
	}
	c.area(base.Area, stroke)
	if base.Leader && base.Radius > 0 {
		base.Radius += leaderGap
		c.area(base.Area, Stroke{Ink: White, Width: 0.7})
	}
}

// name hangs the unit's name, and any verdict but ok, under the model that is lowest in the picture.
func (c *Canvas) name(unit view.Unit, bases map[string]view.Base) {
	var lowest *view.Base
	for _, model := range unit.Models {
		if base, found := bases[model.ID]; found && (lowest == nil || base.Y > lowest.Y) {
			lowest = &base
		}
	}
	if lowest == nil {
		return
	}
	text, ink := unit.Name, White
	switch {
	case unit.Unseen || unit.Moving:
	case unit.Coherency == view.Broken:
		text, ink = text+": out of coherency", Red
	case unit.Coherency == view.Close:
		text, ink = text+": too close to call", Amber
	}
	below := models.Point{X: lowest.X, Y: lowest.Y + lowest.Size.Width.Inches()/2 + leaderGap}
	c.Label(text, below, lowest.Z, medium, ink)
}

func (c *Canvas) calls(calls []view.Call, top int) {
	shown := 0
	for i := len(calls) - 1; i >= 0 && shown < callsShown; i-- {
		if calls[i].Status == view.CallOpen {
			top = c.banner(calls[i].Text, top+int(4*c.pen), Red)
			shown++
		}
	}
}

package sketch

import (
	"image"
	"math"
	"slices"

	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// CloseUp is the part of a picture of some size that shows a call's fault, with some of the table round it.
func CloseUp(game view.Game, call view.Call, project Projection, size image.Point) image.Rectangle {
	const margin, aspect = 4, 1.5
	var box image.Rectangle
	for _, place := range placesIn(game, call) {
		for _, corner := range Ellipse(place, margin, margin, 0) {
			if px := project(corner, 0); math.Abs(px[0])+math.Abs(px[1]) < math.MaxInt32 {
				box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(px[0]), int(px[1]))))
			}
		}
	}
	if !box.Overlaps(image.Rectangle{Max: size}) {
		return image.Rectangle{Max: size}
	}
	box.Min.Y -= box.Dy() / 4 // The call's words go there.
	width := max(box.Dx(), int(aspect*float64(box.Dy())))
	span := image.Pt(min(width, size.X), min(int(float64(width)/aspect), size.Y))
	corner := box.Min.Add(box.Max).Sub(span).Div(2)
	corner = image.Pt(min(max(corner.X, 0), size.X-span.X), min(max(corner.Y, 0), size.Y-span.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(span)}
}

// placesIn are where the models of a call stand, set out from, and should go.
func placesIn(game view.Game, call view.Call) (places []models.Point) {
	for _, fault := range call.Faults {
		for _, base := range list.Filter(game.Bases, func(b *view.Base) bool { return b.ID == fault.Model || b.ID == fault.Other }) {
			places = append(places, base.Centre())
		}
		for _, place := range []*models.Point{fault.From, fault.MendTo} {
			if place != nil {
				places = append(places, *place)
			}
		}
	}
	return places
}

// Call draws one call: its unit, the models at fault, where they came from and should go, and its words.
func (c *Canvas) Call(game view.Game, call view.Call) {
	bases := basesByID(game)
	if unit := game.Unit(call.Unit); unit != nil {
		c.links(*unit, bases)
		for _, model := range unit.Models {
			c.base(bases[model.ID], "")
		}
	}
	var atFault []string
	for _, fault := range call.Faults {
		base, stands := bases[fault.Model]
		if !stands || slices.Contains(atFault, base.ID) {
			continue
		}
		if fault.From != nil {
			c.Line([]models.Point{*fault.From, base.Centre()}, base.Z, Stroke{Ink: White, Width: 1.2, Dashed: true})
		}
		if fault.MendTo != nil {
			c.area(view.Area{X: fault.MendTo.X, Y: fault.MendTo.Y, Z: base.Z, Radius: base.Size.Width.Inches() / 2}, Stroke{Ink: Green, Width: 1.4, Dashed: true})
		}
		c.base(base, view.Broken)
		if atFault = append(atFault, base.ID); len(atFault) == 1 {
			c.Label(base.Name, models.Point{X: base.X, Y: base.Y + base.Size.Length.Inches()/2 + leaderGap}, base.Z, caption, Red)
		}
	}
	c.banner(call.Text, int(8*c.pen), Red)
}

package sketch

import (
	"image"
	"math"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/models"
)

// Marks draws a broadcast's marks. Labels keep within room, and off the models where they can.
func (c *Canvas) Marks(marks broadcast.Marks, room image.Rectangle) {
	for _, shape := range marks.Shapes {
		if shape.Wash > 0 {
			c.polygon(c.trace(shape.Area), shape.Colour.RGB(), shape.Wash)
		}
		if shape.Width > 0 {
			c.area(shape.Area, Stroke{Ink: shape.Colour.RGB(), Width: shape.Width, Dashed: shape.Dashed})
		}
	}
	for _, cross := range marks.Crosses {
		c.cross(cross)
	}
	for _, arrow := range marks.Arrows {
		c.arrow(arrow)
	}
	for _, stroke := range marks.Strokes {
		c.Line(stroke.Path, 0, Stroke{Ink: stroke.Colour.RGB(), Width: 3})
	}
	c.labels(marks, room)
}

func (c *Canvas) cross(cross broadcast.Cross) {
	const arm = 0.3
	for _, reach := range []models.Point{{X: arm, Y: arm}, {X: arm, Y: -arm}} {
		c.Line([]models.Point{cross.At.Sub(reach), cross.At.Add(reach)}, 0, Stroke{Ink: cross.Colour.RGB(), Width: 1.8})
	}
}

// arrow widens from its tail to its head.
func (c *Canvas) arrow(arrow broadcast.Arrow) {
	tail, tailShows := c.locate(arrow.From, 0)
	tip, tipShows := c.locate(arrow.To, 0)
	length := math.Hypot(tip[0]-tail[0], tip[1]-tail[1])
	if !tailShows || !tipShows || length < 2 {
		return
	}
	alongX, alongY := (tip[0]-tail[0])/length, (tip[1]-tail[1])/length
	at := func(along, across float64) models.Pixel {
		return models.Pixel{tail[0] + along*alongX - across*alongY, tail[1] + along*alongY + across*alongX}
	}
	head := min(14*c.pen, 0.6*length)
	neck := length - head
	outline := []models.Pixel{
		at(0, 0.07*head), at(neck, 0.22*head), at(neck, 0.56*head), at(length, 0), at(neck, -0.56*head), at(neck, -0.22*head), at(0, -0.07*head),
	}
	edge, opacity := shade, 0.95
	if arrow.Faint {
		edge, opacity = arrow.Colour.RGB(), 0.3
	}
	for i, corner := range outline {
		c.segment(corner, outline[(i+1)%len(outline)], edge, c.pen)
	}
	c.polygon(outline, arrow.Colour.RGB(), opacity)
}

// labelSize is in widths of a thin line.
const labelSize = 12

func (c *Canvas) labels(marks broadcast.Marks, room image.Rectangle) {
	if len(marks.Labels) == 0 {
		return
	}
	var things, taken []image.Rectangle
	for _, area := range marks.KeepClear {
		things = append(things, boxOf(c.trace(area)))
	}
	for _, arrow := range marks.Arrows {
		for share := 0.1; share < 1; share += 0.15 {
			at := arrow.From.Add(arrow.To.Sub(arrow.From).Scale(share))
			things = append(things, boxOf(c.trace(view.Area{X: at.X, Y: at.Y, Radius: 0.3})))
		}
	}
	for _, label := range marks.Labels {
		at, shows := c.locate(label.At, 0)
		set := Type{Size: labelSize * c.pen, Room: min(20*labelSize*c.pen, 0.8*float64(room.Dx())), Align: Centre, Ink: label.Colour.RGB()}
		if !shows || !image.Pt(int(at[0]), int(at[1])).In(room.Inset(-int(2*set.Size))) {
			continue
		}
		_, _, width := c.fit(label.Text, set)
		box := clearestBox(image.Pt(int(at[0]), int(at[1])), image.Pt(int(width+1.2*set.Size), int(1.65*set.Size)), room, things, taken)
		taken = append(taken, box.Inset(-int(c.pen)))
		c.Pill(box, float64(box.Dy())/2, label.Plate.RGB(), 0.86)
		c.Text(label.Text, middleOf(box), set)
	}
}

func middleOf(box image.Rectangle) models.Pixel {
	return models.Pixel{float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2}
}

// clearestBox is the box of a size near a place that covers the least. Covering another label is worst.
func clearestBox(at, size image.Point, room image.Rectangle, things, labels []image.Rectangle) (best image.Rectangle) {
	const labelWorth, perPixelAway = 20, 0.25
	least := math.Inf(1)
	for down := -8; down <= 8; down++ {
		for across := -3; across <= 3; across++ {
			corner := at.Sub(size.Div(2)).Add(image.Pt(across*size.X/4, down*size.Y/2))
			corner = image.Pt(max(room.Min.X, min(corner.X, room.Max.X-size.X)), max(room.Min.Y, min(corner.Y, room.Max.Y-size.Y)))
			box := image.Rectangle{Min: corner, Max: corner.Add(size)}
			away := middleOf(box)
			cost := perPixelAway*float64(size.Y)*math.Hypot((away[0]-float64(at.X))/2, away[1]-float64(at.Y)) + covered(box, things) + labelWorth*covered(box, labels)
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best
}

func covered(box image.Rectangle, others []image.Rectangle) (pixels float64) {
	for _, other := range others {
		shared := box.Intersect(other)
		pixels += float64(shared.Dx() * shared.Dy())
	}
	return pixels
}

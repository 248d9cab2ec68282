package sketch

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"tapeless/internal/broadcast"
	"tapeless/internal/list"
	"tapeless/models"
)

// ScoreboardHeight is that of the band across the top of a picture of some width. overlay/broadcast.css has the same.
func ScoreboardHeight(width int) int { return width * 54 / 1000 }

// Scoreboard fills a band: the round in the middle, and the sides to its left and right.
func (c *Canvas) Scoreboard(shown broadcast.View, band image.Rectangle) {
	board, ground, ink := shown.Scoreboard, shown.Style.Ground.RGB(), shown.Ink.RGB()
	unit := float64(band.Dy()) / 100
	row := func(share float64) float64 { return float64(band.Min.Y) + share*unit }
	c.Box(band, ground, 1)

	middle := image.Rect(0, band.Min.Y, int(290*unit), band.Max.Y)
	if shown.Logo != nil {
		middle.Max.X += int(80 * unit)
	}
	middle = middle.Add(image.Pt(band.Min.X+(band.Dx()-middle.Dx())/2, 0))
	words := middle
	if shown.Logo != nil {
		words.Min.X += int(90 * unit)
		c.Paste(shown.Logo.Picture, image.Rect(middle.Min.X+int(22*unit), int(row(14)), middle.Min.X+int(94*unit), int(row(86))))
	}
	across, room := middleOf(words)[0], float64(words.Dx())-20*unit
	c.Text(strings.ToUpper(board.Round), models.Pixel{across, row(35)}, Type{30 * unit, room, Centre, shown.Style.Accent.RGB()})
	c.Text(board.Phase, models.Pixel{across, row(71)}, Type{23 * unit, room, Centre, ink})

	onLeft := (len(board.Sides) + 1) / 2
	for i, side := range board.Sides {
		half, place, places := image.Rect(band.Min.X, band.Min.Y, middle.Min.X, band.Max.Y), i, onLeft
		if i >= onLeft {
			half, place, places = image.Rect(middle.Max.X, band.Min.Y, band.Max.X, band.Max.Y), i-onLeft, len(board.Sides)-onLeft
		}
		width := half.Dx() / places
		half.Min.X += place * width
		half.Max.X = half.Min.X + width
		c.Standing(side, half, i >= onLeft, shown)
	}
}

// Standing draws one side in a box, with its score at the right end, or at the left if it is mirrored.
func (c *Canvas) Standing(side broadcast.Standing, box image.Rectangle, mirrored bool, shown broadcast.View) {
	unit, colour, ink := float64(box.Dy())/100, side.Colour.RGB(), shown.Ink.RGB()
	quiet := mixed(ink, shown.Style.Ground.RGB(), 0.3)
	// Distances are measured from the score's end.
	end, outwards, near, far := float64(box.Max.X), -1.0, Right, Left
	if mirrored {
		end, outwards, near, far = float64(box.Min.X), 1, Left, Right
	}
	at := func(out, down float64) models.Pixel {
		return models.Pixel{end + outwards*out, float64(box.Min.Y) + down*unit}
	}
	tile := 116 * unit
	if side.ToPlay {
		c.Box(box, colour, 0.16)
		c.Box(image.Rect(box.Min.X, box.Max.Y-int(6*unit), box.Max.X, box.Max.Y), colour, 1)
	}
	c.Box(image.Rect(int(end), box.Min.Y, int(end+outwards*tile), box.Max.Y), colour, 1)
	c.Text(strconv.Itoa(side.Points), at(tile/2, 50), Type{58 * unit, tile, Centre, side.Ink.RGB()})

	inner, outer := tile+22*unit, float64(box.Dx())-26*unit
	upper, lower := outer-inner, outer-inner
	if side.Clock != "" {
		clockInk := quiet
		if side.ToPlay {
			clockInk = ink
		}
		upper -= c.Text(side.Clock, at(outer, 33), Type{30 * unit, upper, far, clockInk}) + 20*unit
	}
	if side.ToPlay && upper > 300*unit {
		upper -= c.Text("TO PLAY", at(inner+upper, 33), Type{18 * unit, 0, far, colour}) + 20*unit
	}
	c.Text(side.Name, at(inner, 33), Type{34 * unit, max(1, upper), near, ink})
	figures := strings.Join(list.Without([]string{side.CommandPoints, side.Left}, func(text string) bool { return text == "" }), "  ·  ")
	if side.Army == "" {
		c.Text(figures, at(inner, 71), Type{22 * unit, lower, near, quiet})
		return
	}
	if lower -= c.Text(figures, at(outer, 71), Type{22 * unit, lower, far, ink}) + 20*unit; lower > 60*unit {
		c.Text(side.Army, at(inner, 71), Type{22 * unit, lower, near, quiet})
	}
}

func mixed(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

// Caption draws a line or two at the foot of the picture, beside a stripe of colour.
func (c *Canvas) Caption(text string, stripe broadcast.Colour) {
	const mostLines = 2
	set := Type{Size: 14 * c.pen, Room: 0.72 * float64(c.width), Ink: White}
	lines := c.Lines(text, set)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], " "))
	}
	widest := 0.0
	for _, line := range lines {
		_, _, width := c.fit(line, set)
		widest = max(widest, width)
	}
	size := image.Pt(int(widest+2*set.Size), int((1.35*float64(len(lines))+0.9)*set.Size))
	box := image.Rectangle{Max: size}.Add(image.Pt((c.width-size.X)/2, c.height-size.Y-int(set.Size)))
	c.Box(box, shade, 0.9)
	c.Box(image.Rect(box.Min.X, box.Min.Y, box.Min.X+int(0.35*set.Size), box.Max.Y), stripe.RGB(), 1)
	for i, line := range lines {
		c.Text(line, models.Pixel{float64(box.Min.X) + 1.15*set.Size, float64(box.Min.Y) + (1.125+1.35*float64(i))*set.Size}, set)
	}
}

// Tag draws a word in the top left corner of a part of the picture.
func (c *Canvas) Tag(word string, within image.Rectangle, colour broadcast.Colour) {
	set := Type{Size: 14 * c.pen, Align: Centre, Ink: colour.Ink().RGB()}
	_, _, width := c.fit(word, set)
	box := image.Rect(0, 0, int(width+1.6*set.Size), int(1.9*set.Size)).Add(within.Min.Add(image.Pt(int(set.Size), int(set.Size))))
	c.Pill(box, 0.3*set.Size, colour.RGB(), 1)
	c.Text(word, middleOf(box), set)
}

package sketch

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tapeless/models"
)

// Sizes of text, in widths of a thin line.
const (
	Small   = 7
	medium  = 10
	caption = 15
)

var alarm = color.RGBA{200, 28, 54, 255}

// typeface has the accents that OpenCV's own fonts lack.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	return parsed
})

func (c *Canvas) face(size float64) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size * c.pen, DPI: 72}) // It never fails.
	return face
}

// Label writes text just below a place on the table.
func (c *Canvas) Label(text string, below models.Point, height models.Inches, size float64, ink color.RGBA) {
	if at, shows := c.locate(below, height); shows {
		c.plate(text, c.faceFor(text, size), image.Pt(int(at[0]), int(at[1]+2*c.pen)), ink)
	}
}

// banner writes text across the picture from row top, wrapped to fit, and returns the row after it.
func (c *Canvas) banner(text string, top int, ink color.RGBA) int {
	face := c.faceFor(text, caption)
	for _, line := range wrap(text, face, c.width*7/10) {
		top = c.plate(line, face, image.Pt(c.width/2, top), ink)
	}
	return top
}

// plate writes a line on a dark ground that hangs from the middle of its top edge, and returns the row after it.
func (c *Canvas) plate(text string, face font.Face, hook image.Point, ink color.RGBA) int {
	text, metrics := asDrawn(text), face.Metrics()
	width, height := font.MeasureString(face, text).Ceil(), metrics.Height.Ceil()
	margin := height / 8
	box := image.Rect(hook.X-width/2-2*margin, hook.Y, hook.X+width/2+2*margin, hook.Y+height+2*margin)
	visible := box.Intersect(c.Bounds())
	ground, cover := shade, 0.72
	// Red letters on a dark ground are the first thing that video compression smears.
	if ink == Red {
		ground, cover, ink = alarm, 0.92, White
	}
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			c.blend(x, y, ground, cover)
		}
	}
	start := fixed.P(hook.X-width/2, hook.Y+margin+metrics.Ascent.Ceil())
	drawer := font.Drawer{Dst: c, Src: image.NewUniform(ink), Face: face, Dot: start}
	drawer.DrawString(text)
	return box.Max.Y
}

func wrap(text string, face font.Face, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && font.MeasureString(face, lines[last]+" "+word).Ceil() <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

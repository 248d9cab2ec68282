package sketch

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"eliasnaur.com/font/roboto/robotobold"
	"golang.org/x/image/font"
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
	parsed, err := opentype.Parse(robotobold.TTF)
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
	ground, cover := shade, 0.72
	// Red letters on a dark ground are the first thing that video compression smears.
	if ink == Red {
		ground, cover, ink = alarm, 0.92, White
	}
	c.Box(box, ground, cover)
	c.letters(text, face, fixed.P(hook.X-width/2, hook.Y+margin+metrics.Ascent.Ceil()), ink)
	return box.Max.Y
}

// letters writes text that is already as it is drawn, from the left end of its baseline.
func (c *Canvas) letters(text string, face font.Face, dot fixed.Point26_6, ink color.RGBA) {
	box, _ := font.BoundString(face, text)
	box = box.Add(dot)
	mask := image.NewAlpha(image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil()).Inset(-2).Intersect(c.bounds()))
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: dot}
	drawer.DrawString(text)
	c.stencil(mask, ink, 1)
}

// Align says which part of a line of text is at the place given.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Type is how a line of text is set. Size is in pixels, and so is Room, beyond which the line is cut short.
type Type struct {
	Size, Room float64
	Align      Align
	Ink        color.RGBA
}

// Text writes one line whose capitals are centred on the row of at, and returns its width.
func (c *Canvas) Text(text string, at models.Pixel, set Type) float64 {
	const halfCapital = 0.355
	text, face, width := c.fit(text, set)
	c.letters(text, face, fixed.Point26_6{X: fixed.Int26_6(64 * (at[0] - float64(set.Align)*width)), Y: fixed.I(int(at[1] + halfCapital*set.Size + 0.5))}, set.Ink)
	return width
}

// Lines breaks text into lines that fit their room.
func (c *Canvas) Lines(text string, set Type) []string {
	return wrap(text, c.faceFor(text, set.Size/c.pen), int(set.Room))
}

// fit returns a line as it is drawn, with its face and its width.
func (c *Canvas) fit(text string, set Type) (string, font.Face, float64) {
	face := c.faceFor(text, set.Size/c.pen)
	for kept := []rune(text); ; text = strings.TrimSpace(string(kept)) + "…" {
		drawn := asDrawn(text)
		width := float64(font.MeasureString(face, drawn)) / 64
		if set.Room == 0 || width <= set.Room || len(kept) == 0 {
			return drawn, face, width
		}
		kept = kept[:max(0, min(len(kept)-1, int(float64(len(kept))*set.Room/width)))]
	}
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

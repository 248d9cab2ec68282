package sketch

import (
	"image"
	"regexp"
	"strings"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// faceFor is the usual face, or one that has every script if the text has a letter which that lacks.
func (c *Canvas) faceFor(text string, size float64) font.Face {
	face := c.face(size)
	if strings.ContainsFunc(norm.NFC.String(text), func(r rune) bool {
		_, known := face.GlyphAdvance(r)
		return !known
	}) {
		return enlarged{bitmapfont.Face, 1.15 * size * c.pen / bitmapSize}
	}
	return face
}

// asDrawn joins Arabic letters, and puts right-to-left words in the order in which they are drawn.
func asDrawn(line string) string {
	return rightToLeft.ReplaceAllStringFunc(norm.NFC.String(line), func(words string) string {
		return bitmapfont.PresentationForms(words, bitmapfont.DirectionRightToLeft, language.Und)
	})
}

var rightToLeft = regexp.MustCompile(`[\p{Arabic}\p{Hebrew}][\p{Arabic}\p{Hebrew}\pM]*( [\p{Arabic}\p{Hebrew}\pM]+)*`)

// bitmapSize is the height of bitmapfont's letters, in pixels.
const bitmapSize = 12

// enlarged is a bitmap face at another size.
type enlarged struct {
	font.Face
	by float64
}

func (e enlarged) scaled(length fixed.Int26_6) fixed.Int26_6 {
	return fixed.Int26_6(float64(length) * e.by)
}

func (e enlarged) Metrics() font.Metrics {
	small := e.Face.Metrics()
	return font.Metrics{Height: e.scaled(small.Height), Ascent: e.scaled(small.Ascent), Descent: e.scaled(small.Descent)}
}

func (e enlarged) Kern(a, b rune) fixed.Int26_6 { return e.scaled(e.Face.Kern(a, b)) }

func (e enlarged) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	advance, known := e.Face.GlyphAdvance(r)
	return e.scaled(advance), known
}

func (e enlarged) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	box, advance, known := e.Face.GlyphBounds(r)
	box.Min.X, box.Min.Y, box.Max.X, box.Max.Y = e.scaled(box.Min.X), e.scaled(box.Min.Y), e.scaled(box.Max.X), e.scaled(box.Max.Y)
	return box, e.scaled(advance), known
}

func (e enlarged) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	box, mask, corner, advance, known := e.Face.Glyph(fixed.Point26_6{}, r)
	if !known {
		return box, mask, corner, advance, false
	}
	at := func(p image.Point) image.Point {
		return image.Pt((dot.X + e.scaled(fixed.I(p.X))).Round(), (dot.Y + e.scaled(fixed.I(p.Y))).Round())
	}
	large := image.NewAlpha(image.Rectangle{Min: at(box.Min), Max: at(box.Max)})
	draw.CatmullRom.Scale(large, large.Rect, mask, box.Sub(box.Min).Add(corner), draw.Src, nil)
	return large.Rect, large, large.Rect.Min, e.scaled(advance), true
}

package sketch

import (
	"image/color"
	"math"
	"slices"

	"tapeless/models"
)

// The inks, which stay apart for the common kinds of colour blindness.
var (
	Green = color.RGBA{61, 220, 151, 255}
	Amber = color.RGBA{255, 200, 61, 255}
	Red   = color.RGBA{255, 84, 84, 255}
	White = color.RGBA{245, 247, 250, 255}
	Grey  = color.RGBA{170, 178, 190, 255}
	shade = color.RGBA{14, 17, 22, 255}
)

// Stroke is how a line is drawn. Width counts thin lines.
type Stroke struct {
	Ink    color.RGBA
	Width  float64
	Dashed bool
}

// pieceLength is short enough for a lens to bend a line smoothly. It is also the length of a dash.
const pieceLength models.Inches = 0.25

const mostPieces = 400

// Line draws a path at a height above the table, with a dark edge that shows it on any mat.
func (c *Canvas) Line(path []models.Point, height models.Inches, stroke Stroke) {
	var pieces [][2]models.Pixel
	count := 0
	for i := 1; i < len(path); i++ {
		step := path[i].Sub(path[i-1])
		parts := min(math.Ceil(float64(step.Length()/pieceLength)), mostPieces)
		from, fromShows := c.locate(path[i-1], height)
		for part := 1.0; part <= parts; part++ {
			to, toShows := c.locate(path[i-1].Add(step.Scale(part/parts)), height)
			if inGap := stroke.Dashed && count%2 == 1; fromShows && toShows && !inGap {
				pieces = append(pieces, [2]models.Pixel{from, to})
			}
			from, fromShows = to, toShows
			count++
		}
	}
	for _, piece := range pieces {
		c.segment(piece[0], piece[1], shade, (stroke.Width+0.8)*c.pen)
	}
	for _, piece := range pieces {
		c.segment(piece[0], piece[1], stroke.Ink, stroke.Width*c.pen)
	}
}

// Loop draws a closed outline.
func (c *Canvas) Loop(outline []models.Point, height models.Inches, stroke Stroke) {
	if len(outline) > 0 {
		c.Line(append(slices.Clip(outline), outline[0]), height, stroke)
	}
}

// Ellipse returns the outline of an ellipse with those half axes.
func Ellipse(centre models.Point, long, short models.Inches, angleDeg float64) []models.Point {
	if !(long > 0) {
		return nil
	}
	halfTurn := int(min(max(math.Ceil(math.Pi*float64(long/pieceLength)), 10), mostPieces))
	outline := make([]models.Point, 2*halfTurn)
	for i := range outline {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(halfTurn))
		outline[i] = centre.Add(models.Point{X: long * models.Inches(cos), Y: short * models.Inches(sin)}.Turn(angleDeg))
	}
	return outline
}

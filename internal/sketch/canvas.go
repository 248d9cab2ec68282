// Package sketch draws the table's shapes and words over a camera's picture. It writes the pixels itself,
// so that a shape at or beyond the picture's edge is clipped and never reaches OpenCV.
package sketch

import (
	"image"
	"image/color"
	"math"

	"tapeless/models"
)

// Projection maps a place at a height above the table into the camera's full picture.
type Projection func(models.Point, models.Inches) models.Pixel

// Canvas is a picture with three bytes a pixel: blue, green and red.
type Canvas struct {
	bgr           []byte
	width, height int
	project       Projection
	// scale is the canvas's size over that of the picture that project describes.
	scale float64
	// pen is the width of a thin line, which grows with the picture.
	pen float64
}

// On returns a canvas over bgr. project maps into a picture that is fullWidth wide, of which bgr may be a scaled copy.
func On(bgr []byte, width, height, fullWidth int, project Projection) *Canvas {
	return &Canvas{
		bgr: bgr, width: width, height: height, project: project,
		scale: float64(width) / float64(fullWidth),
		pen:   max(1, float64(max(width, height))/900),
	}
}

// Enlarged makes lines and words larger by a factor.
func (c *Canvas) Enlarged(by float64) *Canvas {
	c.pen *= by
	return c
}

func (c *Canvas) bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

func (c *Canvas) blend(x, y int, ink color.RGBA, cover float64) {
	pixel, share := c.bgr[3*(y*c.width+x):][:3], int(cover*256+0.5)
	pixel[0] += byte((int(ink.B) - int(pixel[0])) * share >> 8)
	pixel[1] += byte((int(ink.G) - int(pixel[1])) * share >> 8)
	pixel[2] += byte((int(ink.R) - int(pixel[2])) * share >> 8)
}

// locate is where p shows on the canvas. It is false when that is nowhere near it.
func (c *Canvas) locate(p models.Point, height models.Inches) (models.Pixel, bool) {
	full := c.project(p, height)
	at := models.Pixel{(full[0]+0.5)*c.scale - 0.5, (full[1]+0.5)*c.scale - 0.5}
	reach := 2 * float64(c.width+c.height)
	return at, math.Abs(at[0]) < reach && math.Abs(at[1]) < reach
}

// segment draws a smooth line with round ends.
func (c *Canvas) segment(from, to models.Pixel, ink color.RGBA, width float64) {
	reach := width/2 + 0.5
	box := image.Rect(
		int(min(from[0], to[0])-reach), int(min(from[1], to[1])-reach),
		int(max(from[0], to[0])+reach)+1, int(max(from[1], to[1])+reach)+1,
	).Intersect(c.bounds())
	runX, runY := to[0]-from[0], to[1]-from[1]
	perRun := 1 / max(runX*runX+runY*runY, 1e-9)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			offX, offY := float64(x)-from[0], float64(y)-from[1]
			along := min(max((offX*runX+offY*runY)*perRun, 0), 1)
			offX, offY = offX-along*runX, offY-along*runY
			if cover := reach - math.Sqrt(offX*offX+offY*offY); cover > 0 {
				c.blend(x, y, ink, min(cover, 1))
			}
		}
	}
}

package stream

import (
	"image"
	"math"

	"tapeless/internal/sketch"
	"tapeless/models"
)

const (
	// fewestPixels is the least of the camera's picture that a shot has across. Closer than that, models are a blur.
	fewestPixels = 800
	// edgeMargin is the share of the mat's size that a wide shot shows beyond it.
	edgeMargin = 0.03
)

// Crop is a part of a picture, in its pixels. Its height follows from the window that shows it.
type Crop struct {
	Centre models.Pixel
	Width  float64
}

func (c Crop) corner(window image.Point) models.Pixel {
	return models.Pixel{c.Centre[0] - c.Width/2, c.Centre[1] - c.Width*float64(window.Y)/float64(window.X)/2}
}

// CropFor frames an outline, or without one the whole mat, in a picture of some size. project may be nil.
func CropFor(outline, edge []models.Point, project sketch.Projection, picture, window image.Point) Crop {
	aspect := float64(window.X) / float64(window.Y)
	whole := box{high: models.Pixel{float64(picture.X), float64(picture.Y)}}
	table := whole
	if mat, shows := boxRound(edge, project); shows {
		table = mat.grown(edgeMargin).within(whole)
	}
	wide := table.crop(aspect)
	wide.Width = max(wide.Width, min(fewestPixels, whole.crop(aspect).Width))
	crop := wide
	if subject, shows := boxRound(outline, project); shows {
		crop = subject.within(table).crop(aspect)
		crop.Width = min(max(crop.Width, fewestPixels), wide.Width)
	}
	// It stays over the table as far as it can, and then inside the picture.
	return crop.keptIn(table, aspect).keptIn(whole, aspect)
}

func (c Crop) keptIn(b box, aspect float64) Crop {
	for axis, span := range [2]float64{c.Width, c.Width / aspect} {
		least, most := b.low[axis]+span/2, b.high[axis]-span/2
		if c.Centre[axis] = min(max(c.Centre[axis], least), most); least > most {
			c.Centre[axis] = (least + most) / 2
		}
	}
	return c
}

type box struct{ low, high models.Pixel }

func boxRound(outline []models.Point, project sketch.Projection) (b box, shows bool) {
	if project == nil || len(outline) == 0 {
		return b, false
	}
	b = box{models.Pixel{math.Inf(1), math.Inf(1)}, models.Pixel{math.Inf(-1), math.Inf(-1)}}
	for i, corner := range outline {
		// A lens bows the sides.
		for _, p := range []models.Point{corner, corner.Add(outline[(i+1)%len(outline)]).Scale(0.5)} {
			px := project(p, 0)
			for axis := 0; axis < 2 && math.Abs(px[0]+px[1]) < math.MaxInt32; axis++ {
				b.low[axis], b.high[axis], shows = min(b.low[axis], px[axis]), max(b.high[axis], px[axis]), true
			}
		}
	}
	return b, shows
}

func (b box) grown(share float64) box {
	for axis := range 2 {
		by := share * (b.high[axis] - b.low[axis])
		b.low[axis], b.high[axis] = b.low[axis]-by, b.high[axis]+by
	}
	return b
}

func (b box) within(outer box) box {
	for axis := range 2 {
		b.low[axis] = min(max(b.low[axis], outer.low[axis]), outer.high[axis])
		b.high[axis] = min(max(b.high[axis], outer.low[axis]), outer.high[axis])
	}
	return b
}

// crop is the smallest of an aspect that shows the box.
func (b box) crop(aspect float64) Crop {
	return Crop{models.Pixel{(b.low[0] + b.high[0]) / 2, (b.low[1] + b.high[1]) / 2}, max(b.high[0]-b.low[0], (b.high[1]-b.low[1])*aspect)}
}

package stream

import (
	"image"
	"math"

	"gocv.io/x/gocv"

	"tapeless/internal/broadcast"
	"tapeless/internal/sketch"
	"tapeless/models"
)

// Show fills a window of one picture with a crop of another, to half a pixel. scratch is kept between calls.
func Show(from gocv.Mat, crop Crop, to *gocv.Mat, window image.Rectangle, scratch *gocv.Mat) error {
	scale := float64(window.Dx()) / crop.Width
	corner := crop.corner(window.Size())
	part := image.Rect(int(math.Floor(corner[0])), int(math.Floor(corner[1])),
		int(math.Ceil(corner[0]+crop.Width))+1, int(math.Ceil(corner[1]+float64(window.Dy())/scale))+1,
	).Intersect(image.Rect(0, 0, from.Cols(), from.Rows()))
	landing := func(p image.Point) image.Point {
		return window.Min.Add(image.Pt(int(math.Round((float64(p.X)-corner[0])*scale)), int(math.Round((float64(p.Y)-corner[1])*scale))))
	}
	lands := image.Rectangle{Min: landing(part.Min), Max: landing(part.Max)}
	visible := lands.Intersect(window)
	bgr, err := to.DataPtrUint8()
	if err != nil {
		return err
	}
	canvas := sketch.On(bgr, to.Cols(), to.Rows(), to.Cols(), nil)
	if visible.Empty() || part.Empty() {
		canvas.Box(window, broadcast.Dark.RGB(), 1)
		return nil
	}
	for _, bare := range []image.Rectangle{
		{Min: window.Min, Max: image.Pt(window.Max.X, visible.Min.Y)}, {Min: image.Pt(window.Min.X, visible.Max.Y), Max: window.Max},
		{Min: window.Min, Max: image.Pt(visible.Min.X, window.Max.Y)}, {Min: image.Pt(visible.Max.X, window.Min.Y), Max: window.Max},
	} {
		canvas.Box(bare, broadcast.Dark.RGB(), 1)
	}
	region := from.Region(part)
	defer region.Close()
	sampling := gocv.InterpolationLinear
	if scale < 0.5 { // That would skip pixels, and glitter.
		sampling = gocv.InterpolationArea
	}
	if err := gocv.Resize(region, scratch, lands.Size(), 0, 0, sampling); err != nil {
		return err
	}
	kept, into := scratch.Region(visible.Sub(lands.Min)), to.Region(visible)
	defer kept.Close()
	defer into.Close()
	return kept.CopyTo(&into)
}

// Projection maps the table into a window that shows the crop. It is nil if project is.
func (c Crop) Projection(project sketch.Projection, window image.Rectangle) sketch.Projection {
	if project == nil {
		return nil
	}
	scale, corner := float64(window.Dx())/c.Width, c.corner(window.Size())
	return func(p models.Point, height models.Inches) models.Pixel {
		px := project(p, height)
		return models.Pixel{float64(window.Min.X) + (px[0]+0.5-corner[0])*scale - 0.5, float64(window.Min.Y) + (px[1]+0.5-corner[1])*scale - 0.5}
	}
}

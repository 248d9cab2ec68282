package sketch

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"tapeless/internal/game/view"
	"tapeless/models"
)

// stencil lays ink through a mask that lies within the canvas.
func (c *Canvas) stencil(mask *image.Alpha, ink color.RGBA, opacity float64) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for i, cover := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()] {
			if cover > 0 {
				c.blend(mask.Rect.Min.X+i, y, ink, opacity*float64(cover)/255)
			}
		}
	}
}

// polygon fills an outline on the canvas.
func (c *Canvas) polygon(outline []models.Pixel, ink color.RGBA, opacity float64) {
	box := boxOf(outline).Intersect(c.bounds())
	if box.Empty() {
		return
	}
	shape := vector.NewRasterizer(box.Dx(), box.Dy())
	for i, corner := range outline {
		x, y := float32(corner[0]+0.5)-float32(box.Min.X), float32(corner[1]+0.5)-float32(box.Min.Y)
		if i == 0 {
			shape.MoveTo(x, y)
		} else {
			shape.LineTo(x, y)
		}
	}
	shape.ClosePath()
	mask := image.NewAlpha(image.Rectangle{Max: box.Size()})
	shape.DrawOp = draw.Src
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = box
	c.stencil(mask, ink, opacity)
}

func boxOf(outline []models.Pixel) (box image.Rectangle) {
	for _, corner := range outline {
		box = box.Union(image.Rect(0, 0, 2, 2).Add(image.Pt(int(math.Floor(corner[0])), int(math.Floor(corner[1])))))
	}
	return box
}

// trace is an area's outline on the canvas, or nil if some of it is nowhere near.
func (c *Canvas) trace(area view.Area) (outline []models.Pixel) {
	for _, corner := range outlineOf(area) {
		at, shows := c.locate(corner, area.Z)
		if !shows {
			return nil
		}
		outline = append(outline, at)
	}
	return outline
}

// Box fills a rectangle.
func (c *Canvas) Box(box image.Rectangle, ink color.RGBA, opacity float64) {
	if box = box.Intersect(c.bounds()); box.Empty() {
		return
	}
	row := func(y int) []byte { return c.bgr[3*(y*c.width+box.Min.X):][:3*box.Dx()] }
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if opacity == 1 && y > box.Min.Y {
			copy(row(y), row(y-1))
			continue
		}
		for x := box.Min.X; x < box.Max.X; x++ {
			c.blend(x, y, ink, opacity)
		}
	}
}

// Pill fills a rectangle with round corners.
func (c *Canvas) Pill(box image.Rectangle, radius float64, ink color.RGBA, opacity float64) {
	const steps = 6
	var outline []models.Pixel
	left, top, right, bottom := float64(box.Min.X)+radius, float64(box.Min.Y)+radius, float64(box.Max.X)-radius, float64(box.Max.Y)-radius
	for quarter, centre := range []models.Pixel{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + float64(step)/steps))
			outline = append(outline, models.Pixel{centre[0] + radius*cos - 0.5, centre[1] + radius*sin - 0.5})
		}
	}
	c.polygon(outline, ink, opacity)
}

// Paste draws a picture as large as fits in a box, in its middle.
func (c *Canvas) Paste(picture image.Image, box image.Rectangle) {
	size := picture.Bounds().Size()
	scale := min(float64(box.Dx())/float64(size.X), float64(box.Dy())/float64(size.Y))
	size = image.Pt(int(float64(size.X)*scale), int(float64(size.Y)*scale))
	scaled := image.NewNRGBA(image.Rectangle{Max: size}.Add(box.Min.Add(box.Size().Sub(size).Div(2))))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
	visible := scaled.Rect.Intersect(c.bounds())
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			pixel := scaled.NRGBAAt(x, y)
			c.blend(x, y, color.RGBA{pixel.R, pixel.G, pixel.B, 255}, float64(pixel.A)/255)
		}
	}
}

package album

import (
	"math"

	"tapeless/models"
)

// Frame is a rectangle of the table, as a flattened picture shows it.
type Frame struct {
	// Corner is at the picture's top left, and AngleDeg is the direction on the table that runs left to right.
	Corner   models.Point  `json:"corner"`
	AngleDeg float64       `json:"angle_deg"`
	Width    models.Inches `json:"width_in"`
	Depth    models.Inches `json:"depth_in"`
}

// FrameRound is the smallest frame at an angle that shows some places, with a margin.
func FrameRound(places []models.Point, angleDeg float64, margin models.Inches) Frame {
	low, high := models.Point{X: models.Inches(math.Inf(1)), Y: models.Inches(math.Inf(1))}, models.Point{X: models.Inches(math.Inf(-1)), Y: models.Inches(math.Inf(-1))}
	for _, place := range places {
		p := place.Turn(-angleDeg)
		low, high = models.Point{X: min(low.X, p.X-margin), Y: min(low.Y, p.Y-margin)}, models.Point{X: max(high.X, p.X+margin), Y: max(high.Y, p.Y+margin)}
	}
	return Frame{Corner: low.Turn(angleDeg), AngleDeg: angleDeg, Width: high.X - low.X, Depth: high.Y - low.Y}
}

// SquaredTo is the direction nearest to a heading that runs along or across an edge's first side.
func SquaredTo(edge []models.Point, headingDeg float64) float64 {
	if len(edge) < 2 {
		return headingDeg
	}
	side := HeadingDeg(edge[0], edge[1])
	return side + 90*math.Round((headingDeg-side)/90)
}

// HeadingDeg is the direction from one place to another.
func HeadingDeg(from, to models.Point) float64 {
	return math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)) * 180 / math.Pi
}

// Size is that of a picture of the frame with some pixels an inch, or fewer if it would pass MaxPictureSide.
func (f Frame) Size(pxPerIn float64) (width, height int) {
	pxPerIn = min(pxPerIn, MaxPictureSide/float64(max(f.Width, f.Depth)))
	return max(2, int(float64(f.Width)*pxPerIn)), max(2, int(float64(f.Depth)*pxPerIn))
}

// Projection maps the table into a picture of the frame that is so many pixels wide. Heights make no difference.
func (f Frame) Projection(width int) func(models.Point, models.Inches) models.Pixel {
	scale := float64(width) / float64(f.Width)
	return func(p models.Point, _ models.Inches) models.Pixel {
		within := p.Sub(f.Corner).Turn(-f.AngleDeg)
		return models.Pixel{float64(within.X)*scale - 0.5, float64(within.Y)*scale - 0.5}
	}
}

// ToTable is the place at a pixel of such a picture.
func (f Frame) ToTable(px models.Pixel, width int) models.Point {
	scale := float64(f.Width) / float64(width)
	return f.Corner.Add(models.Point{X: models.Inches((px[0] + 0.5) * scale), Y: models.Inches((px[1] + 0.5) * scale)}.Turn(f.AngleDeg))
}

func (f Frame) isSound() bool {
	const largest = 1000
	return min(f.Width, f.Depth) >= 1 && max(f.Width, f.Depth, f.Corner.Length()) < largest
}

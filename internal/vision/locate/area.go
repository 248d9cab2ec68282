package locate

import (
	"math"

	"tapeless/calibrate"
	"tapeless/models"
)

// Area is an upright rectangle of the table.
type Area struct{ Low, High models.Point }

// Nowhere is the area that holds nothing, from which others are grown.
func Nowhere() Area {
	far := models.Point{X: models.Inches(math.Inf(1)), Y: models.Inches(math.Inf(1))}
	return Area{far, far.Scale(-1)}
}

// With returns a, grown to hold p. A place that is NaN changes nothing.
func (a Area) With(p models.Point) Area {
	if math.IsNaN(float64(p.X + p.Y)) {
		return a
	}
	return Area{models.Point{X: min(a.Low.X, p.X), Y: min(a.Low.Y, p.Y)}, models.Point{X: max(a.High.X, p.X), Y: max(a.High.Y, p.Y)}}
}

// Grown returns a with a margin all round.
func (a Area) Grown(margin models.Inches) Area {
	step := models.Point{X: margin, Y: margin}
	return Area{a.Low.Sub(step), a.High.Add(step)}
}

// Within returns the part of a that is in b.
func (a Area) Within(b Area) Area {
	return Area{models.Point{X: max(a.Low.X, b.Low.X), Y: max(a.Low.Y, b.Low.Y)}, models.Point{X: min(a.High.X, b.High.X), Y: min(a.High.Y, b.High.Y)}}
}

// Empty reports whether a holds nothing.
func (a Area) Empty() bool { return a.Low.X >= a.High.X || a.Low.Y >= a.High.Y }

// Holds reports whether p is in a.
func (a Area) Holds(p models.Point) bool {
	return p.X >= a.Low.X && p.X < a.High.X && p.Y >= a.Low.Y && p.Y < a.High.Y
}

// Size is a's width and depth.
func (a Area) Size() models.Point { return a.High.Sub(a.Low) }

const (
	leastPxPerIn = 6
	// longestField is more than any table, and bounds the work when a camera sees the whole room.
	longestField = 150
	// beyondEdge is how far past the table's edge models are still looked for, to see them go to a dead pile.
	beyondEdge = 6
)

// FieldOf is the part of the table plane that a camera sees finely enough to find a base in.
func FieldOf(camera calibrate.Camera) Area {
	const steps = 32
	width, height := camera.Size()
	seen := Nowhere()
	for i := range (steps + 1) * (steps + 1) {
		px := models.Pixel{float64(i%(steps+1)*(width-1)) / steps, float64(i/(steps+1)*(height-1)) / steps}
		p := camera.ToTable(px, 0)
		across, down := camera.ToTable(models.Pixel{px[0] + 1, px[1]}, 0), camera.ToTable(models.Pixel{px[0], px[1] + 1}, 0)
		if max(p.Distance(across), p.Distance(down)) < 1.0/leastPxPerIn {
			seen = seen.With(p)
		}
	}
	if edge := camera.Table(); edge != nil {
		table := Nowhere()
		for _, corner := range edge {
			table = table.With(corner)
		}
		seen = seen.Within(table.Grown(beyondEdge))
	}
	middle := seen.Low.Add(seen.High).Scale(0.5)
	return seen.Within(Nowhere().With(middle).Grown(longestField / 2))
}

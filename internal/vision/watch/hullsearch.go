package watch

import (
	"cmp"
	"math"
	"slices"

	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// searchHull tries a hull at every place and angle in an area, and then polishes the best few.
func (w *Watcher) searchHull(h *hull, area locate.Area) (best models.Footprint, likeness float64) {
	if area.Empty() {
		return best, 0
	}
	step := h.Base.Width.Inches() / 10
	for _, pose := range w.roughHullPoses(h, area, step) {
		score := w.hullMatch(h, pose)
		for reach := step; reach > 0.01; {
			from, swing := pose, float64(reach/h.Base.Radius())*180/math.Pi
			for _, try := range [][3]float64{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
				next := from
				next.Centre = from.Centre.Add(models.Point{X: models.Inches(try[0]) * reach, Y: models.Inches(try[1]) * reach})
				next.AngleDeg = math.Mod(from.AngleDeg+try[2]*swing+360, 360)
				if s := w.hullMatch(h, next); s > score {
					pose, score = next, s
				}
			}
			if pose.Centre == from.Centre && pose.AngleDeg == from.AngleDeg {
				reach /= 2
			}
		}
		taken := slices.ContainsFunc(w.hulls, func(other *hull) bool {
			return other != h && other.inView() && other.Corners().Contains(pose.Centre)
		})
		bareness, _ := w.bareness(pose.Centre, h.Base.Width.Inches())
		hasMoved := pose.Centre.Distance(h.drawn.Centre) > h.Base.Radius() // The empty table may show it where it was drawn.
		if score > likeness && !taken && (bareness < bareLikeness || !hasMoved) {
			best, likeness = pose, score
		}
	}
	return best, likeness
}

// roughHullPoses returns the few places and angles in an area at which a hull's colours fit best, to within a step.
func (w *Watcher) roughHullPoses(h *hull, area locate.Area, step models.Inches) []models.Footprint {
	const angles, kept, samples, mostSide = 30, 4, 96, 160
	size := area.Size()
	step = max(step, max(size.X, size.Y)/mostSide)
	margin := int(h.Base.Radius()/step) + 1
	cells := func(span models.Inches) int {
		return (int(span/step) + 2*margin + raster.Cell) / raster.Cell * raster.Cell
	}
	flat, corner, camera := raster.NewPatch(cells(size.X), cells(size.Y)), area.Grown(models.Inches(margin)*step).Low, w.Camera()
	place := func(x, y float64) models.Point {
		return corner.Add(models.Point{X: models.Inches(x) * step, Y: models.Inches(y) * step})
	}
	flat.Resample(w.picture, func(x, y float64) models.Pixel { return camera.ToPixel(place(x, y), h.deck()) })

	type scored struct {
		pose   models.Footprint
		misfit float32
	}
	var bests []scored
	count := min(samples, len(h.places))
	for turn := range angles {
		pose := h.Footprint
		pose.AngleDeg = math.Mod(h.AngleDeg+float64(turn)*360/angles, 360)
		offsets, colours := make([]int, 0, 3*count), make([]float32, 0, 3*count)
		for i, p := range h.places[:count] {
			p = p.Turn(pose.AngleDeg).Scale(1 / float64(step))
			for channel := range 3 {
				offsets = append(offsets, (channel*flat.H+int(math.Round(float64(p.Y))))*flat.W+int(math.Round(float64(p.X))))
				colours = append(colours, h.colours[channel*len(h.places)+i])
			}
		}
		x, y, misfit := flat.BestFit(offsets, colours, margin)
		pose.Centre = place(float64(x), float64(y))
		bests = append(bests, scored{pose, misfit})
	}
	slices.SortFunc(bests, func(a, b scored) int { return cmp.Compare(a.misfit, b.misfit) })
	poses := make([]models.Footprint, kept)
	for i := range poses {
		poses[i] = bests[i].pose
	}
	return poses
}

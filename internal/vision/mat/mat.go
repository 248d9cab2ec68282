// Package mat finds the playing mat in a picture: the smallest rectangle on the table whose sides are all edges.
package mat

import (
	"math"
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	shortestSide = 16 * pxPerIn
	// A side is an edge if this share of it shows one. Less will do where the mat is of a size that is on sale.
	plainSupport, faintSupport = 0.6, 0.35
	// A mat of no usual size must fill this share of the view, or it may be something printed on a larger one.
	leastShare = 0.3
	// sizeSlack is how far, in inches, a mat may be from its nominal size.
	sizeSlack = 0.8
)

// usualSizes are in inches, the shorter side first.
var usualSizes = [][2]float64{{22, 30}, {24, 24}, {24, 36}, {30, 44}, {36, 36}, {36, 48}, {36, 72}, {48, 48}, {44, 60}, {48, 72}, {44, 90}}

// Find returns the mat's four corners, or nil if it is not sure of them. A side that is out of the picture is put at
// the picture's edge.
func Find(camera calibrate.Camera, picture raster.Image) models.Polygon {
	if edge := camera.Table(); edge != nil || camera.Rough() {
		return edge
	}
	field := locate.FieldOf(camera)
	if field.Empty() {
		return nil
	}
	for _, degrees := range flatten(camera, picture, field, 0).likelyTurns() {
		view := flatten(camera, picture, field, degrees)
		if found, ok := view.smallestRectangle(camera.Quality().Markers); ok {
			return view.corners(found)
		}
	}
	return nil
}

// rectangle has a low and a high side on each axis.
type rectangle [2][2]*line

func (r rectangle) span(axis int) int { return r[axis][1].at - r[axis][0].at }

func (r rectangle) area() int { return r.span(0) * r.span(1) }

func (v *view) corners(r rectangle) models.Polygon {
	left, right, top, bottom := float64(r[0][0].at), float64(r[0][1].at), float64(r[1][0].at), float64(r[1][1].at)
	return models.Polygon{v.place(left, top), v.place(right, top), v.place(right, bottom), v.place(left, bottom)}
}

func (v *view) smallestRectangle(markers []models.Point) (rectangle, bool) {
	var pairs [2][][2]*line
	for axis := range pairs {
		lines := v.lines(axis, markers)
		for _, low := range lines {
			for _, high := range lines {
				if high.at-low.at >= shortestSide {
					pairs[axis] = append(pairs[axis], [2]*line{low, high})
				}
			}
		}
	}
	var edged []rectangle
	for _, across := range pairs[0] {
		for _, down := range pairs[1] {
			if r := (rectangle{across, down}); v.isEdged(r) && !slices.ContainsFunc(markers, func(p models.Point) bool { return !v.corners(r).Contains(p) }) {
				edged = append(edged, r)
			}
		}
	}
	slices.SortStableFunc(edged, func(a, b rectangle) int { return a.area() - b.area() })
	first := slices.IndexFunc(edged, func(r rectangle) bool { return !v.continuesPast(r) })
	if first < 0 {
		return rectangle{}, false
	}
	// A ruler or a printed border may run just inside a side. A size that is on sale tells the true one.
	best := edged[first]
	for _, r := range edged[first+1:] {
		if r.isNear(edged[first]) && r.offSize() <= sizeSlack && r.support()-r.offSize() > best.support()-best.offSize() {
			best = r
		}
	}
	return best, true
}

// support adds up that of the four sides.
func (r rectangle) support() (sum float64) {
	for side := range 4 {
		share, _ := r.sideSupport(side)
		sum += share
	}
	return sum
}

func (r rectangle) sideSupport(side int) (share float64, inView bool) {
	axis := side / 2
	return r[axis][side%2].support(r[1-axis][0].at, r[1-axis][1].at)
}

func (r rectangle) isNear(other rectangle) bool {
	const near = 5 * pxPerIn
	for side := range 4 {
		if step := r[side/2][side%2].at - other[side/2][side%2].at; max(step, -step) > near {
			return false
		}
	}
	return true
}

// offSize is how many inches it is from the nearest of the usual sizes.
func (r rectangle) offSize() float64 {
	short, long, off := float64(min(r.span(0), r.span(1)))/pxPerIn, float64(max(r.span(0), r.span(1)))/pxPerIn, math.Inf(1)
	for _, size := range usualSizes {
		off = min(off, math.Hypot(size[0]-short, size[1]-long))
	}
	return off
}

// isEdged reports whether each side is an edge or out of the picture, and at least two are edges.
func (v *view) isEdged(r rectangle) bool {
	usual := r.offSize() <= sizeSlack
	plain, faint := 0, 0
	for side := range 4 {
		switch support, inView := r.sideSupport(side); {
		case support >= plainSupport:
			plain++
		case support >= faintSupport && usual:
			faint++
		case inView:
			return false
		}
	}
	return plain >= 2 && faint <= 2 && (usual || float64(r.area()) >= leastShare*float64(v.seenArea))
}

// continuesPast reports whether the mat runs past one of the sides, which is then a road, a fold or a printed line.
// The sides next to it then run on past the corners, with more of the same between them.
func (v *view) continuesPast(r rectangle) bool {
	inside := v.cellsIn([2][2]int{{r[0][0].at, r[0][1].at}, {r[1][0].at, r[1][1].at}})
	for side := range 4 {
		axis, outwards := side/2, side%2*2-1
		at, neighbours := r[axis][side%2].at, r[1-axis]
		beyond := func(from, to int) [2]int {
			return [2]int{min(at+outwards*from*pxPerIn, at+outwards*to*pxPerIn), max(at+outwards*from*pxPerIn, at+outwards*to*pxPerIn)}
		}
		stop := slices.ContainsFunc(neighbours[:], func(l *line) bool {
			support, inView := l.support(beyond(0, 3)[0], beyond(0, 3)[1])
			return inView && support < faintSupport
		})
		alike := func(from, to int) float64 {
			var band [2][2]int
			band[axis], band[1-axis] = beyond(from, to), [2]int{neighbours[0].at, neighbours[1].at}
			return shareAlike(v.cellsIn(band), inside)
		}
		const most = 0.5
		if near, far := alike(0, 3), alike(4, 10); !stop && max(near, far) > most || min(near, far) > 1.7*most {
			return true
		}
	}
	return false
}

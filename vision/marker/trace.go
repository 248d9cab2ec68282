package marker

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"tapeless/calibrate"
	"tapeless/models"
)

// fewestPixelsPerCell is the size below which blur runs one edge into the next.
const fewestPixelsPerCell = 4

// boundary is the side shared by a black cell and a white one, in inches from the marker's centre.
type boundary struct {
	centre models.Point
	// toWhite crosses it, and is one cell long.
	toWhite models.Point
	// outer is set where the white is the paper's margin, which may be narrower than a cell.
	outer bool
}

func (p pattern) boundaries(side models.Inches) []boundary {
	cell := side / models.Inches(p.cells)
	var all []boundary
	for row := range p.cells {
		for column := range p.cells {
			centre := models.Point{X: (models.Inches(column)+0.5)*cell - side/2, Y: (models.Inches(row)+0.5)*cell - side/2}
			for _, step := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				if !p.white(column, row) && p.white(column+step[0], row+step[1]) {
					toWhite := models.Point{X: models.Inches(step[0]) * cell, Y: models.Inches(step[1]) * cell}
					all = append(all, boundary{centre: centre.Add(toWhite.Scale(0.5)), toWhite: toWhite, outer: p.outside(column+step[0], row+step[1])})
				}
			}
		}
	}
	return all
}

// trace measures every boundary of a marker to a fraction of a pixel, starting from rough corners.
// It fails when most of the pattern is not there, as when ArUco has seen a marker in rubble.
func trace(picture shading, cells pattern, corners [4]models.Pixel, side models.Inches) (calibrate.Marker, bool) {
	if sideOf(corners) < float64(fewestPixelsPerCell*cells.cells) {
		return calibrate.Marker{}, false
	}
	half := side / 2
	square := [4]models.Point{{X: -half, Y: -half}, {X: half, Y: -half}, {X: half, Y: half}, {X: -half, Y: half}}
	marker := calibrate.Marker{Side: side}
	for i, at := range square {
		marker.Edges = append(marker.Edges,
			calibrate.Edge{At: at, Pixel: corners[i], Normal: [2]float64{1, 0}},
			calibrate.Edge{At: at, Pixel: corners[i], Normal: [2]float64{0, 1}})
	}
	sheet, ok := fitSheet(marker.Edges)
	boundaries := cells.boundaries(side)
	// The second pass looks exactly across each boundary, and at its middle.
	for pass := 0; pass < 2 && ok; pass++ {
		marker.Edges = nil
		for _, b := range boundaries {
			if edge, found := picture.measure(sheet, b); found {
				marker.Edges = append(marker.Edges, edge)
			}
		}
		if 10*len(marker.Edges) < 7*len(boundaries) {
			return calibrate.Marker{}, false
		}
		sheet, ok = fitSheet(marker.Edges)
	}
	for i, at := range square {
		marker.Corners[i] = sheet.pixel(at)
	}
	return marker, ok && sheet.explains(marker.Edges, sideOf(corners)/float64(cells.cells))
}

// sheetView is a homography from a marker's own inches to pixels, with its last entry 1.
type sheetView [8]float64

func (h sheetView) pixel(p models.Point) models.Pixel {
	x, y := float64(p.X), float64(p.Y)
	depth := h[6]*x + h[7]*y + 1
	return models.Pixel{(h[0]*x + h[1]*y + h[2]) / depth, (h[3]*x + h[4]*y + h[5]) / depth}
}

// fitSheet finds the view that puts each edge's point on its measured line, which is linear in the entries.
func fitSheet(edges []calibrate.Edge) (view sheetView, ok bool) {
	rows, wanted := mat.NewDense(len(edges), len(view), nil), mat.NewVecDense(len(edges), nil)
	for i, edge := range edges {
		x, y, nx, ny := float64(edge.At.X), float64(edge.At.Y), edge.Normal[0], edge.Normal[1]
		offset := nx*edge.Pixel[0] + ny*edge.Pixel[1]
		rows.SetRow(i, []float64{nx * x, nx * y, nx, ny * x, ny * y, ny, -offset * x, -offset * y})
		wanted.SetVec(i, offset)
	}
	err := mat.NewVecDense(len(view), view[:]).SolveVec(rows, wanted)
	return view, err == nil
}

// explains reports whether most edges lie as a printed pattern's would: all equally far from the view's lines.
func (h sheetView) explains(edges []calibrate.Edge, cellPx float64) bool {
	misses, mean := make([]float64, len(edges)), 0.0
	for i, edge := range edges {
		px := h.pixel(edge.At)
		misses[i] = (px[0]-edge.Pixel[0])*edge.Normal[0] + (px[1]-edge.Pixel[1])*edge.Normal[1]
		mean += misses[i] / float64(len(edges))
	}
	near := 0
	for _, miss := range misses {
		// The allowance is for the bow that a fisheye or a curl gives a sheet.
		if math.Abs(miss-mean) < 0.15+cellPx/11 {
			near++
		}
	}
	return 4*near >= 3*len(edges)
}

package calibrate

import (
	"math"

	"tapeless/models"
)

// Marker is one sighting of a printed square lying on the table.
type Marker struct {
	// Side is the length of the black square's side.
	Side models.Inches
	// Corners are the black square's, clockwise from the one at −Side/2, −Side/2 in the marker's own frame.
	Corners [4]models.Pixel
	// Edges are the measurements; the corners only say where to begin.
	Edges []Edge
}

// Edge is a measured point on a boundary between a black and a white cell. It tells where the boundary is
// along Normal, and nothing about the other direction.
type Edge struct {
	// At is the point on the sheet, from the marker's centre.
	At    models.Point
	Pixel models.Pixel
	// Normal is a unit step in the picture across the boundary, from black to white.
	Normal [2]float64
}

// A marker's own unknowns.
const (
	sheetX = iota
	sheetY
	sheetTurn
	// sheetBleed is how many pixels white spreads into black, through blur, gamma and glare. Without it
	// the black square would seem smaller than it is.
	sheetBleed
	// Three strains allow for a sheet that is creased, raised or of another size.
	sheetSwell
	sheetStretch
	sheetShear
	// flatUnknowns are all that a flat sheet has. A curled one has curlUnknowns more.
	flatUnknowns
)

func (m *Marker) corners() pairs {
	h := m.Side / 2
	return pairs{places: []models.Point{{X: -h, Y: -h}, {X: h, Y: -h}, {X: h, Y: h}, {X: -h, Y: h}}, pixels: m.Corners[:]}
}

// outline is m with its corners for its only measurements.
func (m *Marker) outline() Marker {
	outline := Marker{Side: m.Side, Corners: m.Corners}
	for i, place := range m.corners().places {
		for _, normal := range [][2]float64{{1, 0}, {0, 1}} {
			outline.Edges = append(outline.Edges, Edge{At: place, Pixel: m.Corners[i], Normal: normal})
		}
	}
	return outline
}

// pixelsPerInch is the marker's mean scale in the picture.
func (m *Marker) pixelsPerInch() float64 {
	perimeter := 0.0
	for i, a := range m.Corners {
		b := m.Corners[(i+1)%4]
		perimeter += math.Hypot(b[0]-a[0], b[1]-a[1])
	}
	return perimeter / 4 / float64(m.Side)
}

// placed guesses the marker's own unknowns for a view.
func (m *Marker) placed(v *view) []float64 {
	var seen []models.Point
	for _, px := range m.Corners {
		seen = append(seen, v.locate(px))
	}
	shift, turn, _ := similarity(m.corners().places, seen)
	own := make([]float64, flatUnknowns)
	own[sheetX], own[sheetY], own[sheetTurn] = float64(shift.X), float64(shift.Y), turn
	return own
}

// misses appends, for each edge, how many pixels the view puts it from where it was measured.
func (m *Marker) misses(out []float64, v *view, own []float64) []float64 {
	sin, cos := math.Sincos(own[sheetTurn])
	wide, tall := 1+own[sheetSwell]+own[sheetStretch], 1+own[sheetSwell]-own[sheetStretch]
	paper := curlOf(own)
	for i := range m.Edges {
		edge := &m.Edges[i]
		x := wide*float64(edge.At.X) + own[sheetShear]*float64(edge.At.Y)
		y := tall*float64(edge.At.Y) + own[sheetShear]*float64(edge.At.X)
		place := point(own[sheetX]+cos*x-sin*y, own[sheetY]+sin*x+cos*y)
		if paper.shape != nil {
			place = behind(v.eye, place, paper.heightAt(edge.At.Scale(2/float64(m.Side))))
		}
		px, _ := v.project(place)
		out = append(out, (px[0]-edge.Pixel[0])*edge.Normal[0]+(px[1]-edge.Pixel[1])*edge.Normal[1]-own[sheetBleed])
	}
	return out
}

// block is the marker's part in a fit, given the noise in an edge, and the usual strain and curl in a sheet.
func (m *Marker) block(noise, warp, curlSpread float64) block {
	const usualBleed = 1.0
	return block{own: sheetUnknowns(curlSpread), residuals: func(out []float64, v *view, own []float64) []float64 {
		out = m.misses(out, v, own)
		for i, miss := range out {
			out[i] = soften(miss / noise)
		}
		// Strain has a long tail (Student's t), so one sheet left on a hill goes its own way.
		const freedom = 4
		weight := 1 / warp
		if squared := math.Pow(strainOf(own)/warp, 2); squared > 1e-12 {
			weight *= math.Sqrt(freedom * math.Log1p(squared/freedom) / squared)
		}
		for _, bend := range own[flatUnknowns:] {
			out = append(out, bend/curlSpread)
		}
		return append(out, own[sheetBleed]/usualBleed, weight*own[sheetSwell], weight*own[sheetStretch], weight*own[sheetShear])
	}}
}

func strainOf(own []float64) float64 {
	strains := own[sheetSwell : sheetShear+1]
	return math.Sqrt(strains[0]*strains[0] + strains[1]*strains[1] + strains[2]*strains[2])
}

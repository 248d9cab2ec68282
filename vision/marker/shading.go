package marker

import (
	"math"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

// shading is a grey picture that can be read between its pixels.
type shading struct {
	shades        []byte
	width, height int
}

// shadingOf borrows the pixels of a whole, one-channel Mat. Any other reads as NaN everywhere.
func shadingOf(grey gocv.Mat) shading {
	shades, err := grey.DataPtrUint8()
	if err != nil || len(shades) != grey.Cols()*grey.Rows() {
		return shading{}
	}
	return shading{shades: shades, width: grey.Cols(), height: grey.Rows()}
}

// at is NaN outside the picture.
func (s shading) at(x, y float64) float64 {
	if !(x >= 0 && y >= 0 && x < float64(s.width-1) && y < float64(s.height-1)) {
		return math.NaN()
	}
	column, row := int(x), int(y)
	right, down := x-float64(column), y-float64(row)
	top := s.shades[row*s.width+column:]
	bottom := top[s.width:]
	return (1-down)*((1-right)*float64(top[0])+right*float64(top[1])) + down*((1-right)*float64(bottom[0])+right*float64(bottom[1]))
}

// measure finds where a boundary really is, given a view that puts it within a third of a cell.
func (s shading) measure(sheet sheetView, b boundary) (calibrate.Edge, bool) {
	const halfCell, thinMargin = 0.5, 0.25
	if edge, found := s.measureWithin(halfCell, sheet, b); found || !b.outer {
		return edge, found
	}
	return s.measureWithin(thinMargin, sheet, b)
}

// measureWithin looks reach cells to either side of a boundary.
func (s shading) measureWithin(reach float64, sheet sheetView, b boundary) (calibrate.Edge, bool) {
	// The ends are left out, where blur rounds the cell's corners.
	const lengthUsed = 0.66
	along := models.Point{X: -b.toWhite.Y, Y: b.toWhite.X}.Scale(lengthUsed / 2)
	centre, from, to := sheet.pixel(b.centre), sheet.pixel(b.centre.Sub(along)), sheet.pixel(b.centre.Add(along))
	length := distance(from, to)
	normal := [2]float64{(to[1] - from[1]) / length, (from[0] - to[0]) / length}
	white := sheet.pixel(b.centre.Add(b.toWhite.Scale(reach)))
	depth := (white[0]-centre[0])*normal[0] + (white[1]-centre[1])*normal[1]
	if !(depth > 1 && depth < 1e4 && length < 1e4) {
		return calibrate.Edge{}, false
	}

	// The profile across the boundary, averaged along it. A large cell is sampled more thinly.
	spacing := max(0.5, depth/32)
	steps, lines := int(depth/spacing), min(48, int(length)+2)
	profile := make([]float64, 2*steps+1)
	for line := range lines {
		t := float64(line)/float64(lines-1) - 0.5
		x, y := centre[0]+t*(to[0]-from[0]), centre[1]+t*(to[1]-from[1])
		for i := range profile {
			across := float64(i-steps) * spacing
			profile[i] += s.at(x+across*normal[0], y+across*normal[1]) / float64(lines)
		}
	}
	step, ok := locateStep(profile, max(3, float64(steps)/8))
	offset := (step - float64(steps)) * spacing
	return calibrate.Edge{At: b.centre, Pixel: models.Pixel{centre[0] + offset*normal[0], centre[1] + offset*normal[1]}, Normal: normal}, ok
}

// locateStep finds the middle of a rise from black to white: the centre of its slope under a Gaussian
// window, which is moved until it is centred there. Sharpening's halos are even about that point, and cancel.
func locateStep(profile []float64, window float64) (at float64, ok bool) {
	const leastContrast = 12
	last := len(profile) - 1
	contrast := profile[last] - profile[0]
	if !(contrast > leastContrast) {
		return 0, false
	}
	at = float64(last) / 2
	// The first window is wide, to catch a rise that is far from where it was expected.
	width := max(window, float64(last)/4)
	for range 20 {
		var rise, moment float64
		for i := range last {
			off := float64(i) + 0.5 - at
			if math.Abs(off) < 4*width {
				slope := (profile[i+1] - profile[i]) * math.Exp(-off*off/(2*width*width))
				rise, moment = rise+slope, moment+slope*off
			}
		}
		if !(rise > contrast/5) {
			return 0, false
		}
		at += moment / rise
		if width == window && math.Abs(moment/rise) < 0.002 {
			break
		}
		width = max(window, width/2)
	}
	return at, math.Abs(at-float64(last)/2) < float64(last)/3
}

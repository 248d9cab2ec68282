package calibrate

import "tapeless/models"

// A curled sheet's height is a quadratic in the place on it: two slopes, two bends and a twist.
const curlUnknowns = 5

// usualCurl is the spread of each, in inches at the black square's side.
const usualCurl = 0.06

func sheetUnknowns(curl float64) int {
	if curl == 0 {
		return flatUnknowns
	}
	return flatUnknowns + curlUnknowns
}

// curl is how a sheet rises from the table. Places on it are in half sides of the black square.
type curl struct {
	// shape is nil for a flat sheet.
	shape  []float64
	lowest models.Inches
}

// curlOf reads a sheet's own unknowns, and lets its lowest point rest on the table.
func curlOf(own []float64) curl {
	if len(own) == flatUnknowns {
		return curl{}
	}
	c := curl{shape: own[flatUnknowns:]}
	var lowest models.Inches
	// The paper reaches a third of the way again beyond the square.
	const steps, paper = 4, 4.0 / 3
	for row := -steps; row <= steps; row++ {
		for column := -steps; column <= steps; column++ {
			lowest = min(lowest, c.heightAt(point(float64(column), float64(row)).Scale(paper/steps)))
		}
	}
	c.lowest = lowest
	return c
}

func (c curl) heightAt(p models.Point) models.Inches {
	if c.shape == nil {
		return 0
	}
	x, y := float64(p.X), float64(p.Y)
	return models.Inches(c.shape[0]*x+c.shape[1]*y+c.shape[2]*x*x+c.shape[3]*y*y+c.shape[4]*x*y) - c.lowest
}

// meanHeight is that of the black square's corners and centre.
func (c curl) meanHeight() models.Inches {
	return (c.heightAt(point(-1, -1)) + c.heightAt(point(1, -1)) + c.heightAt(point(1, 1)) + c.heightAt(point(-1, 1)) + 2*c.heightAt(point(0, 0))) / 6
}

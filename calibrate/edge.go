package calibrate

import (
	"errors"
	"fmt"
	"math"

	"tapeless/models"
)

func checkEdge(edge []models.Point) error {
	const mostCorners = 64
	if len(edge) < 3 || len(edge) > mostCorners {
		return fmt.Errorf("the table's edge needs 3 to %d corners, not %d", mostCorners, len(edge))
	}
	var twiceArea models.Inches
	for i, p := range edge {
		next := edge[(i+1)%len(edge)]
		twiceArea += p.X*next.Y - next.X*p.Y
		if !(p.Length() < 1e4) {
			return errors.New("a corner of the table's edge is not on the table; mark it again")
		}
	}
	if math.Abs(float64(twiceArea)) < 2 || crossesItself(edge) {
		return errors.New("the table's edge crosses itself or encloses nothing; mark its corners in order, going round the table")
	}
	return nil
}

func crossesItself(edge []models.Point) bool {
	for i, a := range edge {
		b := edge[(i+1)%len(edge)]
		for j, c := range edge[:i] {
			d := edge[j+1]
			if bend(a, b, c)*bend(a, b, d) < 0 && bend(c, d, a)*bend(c, d, b) < 0 {
				return true
			}
		}
	}
	return false
}

// bend is positive when a, b, c turn clockwise as seen in a picture.
func bend(a, b, c models.Point) float64 {
	return float64((b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X))
}

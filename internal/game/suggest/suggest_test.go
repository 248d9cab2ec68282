package suggest

import (
	"fmt"
	"slices"
	"testing"

	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

var red, blue, grey = sight.Paint{170, 50, 45}, sight.Paint{50, 70, 160}, sight.Paint{120, 120, 120}

// row stands n bases side by side, 1.6 in between centres.
func row(n int, x, y models.Inches, size models.Millimetres, paint sight.Paint) []Base {
	var bases []Base
	for i := range n {
		centre := models.Point{X: x + 1.6*models.Inches(i), Y: y}
		bases = append(bases, Base{Footprint: models.Footprint{Centre: centre, Base: models.Round(size)}, Paint: paint})
	}
	return bases
}

func TestGroups(t *testing.T) {
	squad := row(3, 0, 0, 25, red)
	for name, c := range map[string]struct {
		others []Base
		want   string
	}{
		"apart on the table":         {row(3, 0, 6, 25, red), "[[0 1 2] [3 4 5]]"},
		"touching, in another paint": {row(3, 0, 1, 25, blue), "[[0 1 2] [3 4 5]]"},
		"touching, on other bases":   {row(3, 0, 1.5, 40, red), "[[0 1 2] [3 4 5]]"},
		"a leader on a larger base":  {row(1, 0, 2, 32, red), "[[0 1 2 3]]"},
		"spread to the limit":        {slices.Concat(row(1, 0, 3, 25, red), row(1, 3, 3, 25, red), row(1, 0, 6, 25, red), row(1, 3, 6, 25, red)), "[[0 1 2 3 4 5 6]]"},
		"touching, in a darker red":  {row(3, 0, 1.7, 25, sight.Paint{140, 45, 42}), "[[0 1 2] [3 4 5]]"},
		"a monster":                  {row(1, 0, 3, 80, red), "[[0 1 2] [3]]"},
	} {
		if got := fmt.Sprint(Groups(slices.Concat(squad, c.others), 3)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheLeaderIsClearlyLargestOrInTheMiddle(t *testing.T) {
	for size, want := range map[models.Millimetres]int{27: 2, 32: 0} {
		bases := row(5, 0, 0, 25, red)
		bases[0].Base = models.Round(size)
		if got := Leader(bases); got != want {
			t.Errorf("with a first base of %v the leader is %d, want %d", size, got, want)
		}
	}
}

func TestSides(t *testing.T) {
	band := func(x, y models.Inches, paint sight.Paint, side int) Band {
		return Band{models.Point{X: x, Y: y}, paint, 5, side}
	}
	const none = match.None
	for name, c := range map[string]struct {
		bands []Band
		want  []int
	}{
		"painted armies, mingled": {[]Band{band(0, 0, blue, none), band(3, 0, red, none), band(50, 0, blue, none), band(53, 0, red, none)}, []int{1, 0, 1, 0}},
		"grey armies, deployed":   {[]Band{band(0, 0, grey, none), band(12, 0, grey, none), band(0, 36, grey, none), band(12, 36, grey, none)}, []int{0, 0, 1, 1}},
		"one army so far":         {[]Band{band(0, 0, red, 0), band(8, 0, red, none)}, []int{0, 0}},
		"sides already taken":     {[]Band{band(0, 0, red, 1), band(9, 30, blue, 0), band(9, 25, red, none)}, []int{1, 0, 1}},
	} {
		if got := Sides(c.bands); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

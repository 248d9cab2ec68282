package mat

import (
	"cmp"
	"math"
	"slices"

	"tapeless/models"
)

const (
	// A line is judged an inch at a time, by the difference between strips this wide on its two sides.
	stripPx = 2
	// Each inch is taken together with its neighbours, in which the mat's own pattern averages away and an edge does not.
	inchesAveraged = 3
	mostLines      = 14
	// sheetReach is how far a marker's sheet reaches from its centre, but for the corners.
	sheetReach models.Inches = 5.5
)

// line runs across the whole view, at some place on one axis.
type line struct {
	at int
	// edges say how plainly each inch of it is an edge, from 0 to 1. They are NaN off the picture.
	edges []float64
	// nearSheet marks the inches that pass a marker's sheet, whose own edges are no evidence.
	nearSheet []bool
}

// support is the share of a stretch that is an edge, and whether enough of it is in the picture to tell.
func (l *line) support(from, to int) (share float64, inView bool) {
	sum, seen, bare := 0.0, 0, 0
	first, last := (from+pxPerIn-1)/pxPerIn, to/pxPerIn
	for inch := max(first, 0); inch < min(last, len(l.edges)); inch++ {
		if math.IsNaN(l.edges[inch]) {
			continue
		}
		if seen++; !l.nearSheet[inch] {
			sum, bare = sum+l.edges[inch], bare+1
		}
	}
	if 4*seen <= last-first {
		return 0, false
	}
	return sum / float64(max(bare, 1)), true
}

// lines are the likeliest edges across an axis, with the two ends of the view.
func (v *view) lines(axis int, markers []models.Point) []*line {
	steps, usual := v.steps(axis)
	all := make([]*line, len(steps))
	totals := make([]float64, len(steps))
	for at := range steps {
		all[at] = &line{at: at, edges: slices.Clone(steps[at]), nearSheet: make([]bool, len(steps[at]))}
		for inch, step := range steps[at] {
			var xy [2]float64
			xy[axis], xy[1-axis] = float64(at), (float64(inch)+0.5)*pxPerIn
			place := v.place(xy[0], xy[1])
			all[at].nearSheet[inch] = slices.ContainsFunc(markers, func(p models.Point) bool { return p.Distance(place) < sheetReach })
			// A side may lie a little askew.
			for _, beside := range []int{max(at-1, 0), min(at+1, len(steps)-1)} {
				if steps[beside][inch] > step {
					step = steps[beside][inch]
				}
			}
			if all[at].edges[inch] = min(max(step/usual-2, 0), 1); !math.IsNaN(step) && !all[at].nearSheet[inch] {
				totals[at] += all[at].edges[inch] * steps[at][inch] / step
			}
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(all), func(a, b *line) int { return cmp.Compare(totals[b.at], totals[a.at]) })
	lines := []*line{all[0], all[len(all)-1]}
	for _, l := range ranked {
		apart := !slices.ContainsFunc(lines, func(other *line) bool { return max(l.at-other.at, other.at-l.at) <= 2*stripPx })
		if apart && len(lines) < mostLines && totals[l.at] > faintSupport*shortestSide/pxPerIn {
			lines = append(lines, l)
		}
	}
	return lines
}

// steps are how much the table changes across each inch of each line, and how much it usually does.
func (v *view) steps(axis int) (steps [][]float64, usual float64) {
	var all []float64
	inches := v.size[1-axis] / pxPerIn
	for at := range v.size[axis] {
		changes, seen := make([]texel, inches), make([]bool, inches)
		for inch := range inches {
			strip := func(from int) (texel, bool) {
				var box [2][2]int
				box[axis], box[1-axis] = [2]int{from, from + stripPx}, [2]int{inch * pxPerIn, (inch + 1) * pxPerIn}
				return v.mean(box)
			}
			before, seenBefore := strip(at - stripPx)
			after, seenAfter := strip(at + 1)
			seen[inch] = seenBefore && seenAfter
			for k := range after {
				changes[inch][k] = after[k] - before[k]
			}
		}
		row := slices.Repeat([]float64{math.NaN()}, inches)
		for inch := 1; inch < inches-1; inch++ {
			if seen[inch-1] && seen[inch] && seen[inch+1] {
				var sum texel
				for k := range sum {
					sum[k] = (changes[inch-1][k] + changes[inch][k] + changes[inch+1][k]) / inchesAveraged
				}
				// An edge must show in this inch too, or each would seem to run on past its corner.
				row[inch] = min(sum.distance(texel{}), 1.5*changes[inch].distance(texel{}))
				all = append(all, row[inch])
			}
		}
		steps = append(steps, row)
	}
	slices.Sort(all)
	const noise = 0.02
	if len(all) == 0 {
		return steps, noise
	}
	return steps, max(all[len(all)/2], noise)
}

package match

import (
	"cmp"
	"math"

	"tapeless/models"
)

// Motion is a turn about the origin and then a shift.
type Motion struct {
	TurnDeg float64
	Shift   models.Point
}

// Apply returns where the motion takes p.
func (m Motion) Apply(p models.Point) models.Point { return p.Turn(m.TurnDeg).Add(m.Shift) }

// Fit is a formation laid over some points.
type Fit struct {
	Motion Motion
	// Partners holds the point that each place of the formation landed on, or None.
	Partners []int
	// Landed counts the places that have one.
	Landed int
	spares int
	travel models.Inches
}

// Some of a formation may be hidden or gone, so several of its pairs are tried as the handle to carry it by.
const handles = 16

// Rigid finds the motion that lands the most of a formation within reach of the points.
// Of equally good ones, as a block of identical models has, it takes that which lands the most spares,
// places that move with the formation and may or may not have a point; and then that which travels least.
func Rigid(formation, spares, points []models.Point, reach models.Inches) Fit {
	near := newGrid(points, reach)
	best := near.try(Motion{}, formation, spares)
	stride := max(1, len(formation)/handles)
	for i := 0; i < len(formation) && best.Landed < len(formation); i += stride {
		a, b := formation[i], handleEnd(formation, i)
		length := a.Distance(b)
		for _, p := range points {
			for _, q := range points {
				if p == q || math.Abs(float64(p.Distance(q)-length)) > float64(reach)/2 {
					continue
				}
				if fit := near.try(carrying(a, b, p, q), formation, spares); fit.beats(best) {
					best = fit
				}
			}
		}
	}
	return best
}

func (f Fit) beats(other Fit) bool {
	return cmp.Or(cmp.Compare(f.Landed, other.Landed), cmp.Compare(f.spares, other.spares), cmp.Compare(other.travel, f.travel)) > 0
}

// handleEnd picks a place far enough from the i-th to fix an angle, and a different one for each i.
func handleEnd(formation []models.Point, i int) models.Point {
	end := formation[i]
	for k := range 3 {
		other := formation[(i+1+k*len(formation)/3)%len(formation)]
		if other.Distance(formation[i]) > end.Distance(formation[i]) {
			end = other
		}
	}
	return end
}

// carrying returns the motion that lays the line from a to b on that from p to q.
func carrying(a, b, p, q models.Point) Motion {
	turn := heading(q.Sub(p)) - heading(b.Sub(a))
	return Motion{TurnDeg: turn, Shift: p.Add(q).Sub(a.Add(b).Turn(turn)).Scale(0.5)}
}

func heading(step models.Point) float64 {
	return math.Atan2(float64(step.Y), float64(step.X)) * 180 / math.Pi
}

// grid finds the point within reach of a place. Each cell lists the points that could be.
type grid struct {
	points []models.Point
	reach  models.Inches
	cells  map[[2]int32][]int
}

func newGrid(points []models.Point, reach models.Inches) grid {
	g := grid{points: points, reach: reach, cells: map[[2]int32][]int{}}
	for i, p := range points {
		cell := g.cellOf(p)
		for k := range int32(9) {
			neighbour := [2]int32{cell[0] + k%3 - 1, cell[1] + k/3 - 1}
			g.cells[neighbour] = append(g.cells[neighbour], i)
		}
	}
	return g
}

func (g grid) cellOf(p models.Point) [2]int32 {
	return [2]int32{int32(math.Floor(float64(p.X / g.reach))), int32(math.Floor(float64(p.Y / g.reach)))}
}

func (g grid) try(motion Motion, formation, spares []models.Point) Fit {
	fit := Fit{Motion: motion, Partners: make([]int, len(formation))}
	taken := make([]bool, len(g.points))
	for i, from := range formation {
		to := motion.Apply(from)
		fit.travel += from.Distance(to) * from.Distance(to)
		if fit.Partners[i] = g.take(to, taken); fit.Partners[i] != None {
			fit.Landed++
		}
	}
	for _, from := range spares {
		if g.take(motion.Apply(from), taken) != None {
			fit.spares++
		}
	}
	return fit
}

func (g grid) take(at models.Point, taken []bool) int {
	for _, j := range g.cells[g.cellOf(at)] {
		if !taken[j] && g.points[j].Distance(at) <= g.reach {
			taken[j] = true
			return j
		}
	}
	return None
}

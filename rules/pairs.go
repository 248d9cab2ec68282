package rules

import (
	"cmp"
	"math"
	"slices"

	"tapeless/models"
)

// disc is a circle that holds a base wherever its error lets it be.
type disc struct {
	model  int
	row    float64
	centre models.Point
	radius models.Inches
}

// appendDiscs numbers the new discs on from those already there.
func appendDiscs(discs []disc, all []models.Model) []disc {
	discs = slices.Grow(discs, len(all))
	for i := range all {
		discs = append(discs, disc{model: len(discs), centre: all[i].Centre, radius: all[i].Base.Radius() + all[i].Error})
	}
	return discs
}

// eachNearPair visits, once, every pair of models whose gap could be reach or less, and few others.
// It sorts the table into rows as tall as the furthest such pair, so a model meets only those
// beside it in its own row and the next, and the cost grows in step with the number of models.
func eachNearPair(discs []disc, reach models.Inches, visit func(i, j int)) {
	reach += 2 * tolerance
	window := reach
	for i := range discs {
		window = max(window, reach+2*discs[i].radius)
	}
	for i := range discs {
		discs[i].row = math.Floor(float64(discs[i].centre.Y / window))
	}
	slices.SortFunc(discs, func(a, b disc) int {
		if a.row != b.row {
			return cmp.Compare(a.row, b.row)
		}
		return cmp.Compare(a.centre.X, b.centre.X)
	})
	scan := func(a disc, from int, row float64) {
		for _, b := range discs[from:] {
			if b.row != row || b.centre.X > a.centre.X+window {
				return
			}
			if a.centre.Distance(b.centre) <= reach+a.radius+b.radius {
				visit(min(a.model, b.model), max(a.model, b.model))
			}
		}
	}
	below := 0
	for i, a := range discs {
		scan(a, i+1, a.row)
		for below < len(discs) && (discs[below].row <= a.row ||
			discs[below].row == a.row+1 && discs[below].centre.X < a.centre.X-window) {
			below++
		}
		scan(a, below, a.row+1)
	}
}

// groups is a union-find over a unit's models.
type groups []int

func newGroups(size int) groups {
	g := make(groups, size)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) root(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

func (g groups) together(i, j int) bool { return g.root(i) == g.root(j) }

// join reports whether the two were apart before.
func (g groups) join(i, j int) bool {
	i, j = g.root(i), g.root(j)
	g[i] = j
	return i != j
}

// ranked is a model with its distance from some other.
type ranked struct {
	model int
	gap   Distance
}

// shortlist keeps the few entries with the least keys, in order.
type shortlist struct {
	size    int
	entries []ranked
	keys    []models.Inches
}

func (s *shortlist) offer(entry ranked, key models.Inches) {
	if s.keys == nil {
		s.entries, s.keys = make([]ranked, 0, s.size+1), make([]models.Inches, 0, s.size+1)
	}
	at := len(s.keys)
	for at > 0 && key < s.keys[at-1] {
		at--
	}
	if at < s.size {
		kept := min(s.size, len(s.keys)+1)
		s.entries = slices.Insert(s.entries, at, entry)[:kept]
		s.keys = slices.Insert(s.keys, at, key)[:kept]
	}
}

// nearestTo ranks the eligible models by how far they could be from a base, and returns the first few.
func nearestTo(base models.Footprint, all []models.Model, count int, eligible func(j int) bool) []ranked {
	nearest := shortlist{size: count}
	for j := range all {
		if eligible == nil || eligible(j) {
			gap := Measure(base, all[j].Footprint)
			nearest.offer(ranked{j, gap}, gap.Length+gap.Error)
		}
	}
	return nearest.entries
}

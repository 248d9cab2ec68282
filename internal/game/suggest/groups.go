package suggest

import (
	"cmp"
	"math"
	"slices"

	"tapeless/internal/sight"
	"tapeless/models"
)

const (
	// No squadmate stands further than this from its nearest, even with a hidden model between them.
	widestGap models.Inches = 3.2
	// sizeNoise is how far the camera's sizes scatter within a unit, as a logarithm.
	sizeNoise = 0.06
	// chanceUnlikeness is the χ², in size and three colours, that one unit's halves seldom pass.
	chanceUnlikeness = 14
)

// group is some neighbouring bases.
type group struct {
	members []int
	paint   sight.Paint
	logSize float64
	// gaps are those that it was joined across, and alike is the evidence from its parts' paint and size that they are one unit.
	gaps  []models.Inches
	alike float64
	// units is the likeliest way to split it, and odds the log of how likely that is.
	units [][]int
	odds  float64
}

// link is a pair of neighbouring bases, and how late their groups should be joined.
type link struct {
	a, b int
	gap  models.Inches
	cost float64
}

// Groups splits the bases into likely units, as lists of indexes. legalGap is the widest that the rules allow in a unit.
// Groups are joined, the nearest and most alike first. Each is then one unit, or its two parts' units, whichever is likelier.
func Groups(bases []Base, legalGap models.Inches) [][]int {
	links := neighbours(bases)
	noise := paintNoise(bases, links)
	groupOf := make([]*group, len(bases))
	for i := range bases {
		groupOf[i] = newGroup(bases, []int{i})
		groupOf[i].odds = groupOf[i].asOneUnit(legalGap)
	}
	for i, l := range links {
		links[i].cost = joinCost(groupOf[l.a], groupOf[l.b], l.gap, noise)
	}
	for len(links) > 0 {
		next := slices.MinFunc(links, func(a, b link) int { return cmp.Compare(a.cost, b.cost) })
		a, b := groupOf[next.a], groupOf[next.b]
		joined := newGroup(bases, slices.Sorted(slices.Values(slices.Concat(a.members, b.members))))
		joined.gaps, joined.alike = slices.Concat(a.gaps, b.gaps, []models.Inches{next.gap}), a.alike+b.alike+alikeOdds(a, b, noise)
		joined.odds = joined.asOneUnit(legalGap)
		if apart := a.odds + b.odds + gapBetweenUnits(next.gap); apart > joined.odds {
			joined.units, joined.odds = slices.Concat(a.units, b.units), apart
		}
		for _, member := range joined.members {
			groupOf[member] = joined
		}
		links = slices.DeleteFunc(links, func(l link) bool { return groupOf[l.a] == groupOf[l.b] })
		for i, l := range links {
			if a, b := groupOf[l.a], groupOf[l.b]; a == joined || b == joined {
				links[i].cost = joinCost(a, b, l.gap, noise)
			}
		}
	}
	var units [][]int
	for i, g := range groupOf {
		if g.members[0] == i {
			units = append(units, g.units...)
		}
	}
	slices.SortFunc(units, slices.Compare)
	return units
}

// neighbours treats every base as round, which is near enough for a guess.
func neighbours(bases []Base) []link {
	// Bases lie flat, so each has only so many real neighbours.
	const mostEach = 40
	var links []link
	for a := range bases {
		first := len(links)
		for b := 0; b < a && len(links)-first < mostEach; b++ {
			gap := bases[a].Centre.Distance(bases[b].Centre) - (bases[a].Base.Length+bases[b].Base.Length).Inches()/2
			if gap <= widestGap {
				links = append(links, link{a: a, b: b, gap: max(0, gap)})
			}
		}
	}
	return links
}

// paintNoise is how much paint scatters within a unit on this table. A model's nearest neighbour is usually a squadmate.
func paintNoise(bases []Base, links []link) float64 {
	// Two samples in three dimensions lie a median of 2.2 deviations apart.
	const medianApart, least = 2.2, 3
	nearest := map[int]link{}
	for _, l := range links {
		for _, end := range []int{l.a, l.b} {
			if known, ok := nearest[end]; !ok || l.gap < known.gap {
				nearest[end] = l
			}
		}
	}
	differences := []float64{0}
	for _, l := range nearest {
		differences = append(differences, bases[l.a].Paint.Distance(bases[l.b].Paint))
	}
	slices.Sort(differences)
	return min(max(least, differences[len(differences)/2]/medianApart), sight.Alike/2)
}

func newGroup(bases []Base, members []int) *group {
	g := &group{members: members, units: [][]int{members}}
	paints := make([]sight.Paint, len(members))
	for i, member := range members {
		paints[i] = bases[member].Paint
		g.logSize += math.Log(float64(bases[member].Base.Length)) / float64(len(members))
	}
	g.paint = sight.MeanPaint(paints)
	return g
}

// unlikeness is roughly χ².
func unlikeness(a, b *group, noise float64) float64 {
	// Light changes across a large unit, so beyond a few models more of them make its mean no surer.
	const mostWeight = 2
	inA, inB := float64(len(a.members)), float64(len(b.members))
	paint, size := a.paint.Distance(b.paint)/noise, (a.logSize-b.logSize)/sizeNoise
	return min(mostWeight, inA*inB/(inA+inB)) * (paint*paint + size*size)
}

// joinCost is the gap, and up to a few inches more for groups that are plainly of different kinds.
func joinCost(a, b *group, gap models.Inches, noise float64) float64 {
	most := 3.0
	if mayLead(a, b) || mayLead(b, a) {
		most = 0.7
	}
	return float64(gap) + min(0.05*max(0, unlikeness(a, b, noise)-chanceUnlikeness), most)
}

// mayLead reports whether a group is one base that could lead the other: a leader often differs in both size and paint.
func mayLead(leader, troops *group) bool {
	const monster = 2
	return len(leader.members) == 1 && math.Abs(leader.logSize-troops.logSize) < math.Log(monster)-sizeNoise
}

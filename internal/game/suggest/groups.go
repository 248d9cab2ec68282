package suggest

import (
	"cmp"
	"math"
	"slices"

	"tapeless/internal/sight"
	"tapeless/models"
)

const (
	// No squadmate stands further than this from its nearest.
	widestGap models.Inches = 3
	// The cost of joining two groups is roughly χ² in four measures, which one unit's halves seldom take past this.
	mostCost = 25
	// sizeNoise is how far the camera's sizes scatter within a unit, as a logarithm.
	sizeNoise = 0.07
)

// group is some bases that seem to be of one unit.
type group struct {
	members []int
	paint   sight.Paint
	logSize float64
	// spacing is the widest gap that it was joined across.
	spacing models.Inches
}

// link is a pair of neighbouring bases, and what it would cost to join their groups.
type link struct {
	a, b int
	gap  models.Inches
	cost float64
}

// Groups splits the bases into likely units, as lists of indexes. Neighbouring groups are joined, the most alike first,
// until the rest differ in paint, size or spacing by more than chance would explain.
func Groups(bases []Base, _ models.Inches) [][]int {
	links := neighbours(bases)
	noise := paintNoise(bases, links)
	groupOf := make([]*group, len(bases))
	for i := range bases {
		groupOf[i] = newGroup(bases, []int{i}, 0)
	}
	for i := range links {
		links[i].cost = joinCost(groupOf[links[i].a], groupOf[links[i].b], links[i].gap, noise)
	}
	for len(links) > 0 {
		best := slices.MinFunc(links, func(a, b link) int { return cmp.Compare(a.cost, b.cost) })
		if best.cost > mostCost {
			break
		}
		joined := join(bases, groupOf, best)
		links = slices.DeleteFunc(links, func(l link) bool { return groupOf[l.a] == groupOf[l.b] })
		for i, l := range links {
			if a, b := groupOf[l.a], groupOf[l.b]; a == joined || b == joined {
				links[i].cost = joinCost(a, b, l.gap, noise)
			}
		}
	}
	takeInStrays(bases, groupOf, links)
	var groups [][]int
	for i, g := range groupOf {
		if g.members[0] == i {
			groups = append(groups, g.members)
		}
	}
	return groups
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

func newGroup(bases []Base, members []int, spacing models.Inches) *group {
	g := &group{members: members, spacing: spacing}
	paints := make([]sight.Paint, len(members))
	for i, member := range members {
		paints[i] = bases[member].Paint
		g.logSize += math.Log(float64(bases[member].Base.Length)) / float64(len(members))
	}
	g.paint = sight.MeanPaint(paints)
	return g
}

func join(bases []Base, groupOf []*group, across link) *group {
	a, b := groupOf[across.a], groupOf[across.b]
	members := slices.Concat(a.members, b.members)
	slices.Sort(members)
	joined := newGroup(bases, members, max(a.spacing, b.spacing, across.gap))
	for _, member := range members {
		groupOf[member] = joined
	}
	return joined
}

func joinCost(a, b *group, gap models.Inches, noise float64) float64 {
	// Light changes across a large unit, so beyond a few models more of them make its mean no surer.
	const mostWeight = 3
	inA, inB := float64(len(a.members)), float64(len(b.members))
	weight := min(mostWeight, inA*inB/(inA+inB))
	paint, size := a.paint.Distance(b.paint)/noise, (a.logSize-b.logSize)/sizeNoise
	// A gap tells against a join by as much as it is wider than the groups' own.
	wider := float64(max(0, gap-0.7*max(a.spacing, b.spacing)))
	return weight*(paint*paint+size*size) + 3*min(inA, inB, 2)*wider*wider
}

// takeInStrays gives a lone base to the group beside it: a leader often differs from its troops in both size and paint.
func takeInStrays(bases []Base, groupOf []*group, links []link) {
	const monster = 2
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.gap, b.gap) })
	for _, l := range links {
		stray, host := groupOf[l.a], groupOf[l.b]
		if len(stray.members) > 1 {
			stray, host = host, stray
		}
		larger := stray.logSize - host.logSize
		// A token may lie near a unit, but seldom in its ranks.
		inRanks := l.gap <= host.spacing+0.5 || larger > 2*sizeNoise || stray.paint.Distance(host.paint) <= sight.Alike
		if len(stray.members) == 1 && len(host.members) > 1 && inRanks && math.Abs(larger) < math.Log(monster)-sizeNoise {
			join(bases, groupOf, l)
		}
	}
}

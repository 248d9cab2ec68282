package rules

import (
	"cmp"
	"slices"

	"tapeless/models"
)

// tie is two members that are linked, or may be.
type tie struct {
	a, b   int
	gap    Distance
	linked truth
}

// compliance is how one model meets each part of coherency.
type compliance struct{ neighbours, group, spread, leaderRange truth }

func (s compliance) overall() truth {
	return s.neighbours.and(s.group).and(s.spread).and(s.leaderRange)
}

// coherency is a squad with its spacing worked out.
type coherency struct {
	*squad
	needed  int
	ties    []tie
	byModel []compliance
	// The groups that sure links make, and that possible links make. The anchor is in the main one.
	// They are worked out only where the rules ask for one group.
	sure, possible groups
	anchor         int
	bridges        map[[2]int]bridge
	// answerable, if set, softens the call on a model that the rule may not apply to.
	answerable func(i int) truth
}

// scratch is memory that a table's squads use in turn, so a coherency is good only until the next is worked out.
type scratch struct {
	ties, skeleton []tie
	discs          []disc
}

func (s *squad) coherency() *coherency {
	c := &coherency{squad: s, needed: s.set.neighboursFor(len(s.members)), byModel: make([]compliance, len(s.members))}
	for i := range c.byModel {
		c.byModel[i] = compliance{always, always, always, always}
	}
	if len(s.members) < 2 {
		return c
	}
	if c.needed > 0 || s.set.Connected {
		c.findTies()
		c.countNeighbours()
	}
	if s.set.Connected {
		c.findMainGroup()
	}
	if s.set.Spread > 0 {
		c.checkSpread()
	}
	if s.set.LeaderRange > 0 && s.leader != noLeader {
		for i := range s.members {
			if i != s.leader {
				c.byModel[i].leaderRange = s.within(i, s.leader, s.gap(i, s.leader), s.set.LeaderRange)
			}
		}
	}
	return c
}

func (c *coherency) overall() truth {
	all := always
	for _, compliance := range c.byModel {
		all = all.and(compliance.overall())
	}
	return all
}

func (s *squad) linkFor(i, j int) models.Inches {
	return s.set.linkBetween(&s.members[i].Footprint, &s.members[j].Footprint)
}

func (s *squad) tie(i, j int) tie {
	gap := s.gap(i, j)
	height := s.set.allowsHeight(&s.members[i].Footprint, &s.members[j].Footprint)
	return tie{i, j, gap, s.within(i, j, gap, s.linkFor(i, j)).and(height)}
}

func (c *coherency) findTies() {
	c.ties, c.scratch.discs = c.scratch.ties[:0], appendDiscs(c.scratch.discs[:0], c.members)
	eachNearPair(c.scratch.discs, max(c.set.Link, c.set.ElevationLink), func(i, j int) {
		if tie := c.tie(i, j); tie.linked.now != fails {
			c.ties = append(c.ties, tie)
		}
	})
	c.scratch.ties = c.ties
}

func (s *squad) countUnseen() int {
	count := 0
	for i := range s.members {
		if s.members[i].Unseen {
			count++
		}
	}
	return count
}

func (c *coherency) countNeighbours() {
	tallies := make([]tally, len(c.members))
	unseenTies := make([]int, len(c.members))
	for _, tie := range c.ties {
		for _, end := range [...]int{tie.a, tie.b} {
			tallies[end].add(tie.linked, 1)
			if tie.gap.Unseen {
				unseenTies[end]++
			}
		}
	}
	unseen := c.countUnseen()
	for i := range c.members {
		// A squadmate that is out of sight could be standing beside this model by now.
		couldBeNear := unseen
		if c.members[i].Unseen {
			couldBeNear = len(c.members) - 1
		}
		tallies[i].add(onlyIfMoved, couldBeNear-unseenTies[i])
		c.byModel[i].neighbours = tallies[i].atLeast(c.needed)
	}
}

func (c *coherency) groupsBy(joins func(tie) bool) groups {
	joined := newGroups(len(c.members))
	for _, tie := range c.ties {
		if joins(tie) {
			joined.join(tie.a, tie.b)
		}
	}
	return joined
}

// findMainGroup blames a split on the models outside the largest group.
// That group is chosen on the gaps as measured, so that more doubt never moves the blame.
func (c *coherency) findMainGroup() {
	c.sure = c.groupsBy(func(t tie) bool { return t.linked.now == holds })
	c.possible = c.groupsBy(func(tie) bool { return true })
	measured := c.groupsBy(func(t tie) bool { return t.linked.now == holds || t.gap.Length <= c.linkFor(t.a, t.b)+tolerance })
	main := c.inLargest(measured, func(int) bool { return true })
	c.anchor = c.inLargest(c.sure, func(i int) bool { return measured.together(i, main) })

	sureSeen, possibleSeen := c.sure, c.possible
	anyUnseen := c.countUnseen() > 0
	if anyUnseen {
		sureSeen = c.groupsBy(func(t tie) bool { return t.linked.worst == holds })
		possibleSeen = c.groupsBy(func(t tie) bool { return t.linked.worst != fails })
		if c.members[c.anchor].Unseen {
			c.anchor = c.inLargest(sureSeen, func(i int) bool { return c.sure.together(i, c.anchor) })
		}
	}
	for i := range c.members {
		now := grade(c.sure.together(i, c.anchor), c.possible.together(i, c.anchor))
		c.byModel[i].group = truth{grade(sureSeen.together(i, c.anchor), possibleSeen.together(i, c.anchor)), now, now}
		if anyUnseen {
			c.byModel[i].group.best = holds
		}
	}
}

// inLargest returns an eligible model of the largest group. Among equals it takes the leader,
// then the least ID, so that the order of the models does not matter.
func (c *coherency) inLargest(joined groups, eligible func(int) bool) int {
	sizes := make([]int, len(c.members))
	for i := range c.members {
		sizes[joined.root(i)]++
	}
	best := -1
	for i := range c.members {
		if !eligible(i) {
			continue
		}
		if best < 0 {
			best = i
		}
		larger := sizes[joined.root(i)] - sizes[joined.root(best)]
		if larger > 0 || larger == 0 && best != c.leader && (i == c.leader || c.members[i].ID < c.members[best].ID) {
			best = i
		}
	}
	return best
}

func (c *coherency) checkSpread() {
	for i := range c.members {
		for j := range i {
			near := c.within(i, j, c.gap(i, j), c.set.Spread)
			c.byModel[i].spread = c.byModel[i].spread.and(near)
			c.byModel[j].spread = c.byModel[j].spread.and(near)
		}
	}
}

// skeleton returns the ties worth drawing: the shortest that hold each group together,
// and enough more to show each model the neighbours that it needs.
func (c *coherency) skeleton() []tie {
	slices.SortFunc(c.ties, func(a, b tie) int {
		if a.linked.now != b.linked.now {
			return cmp.Compare(b.linked.now, a.linked.now)
		}
		return cmp.Compare(a.gap.Length, b.gap.Length)
	})
	joined := newGroups(len(c.members))
	shown := make([]int, len(c.members))
	kept := c.scratch.skeleton[:0]
	for _, tie := range c.ties {
		// A doubtful link that no rule needs would only be noise.
		binds := joined.join(tie.a, tie.b) && (tie.linked.now == holds || c.set.Connected)
		if binds || min(shown[tie.a], shown[tie.b]) < c.needed {
			kept = append(kept, tie)
			shown[tie.a]++
			shown[tie.b]++
		}
	}
	c.scratch.skeleton = kept
	return kept
}

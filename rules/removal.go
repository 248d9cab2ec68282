package rules

import "slices"

// removalBudget caps the search, counted in links and clashes looked at. Only a huge unit
// scattered under a spread rule reaches it, and the answer then still mends the unit.
const removalBudget = 2_000_000

// removal searches for the largest part of a unit that is not out of coherency.
type removal struct {
	set *Set
	// links holds each model's possible neighbours, and clashes the models that it is too far from.
	links, clashes [][]int
	leader         int
	// needed and largest describe the sizes of unit that are being tried.
	needed, largest int
	best            []int
	budget          int
}

// fewestRemovals gives the player the doubt: a close link holds.
func (c *coherency) fewestRemovals() []string {
	size := len(c.members)
	r := removal{set: &c.set, links: make([][]int, size), clashes: make([][]int, size), leader: c.leader, budget: removalBudget}
	for _, tie := range c.ties {
		r.links[tie.a], r.links[tie.b] = append(r.links[tie.a], tie.b), append(r.links[tie.b], tie.a)
	}
	var candidates []int
	for i, compliance := range c.byModel {
		if compliance.leaderRange.now != fails {
			candidates = append(candidates, i)
		}
		for j := 0; j < size && compliance.spread.now == fails; j++ {
			if j != i && c.gap(i, j).within(c.set.Spread).now == fails {
				r.clashes[i] = append(r.clashes[i], j)
			}
		}
	}
	r.best = []int{max(0, c.leader)}
	// A smaller unit may need fewer neighbours, so each need is tried with the largest size that has it.
	for r.largest = size; r.largest > len(r.best); r.largest-- {
		if r.needed = c.set.neighboursFor(r.largest); r.largest == size || r.needed != c.set.neighboursFor(r.largest+1) {
			r.search(candidates)
		}
	}
	var ids []string
	for i, kept := range r.mask(r.best) {
		if !kept {
			ids = append(ids, c.members[i].ID)
		}
	}
	return ids
}

func (r *removal) mask(part []int) []bool {
	kept := make([]bool, len(r.links))
	r.budget -= len(kept)
	for _, i := range part {
		kept[i] = true
	}
	return kept
}

func (r *removal) countKept(others []int, kept []bool) int {
	r.budget -= len(others)
	count := 0
	for _, j := range others {
		if kept[j] {
			count++
		}
	}
	return count
}

// search tries each group in turn. Where models clash, the worst either goes, or stays at the cost of all its clashes.
func (r *removal) search(candidates []int) {
	for _, part := range r.viableParts(candidates) {
		kept := r.mask(part)
		if !r.improves(min(len(part), r.largest), part) || r.budget < 0 {
			continue
		}
		worst, most := -1, 0
		for _, i := range part {
			if count := r.countKept(r.clashes[i], kept); count > most {
				worst, most = i, count
			}
		}
		if worst < 0 {
			r.offer(part)
			continue
		}
		r.search(without(part, worst))
		r.search(without(part, r.clashes[worst]...))
	}
}

// improves prefers, among parts of one size, the one that keeps the leader.
func (r *removal) improves(size int, part []int) bool {
	return size > len(r.best) || size == len(r.best) && slices.Contains(part, r.leader) && !slices.Contains(r.best, r.leader)
}

func without(part []int, sorted ...int) []int {
	return slices.DeleteFunc(slices.Clone(part), func(i int) bool {
		_, found := slices.BinarySearch(sorted, i)
		return found
	})
}

// viableParts drops the models with too few neighbours until none is left, and splits the rest into
// groups if the rules ask for one. A group is listed outwards from one model, so it can be cut short anywhere.
func (r *removal) viableParts(candidates []int) [][]int {
	kept := r.mask(candidates)
	for pending := slices.Clone(candidates); len(pending) > 0; pending = pending[1:] {
		if i := pending[0]; kept[i] && r.countKept(r.links[i], kept) < r.needed {
			kept[i] = false
			pending = append(pending, r.links[i]...)
		}
	}
	if slices.Contains(candidates, r.leader) {
		candidates = append([]int{r.leader}, candidates...)
	}
	var parts [][]int
	for _, seed := range candidates {
		if !kept[seed] {
			continue
		}
		kept[seed] = false
		part := []int{seed}
		for next := 0; next < len(part); next++ {
			for _, j := range r.links[part[next]] {
				if kept[j] {
					kept[j] = false
					part = append(part, j)
				}
			}
		}
		parts = append(parts, part)
	}
	if !r.set.Connected {
		return [][]int{slices.Concat(parts...)}
	}
	return parts
}

// offer takes a part with no clashes, cut down to the size that its need for neighbours belongs to.
func (r *removal) offer(part []int) {
	if len(part) <= r.largest {
		r.best = part
		return
	}
	for _, shorter := range r.viableParts(part[:r.largest]) {
		if r.improves(len(shorter), shorter) {
			r.best = shorter
		}
	}
	// Cutting the end off is enough for one group with single links. Otherwise any model might have to go.
	for _, i := range part {
		if len(r.best) < r.largest && r.budget >= 0 {
			r.search(without(part, i))
		}
	}
}

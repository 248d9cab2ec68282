package track

import (
	"math"
	"slices"
	"time"

	"tapeless/models"
)

const (
	// Arrivals wait for the hand to leave, so that a handful is matched as a whole, but no longer than handWait.
	// One that looks like a model which is still covered waits up to coverWait to learn whether that one has moved.
	// One that looks like nobody waits strangerWait, since the spot that it left may not have settled yet.
	handWait, coverWait, strangerWait = 1500 * time.Millisecond, 3 * time.Second, 600 * time.Millisecond

	// Costs are roughly negative log likelihoods. An arrival is a stranger if every match costs more than strangerCost.
	strangerCost = 10.0
	// A faint arrival, a casualty and a covered model each need a better likeness to make a match.
	faintCost, goneCost, coveredCost = 3.0, 7.0, 4.0
	// What a hand sets down is nearly always what it has just picked up.
	carriedReward = 4.0
	// mixupMargin is how much more the next best matching must cost for the best to be trusted.
	mixupMargin = 3.0
)

// identify says who each newly arrived base is: a model that went missing, or a stranger.
func (t *Tracker) identify() {
	arrivals, missing := t.unmatched()
	if len(arrivals) == 0 {
		return
	}
	// A faint arrival is often nothing, and must not cut short the wait of a plain one.
	first := max(0, slices.IndexFunc(arrivals, func(m *model) bool { return m.reading.Odds >= 0 }))
	waited := t.now - arrivals[first].since
	count := func(s state) int { // of those that went missing in this visit of the hand
		return len(slices.DeleteFunc(slices.Clone(missing), func(m *model) bool { return m.state != s || m.visits < t.visits }))
	}
	if t.busy && waited < handWait && (count(covered) > 0 || count(lifted) > len(arrivals)) {
		return
	}
	costs := matchCosts(arrivals, missing)
	chosen := assign(costs, strangerCost)
	if len(arrivals) > 1 {
		addFormationCosts(costs, arrivals, missing, chosen)
		chosen = assign(costs, strangerCost)
	}
	for _, j := range chosen {
		if j >= 0 && missing[j].state == covered && waited < coverWait {
			return
		}
	}
	for i, arrival := range arrivals {
		switch j := chosen[i]; {
		case j >= 0:
			arrival.inherit(missing[j])
			t.remove(missing[j])
		case t.now-arrival.since < strangerWait:
		case arrival.reading.Odds >= 0:
			t.christen(arrival)
		default:
			t.remove(arrival)
		}
	}
	t.mixups = mixups(costs, chosen, missing)
	t.resize(slices.DeleteFunc(arrivals, func(m *model) bool { return m.id == 0 }))
}

func (t *Tracker) unmatched() (arrivals, missing []*model) {
	for _, m := range t.models {
		if m.id == 0 && m.state == standing {
			arrivals = append(arrivals, m)
		} else if m.id != 0 && m.state != standing {
			missing = append(missing, m)
		}
	}
	return arrivals, missing
}

// inherit makes an arrival the model that it was before. Its size is judged from both sightings.
func (m *model) inherit(before *model) {
	m.id = before.id
	now, then := math.Pow(float64(m.reading.DiameterMiss), -2), math.Pow(float64(before.reading.DiameterMiss), -2)
	m.reading.Diameter += (before.reading.Diameter - m.reading.Diameter) * models.Inches(then/(now+then))
	m.reading.DiameterMiss = min(m.reading.DiameterMiss, before.reading.DiameterMiss)
}

func matchCosts(arrivals, missing []*model) [][]float64 {
	costs := make([][]float64, len(arrivals))
	for i, arrival := range arrivals {
		costs[i] = make([]float64, len(missing))
		for j, candidate := range missing {
			costs[i][j] = matchCost(arrival, candidate)
		}
	}
	return costs
}

func matchCost(arrival, candidate *model) float64 {
	a, b := arrival.reading, candidate.reading
	if math.Abs(math.Log(float64(a.Diameter/b.Diameter))) > 0.25 || (a.Odds < 0 && candidate.state != lifted) {
		return math.Inf(1)
	}
	sizes := float64((a.Diameter - b.Diameter) / (1.5*(a.DiameterMiss+b.DiameterMiss) + 0.015))
	cost := 2*math.Log1p(sizes*sizes/2) + arrival.looks.unlikeness(candidate.looks)
	// A nudge is likelier than a move, and a move than a leap across the table.
	distance := float64(a.Centre.Distance(b.Centre))
	cost += min(distance/12, 2) - 3*math.Exp(-distance/0.4)
	if a.Odds < 0 {
		cost += faintCost - a.Odds/2
	}
	switch candidate.state {
	case lifted:
		if a.Odds >= 0 && arrival.visits <= candidate.visits+1 {
			cost -= carriedReward
		}
	case gone:
		cost += goneCost
	case covered:
		cost += coveredCost
	}
	return cost
}

// addFormationCosts favours a handful that keeps its shape, as models on a tray do, or ranks pushed forward together.
func addFormationCosts(costs [][]float64, arrivals, missing []*model, chosen []int) {
	const reward, slack = 2.5, 0.6
	var shift models.Point
	matched := 0.0
	for i, j := range chosen {
		if j >= 0 {
			shift, matched = shift.Add(arrivals[i].reading.Centre.Sub(missing[j].reading.Centre)), matched+1
		}
	}
	if matched < 2 {
		return
	}
	for i, arrival := range arrivals {
		for j, candidate := range missing {
			astray := candidate.reading.Centre.Add(shift.Scale(1 / matched)).Distance(arrival.reading.Centre)
			costs[i][j] -= reward * math.Exp(-float64(astray)/slack)
		}
	}
}

// mixups groups the models that could nearly as well have been matched the other way round.
func mixups(costs [][]float64, chosen []int, missing []*model) (groups [][]int) {
	for i, j := range chosen {
		if j < 0 {
			continue
		}
		group := []int{missing[j].id}
		for other, candidate := range missing {
			extra := costs[i][other] - costs[i][j]
			if k := slices.Index(chosen, other); k >= 0 {
				extra += costs[k][j] - costs[k][other]
			} else if candidate.state != lifted {
				continue
			}
			if other != j && extra < mixupMargin {
				group = append(group, candidate.id)
			}
		}
		if len(group) > 1 {
			groups = merge(groups, group)
		}
	}
	return groups
}

// merge adds a group, joined with every other that shares a member.
func merge(groups [][]int, group []int) (merged [][]int) {
	for _, other := range groups {
		if slices.ContainsFunc(other, func(id int) bool { return slices.Contains(group, id) }) {
			group = append(group, other...)
		} else {
			merged = append(merged, other)
		}
	}
	slices.Sort(group)
	return append(merged, slices.Compact(group))
}

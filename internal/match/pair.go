// Package match pairs the items of two lists, by cost or as a rigid formation.
package match

import (
	"cmp"
	"math"
	"slices"
)

// None is the partner of an item that has none.
const None = -1

// Never is the cost of a pair that must not be made.
const Never = math.MaxFloat64

// Cost is how badly item i of one list fits item j of the other.
type Cost func(i, j int) float64

// Nearest pairs n items with m others, one to one, the cheapest pair first. It returns each item's partner.
// An item whose true partner is missing cannot push its neighbours along, as it can in Cheapest.
func Nearest(n, m int, cost Cost) []int {
	type pair struct {
		i, j int
		cost float64
	}
	var pairs []pair
	for i := range n {
		for j := range m {
			if c := cost(i, j); c < Never {
				pairs = append(pairs, pair{i, j, c})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })
	partners := slices.Repeat([]int{None}, n)
	taken := make([]bool, m)
	for _, p := range pairs {
		if partners[p.i] == None && !taken[p.j] {
			partners[p.i], taken[p.j] = p.j, true
		}
	}
	return partners
}

// Cheapest makes as many pairs as it can, at the least total cost. It returns each item's partner.
func Cheapest(n, m int, cost Cost) []int {
	// Spare columns and forbidden pairs cost more than any real pair, and are dropped afterwards.
	const unpaired = 1e9
	costs := make([][]float64, n)
	for i := range costs {
		costs[i] = slices.Repeat([]float64{unpaired}, max(n, m))
		for j := range m {
			if c := cost(i, j); c < unpaired {
				costs[i][j] = c
			}
		}
	}
	partners := slices.Repeat([]int{None}, n)
	for j, i := range hungarian(costs, max(n, m)) {
		if i != None && costs[i][j] < unpaired {
			partners[i] = j
		}
	}
	return partners
}

// MostGain makes the pairs that gain most in all, and none that gains nothing. It returns each item's partner.
func MostGain(n, m int, gain func(i, j int) float64) []int {
	// Items that gain from no partner are left out, since there are often many.
	var rows []int
	var costs [][]float64
	for i := range n {
		row := make([]float64, m)
		for j := range row {
			row[j] = -max(0, gain(i, j))
		}
		if slices.ContainsFunc(row, func(cost float64) bool { return cost < 0 }) {
			rows, costs = append(rows, i), append(costs, row)
		}
	}
	for i := range costs {
		costs[i] = append(costs[i], make([]float64, max(0, len(rows)-m))...)
	}
	partners := slices.Repeat([]int{None}, n)
	for j, i := range hungarian(costs, max(len(rows), m)) {
		if i != None && costs[i][j] < 0 {
			partners[rows[i]] = j
		}
	}
	return partners
}

// hungarian gives each row a column by shortest augmenting paths, and returns each column's row.
func hungarian(costs [][]float64, columns int) []int {
	start := columns // an extra column from which each path sets out
	owner := slices.Repeat([]int{None}, columns+1)
	rowPrice, columnPrice := make([]float64, len(costs)), make([]float64, columns+1)
	cameFrom := make([]int, columns)
	for row := range costs {
		owner[start] = row
		slack := slices.Repeat([]float64{math.Inf(1)}, columns)
		reached := make([]bool, columns+1)
		at := start
		for owner[at] != None {
			reached[at] = true
			i, next := owner[at], None
			for j := range columns {
				if reached[j] {
					continue
				}
				if reduced := costs[i][j] - rowPrice[i] - columnPrice[j]; reduced < slack[j] {
					slack[j], cameFrom[j] = reduced, at
				}
				if next == None || slack[j] < slack[next] {
					next = j
				}
			}
			step := slack[next]
			for j, isReached := range reached {
				if isReached {
					rowPrice[owner[j]] += step
					columnPrice[j] -= step
				} else {
					slack[j] -= step
				}
			}
			at = next
		}
		for ; at != start; at = cameFrom[at] {
			owner[at] = owner[cameFrom[at]]
		}
	}
	return owner[:columns]
}

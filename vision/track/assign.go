package track

import (
	"math"
	"slices"
)

// assign gives each row a column of its own, or −1 at a cost of alone, so that the total is least (the Hungarian method).
func assign(costs [][]float64, alone float64) []int {
	rows := len(costs)
	if rows == 0 {
		return nil
	}
	offered := len(costs[0])
	// Each row gets a spare column for staying alone, and one more column is where a search starts.
	start := offered + rows
	cost := func(row, column int) float64 {
		if column < offered {
			return min(costs[row][column], 2*math.Abs(alone)+1)
		}
		return alone
	}
	rowPrice, columnPrice, owner := make([]float64, rows), make([]float64, start+1), slices.Repeat([]int{-1}, start+1)
	for row := range rows {
		slack, via, visited := slices.Repeat([]float64{math.Inf(1)}, start), make([]int, start), make([]bool, start+1)
		column := start
		for owner[start] = row; owner[column] >= 0; {
			visited[column] = true
			from, next := owner[column], -1
			for c := range start {
				if visited[c] {
					continue
				}
				if reduced := cost(from, c) - rowPrice[from] - columnPrice[c]; reduced < slack[c] {
					slack[c], via[c] = reduced, column
				}
				if next < 0 || slack[c] < slack[next] {
					next = c
				}
			}
			step := slack[next]
			for c, seen := range visited {
				if seen {
					rowPrice[owner[c]] += step
					columnPrice[c] -= step
				} else {
					slack[c] -= step
				}
			}
			column = next
		}
		for ; column != start; column = via[column] {
			owner[column] = owner[via[column]]
		}
	}
	chosen := slices.Repeat([]int{-1}, rows)
	for column, row := range owner[:offered] {
		if row >= 0 {
			chosen[row] = column
		}
	}
	return chosen
}

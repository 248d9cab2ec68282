package track

import (
	"math"
	"math/rand/v2"
	"testing"
)

// cheapest tries every way to give each row a column of its own or none.
func cheapest(costs [][]float64, alone float64, taken uint) float64 {
	if len(costs) == 0 {
		return 0
	}
	best := alone + cheapest(costs[1:], alone, taken)
	for column, cost := range costs[0] {
		if taken&(1<<column) == 0 {
			best = min(best, cost+cheapest(costs[1:], alone, taken|1<<column))
		}
	}
	return best
}

func TestAssignFindsTheCheapestMatching(t *testing.T) {
	const alone = 6
	dice := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		costs, columns := make([][]float64, 1+dice.IntN(5)), dice.IntN(6)
		for row := range costs {
			for range columns {
				costs[row] = append(costs[row], []float64{dice.Float64()*12 - 3, math.Inf(1)}[dice.IntN(5)/4])
			}
		}
		total, used := 0.0, map[int]bool{}
		for row, column := range assign(costs, alone) {
			if column < 0 {
				total += alone
				continue
			}
			if used[column] {
				t.Fatalf("column %d was given twice for %v", column, costs)
			}
			total, used[column] = total+costs[row][column], true
		}
		if want := cheapest(costs, alone, 0); math.Abs(total-want) > 1e-9 {
			t.Fatalf("the matching of %v costs %v, want %v", costs, total, want)
		}
	}
}

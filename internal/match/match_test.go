package match

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tapeless/models"
)

func TestNearestLeavesAMissingModelUnpaired(t *testing.T) {
	wanted, found := []float64{0, 1, 2}, []float64{1.1, 2.1, 3.1}
	got := Nearest(3, 3, func(i, j int) float64 {
		if apart := math.Abs(wanted[i] - found[j]); apart < 2 {
			return apart
		}
		return Never
	})
	if !slices.Equal(got, []int{None, 0, 1}) {
		t.Errorf("partners are %v", got)
	}
}

// bestByTrial tries every pairing of the rows, and returns the most pairs and their least cost.
func bestByTrial(costs [][]float64, taken uint) (pairs int, total float64) {
	if len(costs) == 0 {
		return 0, 0
	}
	pairs, total = bestByTrial(costs[1:], taken)
	for j, cost := range costs[0] {
		if taken&(1<<j) != 0 || cost == Never {
			continue
		}
		if n, sum := bestByTrial(costs[1:], taken|1<<j); n+1 > pairs || n+1 == pairs && sum+cost < total {
			pairs, total = n+1, sum+cost
		}
	}
	return pairs, total
}

func TestCheapestAgreesWithTryingEveryPairing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		n, m := random.IntN(6), random.IntN(6)
		costs := make([][]float64, n)
		for i := range costs {
			for range m {
				costs[i] = append(costs[i], []float64{random.Float64(), 10 * random.Float64(), Never}[random.IntN(3)])
			}
		}
		pairs, total := 0, 0.0
		for i, j := range Cheapest(n, m, func(i, j int) float64 { return costs[i][j] }) {
			if j != None {
				pairs, total = pairs+1, total+costs[i][j]
			}
		}
		if wantPairs, wantTotal := bestByTrial(costs, 0); pairs != wantPairs || math.Abs(total-wantTotal) > 1e-4 {
			t.Fatalf("%v: %d pairs for %g, want %d for %g", costs, pairs, total, wantPairs, wantTotal)
		}
	}
}

func TestABlockOfIdenticalModelsIsNotTurnedAbout(t *testing.T) {
	motion := Motion{TurnDeg: 25, Shift: models.Point{X: 6, Y: -3}}
	var block, moved []models.Point
	for i := range 20 {
		block = append(block, models.Point{X: models.Inches(10 + i%5), Y: models.Inches(10 + i/5)})
		moved = append(moved, motion.Apply(block[i]))
	}
	moved[7] = models.Point{X: 40, Y: 40}
	fit := Rigid(block, nil, moved, 0.3)
	for i, j := range fit.Partners {
		if i == 7 && j != None || i != 7 && j != i {
			t.Fatalf("partners are %v", fit.Partners)
		}
	}
}

func TestMostGainPrefersOneGoodPairToTwoPoorOnesAndNoPairToALoss(t *testing.T) {
	gains := [][]float64{{10, 1, -5}, {2, -5, -5}, {-1, -1, -1}}
	if got := MostGain(3, 3, func(i, j int) float64 { return gains[i][j] }); !slices.Equal(got, []int{0, None, None}) {
		t.Errorf("partners are %v", got)
	}
}

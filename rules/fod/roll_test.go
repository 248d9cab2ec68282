package fod

import (
	"encoding/binary"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var chartExample = []int{1, 2, 6, 3, 5, 3, 6, 2, 4, 3}

func seeded(seed uint64) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	return rand.New(rand.NewChaCha8(key))
}

func throw(t *testing.T, choices int, first []int, owned Choices, random *rand.Rand) Roll {
	t.Helper()
	roll, err := Throw(choices, first, owned, random)
	if err != nil {
		t.Fatal(err)
	}
	return roll
}

func TestTheChartsOwnExample(t *testing.T) {
	roll := throw(t, 10, chartExample, nil, seeded(1))
	if want := (Choices{HQ: 1, Elite: 2, Troop: 4, Fast: 1, Heavy: 2}); !maps.Equal(roll.Choices, want) || len(roll.Rerolls) != 0 {
		t.Errorf("got %v with re-rolls %v, want %v", roll.Choices, roll.Rerolls, want)
	}
}

func TestOnlySurplusDiceAreRerolledAndEveryThrowIsRecorded(t *testing.T) {
	owned := Choices{Heavy: 1, Fast: 0, HQ: 1}
	for seed := range uint64(200) {
		roll := throw(t, 10, chartExample, owned, seeded(seed))
		faces := slices.Clone(roll.Dice)
		for _, again := range roll.Rerolls {
			if again.Die != 5 && again.Die != 7 || faces[again.Die-1] != again.From {
				t.Fatalf("seed %d: re-roll %+v of %v", seed, again, faces)
			}
			faces[again.Die-1] = again.To
		}
		replayed := throw(t, 10, faces, nil, seeded(0)).Choices
		if !maps.Equal(replayed, roll.Choices) || replayed[Heavy] != 1 || replayed[Fast] != 0 || replayed[HQ] != 1 {
			t.Fatalf("seed %d: the history gives %v and the roll %v", seed, replayed, roll.Choices)
		}
	}
}

func TestACollectionOfJustEnoughUnitsIsTakenWhole(t *testing.T) {
	owned := Choices{HQ: 3, Elite: 0, Troop: 0, Fast: 0, Heavy: 7}
	if roll := throw(t, 10, nil, owned, seeded(3)); !maps.Equal(roll.Choices, owned) {
		t.Errorf("got %v", roll.Choices)
	}
}

func chiSquared(counts []int, shares []float64) float64 {
	total, sum := 0, 0.0
	for _, count := range counts {
		total += count
	}
	for i, count := range counts {
		expected := shares[i] * float64(total)
		sum += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	return sum
}

// The bounds are the chi-squared values that fair dice pass 999 times in 1,000.
func TestTheDiceAreFair(t *testing.T) {
	random := seeded(2026)
	faces, pairs, afterRerolls := make([]int, 6), make([]int, 36), make([]int, 4)
	for range 6000 {
		dice := throw(t, 10, nil, nil, random).Dice
		for i := 0; i < len(dice); i += 2 {
			faces[dice[i]-1]++
			faces[dice[i+1]-1]++
			pairs[(dice[i]-1)*6+dice[i+1]-1]++
		}
		withoutHeavy := throw(t, 10, nil, Choices{Heavy: 0}, random).Choices
		for i, role := range []Role{HQ, Elite, Troop, Fast} {
			afterRerolls[i] += withoutHeavy[role]
		}
	}
	for _, c := range []struct {
		what   string
		counts []int
		shares []float64
		bound  float64
	}{
		{"faces", faces, slices.Repeat([]float64{1.0 / 6}, 6), 20.52},
		{"neighbouring dice", pairs, slices.Repeat([]float64{1.0 / 36}, 36), 66.62},
		{"roles after re-rolls", afterRerolls, []float64{0.2, 0.2, 0.4, 0.2}, 16.27},
	} {
		got := chiSquared(c.counts, c.shares)
		t.Logf("%s: chi-squared %.1f, bound %.1f", c.what, got, c.bound)
		if got > c.bound {
			t.Errorf("%s are uneven: %v", c.what, c.counts)
		}
	}
}

func TestBadThrowsAreRefusedByCause(t *testing.T) {
	for cause, c := range map[string]struct {
		first []int
		owned Choices
	}{
		"fills only 2 of the 3":  {owned: Choices{HQ: 1, Elite: 1, Troop: 0, Fast: 0, Heavy: 0}},
		"2 dice were given":      {first: []int{1, 2}},
		"die 3 shows 7":          {first: []int{1, 2, 7}},
		"not on the force chart": {owned: Choices{"flyer": 1}},
		"heavy=-1":               {owned: Choices{Heavy: -1}},
	} {
		if _, err := Throw(3, c.first, c.owned, seeded(1)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

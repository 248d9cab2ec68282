package fod

import (
	"slices"
	"strings"
	"testing"
)

// bestByTryingAll is the dearest legal army's points, or -1.
func bestByTryingAll(collection []Unit, rolled Choices, limit int) float64 {
	best := -1.0
	for subset := range 1 << len(collection) {
		var army []Unit
		for i, unit := range collection {
			if subset>>i&1 == 1 {
				army = append(army, unit)
			}
		}
		if fit, _ := Check(army, rolled, limit); fit.Fits {
			best = max(best, fit.Points)
		}
	}
	return best
}

func TestTheSuggestionIsAsCloseAsAnyLegalArmy(t *testing.T) {
	random := seeded(5)
	kinds := []Role{HQ, Troop, Troop, Heavy, NoSlot, ""}
	legal := 0
	for range 150 {
		collection := make([]Unit, 9)
		for i := range collection {
			collection[i] = Unit{kinds[random.IntN(len(kinds))], float64(random.IntN(30) * 7)}
		}
		rolled := Choices{HQ: random.IntN(2), Troop: random.IntN(3), Heavy: random.IntN(2)}
		limit := 50 + random.IntN(400)
		want := bestByTryingAll(collection, rolled, limit)
		places, err := Suggest(collection, rolled, limit)
		if (err != nil) != (want < 0) {
			t.Fatalf("%v for %v in %d: best is %v, got %v", collection, rolled, limit, want, err)
		}
		if err != nil {
			continue
		}
		legal++
		var army []Unit
		for _, place := range slices.Compact(places) {
			army = append(army, collection[place])
		}
		if fit, _ := Check(army, rolled, limit); !fit.Fits || fit.Points != want {
			t.Fatalf("%v for %v in %d: got %+v, want %v points", collection, rolled, limit, fit, want)
		}
	}
	if legal < 50 {
		t.Errorf("only %d cases had a legal army", legal)
	}
}

func TestSuggestSaysWhyThereIsNoArmy(t *testing.T) {
	collection := []Unit{{HQ, 300}, {Troop, 250}, {Troop, 400}}
	for cause, rolled := range map[string]Choices{"costs 550 points, 50 over": {HQ: 1, Troop: 1}, "short of 1 Fast": {Fast: 1}} {
		if _, err := Suggest(collection, rolled, 500); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func BenchmarkSuggest(b *testing.B) {
	random := seeded(1)
	collection := make([]Unit, 200)
	for i := range collection {
		collection[i] = Unit{roles[i%len(roles)], float64(40 + random.IntN(300))}
	}
	for b.Loop() {
		if _, err := Suggest(collection, Choices{HQ: 2, Elite: 4, Troop: 8, Fast: 2, Heavy: 4}, 3000); err != nil {
			b.Fatal(err)
		}
	}
}

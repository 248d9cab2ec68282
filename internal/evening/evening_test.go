package evening

import (
	"flag"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tapeless/models"
)

var games = flag.Uint64("evenings", 0, "how many whole games to referee, at about 3 s each")

func plan(t testing.TB, seed uint64, small bool) Evening {
	played, err := Plan(Options{Seed: seed, Ruleset: Rulesets[seed%uint64(len(Rulesets))], Small: small})
	if err != nil {
		t.Fatal(err)
	}
	return played
}

func (s *Score) referee(t testing.TB, truth Truth, played Evening) {
	if err := s.Add(truth, Watch(played), 0, func(p models.Point) models.Point { return p }); err != nil {
		t.Fatal(err)
	}
}

func sum(scores []Score) (total Score) {
	for _, score := range scores {
		total.Mistakes = append(total.Mistakes, score.Mistakes...)
		for field, count := range reflect.ValueOf(score).Fields() {
			if into := reflect.ValueOf(&total).Elem().FieldByIndex(field.Index); count.CanInt() {
				into.SetInt(into.Int() + count.Int())
			}
		}
	}
	return total
}

// The bounds are a little wider than the figures in docs/reference/accuracy.md, which this prints with -v.
func TestWholeGamesAreRefereedWithNobodyTouchingAScreen(t *testing.T) {
	const firstSeed = 1000 // The board's costs were set on lower ones.
	if *games == 0 {
		t.Skip("make evenings runs this")
	}
	scores := make([]Score, *games)
	t.Run("seed", func(t *testing.T) {
		for i := range scores {
			t.Run(strconv.Itoa(firstSeed+i), func(t *testing.T) {
				t.Parallel()
				played := plan(t, uint64(firstSeed+i), false)
				scores[i].referee(t, played.Truth, played)
			})
		}
	})
	s := sum(scores)
	t.Log(&s)
	count := int(*games)
	if s.WholeShare() < 94 || s.AnsweredShare() < 92 || s.FalseCalls > count/6 || s.MissedCalls > s.Faults/8 ||
		s.Questions > count/2 || s.SetupUnitsWrong > s.Units/7 || s.Faults < 2*count || 100*s.RightTurns < 98*s.Pauses {
		t.Errorf("the games went badly:\n%s", strings.Join(s.Mistakes, "\n"))
	}
}

func TestASeedAlwaysGivesTheSameGameAndTheSameScore(t *testing.T) {
	var scores [2]Score
	for i := range scores {
		played := plan(t, 7, true)
		scores[i].referee(t, played.Truth, played)
	}
	if !reflect.DeepEqual(scores[0], scores[1]) || reflect.DeepEqual(plan(t, 7, true), plan(t, 10, true)) {
		t.Errorf("the scores are %v and %v", &scores[0], &scores[1])
	}
}

func TestTheScoreCountsEachKindOfMistake(t *testing.T) {
	played := plan(t, 0, true)
	var right, wrong Score
	right.referee(t, played.Truth, played)
	if right.Faults == 0 || right.FalseCalls+right.MissedCalls+right.WrongVerdicts > 0 {
		t.Fatalf("with the truth: %v", &right)
	}

	// The first fault is said to be another unit's, a model to end somewhere else, and a pause to be in the next turn.
	lie := plan(t, 0, true).Truth
	lie.Faults[0].Unit = lie.Units[slices.IndexFunc(lie.Units, func(u Unit) bool { return u.Name != lie.Faults[0].Unit })].Name
	lie.Rests[len(lie.Rests)-1].Models[0].At.X += 5
	lie.Rests[1].Turn++
	wrong.referee(t, lie, played)
	if wrong.RightTurns != right.Pauses-1 || wrong.FalseCalls != 1 || wrong.MissedCalls != 1 || wrong.WrongVerdicts < 2 || wrong.Whole != right.Whole-1 {
		t.Errorf("with a lie: %v\nwith the truth: %v", &wrong, &right)
	}
}

package filmed

import (
	"strings"
	"testing"

	"tapeless/internal/evening"
)

func TestSkirmishesAreRefereedThroughTheCamera(t *testing.T) {
	for seed, ruleset := range evening.Rulesets {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			played, err := evening.Plan(evening.Options{Seed: uint64(seed), Ruleset: ruleset, Small: true})
			if err != nil {
				t.Fatal(err)
			}
			film, err := Shoot(played)
			if err != nil {
				t.Fatal(err)
			}
			defer film.Close()
			var s evening.Score
			if err := s.Add(played.Truth, film, Began, film.OnTable); err != nil {
				t.Fatal(err)
			}
			t.Log(&s)
			// With four units, one model that is measured in the wrong place can cost a fifth of the whole share.
			if s.Faults == 0 || s.FalseCalls+s.MissedCalls+s.WrongVerdicts+s.Questions > 0 || s.WholeShare() < 80 || s.AnsweredShare() < 90 {
				t.Errorf("the game went badly:\n%s", strings.Join(s.Mistakes, "\n"))
			}
		})
	}
}

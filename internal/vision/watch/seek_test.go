package watch

import (
	"slices"
	"testing"
	"time"

	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/models"
)

func TestAPlaceIsSoughtAgainOnlyWhenItMayHaveChanged(t *testing.T) {
	left, right := sight.Sought{Centre: models.Point{X: 10, Y: 10}, Radius: 5}, sight.Sought{Centre: models.Point{X: 40, Y: 10}, Radius: 5}
	wished, made, now := []sight.Sought{left, right}, seeks{}, time.Minute
	expect := func(when string, want ...sight.Sought) {
		t.Helper()
		for range seeksEach {
			if due := made.take(wished, now); !slices.Equal(due, want) {
				t.Errorf("%s, %v are due; want %v", when, due, want)
			}
		}
		if due := made.take(wished, now); len(due) > 0 {
			t.Errorf("%s, %v are sought too often", when, due)
		}
	}
	expect("at first", left, right)
	besideLeft := locate.Nowhere().With(models.Point{X: 15.5, Y: 10}).Grown(1)
	made.renew(besideLeft, now+time.Second)
	expect("after a change at the edge of one", left)
	made.renew(besideLeft, now+seekAgain)
	expect("after a later change", left, right)
	made.keep(wished[:1])
	expect("when one is wished for anew", right)
}

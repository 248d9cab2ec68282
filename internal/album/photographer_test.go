package album

import (
	"testing"
	"time"

	"tapeless/internal/game/view"
)

func TestATurnIsPhotographedAfterEachChangeUntilTheOtherSideMoves(t *testing.T) {
	var p Photographer
	now := time.Now()
	game := view.Game{
		ID: "g", Live: true, Turn: view.Turn{Number: 1, Side: "red"},
		Units: []view.Unit{{ID: "r", Side: "red"}, {ID: "b", Side: "blue"}}, Bases: []view.Base{{ID: "1", Unit: "r"}, {ID: "2", Unit: "b"}},
	}
	for _, step := range []struct {
		what   string
		change func()
		due    bool
	}{
		{"the turn begins", func() {}, true},
		{"nothing happens", func() {}, false},
		{"a hand moves a model", func() { game.Bases[0].X, game.Busy = 5, true }, false},
		{"the hand leaves", func() { game.Busy = false }, true},
		{"a model falls", func() { game.Bases = game.Bases[1:] }, true},
		{"the other side sets off", func() { game.Bases[0].X, game.Move = 5, &view.Move{Unit: "b", Open: true} }, false},
		{"that turns out to be its turn", func() { game.Turn = view.Turn{Number: 2, Side: "blue"} }, true},
		{"the armies are packed away", func() { game.Live, game.Bases[0].X = false, 20 }, false},
	} {
		step.change()
		if now = now.Add(time.Second); p.Due(&game, now) != step.due {
			t.Errorf("when %s, want due to be %t", step.what, step.due)
		}
	}
}

package game_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tapeless/internal/game"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// expectTruthfulCalls checks each open call against the map that is shown with it.
func (c *club) expectTruthfulCalls() (open int) {
	c.Helper()
	shown := c.view()
	for _, call := range list.Filter(shown.Calls, func(call *view.Call) bool { return shown.Live && call.Status == view.CallOpen }) {
		open++
		unit := need(c, shown.Units, "called unit", func(u view.Unit) bool { return u.ID == call.Unit })
		for _, fault := range call.Faults {
			model := need(c, unit.Models, "model of "+call.Text, func(m view.Model) bool { return m.ID == fault.Model })
			if fault.Code == "out_of_coherency" && !shown.Settings.Commanded && (model.Coherency != view.Broken || call.Remove == nil && model.Text != fault.Text) {
				c.Fatalf("the call says %q, and the map %q", fault.Text, model.Text)
			}
		}
		if call.Code != "out_of_coherency" && c.game.MoveOf(unit.ID) == nil {
			c.Fatalf("%q has outlived its move", call.Text)
		}
	}
	return open
}

func (c *club) expectEachModelOnce() {
	c.Helper()
	ids := list.Map(c.view().Bases, func(base view.Base) string { return "base " + base.ID })
	for _, u := range c.view().Units {
		ids = append(ids, list.Map(u.Models, func(m view.Model) string { return m.ID })...)
		ids = append(ids, list.Map(u.Casualties, func(m view.Casualty) string { return m.ID })...)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(ids)))) != len(ids) {
		c.Fatalf("a model is in two places: %v", ids)
	}
}

// tapTwice sends a command twice, from one look at the game.
func (c *club) tapTwice(name string) {
	c.Helper()
	shown := c.view()
	tap := fmt.Sprintf(`{"type": %q, "seen": {"turn": %d, "phase": %q, "undo_step": %d}}`, name, shown.Turn.Number, shown.Turn.Phase, shown.UndoStep)
	if _, err := c.try("%s", tap); err != nil {
		return
	}
	if _, err := c.try("%s", tap); !errors.Is(err, game.ErrOvertaken) {
		c.Fatalf("the second %s gives %v", name, err)
	}
}

func TestWhateverIsDoneCallsAreTrueThePastStaysAndNoModelIsInTwoPlaces(t *testing.T) {
	openCalls := 0
	for seed := range uint64(*seeds) {
		c, random := tight(t), rand.New(rand.NewPCG(seed, 3))
		c.do(`{"type": "settings", "ruleset": %q}`, []string{"40k10", "command", "aos4"}[seed%3])
		var past []string
		for range 30 {
			switch random.IntN(10) {
			case 0:
				c.tapTwice("next_phase")
			case 1:
				c.tapTwice("undo")
			case 2:
				c.restart()
			case 3, 4:
				c.play(random)
			case 5, 6:
				c.jostle(random)
			default:
				c.move(models.Inches(random.NormFloat64()*3), models.Inches(random.NormFloat64()*3), c.things[random.IntN(len(c.things))].ID)
				_, _ = c.try(`{"type": "end_move"}`) // It is refused while the game is held.
			}
			if c.view().Hold != "" && random.IntN(2) == 0 {
				c.do(`{"type": "carry_on"}`)
			}
			c.expectSound()
			c.expectEachModelOnce()
			openCalls += c.expectTruthfulCalls()
			for _, change := range c.saved[len(past):] {
				past = append(past, encoded(change))
			}
		}
		if !slices.Equal(past, list.Map(c.saved, encoded)) {
			t.Fatalf("seed %d: a saved step was changed later", seed)
		}
	}
	if openCalls < *seeds {
		t.Errorf("only %d open calls were checked", openCalls)
	}
}

var seeds = flag.Int("seeds", 6, "how many random games the property test plays")

func encoded(change timeline.Change) string {
	text, _ := json.Marshal(change)
	return string(text)
}

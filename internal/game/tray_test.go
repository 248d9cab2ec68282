package game_test

import (
	"testing"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/models"
)

// trayOfTen has started: Spears stand in two ranks of five from 10,10, led by 1 at a corner.
func trayOfTen(t *testing.T) (*club, []int) {
	c := newClub(t)
	var tracks []int
	for i := range 10 {
		tracks = append(tracks, c.stand(at(10+1.1*models.Inches(i%5), 10+1.1*models.Inches(i/5)), 25.4, red))
	}
	c.look()
	c.muster("Spears", "red", tracks)
	c.do(`{"type": "edit_unit", "unit": %q, "tray": true}`, c.unit("Spears").ID)
	c.do(`{"type": "next_phase"}`)
	return c, tracks
}

func TestATrayKeepsItsModelsHoweverTheyLook(t *testing.T) {
	c, _ := trayOfTen(t)
	wheel := match.Motion{TurnDeg: 20, Shift: at(4, 1)}
	before := list.Copy(c.things)
	for i := range c.things {
		c.things[i].Centre = wheel.Apply(before[(i+3)%10].Centre)
	}
	c.things[4].ID = 50
	c.things[5].Unseen = true
	c.look()
	c.wait(30)
	for name, from := range map[string]models.Point{"Spears 1": at(10, 10), "Spears 8": at(12.2, 11.1), "Spears 9": at(13.3, 11.1)} {
		c.expectAt(name, wheel.Apply(from).X, wheel.Apply(from).Y)
	}
	expect(t, "strength", c.unit("Spears").Strength, 10)
	expect(t, "bases", len(c.view().Bases), 10)
	expect(t, "questions", len(c.view().Questions), 0)
	c.expectCalls()
}

func TestATrayThatStepsOneRankForwardHasAllMoved(t *testing.T) {
	c, _ := trayOfTen(t)
	c.shove(at(0, -2.2), 6, 7, 8, 9, 10)
	c.look()
	c.expectAt("Spears 1", 10, 8.9)
	expect(t, "models moved", len(c.view().Move.Trails), 10)
}

func TestATraysEmptySlotsAreNotModels(t *testing.T) {
	c, tracks := trayOfTen(t)
	c.take(9, 10)
	slots := []int{c.stand(at(13.3, 11.1), 25.4, green), c.stand(at(14.4, 11.1), 25.4, green)}
	c.look()
	expect(t, "bases", len(c.view().Bases), 8)
	c.shove(at(5, 0), append(slots, tracks[:8]...)...)
	c.look()
	c.wait(30)
	c.expectAt("Spears 1", 15, 10)
	expect(t, "bases after the move", len(c.view().Bases), 8)
	expect(t, "strength", c.unit("Spears").Strength, 8)
	expect(t, "suggestions", len(c.view().Suggestions), 0)
	c.expectCalls()
}

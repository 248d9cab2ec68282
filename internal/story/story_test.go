package story

import (
	"testing"
	"time"

	"tapeless/internal/broadcast"
	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/internal/store"
	"tapeless/models"
)

func TestANewCalibrationIsNoMove(t *testing.T) {
	saved, err := store.OpenMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	now := time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)
	g := game.New(game.Options{Journal: saved}, now)
	see := func(firstID int, shift models.Point) {
		scene := sight.Scene{Fresh: true}
		for i, centre := range []models.Point{{X: 2, Y: 2}, {X: 4, Y: 2.3}, {X: 5.5, Y: 3.5}, {X: 3, Y: 4}, {X: 7, Y: 2}, {X: 8.5, Y: 3.6}} {
			scene.Spots = append(scene.Spots, sight.Spot{ID: firstID + i, Odds: 9, Footprint: models.Footprint{Centre: centre.Add(shift), Base: models.Round(25)}})
		}
		step.Take(g, &scene, now)
	}
	see(1, models.Point{})
	if _, err := g.Apply(&command.AcceptSuggestions{Start: true}, true, now); err != nil {
		t.Fatal(err)
	}
	see(11, models.Point{X: 20, Y: 9})
	if err := g.Save(); err != nil {
		t.Fatal(err)
	}
	told, err := Read(saved, g.ID(), broadcast.DefaultStyle)
	if err != nil {
		t.Fatal(err)
	}
	if turn := told.Turns[1]; turn.Table.BasesOf(turn.Table.Units[0].ID)[0].X < 20 || len(turn.Moves) > 0 {
		t.Errorf("the moves are %v, of %+v", turn.Moves, turn.Table.Bases)
	}
}

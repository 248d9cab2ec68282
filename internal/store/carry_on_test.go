package store

import (
	"os"
	"testing"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/view"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/models"
)

func TestAVersionOneGameCarriesOnUnderTheCamera(t *testing.T) {
	saved := memory(t)
	must(saved.MakeCurrent(must(saved.Import(t.Context(), must(os.ReadFile("testdata/export-v1.json")))).GameID))
	state := must(saved.Current())
	playing, began := game.Resume(state, game.Options{Journal: saved}), time.Date(2026, 3, 12, 19, 0, 0, 0, time.UTC)
	scene := sight.Scene{Fresh: true, Eye: models.Eye{Foot: state.Board.Eye.Foot, Height: state.Board.Eye.Height}}
	for i, p := range state.Board.Pieces {
		if p.OnTable() && !p.Outlined() {
			scene.Spots = append(scene.Spots, sight.Spot{ID: i + 1, Odds: 9, Paint: p.Paint, Footprint: models.Footprint{Centre: p.At.Point, Base: p.Found, Error: 0.03}})
		}
	}
	watch := func() view.Game {
		for range 70 {
			step.Take(playing, &scene, began.Add(scene.At))
			scene.Fresh, scene.At = false, scene.At+time.Second
		}
		check(playing.Save())
		return playing.View()
	}
	if shown := watch(); !shown.Live || shown.Units[0].Strength != 9 || shown.Units[0].Coherency != view.Broken || shown.Calls[0].Status != view.CallOpen {
		t.Fatalf("next week the unit is %+v, with the calls %+v", shown.Units[0], shown.Calls)
	}

	stray := state.Board.Piece(playing.View().Calls[0].Faults[0].Model)
	for i := range scene.Spots {
		if spot := &scene.Spots[i]; spot.Centre == stray.At.Point {
			spot.ID, spot.Centre, spot.After, spot.By = 100, models.Point{X: 1.5, Y: 3.5}, scene.At, scene.At
		}
	}
	if shown := watch(); shown.Units[0].Strength != 9 || len(shown.Calls) != 2 || shown.Calls[0].Status != view.CallMended || shown.Calls[1].Status != view.CallMended {
		t.Errorf("with the stray brought back, %d are left and the calls are %+v", shown.Units[0].Strength, shown.Calls)
	}
	if again := must(saved.Current()); again.Board.Piece(stray.ID).At.Y != 3.5 {
		t.Errorf("the saved stray is at %v", again.Board.Piece(stray.ID).At)
	}
}

package report

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"tapeless/internal/broadcast"
	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/internal/store"
	"tapeless/models"
)

// playTwoTurns records a game with a fault, a casualty, and a turn that was begun by mistake.
func playTwoTurns(t *testing.T, saved *store.Store) string {
	now := time.Date(2026, 3, 5, 12, 0, 0, 0, time.Local)
	g := game.New(game.Options{Journal: saved}, now)
	do := func(commands ...string) {
		for _, text := range commands {
			parsed, err := command.Parse([]byte(text))
			if err == nil {
				_, err = g.Apply(parsed, true, now)
			}
			if err != nil {
				t.Fatal(text, err)
			}
		}
	}
	var scene sight.Scene
	for i := range 10 {
		centre := models.Point{X: models.Inches(10 + 2*(i%5)), Y: models.Inches(4 + 22*(i/5))}
		scene.Spots = append(scene.Spots, sight.Spot{ID: i + 1, Odds: 9, Footprint: models.Footprint{Centre: centre, Base: models.Round(32)}})
	}
	step.Take(g, &scene, now)
	do(`{"type": "make_unit", "models": ["m1", "m2", "m3", "m4", "m5"], "side": "red", "name": "<script>Guard"}`,
		`{"type": "make_unit", "models": ["m6", "m7", "m8", "m9", "m10"], "side": "blue", "name": "Orks", "points": 90}`,
		`{"type": "set_edge", "outline": [{"x": 0, "y": 0}, {"x": 44, "y": 0}, {"x": 44, "y": 30}, {"x": 0, "y": 30}]}`,
		`{"type": "set_zone", "kind": "ruin", "outline": [{"x": 28, "y": 10}, {"x": 36, "y": 10}, {"x": 36, "y": 17}, {"x": 28, "y": 17}]}`,
		`{"type": "set_objective", "x": 14, "y": 12}`,
		`{"type": "next_phase"}`)
	scene.Spots = slices.Clone(scene.Spots)
	for i := range 4 {
		scene.Spots[i].ID += 10
		scene.Spots[i].Centre.Y += 5
	}
	step.Take(g, &scene, now)
	do(`{"type": "end_move"}`, `{"type": "set_turn", "turn": 7}`, `{"type": "undo"}`, `{"type": "set_turn", "turn": 2}`,
		`{"type": "remove", "models": ["m6", "m7"]}`)
	if err := saved.PutEvidence(g.ID(), g.NewCalls()[0], []byte{0xff, 0xd8, 0xff}); err != nil {
		t.Fatal(err)
	}
	return g.ID()
}

func TestAReportTellsEachTurnInOneFile(t *testing.T) {
	saved, err := store.OpenMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	var page strings.Builder
	if err := WriteHTML(&page, saved, "nothing", Options{Style: broadcast.DefaultStyle}); !errors.Is(err, store.ErrNotFound) || page.Len() > 0 {
		t.Fatalf("an unknown game gives %v", err)
	}
	if err := WriteHTML(&page, saved, playTwoTurns(t, saved), Options{Style: broadcast.DefaultStyle}); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{
		"5 March 2026": 1, "<svg": 3, "<h2>Deployment": 1, "<h2>Turn 1": 1, "<h2>Turn 2": 1, "Turn 7": 0,
		`class="base side0"`: 15, `class="base side1"`: 13, `class="trail`: 4, `class="fallen`: 2,
		"Orks loses 2 of 5": 1, "3 of 5": 1, "<li>&lt;script&gt;Guard 5 is": 1, "data:image/jpeg;base64,/9j/": 1,
		"<script": 0, "http://": 0, "https://": 0,
	} {
		if got := strings.Count(page.String(), text); got != want {
			t.Errorf("%q appears %d times, want %d", text, got, want)
		}
	}
}

func TestTheDeploymentMapHasTheUnitsThatStartingTheGameConfirmed(t *testing.T) {
	saved, err := store.OpenMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	g := game.New(game.Options{Journal: saved}, time.Now())
	step.Take(g, &sight.Scene{Spots: rigtest.Row(4)}, time.Now())
	if _, err := g.Apply(&command.AcceptSuggestions{Start: true}, true, time.Now()); err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := WriteHTML(&page, saved, g.ID(), Options{Style: broadcast.DefaultStyle}); err != nil {
		t.Fatal(err)
	}
	_, deployment, _ := strings.Cut(page.String(), "Deployment")
	if deployment, _, _ = strings.Cut(deployment, "Turn 1"); !strings.Contains(deployment, g.Units[0].Name) {
		t.Errorf("the deployment is %s", deployment)
	}
}

package filmed

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/game"
	commands "tapeless/internal/game/command"
	"tapeless/internal/game/view"
	"tapeless/internal/rig"
	"tapeless/internal/scene"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/internal/vision/studio"
	"tapeless/models"
)

// table is a film playing into a station and a game, with players who know the truth.
type table struct {
	*testing.T
	film    *scene.Film
	station *rig.Station
	wishes  sight.Wishes
	game    *game.Game
	rest    int
	frame   int
	clock   time.Duration
	// hidden is the ID of the one model that the camera cannot see.
	hidden string
}

var epoch = time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)

func (t *table) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// layOut calibrates from the mat's corners, so that the game's coordinates are the script's.
func layOut(test *testing.T, script scene.Script) *table {
	t := &table{T: test, film: scene.Shoot(script), game: game.New(game.Options{}, epoch)}
	var corners [4]models.Pixel
	for i, corner := range box(models.Point{}, script.Table) {
		corners[i] = t.film.Pixel(0, corner, 0)
	}
	camera, err := calibrate.FromCorners(script.Width, script.Height, corners, script.Table.X, script.Table.Y)
	t.check(err)
	camera, err = camera.WithHeight(t.film.CameraHeight())
	t.check(err)
	t.station, err = rig.NewStation(camera, studio.Held(t, t.film.Frame(0)))
	t.check(err)
	t.Cleanup(t.station.Close)
	t.wait(time.Second)
	return t
}

func (t *table) show(picture *scene.Picture, after time.Duration) {
	frame, err := gocv.NewMatFromBytes(picture.H, picture.W, gocv.MatTypeCV8UC3, picture.BGR)
	t.check(err)
	defer frame.Close()
	t.clock += after
	t.check(t.station.Wish(t.wishes))
	seen, changed, err := t.station.Observe(frame, t.clock)
	t.check(err)
	if changed {
		t.wishes = step.Take(t.game, &seen, epoch.Add(t.clock))
	} else {
		t.wishes = step.Take(t.game, nil, epoch.Add(t.clock))
	}
}

// wait leaves the table alone, looking at it only now and then.
func (t *table) wait(length time.Duration) {
	picture := t.film.Frame(t.frame)
	for until := t.clock + length; t.clock < until; {
		t.show(picture, 400*time.Millisecond)
	}
}

// act plays the script's next act. The players then settle any question of who is who, so that none can hide a false call.
func (t *table) act(what string, pause time.Duration) {
	t.Log(what)
	for t.rest++; t.frame < t.film.Rests()[t.rest].To; {
		t.frame++
		t.show(t.film.Frame(t.frame), time.Second/time.Duration(t.film.FPS()))
	}
	t.wait(pause)
	t.settleMixups()
}

// paused lets the next act happen while the station is shown nothing.
func (t *table) paused(what string) {
	t.Log(what)
	t.game.Board.Suspend("Paused.")
	t.rest++
	t.frame, t.clock = t.film.Rests()[t.rest].To, t.clock+time.Minute
	t.station.LookAfresh()
	t.game.Board.Suspend("")
	t.wait(untilGone)
	t.settleMixups()
}

func (t *table) settleMixups() {
	for _, question := range t.view().Questions {
		if question.Kind == "mixup" {
			t.settle(question)
		}
	}
}

func (t *table) settle(question view.Question) {
	t.Log("asked:", question.Text)
	for _, u := range t.view().Units {
		truly := t.leaderOf(u.Name)
		if slices.Contains(question.Models, u.Leader) && slices.Contains(question.Models, truly) && truly != u.Leader {
			t.do(`{"type": "swap", "models": [%q, %q]}`, u.Leader, truly)
		}
	}
	if slices.ContainsFunc(t.view().Questions, func(open view.Question) bool { return open.ID == question.ID }) {
		t.do(`{"type": "answer", "question": %q, "choice": "keep"}`, question.ID)
	}
}

func (t *table) view() view.Game { return t.game.View() }

func (t *table) do(command string, args ...any) string {
	t.Helper()
	parsed, err := commands.Parse(fmt.Appendf(nil, command, args...))
	t.check(err)
	result, err := t.game.Apply(parsed, true, epoch.Add(t.clock))
	t.check(err)
	t.wishes = step.Take(t.game, nil, epoch.Add(t.clock))
	return result.ID
}

func (t *table) answer(label string) {
	t.Helper()
	questions := t.view().Questions
	if len(questions) == 1 {
		for _, choice := range questions[0].Choices {
			if choice.Label == label {
				t.do(`{"type": "answer", "question": %q, "choice": %q}`, questions[0].ID, choice.ID)
				return
			}
		}
	}
	t.Fatalf("want one question that offers %q, got %+v", label, questions)
}

func (t *table) unit(name string) view.Unit {
	units := t.view().Units
	return units[slices.IndexFunc(units, func(u view.Unit) bool { return u.Name == name })]
}

// nearest returns the base that is nearest to a place, and how far off it is.
func (t *table) nearest(p models.Point) (nearest view.Base, miss models.Inches) {
	for i, base := range t.view().Bases {
		if apart := p.Distance(models.Point{X: base.X, Y: base.Y}); i == 0 || apart < miss {
			nearest, miss = base, apart
		}
	}
	return nearest, miss
}

func (t *table) leaderOf(unit string) string {
	for _, piece := range t.film.Truth(t.frame) {
		if piece.Unit == unit && piece.Leader {
			base, _ := t.nearest(piece.At)
			return base.ID
		}
	}
	return ""
}

// muster makes a unit by tapping each of its models, and then its leader.
func (t *table) muster(unit, side, profile string) {
	var ids []string
	for _, piece := range t.film.Truth(t.frame) {
		if base, _ := t.nearest(piece.At); piece.Unit == unit {
			ids = append(ids, base.ID)
		}
	}
	t.do(`{"type": "make_unit", "name": %q, "side": %q, "models": %s%s}`, unit, side, encode(ids), profile)
	t.do(`{"type": "set_leader", "model": %q}`, t.leaderOf(unit))
}

// expectTruth checks that every piece is where the game says, in its own unit and rank, and that nothing was called.
func (t *table) expectTruth() {
	t.Helper()
	standing := map[string]int{}
	for _, piece := range t.film.Truth(t.frame) {
		base, miss := t.nearest(piece.At)
		if base.OutOfPlay {
			continue
		}
		standing[piece.Unit]++
		// A tray carries along a model that its neighbours hide.
		seen := base.Unseen == (base.ID == t.hidden) || t.unit(piece.Unit).Tray
		inPlace := miss <= 0.35 && seen && math.Abs(float64(base.Z-piece.Height)) <= trayHeight
		if !inPlace || base.Unit != t.unit(piece.Unit).ID || base.Leader != piece.Leader {
			t.Errorf("%s is %.2f in from %+v", piece.Name, miss, base)
		}
	}
	for _, u := range t.view().Units {
		if len(u.Models) != standing[u.Name] {
			t.Errorf("%s has %d models in play, want %d", u.Name, len(u.Models), standing[u.Name])
		}
	}
	for _, call := range t.view().Calls {
		t.Errorf("a false call: %s", call.Text)
	}
	if t.Failed() {
		t.FailNow()
	}
}

func box(from, to models.Point) []models.Point {
	return []models.Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}}
}

func encode(value any) []byte {
	encoded, _ := json.Marshal(value) // Only points and names are encoded here.
	return encoded
}

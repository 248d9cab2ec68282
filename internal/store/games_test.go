package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/show"
	"tapeless/internal/game/timeline"
	"tapeless/internal/sight"
	"tapeless/models"
)

var jpeg = []byte{0xff, 0xd8, 'p', 'i', 'c'}

// evening is a game that is being recorded, with each step's state kept beside the store for comparison.
type evening struct {
	store  *Store
	game   *game.Game
	scene  sight.Scene
	now    time.Time
	states []string
}

// newEvening has started a game of that many units of ten.
func newEvening(s *Store, units int) *evening {
	e := &evening{store: s, now: time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)}
	e.game = game.New(game.Options{Journal: e}, e.now)
	for i := range 10 * units {
		unit := i / 10
		centre := models.Point{X: models.Inches(12*(unit%5)) + 1.51234*models.Inches(i%5), Y: models.Inches(9*(unit/5) + 2*(i%10/5))}
		footprint := models.Footprint{Centre: centre, Base: models.Round(25), Error: 0.0312}
		e.scene.Spots = append(e.scene.Spots, sight.Spot{ID: i + 1, Odds: 9, Footprint: footprint, Paint: [3]uint8{150, 60, 50}})
	}
	e.game.Board.Observe(e.scene, e.now)
	e.game.Advance(e.now)
	check(e.do(`{"type": "accept_suggestions", "side": "red", "start": true}`))
	return e
}

func (e *evening) Record(changes []timeline.Change) error {
	err := e.store.Record(changes)
	for i := 0; i < len(changes) && err == nil; i++ {
		e.states = append(e.states, encode(changes[i].State))
	}
	return err
}

func (e *evening) do(text string) error {
	_, err := e.game.Apply(must(command.Parse([]byte(text))), true, e.now)
	return err
}

func (e *evening) move(model int, by models.Inches) {
	e.scene.Spots = slices.Clone(e.scene.Spots)
	e.now, e.scene.At = e.now.Add(2*time.Second), e.scene.At+2*time.Second
	spot := &e.scene.Spots[model]
	spot.ID, spot.Centre.Y, spot.After, spot.By = spot.ID+len(e.scene.Spots), spot.Centre.Y+by, e.scene.At, e.scene.At
	e.game.Board.Observe(e.scene, e.now)
	e.game.Advance(e.now)
	check(e.game.Save())
}

// foul makes a call, and keeps its picture.
func (e *evening) foul() string {
	e.move(0, -9)
	check(e.do(`{"type": "end_move"}`))
	call := e.game.NewCalls()[0]
	check(e.store.PutEvidence(e.game.ID(), call, jpeg))
	return call
}

func encode(value any) string { return string(must(json.Marshal(value))) }

func memory(t testing.TB) *Store {
	s := must(OpenMemory())
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestEveryStepReplaysExactly(t *testing.T) {
	e := newEvening(memory(t), 1)
	for i := range snapshotEvery {
		e.move(i%10, 1.25)
	}
	check(e.do(`{"type": "set_base", "models": ["m2"], "base_mm": [60, 35]}`))
	check(e.do(`{"type": "set_base", "models": ["m2"], "base_mm": [50, 25], "shape": "rectangle"}`))
	check(e.do(`{"type": "undo"}`))
	steps := must(e.store.Timeline(e.game.ID()))
	if len(steps) != len(e.states) || steps[len(steps)-1].Text != "Undone: Red A 2: base rect 50x25mm" {
		t.Fatalf("%d steps, want %d; the last is %+v", len(steps), len(e.states), steps[len(steps)-1])
	}
	last := len(steps)
	for _, number := range []int{1, 2, 3, 40, snapshotEvery - 1, snapshotEvery, snapshotEvery + 1, last - 2, last - 1, last} {
		if got := encode(must(e.store.StateAt(e.game.ID(), number))); got != e.states[number-1] {
			t.Errorf("step %d is\n%s\nwant\n%s", number, got, e.states[number-1])
		}
	}
	for _, number := range []int{-1, 0, last + 1} {
		if _, err := e.store.StateAt(e.game.ID(), number); !errors.Is(err, ErrNotFound) {
			t.Errorf("step %d gives %v", number, err)
		}
	}
}

func TestWhatWasAcknowledgedSurvivesAKill(t *testing.T) {
	dir, copied := t.TempDir(), t.TempDir()
	e := newEvening(openIn(t, dir), 1)
	first := e.game.ID()
	check(e.do(`{"type": "new_game", "keep_units": true}`))
	check(e.do(`{"type": "settings", "title": "Round two"}`))
	// The files of a store that is still open are what a killed program leaves.
	check(os.CopyFS(copied, os.DirFS(dir)))

	e.store = openIn(t, copied)
	e.game = game.Resume(must(e.store.Current()), game.Options{Journal: e})
	check(e.do(`{"type": "next_phase"}`))
	games := must(e.store.Games())
	if len(games) != 2 || games[0].Title != "Round two" || !games[0].Current || games[0].Steps != 3 || games[1].ID != first {
		t.Errorf("the games are %+v", games)
	}
	if got := encode(must(e.store.Current())); got != e.states[len(e.states)-1] {
		t.Errorf("the game is %s", got)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	e := newEvening(openIn(t, t.TempDir()), 1)
	must(e.store.db.Exec("PRAGMA max_page_count = 1")) // It cannot go below the present size.
	var err error
	for i := 0; err == nil; i++ {
		err = e.do(fmt.Sprintf(`{"type": "settings", "title": "%0100d"}`, i))
	}
	if !errors.Is(err, ErrFull) || !errors.Is(err, game.ErrNotSaved) || !strings.Contains(err.Error(), "free some space") {
		t.Fatalf("got %v", err)
	}
	if !errors.Is(e.store.Trouble(), ErrFull) {
		t.Errorf("the trouble is %v", e.store.Trouble())
	}
	if saved := must(e.store.Current()); saved.Title != e.game.Title {
		t.Errorf("saved %q, and the game has %q", saved.Title, e.game.Title)
	}
	must(e.store.db.Exec("PRAGMA max_page_count = 100000"))
	check(e.do(`{"type": "next_phase"}`))
	check(e.store.Trouble())
	if got := encode(must(e.store.Current())); got != e.states[len(e.states)-1] {
		t.Errorf("with space again, the game is %s", got)
	}
}

func TestADamagedGameIsNamedAndTheNextOneCanStart(t *testing.T) {
	e := newEvening(memory(t), 1)
	must(e.store.db.Exec("UPDATE steps SET patch = 'dice' WHERE number = 2"))
	if _, err := e.store.Current(); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "step 2") {
		t.Errorf("got %v", err)
	}
	check(e.do(`{"type": "new_game"}`))
	must(e.store.Current())
}

func TestAMoveCostsLittleHoweverLargeTheGame(t *testing.T) {
	e := newEvening(memory(t), 25)
	before := len(e.states)
	for i := range 12 {
		e.move(i, 2)
	}
	var patches int
	check(e.store.db.QueryRow("SELECT avg(length(patch)) >> 0 FROM steps WHERE number > ?", before).Scan(&patches))
	if whole := len(e.states[before]); patches > 500 || whole < 100*patches {
		t.Errorf("a step takes %d bytes, and the whole game %d", patches, whole)
	}
}

func TestAnExportImportsAgainHoweverItWasSaved(t *testing.T) {
	e := newEvening(memory(t), 1)
	check(e.do(`{"type": "settings", "title": "Grün à la carte"}`))
	call := e.foul()
	var exported, indented bytes.Buffer
	check(e.store.Export(&exported, e.game.ID()))
	check(json.Indent(&indented, exported.Bytes(), "", "\t"))
	utf16 := []byte{0xff, 0xfe}
	for _, letter := range exported.String() {
		utf16 = append(utf16, byte(letter), byte(letter>>8))
	}
	windows := append([]byte("\ufeff"), bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n"))...)

	other := memory(t)
	for i, data := range [][]byte{exported.Bytes(), windows, utf16} {
		if !IsExport(data) {
			t.Fatalf("copy %d is not known for an export", i)
		}
		state := must(other.Import(t.Context(), data))
		if got := strings.Replace(encode(state), state.GameID, e.game.ID(), 1); got != e.states[len(e.states)-1] {
			t.Errorf("copy %d is %s", i, got)
		}
		if encode(must(other.Timeline(state.GameID))) != encode(must(e.store.Timeline(e.game.ID()))) {
			t.Errorf("copy %d has another timeline", i)
		}
		resumed := game.Resume(state, game.Options{Journal: other})
		must(resumed.Apply(&command.NextPhase{}, true, e.now))
		if !bytes.Equal(must(other.Evidence(state.GameID, call)), jpeg) || must(other.Current()).GameID != state.GameID {
			t.Errorf("copy %d lacks its picture, or is not current", i)
		}
	}
	if games := must(other.Games()); len(games) != 3 {
		t.Errorf("the games are %+v", games)
	}
}

func TestABadExportSaysWhyAndAddsNothing(t *testing.T) {
	good := string(must(os.ReadFile("testdata/export-v1.json")))
	s := memory(t)
	for data, want := range map[string]string{
		"":                 "empty",
		`{"units": []}`:    "not a game that Tapeless exported",
		good[:len(good)/2]: "cut off",
		strings.Replace(good, `"version":1,"steps"`, `"version":2,"steps"`, 1):                            "update Tapeless",
		strings.ReplaceAll(good, `"version":1}`, `"version":3}`):                                          "update Tapeless",
		strings.Replace(good, `"#":10`, `"#":1e9`, 1):                                                     "is damaged",
		strings.ReplaceAll(good, `"id":"m2"`, `"id":"m1"`):                                                "repeated",
		`{"format": "tapeless-game", "version": 1, "steps": [{}` + strings.Repeat(",{}", maxSteps) + "]}": "over 100000 steps",
		strings.Replace(good, `"steps":[`, `"steps":[{"patch": {"version": 1}},`, 1):                      "step 1 of this export is damaged",
		strings.Replace(good, `"/9h`, `"AAA`, 1):                                                          "not a JPEG",
	} {
		if _, err := s.Import(t.Context(), []byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := s.Current(); !errors.Is(err, ErrNotFound) {
		t.Errorf("the store has a game: %v", err)
	}
}

// The fixtures were written by the first release, and must never be written again.
func TestVersionOneStillOpens(t *testing.T) {
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, fileName), must(os.ReadFile("testdata/schema-v1.db")), 0o600))
	opened, imported := openIn(t, dir), memory(t)
	must(imported.MakeCurrent(must(imported.Import(t.Context(), must(os.ReadFile("testdata/export-v1.json")))).GameID))
	if string(must(opened.Get("army", "Guard"))) != "ten men" {
		t.Error("the document is lost")
	}
	for _, s := range []*Store{opened, imported} {
		state := must(s.Current())
		shown := show.Replay(state)
		unit, call := shown.Units[0], shown.Calls[0]
		got := fmt.Sprintln(shown.Title, shown.Turn.Number, unit.Name, unit.Strength, unit.Coherency, len(shown.Bases), shown.Bases[len(shown.Bases)-1].Shape,
			shown.Bases[2].Z, shown.Units[1].Status, len(shown.Rings), shown.Objectives[0].Name, len(shown.Edge), call.Code, call.Status, len(shown.Move.Trails))
		if want := "Grün night 1 Red A 9 broken 10 hull 1.5 waiting 1 Objective 1 4 left_command open 1\n"; got != want {
			t.Errorf("got  %swant %s", got, want)
		}
		must(s.Evidence(state.GameID, call.ID))
	}
}

func FuzzImport(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/export-v1.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		state, err := memory(t).Import(t.Context(), data)
		if err != nil {
			return
		}
		resumed := game.Resume(state, game.Options{})
		resumed.Board.Observe(sight.Scene{}, time.Now())
		resumed.Advance(time.Now())
		encode([]any{show.Replay(state), resumed.View()})
	})
}

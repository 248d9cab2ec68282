package table

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/show"
	"tapeless/internal/game/view"
	"tapeless/internal/gamefile"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/step"
	"tapeless/internal/store"
	"tapeless/models"
	"tapeless/rules"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// unitOn is a game with one unit that stands on rigtest.Row(2).
func unitOn(name string) (gamefile.Game, error) {
	return gamefile.Parse([]byte(`{ruleset: command, units: [{name: ` + name +
		`, side: red, base_mm: 25, leader: a, models: [{id: a, x: 2, y: 5}, {id: b, x: 4, y: 5}]}]}`))
}

type running struct {
	*Table
	t    *testing.T
	rig  *rigtest.Rig
	stop func()
}

func openStore(t *testing.T) *store.Store {
	saved, err := store.OpenMemory()
	must(t, err)
	t.Cleanup(func() { _ = saved.Close() })
	return saved
}

func run(t *testing.T, options Options) *running {
	t.Helper()
	rig := rigtest.New()
	options.Rig = rig
	options.Demo = func() (gamefile.Game, []Tap, error) {
		file, err := unitOn("Demo")
		return file, []Tap{func(view.Game) command.Command { return &command.Settings{Title: new("Demo")} }}, err
	}
	table, err := New(options)
	must(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	var done sync.WaitGroup
	done.Go(func() { _ = table.Run(ctx) })
	stop := func() {
		cancel()
		done.Wait()
	}
	t.Cleanup(stop)
	return &running{table, t, rig, stop}
}

func starting(name string) func([]rules.Set) (gamefile.Game, error) {
	return func([]rules.Set) (gamefile.Game, error) { return unitOn(name) }
}

func withGuard(t *testing.T, saved *store.Store) *running {
	t.Helper()
	r := run(t, Options{Store: saved, Start: starting("Guard")})
	r.rig.Report(rigtest.Live(rigtest.Row(2)))
	must(t, r.Confirm(t.Context()))
	return r
}

func (r *running) state() (state State) {
	r.t.Helper()
	must(r.t, r.CatchUp(r.t.Context()))
	encoded, _ := r.State()
	must(r.t, json.Unmarshal(encoded, &state))
	return state
}

func (r *running) expect(name string, verdict view.Verdict) {
	r.t.Helper()
	if units := r.state().Units; len(units) != 1 || units[0].Name != name || units[0].Coherency != verdict {
		r.t.Fatalf("the units are %+v, want %s %s", units, name, verdict)
	}
}

func apart() rigstate.Update {
	row := rigtest.Row(2)
	row[1].ID, row[1].Centre.X = 3, 12
	return rigtest.Live(row)
}

func TestVerdictsFollowTheCameraAndGoStaleWithIt(t *testing.T) {
	r := withGuard(t, openStore(t))
	r.expect("Guard", view.OK)
	r.rig.Report(apart())
	r.expect("Guard", view.Broken)

	lost := apart()
	lost.Scene, lost.Status.State, lost.Status.Live, lost.Status.Message = nil, rigstate.Lost, false, "Plug it in."
	r.rig.Report(lost)
	if state := r.state(); state.Live || state.Stale != "Plug it in." || !state.Units[0].Unseen {
		t.Errorf("while it is lost the state is %+v", state)
	}
	back := apart()
	back.Scene = nil
	r.rig.Report(back)
	r.expect("Guard", view.Broken)
}

func TestWhatTheCameraSawIsSavedWithinATick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saved := openStore(t)
		withGuard(t, saved).rig.Report(apart())
		time.Sleep(step.Every)
		synctest.Wait()

		resumed := run(t, Options{Store: saved})
		if bases := resumed.state().Bases; !slices.ContainsFunc(bases, func(base view.Base) bool { return base.X == 12 }) {
			t.Fatalf("the saved bases are %+v", bases)
		}
		update := apart()
		update.NewStation, update.Scene.Spots[0].ID, update.Scene.Spots[1].ID = true, 2, 1
		resumed.rig.Report(update)
		resumed.expect("Guard", view.Broken)
	})
}

func TestAChangeThatCannotBeSavedIsRefusedAndShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saved := openStore(t)
		r := withGuard(t, saved)
		must(t, saved.Close())
		_, err := r.Do(t.Context(), []byte(`{"type": "settings", "title": "Lost"}`), false)
		if !errors.Is(err, game.ErrNotSaved) || r.state().Title != "" {
			t.Errorf("got %v, and the title %q", err, r.state().Title)
		}
		r.rig.Report(apart())
		time.Sleep(2 * step.Every)
		r.expect("Guard", view.Broken)
		if r.state().StorageError == "" {
			t.Error("the state does not say that nothing is being saved")
		}
	})
}

func TestTheDemoLeavesTheSavedGameAlone(t *testing.T) {
	saved := openStore(t)
	r := withGuard(t, saved)
	demo := rigtest.Live(rigtest.Row(2))
	demo.Status.Source.Kind, demo.NewStation = rigstate.Demo, true
	r.rig.Report(demo)
	r.expect("Demo", view.OK)
	_, err := r.Do(t.Context(), []byte(`{"type": "new_game"}`), true)
	must(t, err)
	if current, err := saved.Current(); err != nil || len(show.Replay(current).Units) != 1 {
		t.Errorf("the saved game is now %+v, %v", current, err)
	}

	back := rigtest.Live(rigtest.Row(2))
	back.NewStation = true
	r.rig.Report(back)
	r.expect("Guard", view.OK)
}

func TestADemoThatIsLeftRunningKeepsOnlyItsLatestGames(t *testing.T) {
	r := run(t, Options{Store: openStore(t)})
	first := r.state().ID
	if must(t, r.RestartDemo(t.Context())); r.state().ID != first {
		t.Error("the demo replaced a real game")
	}
	update := rigtest.Live(rigtest.Row(2))
	update.Status.Source.Kind = rigstate.Demo
	r.rig.Report(update)
	for range mostDemoGames + 2 {
		must(t, r.RestartDemo(t.Context()))
	}
	state := r.state()
	if games, err := r.Games(t.Context()); err != nil || games[0].ID != state.ID || !games[0].Current || state.Title != "Demo" {
		t.Errorf("the demo's game is not first among %+v (%v)", games, err)
	}
	if kept, err := r.demoStore.Games(); err != nil || len(kept) != mostDemoGames {
		t.Errorf("%d games are kept (%v)", len(kept), err)
	}
}

func TestTheLastPointsAreToldAsTheEndIs(t *testing.T) {
	told := 0
	r := run(t, Options{Store: openStore(t), Start: starting("Guard"), Ended: func(Record) { told++ }})
	must(t, r.Confirm(t.Context()))
	for i, text := range []string{`{"type": "next_phase"}`, `{"type": "end_game"}`, `{"type": "score", "side": "red", "points": 5}`} {
		_, err := r.Do(t.Context(), []byte(text), true)
		if must(t, err); told != i {
			t.Errorf("after %s it was told %d times", text, told)
		}
	}
}

func TestAGameFileThatNeverBeginsLeavesTheSavedGameAlone(t *testing.T) {
	saved := openStore(t)
	withGuard(t, saved).stop()
	abandoned := run(t, Options{Store: saved, Start: starting("Abandoned")})
	abandoned.rig.Report(rigtest.Live(rigtest.Row(9)))
	abandoned.stop()
	if _, err := abandoned.Do(t.Context(), []byte(`{"type": "undo"}`), true); !errors.Is(err, ErrClosed) {
		t.Errorf("a stopped table answers %v", err)
	}
	if state := run(t, Options{Store: saved}).state(); state.Units[0].Name != "Guard" || len(state.Bases) != 2 {
		t.Errorf("the saved game is now %+v", state)
	}
}

func TestAnOutlinedHullIsHandedToTheRig(t *testing.T) {
	r := withGuard(t, openStore(t))
	_, err := r.Do(t.Context(), []byte(`{"type": "outline_hull", "outline": [{"x": 10, "y": 10}, {"x": 14, "y": 10}, {"x": 14, "y": 12}]}`), false)
	must(t, err)
	if asked := r.rig.Asked(); !slices.Equal(asked, []string{"follow 1"}) {
		t.Errorf("the rig was asked %v", asked)
	}
}

func TestAStateThatCannotBeEncodedNeverLooksLive(t *testing.T) {
	broken := State{Game: view.Game{Live: true, Bases: []view.Base{{Error: models.Inches(math.NaN())}}}}
	var shown State
	must(t, json.Unmarshal(encode(broken), &shown))
	if shown.Live || !strings.Contains(shown.Stale, "cannot be shown") {
		t.Errorf("it is shown as %+v", shown)
	}
}

func TestAMeasuredHeightGoesToTheRigOnce(t *testing.T) {
	r := withGuard(t, openStore(t))
	for _, text := range []string{`{"type": "settings", "camera_height_in": 55}`, `{"type": "next_phase"}`} {
		_, err := r.Do(t.Context(), []byte(text), true)
		must(t, err)
	}
	if asked := r.rig.Asked(); !slices.Equal(asked, []string{"height 55"}) {
		t.Errorf("the rig was asked %q", asked)
	}
}

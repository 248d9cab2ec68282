package broadcast

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// studio is a director with a clock, and a table where Guard at x = 5 faces Orks at x = 40.
type studio struct {
	Director
	table view.Game
	now   time.Time
	shown View
}

func newStudio() *studio {
	s := &studio{Director: Director{Settings: DefaultSettings}, now: time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)}
	s.table = view.Game{ID: "g", Live: true, Turn: view.Turn{Number: 1, Round: 1, Rounds: 5, Phase: "movement", Side: "red"}}
	for i, name := range []string{"Guard", "Orks"} {
		side := []string{"red", "blue"}[i]
		s.table.Sides = append(s.table.Sides, view.Side{ID: side, Name: side, Look: i})
		s.table.Score.Sides = append(s.table.Score.Sides, view.SideScore{Side: side})
		s.table.Units = append(s.table.Units, view.Unit{ID: name, Name: name, Side: side, Size: 2, Strength: 2, Points: 100})
		for n := range 2 {
			area := view.Area{X: models.Inches(5 + 35*i), Y: models.Inches(10 + 2*n), Radius: 0.5}
			s.table.Bases = append(s.table.Bases, view.Base{ID: fmt.Sprint(name, n), Unit: name, Area: area})
		}
	}
	s.wait(time.Second)
	return s
}

func (s *studio) wait(span time.Duration) {
	for end := s.now.Add(span); s.now.Before(end); {
		s.now = s.now.Add(250 * time.Millisecond)
		s.shown = s.Follow(s.table, s.now)
	}
}

func (s *studio) move(unit string, x models.Inches, kind string) {
	s.table.Bases, s.table.Move = slices.Clone(s.table.Bases), &view.Move{Unit: unit, Open: true, Kind: kind, FurthestText: "6 in"}
	if kind == "charge" {
		s.table.Move.Needs = "Needs an 8: 42%"
	}
	for _, base := range s.table.BasesOf(unit) {
		from := base.Centre()
		base.X = x
		s.table.Move.Trails = append(s.table.Move.Trails, view.Trail{From: from, To: base.Centre()})
	}
	s.wait(time.Millisecond)
}

func (s *studio) expect(t *testing.T, kind, unit string) {
	t.Helper()
	if shot := s.shown.Shot; shot.Kind != kind || shot.Unit != unit {
		t.Errorf("the shot is %s of %q, want %s of %q", shot.Kind, shot.Unit, kind, unit)
	}
}

func (s *studio) cue(t *testing.T, name string, points ...models.Point) {
	t.Helper()
	if err := s.Cue(Cue{name, points}, s.now); err != nil {
		t.Fatal(err)
	}
	s.wait(time.Millisecond)
}

func (s *studio) labels() []string {
	return list.Map(s.shown.Marks.Labels, func(label Label) string { return label.Text })
}

func TestTheShotGoesInOnAMoveAndBackOut(t *testing.T) {
	s := newStudio()
	s.expect(t, WideShot, "")
	if len(s.shown.Marks.Shapes) > 0 {
		t.Error("a table at rest is marked")
	}
	s.move("Guard", 11, "")
	s.expect(t, UnitShot, "Guard")
	if marks := s.shown.Marks; len(marks.Shapes) != 2 || len(marks.Arrows) != 1 || !slices.Equal(s.labels(), []string{"Guard · 6 in"}) {
		t.Errorf("the marks are %+v", marks)
	}
	s.move("Orks", 34, "")
	s.expect(t, UnitShot, "Guard")
	s.wait(shortestShot)
	s.expect(t, UnitShot, "Orks")
	s.wait(actionLasts)
	s.expect(t, WideShot, "")
}

func TestAMoveHasNoFiguresWhileItsModelsAreLanding(t *testing.T) {
	s := newStudio()
	s.move("Guard", 38.5, "charge")
	s.table.Move.Trails = s.table.Move.Trails[:1]
	if s.wait(time.Second); !slices.Equal(s.labels(), []string{"Guard"}) {
		t.Errorf("the labels are %q", s.labels())
	}
	if s.wait(pauseAfter); len(s.labels()) != 2 {
		t.Errorf("after a pause the labels are %q", s.labels())
	}
}

func TestNoShotIsBriefHoweverBusyTheTable(t *testing.T) {
	s, chance := newStudio(), rand.New(rand.NewPCG(1, 2))
	outline, changedAt, changes := s.shown.Shot.Outline, time.Time{}, 0
	for range 2000 {
		if chance.IntN(6) == 0 {
			s.move([]string{"Guard", "Orks"}[chance.IntN(2)], models.Inches(chance.IntN(44)), "")
		} else {
			s.wait(time.Millisecond)
		}
		if !slices.Equal(outline, s.shown.Shot.Outline) {
			if s.now.Sub(changedAt) < shortestShot {
				t.Fatalf("a shot lasted %v", s.now.Sub(changedAt))
			}
			outline, changedAt, changes = s.shown.Shot.Outline, s.now, changes+1
		}
	}
	if changes < 20 {
		t.Errorf("the shot changed %d times", changes)
	}
}

func TestAChargeShowsItsOddsAndIsReplayedOnceInALull(t *testing.T) {
	s := newStudio()
	s.table.Busy = true
	s.move("Guard", 38.5, "charge")
	charged := s.now
	s.expect(t, FightShot, "Guard")
	if s.wait(3 * time.Second); s.shown.Replay != nil || !slices.Contains(s.labels(), "Needs an 8: 42%") {
		t.Errorf("with hands over the table there are %v and %+v", s.labels(), s.shown.Replay)
	}
	s.table.Busy = false
	if s.wait(lull); s.shown.Replay == nil || !s.shown.Replay.From.Before(charged) || !s.shown.Replay.To.After(charged) {
		t.Fatalf("the replay is %+v", s.shown.Replay)
	}
	if s.wait(longestReplay); s.shown.Replay != nil {
		t.Error("the replay goes on")
	}
	s.expect(t, FightShot, "Guard")
	s.wait(fightLasts)
	s.expect(t, WideShot, "")
}

func TestAReplayGivesWayToTheNextMoveUnlessItWasAskedFor(t *testing.T) {
	s := newStudio()
	s.move("Guard", 38.5, "charge")
	s.wait(lull)
	replayed := s.shown.Replay != nil
	if s.move("Orks", 44, ""); !replayed || s.shown.Replay != nil {
		t.Errorf("replayed: %t; and now %+v", replayed, s.shown.Replay)
	}
	s.cue(t, "replay")
	if s.move("Orks", 47, ""); s.shown.Replay == nil {
		t.Error("the commentator was cut off")
	}
}

func TestADestroyedUnitIsReplayedFromWhenItLeftTheTable(t *testing.T) {
	s := newStudio()
	left := s.now
	s.table.Bases = s.table.Bases[:2]
	s.wait(7 * time.Second)
	s.table.Units = slices.Clone(s.table.Units)
	s.table.Units[1].Strength, s.table.Units[1].Casualties = 0, []view.Casualty{{ID: "a", X: 40, Y: 10}, {ID: "b", X: 40, Y: 12}}
	s.wait(lull + time.Second)
	if replay := s.shown.Replay; replay == nil || !replay.From.Before(left) || !slices.Equal(s.labels(), []string{"Orks · destroyed"}) {
		t.Errorf("there are %v and %+v", s.labels(), replay)
	}
	if sides := s.shown.Scoreboard.Sides; sides[0].Left != "100 pts left" || sides[1].Left != "0 pts left" {
		t.Errorf("the sides are %+v", sides)
	}
}

func TestACallIsInTheShotUnlessCallsAreKeptOff(t *testing.T) {
	for _, cue := range []string{"calls-on", "calls-off"} {
		s := newStudio()
		s.cue(t, cue)
		s.table.Calls = []view.Call{{ID: "c", Unit: "Guard", At: s.now, Status: view.CallOpen, Text: "Too far", Faults: []view.Fault{{Model: "Guard0"}}}}
		s.move("Orks", 34, "")
		alarmed := slices.ContainsFunc(s.shown.Marks.Shapes, func(shape Shape) bool { return shape.Colour == Alarm })
		inShot := models.Polygon(s.shown.Shot.Outline).Contains(models.Point{X: 5, Y: 10})
		if want := cue == "calls-on"; (s.shown.Caption != nil) != want || alarmed != want || inShot != want {
			t.Errorf("after %s the caption is %+v, the ring %t and the model in shot %t", cue, s.shown.Caption, alarmed, inShot)
		}
	}
}

func TestAPinnedShotHoldsUntilItIsLetGoOrTheGameChanges(t *testing.T) {
	s := newStudio()
	s.cue(t, "pin", models.Point{X: 20, Y: 20})
	s.move("Guard", 11, "")
	s.expect(t, PinnedShot, "")
	s.cue(t, "auto")
	s.expect(t, UnitShot, "Guard")
	s.cue(t, "wide")
	s.expect(t, WideShot, "")
	s.cue(t, "pin", models.Point{X: 20, Y: 20})
	s.table.ID = "next"
	s.wait(time.Second)
	s.expect(t, WideShot, "")
}

func TestDrawingsWipeThemselves(t *testing.T) {
	s := newStudio()
	for range mostStrokes + 5 {
		s.cue(t, "draw", models.Point{}, models.Point{X: 3})
	}
	if s.cue(t, "point", models.Point{X: 3}); len(s.shown.Marks.Strokes) != mostStrokes || len(s.shown.Marks.Shapes) != 1 {
		t.Errorf("the marks are %+v", s.shown.Marks)
	}
	if s.wait(strokesLast); len(s.shown.Marks.Strokes)+len(s.shown.Marks.Shapes) > 0 {
		t.Errorf("the marks are still %+v", s.shown.Marks)
	}
}

func TestABadCueChangesNothing(t *testing.T) {
	s := newStudio()
	for _, cue := range []Cue{{"zoom", nil}, {"calls-", nil}, {"point", nil}, {"pin", []models.Point{{X: 1e9}}}, {"draw", make([]models.Point, mostPoints+1)}} {
		if s.Cue(cue, s.now) == nil || !reflect.DeepEqual(s.Settings, DefaultSettings) {
			t.Errorf("%s was taken", cue.Name)
		}
	}
}

func TestAPausedRefereeMarksNothing(t *testing.T) {
	s := newStudio()
	s.move("Guard", 11, "")
	s.table.Live = false
	if s.wait(time.Second); s.shown.Caption == nil || s.shown.Caption.Kind != PausedCaption || len(s.labels()) > 0 {
		t.Errorf("there are %+v and %v", s.shown.Caption, s.labels())
	}
}

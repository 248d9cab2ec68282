package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
)

var (
	red   = [3]uint8{170, 50, 45}
	blue  = [3]uint8{50, 70, 160}
	green = [3]uint8{50, 140, 60}
)

// club is a game in front of a pretend camera. Models are named by their tracker IDs.
type club struct {
	testing.TB
	game   *Game
	survey models.Survey
	now    time.Time
	tracks int
	saved  []Change
	full   error
}

func newClub(t testing.TB) *club {
	c := &club{TB: t, now: time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)}
	c.game = New(Options{Journal: c}, c.now)
	c.survey.Eye = models.Eye{Foot: at(30, 22), Height: 60, HeightError: 0.5}
	c.look()
	return c
}

// skirmish has started: Guard, led by 1, in a row from 10,10 at 2 in steps, and Orks, led by 6, likewise from 10,40.
func skirmish(t testing.TB) *club {
	c := newClub(t)
	c.muster("Guard", "red", c.row(5, 10, 10, red))
	c.muster("Orks", "blue", c.row(5, 10, 40, blue))
	c.do(`{"type": "next_phase"}`)
	return c
}

func at(x, y models.Inches) models.Point { return models.Point{X: x, Y: y} }

func (c *club) Record(changes []Change) error {
	if c.full == nil {
		c.saved = append(c.saved, changes...)
	}
	return c.full
}

// look shows the game the table, and has the camera obey its orders.
func (c *club) look() {
	c.now = c.now.Add(200 * time.Millisecond)
	c.game.Observe(c.survey, c.now)
	c.survey.Mixups = nil
	c.obey()
}

func (c *club) obey() {
	orders := c.game.Orders()
	c.lift(orders.Unfollow...)
	for _, outline := range orders.Follow {
		c.tracks++
		outline.Error = 0.05
		c.survey.Sightings = append(c.survey.Sightings, models.Sighting{ID: c.tracks, Footprint: outline, Paint: green})
	}
	if len(orders.Follow)+len(orders.Unfollow) > 0 {
		c.look()
	}
}

func (c *club) wait(seconds int) {
	for range 2 * seconds {
		c.now = c.now.Add(500 * time.Millisecond)
		_, _ = c.game.Tick(c.now)
	}
}

// stand puts down a model without showing it to the game yet.
func (c *club) stand(p models.Point, size models.Millimetres, paint [3]uint8) int {
	c.tracks++
	footprint := models.Footprint{Centre: p, Base: models.Round(size), Error: 0.02}
	c.survey.Sightings = append(c.survey.Sightings, models.Sighting{ID: c.tracks, Footprint: footprint, Paint: paint})
	return c.tracks
}

// row puts down models on 1 in bases, so that their gaps are 1 in.
func (c *club) row(n int, x, y models.Inches, paint [3]uint8) []int {
	var tracks []int
	for i := range n {
		tracks = append(tracks, c.stand(at(x+2*models.Inches(i), y), 25.4, paint))
	}
	c.look()
	return tracks
}

func (c *club) muster(name, side string, tracks []int) {
	c.do(`{"type": "make_unit", "name": %q, "side": %q, "models": %s}`, name, side, c.ids(tracks...))
	c.do(`{"type": "set_leader", "model": %q}`, c.id(tracks[0]))
}

func (c *club) sighting(track int) *models.Sighting {
	return find(c.survey.Sightings, func(s *models.Sighting) bool { return s.ID == track })
}

func (c *club) lift(tracks ...int) {
	c.survey.Sightings = without(c.survey.Sightings, func(s models.Sighting) bool { return slices.Contains(tracks, s.ID) })
}

// shove moves models without showing it to the game yet.
func (c *club) shove(by models.Point, tracks ...int) {
	for _, track := range tracks {
		moved := *c.sighting(track)
		moved.Centre, moved.Unseen = moved.Centre.Add(by), false
		c.lift(track)
		c.survey.Sightings = append(c.survey.Sightings, moved)
	}
}

// move moves models one at a time.
func (c *club) move(dx, dy models.Inches, tracks ...int) {
	for _, track := range tracks {
		c.shove(at(dx, dy), track)
		c.look()
		c.wait(1)
	}
}

func (c *club) take(tracks ...int) {
	c.lift(tracks...)
	c.look()
	c.wait(4)
}

func (c *club) cover(covered bool, tracks ...int) {
	for _, track := range tracks {
		c.sighting(track).Unseen = covered
	}
	c.look()
}

func (c *club) try(command string, args ...any) (Result, error) {
	result, err := c.game.Apply(fmt.Appendf(nil, command, args...), true, c.now)
	c.obey()
	return result, err
}

func (c *club) do(command string, args ...any) string {
	c.Helper()
	result, err := c.try(command, args...)
	if err != nil {
		c.Fatalf("%s: %v", fmt.Sprintf(command, args...), err)
	}
	return result.ID
}

func (c *club) done() { c.do(`{"type": "end_move"}`) }

// restart resumes from what was saved, under a tracker that numbers the bases differently.
func (c *club) restart() {
	c.Helper()
	encoded, _ := json.Marshal(c.saved[len(c.saved)-1].State)
	state, err := DecodeState(encoded)
	if err != nil {
		c.Fatal(err)
	}
	c.game = Resume(state, Options{Journal: c})
	c.survey.Sightings = without(c.survey.Sightings, func(s models.Sighting) bool { return s.Base.Shape != models.Ellipse })
	slices.Reverse(c.survey.Sightings)
	for i := range c.survey.Sightings {
		c.survey.Sightings[i].ID += 100
	}
	c.look()
}

func (c *club) id(track int) string {
	c.Helper()
	return need(c, c.game.Models, fmt.Sprint("model with track ", track), func(m model) bool { return m.track == track }).ID
}

func (c *club) ids(tracks ...int) string {
	c.Helper()
	var ids []string
	for _, track := range tracks {
		ids = append(ids, c.id(track))
	}
	encoded, _ := json.Marshal(ids)
	return string(encoded)
}

func (c *club) view() view.Game { return c.game.View(nil) }

func (c *club) unit(name string) view.Unit {
	c.Helper()
	return need(c, c.view().Units, "unit "+name, func(u view.Unit) bool { return u.Name == name })
}

func (c *club) base(name string) view.Base {
	c.Helper()
	return need(c, c.view().Bases, "base "+name, func(base view.Base) bool { return base.Name == name || base.ID == name })
}

func (c *club) question(kind string) view.Question {
	c.Helper()
	questions := c.view().Questions
	if len(questions) != 1 || questions[0].Kind != kind {
		c.Fatalf("the questions are %+v, want one %s", questions, kind)
	}
	return questions[0]
}

func (c *club) answer(kind, label string) {
	c.Helper()
	question := c.question(kind)
	choice := need(c, question.Choices, "choice "+label, func(choice view.Choice) bool { return choice.Label == label })
	c.do(`{"type": "answer", "question": %q, "choice": %q}`, question.ID, choice.ID)
}

// expectCalls lists every call of the game as "code:status".
func (c *club) expectCalls(want ...string) {
	c.Helper()
	var got, texts []string
	for _, call := range c.view().Calls {
		got, texts = append(got, call.Code+":"+call.Status), append(texts, call.Text)
	}
	if !slices.Equal(got, want) {
		c.Fatalf("the calls are %v, want %v\n%s", got, want, strings.Join(texts, "\n"))
	}
}

func (c *club) expectAt(name string, x, y models.Inches) {
	c.Helper()
	if base := c.base(name); at(base.X, base.Y).Distance(at(x, y)) > 0.01 {
		c.Errorf("%s is at %g,%g, want %g,%g", name, base.X, base.Y, x, y)
	}
}

// need returns the first item that passes the test, and ends the test if none does.
func need[T any](t testing.TB, items []T, what string, test func(T) bool) T {
	t.Helper()
	i := slices.IndexFunc(items, test)
	if i < 0 {
		t.Fatalf("there is no %s", what)
	}
	return items[i]
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func box(x, y, width, depth models.Inches) string {
	encoded, _ := json.Marshal([]models.Point{at(x, y), at(x+width, y), at(x+width, y+depth), at(x, y+depth)})
	return string(encoded)
}

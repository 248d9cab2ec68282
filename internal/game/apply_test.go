package game_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tapeless/internal/board"
	"tapeless/internal/game"
	commands "tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/models"
)

func (c *club) snapshot() string {
	encoded, err := json.Marshal([]any{c.game.State, c.view()})
	if err != nil {
		c.Fatal(err)
	}
	return string(encoded)
}

func TestBadCommandsSayWhyAndChangeNothing(t *testing.T) {
	c := skirmish(t)
	before := c.snapshot()
	for command, want := range map[string]string{
		`[]`:                                  "JSON object",
		`{"type": "fly"}`:                     "one of accept_suggestions",
		`{"type": "dismiss"}`:                 "needs models",
		`{"type": "undo", "twice": true}`:     `no field "twice"`,
		`{"type": "dismiss", "models": "m1"}`: "models cannot be that string",
		`{"type": "dismiss", "models": ["m1", "zz"]}`:                                       `no model "zz"`,
		`{"type": "make_unit", "models": ["m1"], "ld": 8}`:                                  "1 to 6",
		`{"type": "make_unit", "models": ["m1"], "kind": "orc"}`:                            "standard, knights",
		`{"type": "make_unit", "outline": []}`:                                              "no model was chosen",
		`{"type": "add_model", "x": 1e30, "y": 0}`:                                          "inches",
		`{"type": "add_model", "x": 1, "y": 0, "base_mm": -25}`:                             "such as 32",
		`{"type": "add_model", "x": 1, "y": 0, "unit": "u99"}`:                              `no unit "u99"`,
		`{"type": "settings", "ruleset": "chess"}`:                                          "command, ",
		`{"type": "settings", "called_after": ["lunch"]}`:                                   "casualty",
		`{"type": "settings", "neighbours": -1}`:                                            "neighbours",
		`{"type": "settings", "objective_marker_mm": 0}`:                                    "such as 40",
		`{"type": "set_floor", "models": ["m1"]}`:                                           "mark the hill",
		`{"type": "set_edge", "outline": [{"x": 1, "y": 1}]}`:                               "three corners",
		`{"type": "set_turn", "turn": -1}`:                                                  "from 1",
		`{"type": "add_units", "units": [{"colour": "red"}]}`:                               "colour",
		`{"type": "add_units", "units": [{"attach_to": 1}]}`:                                "cannot join",
		`{"type": "settings", "title": "` + strings.Repeat("é", 126) + `"}`:                 "125 letters",
		`{"type": "add_units", "units": [{}` + strings.Repeat(",{}", state.MaxUnits) + `]}`: "500 units",
		strings.Repeat(" ", state.MaxCommand+1):                                             "256 KiB",
	} {
		if _, err := c.try("%s", command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want %q", command, err, want)
		}
		if c.snapshot() != before {
			t.Fatalf("%.70s changed the game", command)
		}
	}
	if _, err := c.game.Apply(&commands.NewGame{}, false, c.now); !errors.Is(err, game.ErrHostOnly) {
		t.Errorf("a player's new game gives %v", err)
	}
}

func TestWhileTheDiskIsFullCommandsAreRefusedAndPlayGoesOn(t *testing.T) {
	c := tight(t)
	c.full = errors.New("the disk is full")
	c.move(0, 13, 3, 1, 2, 4, 5)
	c.wait(11)
	c.expectCalls("leader_too_far:open")
	before := c.snapshot()
	for _, command := range []string{`{"type": "undo"}`, `{"type": "next_phase"}`, `{"type": "new_game"}`} {
		if _, err := c.try("%s", command); !errors.Is(err, game.ErrNotSaved) || c.snapshot() != before {
			t.Fatalf("%s gives %v", command, err)
		}
	}
	c.full = nil
	c.wait(1)
	c.restart()
	c.expectCalls("leader_too_far:open")
}

func TestAStillTableSavesNothing(t *testing.T) {
	c := tight(t)
	steps := len(c.saved)
	for i := range 50 {
		c.sighting(1).Error *= 0.99
		c.scene.Busy = i%2 == 0
		c.cover(i%2 == 0, 2, 3)
		c.take(c.row(1, 40, 20, green)...)
	}
	expect(t, "steps", len(c.saved), steps)
}

func TestTheManualListsEveryCommandAndField(t *testing.T) {
	manual, err := os.ReadFile("../../docs/reference/game-api.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range commands.Names() {
		row := regexp.MustCompile("(?m)^\\| `" + name + "` \\|([^|]*)\\|").FindSubmatch(manual)
		if row == nil {
			t.Errorf("%s is missing", name)
			continue
		}
		required, optional := commands.Fields(name)
		if _, profile := commands.Fields("edit_unit"); strings.Contains(string(row[1]), "profile") {
			optional = slices.DeleteFunc(optional, func(field string) bool { return slices.Contains(profile, field) })
		}
		for _, field := range slices.Concat(required, optional) {
			if !strings.Contains(string(row[1]), "`"+field+"`") {
				t.Errorf("%s lacks %s", name, field)
			}
		}
	}
}

// play makes up a command from whatever is in the game, as likely wrong as right.
func (c *club) play(random *rand.Rand) {
	pick := func(from ...any) any { return from[random.IntN(len(from))] }
	shown := c.view()
	modelIDs, unitIDs, others := []any{"none"}, []any{""}, []any{"none"}
	for _, m := range c.game.Board.Pieces {
		modelIDs = append(modelIDs, m.ID)
	}
	for _, u := range shown.Units {
		unitIDs = append(unitIDs, u.ID)
	}
	for _, zone := range shown.Zones {
		others = append(others, zone.ID)
	}
	for _, call := range shown.Calls {
		others = append(others, call.ID)
	}
	for _, offer := range shown.Score.Offers {
		others = append(others, offer.ID)
	}
	if len(shown.Questions) > 0 && shown.Hold == "" && random.IntN(3) == 0 {
		question := shown.Questions[random.IntN(len(shown.Questions))]
		c.do(`{"type": "answer", "question": %q, "choice": %q}`, question.ID, question.Choices[random.IntN(len(question.Choices))].ID)
	}
	x, y, yes := models.Inches(8+random.IntN(14)), models.Inches(8+random.IntN(34)), random.IntN(2) == 0
	values := map[string]any{
		"unit": pick(unitIDs...), "to": pick(unitIDs...), "transport": pick(unitIDs...), "from": pick(modelIDs...),
		"model": pick(modelIDs...), "models": []any{pick(modelIDs...), pick(modelIDs...)}, "zone": pick(others...), "call": pick(others...),
		"x": x, "y": y, "outline": json.RawMessage(box(x, y, 5, 4)), "base_mm": pick(32, []int{60, 35}), "shape": pick("", "rectangle"),
		"kind": pick("swarm", "knights", "hill", "ruin", "dead_pile", "wall", "charge"), "status": pick("table", "reserve", "embarked", "destroyed"),
		"tray": yes, "pinned": yes, "keep_units": yes, "start": yes, "assault": yes, "size": random.IntN(4), "floor": random.IntN(2),
		"ruleset": pick("command", "aos4", "legion", "40k11", "kill-team"), "limit_in": 3, "keep_out_in": 9, "ranges_in": []int{3}, "angle_deg": 30,
		"side": pick("red", "blue"), "name": "Name", "units": []any{map[string]int{"size": 2}}, "turn": random.IntN(3),
		"round": random.IntN(6), "phase": pick("assault", "end", "hero"), "manual_turns": yes, "remember": yes, "mv": random.IntN(7),
		"offer": pick(others...), "points": random.IntN(9) - 2, "change": random.IntN(5) - 2, "minutes": random.IntN(3), "paused": yes,
		"mission": pick("", "corners"), "layout": "", "army": pick("Red", "Blue"),
	}
	names := commands.Names()
	name := names[random.IntN(len(names))]
	if name == "new_game" || name == "end_game" || name == "set_edge" || name == "delete_unit" {
		name = pick(name, "undo", "undo", "undo", "make_unit", "make_unit").(string)
	}
	command := map[string]any{"type": name}
	required, optional := commands.Fields(name)
	for _, field := range slices.Concat(required, optional) {
		if value, known := values[field]; known && (random.IntN(2) == 0 || slices.Contains(required, field)) {
			command[field] = value
		}
	}
	encoded, _ := json.Marshal(command)
	before := c.snapshot()
	if _, err := c.try("%s", encoded); err != nil && c.snapshot() != before {
		c.Fatalf("%s failed and still changed the game", encoded)
	}
}

func (c *club) jostle(random *rand.Rand) {
	if len(c.things) < 4 {
		c.row(4, 10, 20, red)
	}
	track := func() int { return c.things[random.IntN(len(c.things))].ID }
	switch random.IntN(12) {
	case 0:
		c.lift(track())
	case 1:
		c.stand(at(models.Inches(8+random.IntN(14)), models.Inches(8+random.IntN(34))), 25.4, red)
	case 2:
		c.sighting(track()).Unseen = true
	case 3:
		c.throwDice(14, 20)
	case 4:
		c.wait(11)
	case 5:
		c.game.Board.LoseCamera()
	default:
		c.shove(at(models.Inches(random.NormFloat64()*3), models.Inches(random.NormFloat64()*3)), track())
	}
	c.look()
}

// expectSound checks what must hold whatever has happened.
func (c *club) expectSound() {
	c.Helper()
	encoded, _ := json.Marshal(c.game.State)
	if _, err := game.DecodeState(encoded); err != nil {
		c.Fatalf("%v: %s", err, encoded)
	}
	if shown, _ := json.Marshal(c.view()); len(shown) == 0 || strings.Contains(string(shown), ":null") {
		c.Fatalf("the view is %s", shown)
	}
	seen := map[int]string{}
	for _, p := range c.game.Board.Pieces {
		if other := seen[p.LandingOrder()]; p.Presence == board.Seen && other != "" && c.view().Live && c.game.Board.Piece(other).At.Point == p.At.Point {
			c.Fatalf("%s and %s stand on one base", other, p.ID)
		} else if p.Presence == board.Seen {
			seen[p.LandingOrder()] = p.ID
		}
	}
}

func playAtRandom(t testing.TB, seed uint64, steps int) *club {
	c, random := tight(t), rand.New(rand.NewPCG(seed, 1))
	for range steps {
		c.jostle(random)
		c.play(random)
		c.expectSound()
	}
	return c
}

func FuzzApply(f *testing.F) {
	for _, command := range []string{
		`{"type":"make_unit","models":["m1","m7"],"name":"A","ld":2,"kind":"swarm","base_mm":[60,35],"tray":true}`,
		`{"type":"outline_hull","outline":` + box(9, 9, 4, 2) + `}`,
		`{"type":"set_zone","kind":"hill","floors_in":[1,40],"outline":` + box(9, 9, 4, 2) + `}`,
		`{"type":"add_units","side":"x","units":[{"size":3},{"attach_to":1}]}`,
		`{"type":"place","model":"m2","x":3,"y":4}`,
		`{"type":"settings","ruleset":"legion","link_in":0.1}`,
	} {
		f.Add([]byte(command), uint64(len(command)))
	}
	f.Fuzz(func(t *testing.T, command []byte, seed uint64) {
		c := playAtRandom(t, seed, 5)
		_, _ = c.try("%s", command)
		c.expectSound()
	})
}

func BenchmarkSurveyToView(b *testing.B) {
	c := newClub(b)
	for i := range 25 {
		x, y := models.Inches(2+12*(i%5)), models.Inches(2+9*(i/5))
		c.muster(state.Count(i, "Squad"), []string{"red", "blue"}[i%2], append(c.row(5, x, y, red), c.row(5, x, y+2, red)...))
	}
	c.do(`{"type": "next_phase"}`)
	c.full = errors.New("nothing is kept")
	b.Run("only encoding the view", func(b *testing.B) {
		shown := c.view()
		for b.Loop() {
			_, _ = json.Marshal(shown)
		}
	})
	b.Run("a model moves among 250", func(b *testing.B) {
		step := at(0, 2)
		for b.Loop() {
			step = step.Scale(-1)
			c.shove(step, 1)
			c.look()
			_, _ = json.Marshal(c.view())
			_ = c.game.Save()
		}
	})
}

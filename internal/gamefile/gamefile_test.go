package gamefile

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tapeless/models"
	"tapeless/rules"
)

const plain = `ruleset: command
units:
  - name: Café Guard
    side: red
    ld: 4
    mv: 6
    kind: grun
    base_mm: 32
    leader: g1
    models:
      - {id: g1, x: 10, y: 12, base_mm: [60, 35], angle_deg: -45}
      - {id: g2, x: 12.5, y: 12, error_in: 0.02}
move:
  unit: Café Guard
  pace: double
  assault: false
  steps:
    - {id: g2, x: 16, y: 12}
`

func mustParse(t *testing.T, text string) Game {
	t.Helper()
	game, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return game
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

// manualExamples returns the YAML in the manual: two games, a rule set and a game with datasheets.
func manualExamples(t testing.TB) []string {
	read := func(name string) string {
		text, err := os.ReadFile("../../docs/reference/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(read("game-files.md"), -1)
	return []string{blocks[0][1], read("examples/terrain.yaml"), blocks[1][1], read("examples/ranges.yaml")}
}

func TestAPlainFile(t *testing.T) {
	game := mustParse(t, plain)
	g2 := models.Footprint{Centre: models.Point{X: 12.5, Y: 12}, Base: models.Round(32), Error: 0.02}
	want := []models.Unit{{Name: "Café Guard", Side: "red", Ld: 4, Mv: 6, Kind: models.Grun, Leader: "g1", Models: []models.Model{
		{ID: "g1", Footprint: models.Footprint{Centre: models.Point{X: 10, Y: 12}, Base: models.Oval(60, 35), AngleDeg: -45}},
		{ID: "g2", Footprint: g2},
	}}}
	g2.Centre.X = 16
	move := rules.Move{Unit: "Café Guard", Pace: rules.Double, Assault: new(false), Steps: []rules.Step{{Model: "g2", To: g2}}}
	if !reflect.DeepEqual(game.Units, want) || !reflect.DeepEqual(*game.Move, move) {
		t.Errorf("got %+v and %+v", game.Units, game.Move)
	}
}

func TestAFileReadsTheSameHoweverItWasTyped(t *testing.T) {
	retyped := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plain) }
	for name, text := range map[string]string{
		"Notepad":      "\ufeff" + retyped("\n", "\r\n"),
		"Windows-1252": retyped("é", "\xe9"),
		"tabs":         retyped("\n      ", "\n\t\t\t", "\n    ", "\n\t\t", "\n  ", "\n\t"),
		"a web page":   retyped(" ", "\u00a0"),
		"units":        retyped("mv: 6", `mv: 6"`, "32", "32mm", "[60, 35]", "60×35 mm", "x: 10", "x: 10 in", "-45", "−45°"),
		"letter case":  retyped("command", "Command", "grun", "GRÜN", "base_mm", "Base MM", "leader: g1", "Leader: G1", "unit: Café", "unit: CAFÉ", "double", "Double", "false", "No"),
		"a chat":       "```yaml\n// Tuesday\n" + retyped("command", "ｃｏｍｍａｎｄ") + "```\n",
		"markers":      "# Tuesday\n---\nversion: 1\n" + plain + "---\n",
		"anchors":      retyped("{id: g1,", "&first {id: g1,", "{id: g2, x: 16, y: 12}", "{<<: {y: 12, x: 0}, id: g2, x: 16}"),
		"JSON": `{"units": [{"name": "Caf\u00e9 Guard", "side": "red", "ld": 4.0, "mv": "6", "kind": "grun", "base_mm": 32, "leader": "g1",
			"models": [{"id": "g1", "x": 1e1, "y": 12, "base_mm": [60, 35], "angle_deg": -45}, {"id": "g2", "x": 12.5, "y": 12, "error_in": 0.02}]}],
			"move": {"unit": "Café Guard", "leader": null, "pace": "double", "assault": false, "steps": [{"id": "g2", "x": 16, "y": 12}]}}`,
	} {
		if !reflect.DeepEqual(mustParse(t, text), mustParse(t, plain)) {
			t.Errorf("%s gave another game", name)
		}
	}
}

func TestAMistakeGetsItsLineAndACure(t *testing.T) {
	for _, c := range [][3]string{
		{"command", "comand", `line 1: there is no rule set called "comand"; did you mean "command"?`},
		{"ruleset: command", "version: 2\nweather: rain", "line 1: this file is version 2"},
		{"ruleset: command", "ruleset: ../club.yaml", "line 1: a rule-set file cannot be opened from here"},
		{"ld: 4", "leadership: 4", `line 5: unknown key "leadership"; did you mean "ld"?`},
		{"ld: 4", "ld: 7", "line 5: ld cannot be 7; the house rules' Ld is on one die"},
		{"ld: 4", "ld: 2.5", "line 5: ld cannot be \"2.5\"; write a whole number from 1 to 6"},
		{"mv: 6", "LD: 3", "line 6: ld is already given on line 5"},
		{"mv: 6", "mv: -6", "line 6: mv cannot be negative"},
		{"grun", "swram", `line 7: kind cannot be "swram"; did you mean "swarm"?`},
		{"base_mm: 32", "base_mm: -32", "line 8: base_mm: a base cannot be -32mm"},
		{"base_mm: 32", "", "line 12: g2 has no base size"},
		{"leader: g1", "leader: g11", `line 9: there is no model of Café Guard called "g11"; did you mean "g1"?`},
		{"leader: g1", "attached_to: Café Guard", "line 9: Café Guard names itself"},
		{"models:", "modles:", `line 10: unknown key "modles"; did you mean "models"?`},
		{"x: 10", "x: .nan", `line 11: x: ".nan" is not a length`},
		{"x: 10", "x: 1e9", "line 11: x cannot be 1e9"},
		{"x: 10, ", "", "line 11: x is missing"},
		{"x: 10", "x:10", `line 11: unknown key "x:10"; put a space after "x:"`},
		{"-45", "NaN", `line 11: angle_deg cannot be "NaN"`},
		{"-45}", "-45", "line 11: this is not YAML or JSON"},
		{"12.5", "12,5", "line 12: unknown key \"5\"; if it is the end of a number"},
		{"id: g2, x: 12.5", "id: g1, x: 12.5", `line 12: the id "g1" is repeated from line 11`},
		{"error_in: 0.02", "floor: 1", "line 12: there is no terrain here"},
		{"unit: Café Guard", "unit: Cafe Guard", `line 14: there is no unit called "Cafe Guard"; did you mean "Café Guard"?`},
		{"assault: false", "assault: maybe", "line 16: assault cannot be \"maybe\"; write true or false"},
		{"x: 16, y: 12}", "x: 16, y: 12}\n    - {id: g2, x: 1, y: 1}", `line 19: the id "g2" is repeated from the step on line 18`},
	} {
		_, err := Parse([]byte(strings.Replace(plain, c[0], c[1], 1)))
		expectError(t, err, c[2])
	}
}

func TestAFilePastALimitIsRefused(t *testing.T) {
	_, err := Parse([]byte(plain + strings.Repeat("#", MaxBytes)))
	expectError(t, err, "limit of 2 MB")
	trays := "units: [{base_mm: 25, trays: ["
	for i := range 4 {
		trays += fmt.Sprintf("{id: t%d, x: 0, y: 0, columns: 40, rows: 40}, ", i)
	}
	_, err = Parse([]byte(trays + "]}]"))
	expectError(t, err, "more than 5000 models")
}

func TestWhatIsAssumedOrIgnoredIsNoted(t *testing.T) {
	game := mustParse(t, strings.NewReplacer("mv: 6", "", "pace: double", "leader: g2").Replace(plain))
	expect(t, "notes", game.Notes, []string{
		"line 15: only a swarm or Knights may pick a leader for a move, so this one is ignored",
		"line 3: Café Guard has no mv, so it is taken as 6 in",
	})
	expect(t, "notes", mustParse(t, "units: [{side: red, models: []}, {models: []}]").Notes,
		"[line 1: Unit 2 has no side, so it is an enemy of every unit that has one]")
}

func TestFiguresMayBeOverriddenForAGameOrAUnit(t *testing.T) {
	game := mustParse(t, "ruleset: aos4\nconnected: no\nunits: [{ld: 7+, link: 2, status: reserve}]")
	expect(t, "figures", []any{game.Set.Connected, game.Set.Link, *game.Units[0].Overrides.Link}, "[false 0.5 2]")
}

func TestTheManualsFullerExample(t *testing.T) {
	game := mustParse(t, manualExamples(t)[1])
	report := rules.Check(game.Table)
	scouts := report.Units[0]
	expect(t, "scouts", []any{scouts.Coherency, len(scouts.Models), scouts.OutOfPlay}, "[ok 3 [s3]]")
	expect(t, "floors", []any{game.Floors, game.Units[0].Models[0].Height}, "[map[s1:1] 3]")
	expect(t, "at the relic", len(report.Objectives[0].Models), 3)
	expect(t, "the carrier", game.Units[2].Models[0].Base.Shape, models.Hull)
	expect(t, "its passengers", []any{game.Units[3].Status, game.Units[3].Transport}, "[embarked Carrier]")

	levy := game.Units[4].Models
	expect(t, "the tray", []any{len(levy), levy[8].ID, levy[8].Tray, len(game.Move.Steps)}, "[9 levy-9 levy 9]")
	expect(t, "its ranks touch after the move", models.Gap(game.Move.Steps[0].To, game.Move.Steps[5].To) < 1e-9, true)
	ruling, err := rules.Referee(game.Table, *game.Move)
	expect(t, "ruling", []any{ruling.Verdict, ruling.Furthest.Model, err}, "[ok levy-6 <nil>]")
}

func TestAModelIsOnTopOfAHillAndAtTheFootOfARuin(t *testing.T) {
	game := mustParse(t, `
table: 120x90cm
terrain:
  - {kind: hill, floors: 2, outline: [[0, 0], [4, 0], [4, 4], [0, 4]]}
  - {floors: [0, 3], outline: [[5, 0], [9, 0], [9, 4], [5, 4]]}
units:
  - {name: a, mv: 6, base_mm: 25, models: [{id: 1, x: 2, y: 2}, {id: 2, x: 6, y: 2}, {id: 3, x: 7, y: 2, floor: 1}, {id: 4, x: 20, y: 2, z: 5}]}
move: {unit: a, steps: [{id: 1, x: 2, y: 6}, {id: 4, x: 21, y: 2}]}`)
	var heights []models.Inches
	for _, model := range game.Units[0].Models {
		heights = append(heights, model.Height)
	}
	expect(t, "heights", heights, "[2 0 3 5]")
	expect(t, "after the move", []any{game.Move.Steps[0].To.Height, game.Move.Steps[1].To.Height}, "[0 5]")
	expect(t, "the table", fmt.Sprintf("%.1f", game.Edge[2]), "{47.2 35.4}")
}

func TestAClubsRuleSetIsFoundByFileOrByName(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"tuesday.yaml": manualExamples(t)[2], "game.yaml": "ruleset: tuesday.yaml\nunits: []", "lost.yaml": "units: []\nruleset: gone.yaml",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	game, err := Read(filepath.Join(folder, "game.yaml"))
	expect(t, "by file", []any{game.Set.Link, game.Set.LargeFrom, err}, "[1.5 7 <nil>]")
	game, err = Parse([]byte("ruleset: Tuesday\nunits: []"), game.Set)
	expect(t, "by name", []any{game.Set.Link, err}, "[1.5 <nil>]")
	_, err = Read(filepath.Join(folder, "lost.yaml"))
	expectError(t, err, "lost.yaml: line 2: "+filepath.Join(folder, "gone.yaml")+": there is no such file")
}

// FuzzParse holds that whatever is accepted can be judged, and that the result can be written as JSON.
func FuzzParse(f *testing.F) {
	f.Add(plain)
	for _, example := range manualExamples(f) {
		f.Add(example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := Parse([]byte(text))
		if err != nil {
			if game.Set, err = rules.ParseSet([]byte(text)); err != nil {
				return
			}
			game.Units = mustParse(t, plain).Units
		}
		results := []any{game.Check()}
		for _, unit := range game.Units {
			options, _ := rules.OptionsOf(game.Table, unit.Name)
			results = append(results, options)
		}
		if game.Move != nil {
			// A destroyed unit's move is refused, and gives empty results.
			ruling, _ := rules.Referee(game.Table, *game.Move)
			guide, _ := rules.Advise(game.Table, *game.Move)
			results = append(results, ruling, guide)
		}
		if _, err := json.Marshal(results); err != nil {
			t.Error(err)
		}
	})
}

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

const rangesReport = `Rifles: coherent
  Deployment: in its zone
Captain: coherent
Raiders: coherent
Snipers: coherent
Mill: held by red
  Rifles in range: r1, r2
red holds 1 and would score 5
grey holds 0 and would score 0

Options of Rifles
  Reach: Move 6.00 in, Advance 12.00 in, Charge 18.00 in, Shoot 30.00 in
  Orders (Captain), wholly within 6.00 in: Rifles
  Raiders: 7.74 in away
    Rifle: 2 of 2 in range
    Pistol: 2 of 2 in range
    Charge: needs an 8 (42%)
    Line: clear
  Snipers: 21.37 in away
    Rifle: 2 of 2 in range
    Pistol: 0 of 2 in range
    Charge: out of reach
    Line: blocked by terrain
  A line runs between bases, seen from above. It is not true line of sight.
`

const rangesRuling = `Rifles: a legal move
  Advance: needs a 3+
  Furthest: r1, 8.50 in
`

func TestRuleCommands(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile("../../docs/reference/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	blocks := regexp.MustCompile("(?s)```(?:yaml|text\n\\$ .*?)\n(.*?)```").FindAllStringSubmatch(read("game-files.md"), -1)
	first, firstRuling, clubSet := blocks[0][1], blocks[1][1], blocks[2][1]
	fuller, ranges := read("examples/terrain.yaml"), read("examples/ranges.yaml")
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"first": first, "fuller": fuller, "tuesday": clubSet, "ranges": ranges,
		"forward":  strings.Replace(ranges, "excuses: [outside_zone]", "", 1),
		"reserve":  strings.Replace(ranges, "oc: 2", "status: reserve", 1),
		"declared": strings.Replace(ranges, "phase: movement", "kind: move", 1),
		"blurred":  strings.Replace(ranges, "{id: a1, x: 20, y: 21}", "{id: a1, x: 16, y: 15.6, error_in: 0.1}", 1),
		"stray":    strings.Replace(first, "x: 14", "x: 20", 1),
		"hidden":   strings.Replace(first, "x: 14", "x: 20, unseen: true", 1),
		"close":    strings.Replace(first, "x: 14", "x: 16, error_in: 0.1", 1),
		"dead":     strings.Replace(first, "leader: r1", "", 1),
		"club":     "ruleset: tuesday\nunits: []",
		"typo":     strings.Replace(first, "side", "sied", 1),
	} {
		if err := os.WriteFile(name+".yaml", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command      string
		status       int
		out, message string
	}{
		{"check first.yaml", exitDone, "Rifles: coherent\n  3 of 3 in command: the leader may move\n", ""},
		{"check first.yaml --json", exitDone, `{"units":[{"name":"Rifles","coherency":"ok","leader":"r1","leader_may_move":"ok"`, ""},
		{"check first.yaml --json", exitDone, `"models":[{"id":"r1","coherency":"ok","command":"ok"`, ""},
		{"check stray.yaml", exitBroken, "Fewest removals that mend it: r3\n", ""},
		{"check stray.yaml --cm", exitBroken, "r3 is 17.8 cm from its nearest squadmate", ""},
		{"check hidden.yaml", exitDone, "OUT OF COHERENCY, as last seen", ""},
		{"check close.yaml", exitDone, "Rifles: too close to call", ""},
		{"check dead.yaml", exitDone, "may not move, counter-attack or consolidate", ""},
		{"check fuller.yaml", exitDone, "Gunners: embarked in Carrier\nLevy: coherent\nRelic: held by green\n  Scouts in range: s1, s2, captain\n", ""},
		{"check ranges.yaml rifles", exitDone, rangesReport, ""},
		{"check ranges.yaml --json", exitDone, `"held_by":"red"}],"scores":[{"side":"red","holds":1,"points":5,"most_points":5}`, ""},
		{"check ranges.yaml --json Rifles", exitDone, `"options":{"targets":[{"unit":"Raiders"`, ""},
		{"check ranges.yaml Rifle", exitBadInput, "", `there is no unit called "Rifle"; did you mean "Rifles"?`},
		{"check forward.yaml", exitBroken, "Deployment: OUTSIDE ITS ZONE\n  captain reaches 2.8 in outside", ""},
		{"check reserve.yaml Rifles --cm", exitDone, "It arrives more than 20.3 cm from every enemy.", ""},
		{"check blurred.yaml", exitDone, "red holds 0 to 1 and would score 0 to 5", ""},
		{"referee ranges.yaml", exitDone, rangesRuling, ""},
		{"referee ranges.yaml --json", exitDone, `"kind":"advance","reading":"Advance: needs a 3+","roll":{"least":3,"most":3}`, ""},
		{"referee declared.yaml", exitBroken, "too_far: r1 moved 8.5 in; the limit is 6.", ""},
		{"rulesets 40k10", exitDone, "Advance: Move + D6, Charge: 2D6", ""},
		{"check club.yaml --rules tuesday.yaml --json", exitDone, `{"units":[]}`, ""},
		{"check club.yaml", exitBadInput, "", `no rule set called "tuesday"`},
		{"check typo.yaml --json", exitBadInput, "", `typo.yaml: line 4: unknown key "sied"; did you mean "side"?`},
		{"check absent.yaml", exitBadInput, "", "absent.yaml: there is no such file"},
		{"referee first.yaml", exitBroken, firstRuling, ""},
		{"referee first.yaml --json", exitBroken, `"faults":[{"code":"out_of_coherency","model":"r3","verdict":"broken"`, ""},
		{"referee fuller.yaml --json", exitDone, `{"verdict":"ok","pace":"advance","evasion":0,"assault":false,"kind":"move","reading":"Move","faults":[]`, ""},
		{"referee club.yaml --rules tuesday.yaml", exitBadInput, "", "has no move to judge"},
		{"rulesets", exitDone, "links of 1 in†, 1 neighbour†, one group†", ""},
		{"rulesets tuesday.yaml", exitDone, "links of 1.5 in, 1 neighbour, 2 from 7 models", ""},
		{"rulesets AOS4 --json", exitDone, `"link":0.5`, ""},
		{"rulesets aos", exitBadInput, "", `did you mean "aos4"?`},
	} {
		var out, messages strings.Builder
		status := run(t.Context(), strings.Fields(c.command), console{out: &out, messages: &messages})
		if status != c.status || !strings.Contains(out.String(), c.out) || !strings.Contains(messages.String(), c.message) {
			t.Errorf("%s: status %d\n%s%s", c.command, status, &out, &messages)
		}
	}
}

package main

import (
	"strings"
	"testing"
)

const emberList = "../../internal/roster/testdata/battlescribe.ros"

func TestArmyCommands(t *testing.T) {
	const check = "fod check " + emberList
	for _, c := range []struct {
		command      string
		status       int
		out, message string
	}{
		{"roster " + emberList + " --json", exitDone, `"points":395,"units":[{"name":"Ember Guard","models":10,"role":"troop","points":100`, ""},
		{"roster " + emberList, exitDone, "Move 6 in, led by Ember Sergeant", ""},
		{"roster missing.ros", exitBadInput, "", "missing.ros"},
		{"fod roll --points 1500 --choice 150 --dice 1,2,6,3,5,3,6,2,4,3 --json", exitDone, `{"choices":{"hq":1,"elite":2,"troop":4,"fast":1,"heavy":2}`, ""},
		{"fod roll --points 350 --choice 150 --dice 6,6 --owned Heavy=1,hq=0,elites=0,fast=0", exitDone, "Choices: 1 Troop, 1 Heavy", "rounded down to 2"},
		{"fod roll --points 300 --choice 150 --dice 1,x", exitBadInput, "", `--dice has "x"`},
		{"fod roll --points 300 --choice 150 --owned tank=1", exitBadInput, "", `--owned has "tank=1"`},
		{"fod roll --points 300 --choice 150 --owned hq=1,hq=2", exitBadInput, "", "twice"},
		{check + " --points 395 --choices hq=1,troop=1,fast=1 --map Flyer=fast", exitDone, "The army fits", ""},
		{check + " --points 395 --choices hq=1,troop=1,fast=1", exitBadInput, "may fit", `--map "Flyer=elite"`},
		{check + " --points 390 --choices elite=1,troop=1 --map Kite=none --json", exitBroken, `"over":5,"missing":{"elite":1},"extra":{"hq":1}`, ""},
	} {
		var out, messages strings.Builder
		status := run(t.Context(), strings.Fields(c.command), console{out: &out, messages: &messages})
		if status != c.status || !strings.Contains(out.String(), c.out) || !strings.Contains(messages.String(), c.message) {
			t.Errorf("%s: status %d\n%s%s", c.command, status, &out, &messages)
		}
	}
}

func TestASeedRepeatsARollAndNoSeedDoesNot(t *testing.T) {
	roll := func(flags string) string {
		var out strings.Builder
		run(t.Context(), strings.Fields("fod roll --points 6000 --choice 100 "+flags), console{out: &out, messages: &out})
		return out.String()
	}
	seeded, unseeded := roll("--seed 0"), roll("")
	if seeded != roll("--seed 0") || seeded == roll("--seed 1") || unseeded == roll("") {
		t.Errorf("seed 0 gave %s and no seed %s", seeded, unseeded)
	}
}

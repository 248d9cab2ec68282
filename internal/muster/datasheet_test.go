package muster

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"tapeless/models"
)

const necrons = "Dynasty (365 Points)\n\nNecrons\nStrike Force (2000 Points)\n\nBATTLELINE\n\n" +
	"Necron Warriors (200 Points)\n  • 12x Necron Warrior\n     ◦ 12x Gauss flayer\n\nTriarch Stalker (165 Points)\n  • 1x Heat ray\n"

func TestA40kListGoesToTheTableComplete(t *testing.T) {
	c := newClub(t)
	draft := c.imported(necrons)
	if got := draft.Units[0].Filled; !slices.Equal(got, []string{"mv", "base_mm"}) {
		t.Errorf("filled %v", got)
	}
	if err := c.Send("red", "", draft.Units, c.table); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"name":"Necron Warriors","size":12,"base_mm":32,"mv":5,`, `"datasheet":{"wounds":1,"oc":2,`, `{"name":"Gauss flayer","range_in":24}`,
		`{"name":"Triarch Stalker","size":1,"mv":8,`, `"hull":true,"datasheet":{"wounds":12,`,
	} {
		if !strings.Contains(c.commands[0], want) {
			t.Errorf("%s lacks %s", c.commands[0], want)
		}
	}
}

func TestAPlayersAnswerComesBeforeTheDatasheet(t *testing.T) {
	c := newClub(t)
	units := c.imported(necrons).Units
	units[0].Base, units[0].Hull, units[0].Told = models.Base{}, true, []string{"base_mm"}
	units[1].Base, units[1].Told = models.Round(100), []string{"base_mm"}
	if err := c.Send("red", "", units, c.table); err != nil {
		t.Fatal(err)
	}
	again := c.imported(necrons).Units
	if got := asJSON(t, []Facts{again[0].Facts, again[1].Facts}); got != `[{"models":12,"mv":5,"hull":true},{"models":1,"mv":8,"base_mm":100}]` {
		t.Errorf("got %s", got)
	}
	if !slices.Equal(again[1].Told, []string{"base_mm"}) || slices.Contains(again[1].Filled, "base_mm") {
		t.Errorf("got %+v", again[1])
	}
}

func TestAReinforcedUnitHasTwiceItsProfilesModelsAndNoMove(t *testing.T) {
	c := newClub(t)
	draft := c.imported("Gloomspite Gitz\nGeneral's Regiment\nSquig Hoppers (300)\n• Reinforced\nRockgut Troggoths (180)")
	if err := c.Send("red", "", draft.Units, c.table); err != nil {
		t.Fatal(err)
	}
	want := `[{"name":"Squig Hoppers","size":20,"base_mm":32,"points":300,"role":"General's Regiment"},` +
		`{"name":"Rockgut Troggoths","size":3,"base_mm":50,"points":180,"role":"General's Regiment"}]`
	if !strings.Contains(c.commands[0], want) {
		t.Errorf("got %s", c.commands)
	}
}

func TestAFileIsOfTheGameAndFactionThatItStates(t *testing.T) {
	file := func(system string) string {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		entry, _ := archive.Create("list.ros")
		_, _ = entry.Write([]byte(`<roster gameSystemName="` + system + `"><forces><force catalogueName="Chaos - Emperor&apos;s Children">
			<selections><selection name="Chaos Rhino" type="model"/></selections></force></forces></roster>`))
		_ = archive.Close()
		return packed.String()
	}
	c := newClub(t)
	if unit := c.imported(file("Warhammer 40,000 10th Edition")).Units[0]; !unit.Hull || !unit.Datasheet.Has("Emperor’s Children") {
		t.Errorf("40k gives %+v", unit)
	}
	if unit := c.imported(file("Horus Heresy (2022)")).Units[0]; unit.Filled != nil || unit.Datasheet.Wounds != 0 {
		t.Errorf("the Heresy gives %+v", unit)
	}
	const json = `{"roster": {"gameSystemName": "Age of Sigmar 4.0", "forces": [{"selections": [{"name": "Skarbrand", "type": "model"}]}]}}`
	if unit := c.imported(json).Units[0]; unit.Base.Length != 100 || unit.Move != 0 {
		t.Errorf("Age of Sigmar gives %+v", unit)
	}
}

func TestABadDatasheetIsRefused(t *testing.T) {
	c := newClub(t)
	for cause, sheet := range map[string]models.Datasheet{
		"from 0 to 999": {Weapons: []models.Weapon{{Name: "Bow", Range: -1}}},
		"up to 64":      {Keywords: make([]string, 65)},
		"a short name":  {Auras: []models.Aura{{Name: strings.Repeat("a", 200), Range: 6}}},
	} {
		if err := c.Send("red", "", []Unit{{ID: 1, Name: "Imp", Datasheet: sheet}}, c.table); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

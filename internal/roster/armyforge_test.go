package roster

import (
	"reflect"
	"strings"
	"testing"

	"tapeless/models"
)

func TestArmyForgeAddsUpgradesAndLinksJoinedEntries(t *testing.T) {
	want := []Unit{
		{Name: "Riveters", Models: 5, Points: 115, Base: models.Round(25)},
		{Name: "Riveters", Models: 5, Points: 100, Base: models.Round(25), CombinedWith: 1},
		{Name: "Foreman", Nickname: "Old Bess", Models: 1, Label: "Hero", Points: 65, Base: models.Oval(60, 35), AttachedTo: 1},
		{Name: "Crane", Models: 1, Points: 140},
	}
	if got := mustRead(t, fixture(t, "army-forge.json")).Units; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestRegimentsStandOnSquareBases(t *testing.T) {
	units := mustRead(t, strings.Replace(fixture(t, "army-forge.json"), `"gf"`, `"aofr"`, 1)).Units
	if !units[0].Base.SameSize(models.Rect(20, 20)) || !units[2].Base.SameSize(models.Rect(50, 25)) {
		t.Errorf("got %v and %v", units[0].Base, units[2].Base)
	}
}

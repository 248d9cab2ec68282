package roster

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"tapeless/models"
)

// pick writes a selection. Its parts are made by pick, stats, costs and under.
func pick(kind string, number int, name string, parts ...string) string {
	return fmt.Sprintf(`<selections><selection type=%q number="%d" name=%q>%s</selection></selections>`, kind, number, name, strings.Join(parts, ""))
}

func stats(kind, name, move string) string {
	return fmt.Sprintf(`<profiles><profile typeName=%q name=%q><characteristics><characteristic name="Move">%s</characteristic>`+
		`</characteristics></profile></profiles>`, kind, name, move)
}

func costs(points int) string {
	return fmt.Sprintf(`<costs><cost name="Point(s)" value="%d"/></costs>`, points)
}

func under(label string) string {
	return fmt.Sprintf(`<categories><category name=%q primary="true"/></categories>`, label)
}

func force(entries ...string) string {
	return "<roster><forces><force>" + strings.Join(entries, "") + "</force></forces></roster>"
}

func TestBattleScribeAndNewRecruitGiveTheSameArmy(t *testing.T) {
	want := []Unit{
		{Name: "Ember Guard", Models: 10, Label: "Troops", Points: 100, Move: 6, Leader: "Ember Sergeant"},
		{Name: "Warden of Ash", Models: 1, Label: "HQ", Points: 115},
		{Name: "Kite", Models: 1, Label: "Flyer", Points: 180},
	}
	for _, name := range []string{"battlescribe.ros", "new-recruit.json"} {
		if list := mustRead(t, fixture(t, name)); !reflect.DeepEqual(list.Units, want) || *list.Points != 395 {
			t.Errorf("%s: got %+v", name, list)
		}
	}
}

func TestModelsAreCountedWhateverTheirType(t *testing.T) {
	body := func(name string) string { return stats("Unit", name, "6") }
	for name, c := range map[string]struct {
		entry string
		want  int
	}{
		"a unit with no model child": {pick("unit", 1, "Seer", body("Seer"), pick("upgrade", 2, "Wand")), 1},
		"an upgrade that is a unit":  {pick("upgrade", 1, "Gun", pick("upgrade", 1, "Mortar", body("Mortar")), pick("upgrade", 2, "Crew", body("Crew"))), 3},
		"a model that wraps another": {pick("model", 1, "Captain", pick("model", 1, "Guard Captain", body("Guard Captain"))), 1},
		"a model with companions":    {pick("model", 1, "Priest", body("Priest"), pick("model", 2, "Acolyte", body("Acolyte"))), 3},
		"a mount with a profile":     {pick("model", 1, "Lord", body("Lord"), pick("upgrade", 1, "Horse", body("Horse"))), 1},
		"a familiar as wargear":      {pick("unit", 1, "Coven", pick("model", 3, "Witch"), pick("upgrade", 1, "Familiar", body("Familiar"))), 3},
		"drones as wargear":          {pick("unit", 1, "Team", pick("model", 5, "Scout w/ drone", pick("upgrade", 2, "Gun Drone", body("Drone")))), 5},
		"a unit of drones":           {pick("unit", 1, "Drones", pick("upgrade", 4, "Gun Drone", body("Gun Drone"))), 4},
		"a profile on the unit":      {pick("unit", 1, "Squad", body("Rifleman"), pick("upgrade", 4, "Rifleman w/ grenade"), pick("upgrade", 4, "Rifle")), 4},
		"crew described on their gun": {pick("upgrade", 1, "Mortar", body("Mortar"), body("Gunner"),
			pick("upgrade", 1, "Mortar", stats("Weapon", "Mortar", "")), pick("upgrade", 1, "Gunner")), 2},
		"crew under a model":            {pick("model", 1, "Mortar", body("Mortar"), body("Crewman"), pick("upgrade", 2, "Crewman")), 3},
		"companions as upgrades":        {pick("unit", 1, "Priest", body("Priest"), pick("upgrade", 2, "Acolyte", body("Acolyte"))), 3},
		"a mount described on its unit": {pick("unit", 1, "Lord", body("Lord"), body("Horse"), pick("upgrade", 1, "Horse")), 1},
		"damage brackets": {pick("unit", 1, "Tank", pick("upgrade", 1, "Whole", body("Tank [1]")),
			pick("upgrade", 1, "Hurt", body("Tank [2]")), pick("upgrade", 1, "Wrecked", body("Tank (1-3 wounds remaining)"))), 1},
		"a size in a name, taken twice": {pick("unit", 1, "Reavers", body("Reaver"), pick("upgrade", 2, "10 Reavers"), pick("upgrade", 1, "2 Axes")), 20},
		"a size over its models":        {pick("unit", 1, "Imps", pick("upgrade", 1, "1 Herder and 10 Imps", pick("model", 1, "Herder"), pick("model", 10, "Imp"))), 11},
		"a size of two kinds":           {pick("unit", 1, "Imps", pick("upgrade", 1, "1 Herder and 10 Imps")), 11},
		"a size beside its models":      {pick("unit", 1, "Imps", pick("upgrade", 1, "5 models"), pick("model", 5, "Imp")), 5},
	} {
		if units := mustRead(t, force(c.entry)).Units; len(units) != 1 || units[0].Models != c.want {
			t.Errorf("%s: got %+v, want %d models", name, units, c.want)
		}
	}
}

func TestMoveIsGivenOnlyWhereItIsStated(t *testing.T) {
	for text, want := range map[string]models.Inches{`6"`: 6, "7": 7, "8”": 8, `20-50"`: 50, "3⬤": 6, "*": 0, `20+"`: 0, "-": 0, `2D6"`: 0} {
		if got := mustRead(t, force(pick("model", 1, "Kite", stats("Unit", "Kite", text)))).Units[0].Move; got != want {
			t.Errorf("%s is %v, want %v", text, got, want)
		}
	}
	table := pick("model", 1, "Ogre", stats("Unit", "Ogre", "*"), stats("Damage Table", "hurt", "4"), stats("Damage Table", "whole", "10"))
	if got := mustRead(t, force(table)).Units[0].Move; got != 10 {
		t.Errorf("a damage table gives %v", got)
	}
}

func TestWhatIsNoUnitKeepsItsPoints(t *testing.T) {
	list := mustRead(t, force(
		pick("upgrade", 1, "Fire Wall", costs(60), under("Sorcery")),
		pick("upgrade", 1, "Lore", under("Army Composition"), pick("unit", 1, "Orb", stats("Manifestation", "Orb", "8"))),
		pick("upgrade", 1, "Old Mob", costs(40), under("Troops")),
	))
	expectUnits(t, list, "0 Old Mob 40")
	if !reflect.DeepEqual(list.Extras, []Extra{{"Fire Wall", 60}}) || *list.Points != 100 {
		t.Errorf("got %+v", list)
	}
}

func TestATransportAndAPlatoonsSquadsAreUnitsInOneChoice(t *testing.T) {
	list := mustRead(t, force(pick("unit", 1, "Platoon", under("Troops:"), costs(5),
		pick("unit", 1, "Staff", pick("model", 5, "Officer", costs(30))),
		pick("unit", 1, "Rifles", pick("model", 10, "Rifleman", costs(50)), pick("model", 1, "Lorry", under("Dedicated Transport"), costs(35))),
	)))
	expectUnits(t, list, "5 Staff 35", "10 Rifles 50", "1 Lorry 35")
	if got := fmt.Sprint(list.Units[0].Role(), " ", list.Units[1].Role(), " ", list.Units[2].Role()); got != "troop none none" {
		t.Errorf("roles are %s", got)
	}
}

func TestOldBattleScribeKeepsUnitsUnderTheirCategory(t *testing.T) {
	list := mustRead(t, `<roster points="75.5"><forces><force><categories><category name="Elites"><selections>
		<selection name="Ogre" type="upgrade" number="1" points="70.5"><profiles><profile name="Ogre" profileTypeName="Unit">
		<characteristics><characteristic name="M" value="5"/></characteristics></profile></profiles></selection>
		</selections></category></categories></force></forces></roster>`)
	if want := []Unit{{Name: "Ogre", Models: 1, Label: "Elites", Points: 70.5, Move: 5}}; !reflect.DeepEqual(list.Units, want) {
		t.Errorf("got %+v", list.Units)
	}
	expectWarnings(t, list, "costs 75.5 points, but its units add up to 70.5")
}

func TestAnEmptyRosterSaysSo(t *testing.T) {
	list := mustRead(t, force())
	expectWarnings(t, list, "no units")
	if list.Points != nil {
		t.Errorf("it costs %v", *list.Points)
	}
}

// BenchmarkWideUnit shows that ten times the profiles and parts cost about ten times as much, and not a hundred.
func BenchmarkWideUnit(b *testing.B) {
	for _, width := range []int{1000, 10_000} {
		part := stats("Unit", "Trooper", "6") + pick("upgrade", 1, "Rifle")
		data := []byte(force(pick("unit", 1, "Horde", strings.Repeat(part, width))))
		b.Run(fmt.Sprint(width), func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

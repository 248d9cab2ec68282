package muster

import (
	"slices"
	"strings"
	"testing"

	"tapeless/models"
)

func (c *club) imported(list string) Draft {
	c.t.Helper()
	draft, err := c.Import([]byte(list))
	if err != nil {
		c.t.Fatal(err)
	}
	return draft
}

func TestWhatAListLacksIsAskedOnceAndRememberedByName(t *testing.T) {
	c := newClub(t)
	draft := c.imported("Regiment 1\nReed Spears (200)\n• Reinforced\nFen Queen (140)")
	if !slices.Equal(draft.Unasked, []int{1, 2}) || draft.Units[0].Models != 0 {
		t.Fatalf("got %+v", draft)
	}
	draft.Units[0].Facts = Facts{Models: 20, Ld: 4, Base: models.Round(32), Move: 5}
	draft.Units[0].Told = []string{"models", "ld", "base_mm"}
	if err := c.Send("red", "", draft.Units, c.table); err != nil {
		t.Fatal(err)
	}
	c.restart(2)
	again := c.imported("Regiment 1\nREED SPEARS (100)\nReed Spears (200)\n• Reinforced\nFen Queen (140)\nEels (50)")
	if got := asJSON(t, again.Units[0].Facts); got != `{"models":10,"ld":4,"base_mm":32}` || again.Units[1].Models != 20 {
		t.Errorf("got %+v", again.Units)
	}
	if !slices.Equal(again.Unasked, []int{4}) {
		t.Errorf("asks about %v", again.Unasked)
	}
	if stated := c.imported("7x Reed Spears (70 pts)").Units[0]; stated.Models != 7 || stated.Ld != 4 {
		t.Errorf("a stated size gives %+v", stated)
	}
}

func TestAListsOwnLeadershipIsNeverTaken(t *testing.T) {
	draft := newClub(t).imported(`<roster><forces><force><selections><selection name="Ogre" type="model"><profiles>
		<profile name="Ogre" typeName="Unit"><characteristics><characteristic name="M">5</characteristic>
		<characteristic name="Ld">6</characteristic></characteristics></profile></profiles></selection></selections></force></forces></roster>`)
	if unit := draft.Units[0]; unit.Ld != 0 || unit.Move != 5 {
		t.Errorf("got %+v", unit)
	}
}

func TestTheTableGetsCombinedUnitsWholeAndRepeatedNamesApart(t *testing.T) {
	c := newClub(t)
	draft := c.imported(`{"gameSystem": "aofr", "units": [
		{"selectionId": "a", "name": "Pikes", "size": 5, "cost": 50, "combined": true, "bases": {"square": "20"}},
		{"selectionId": "b", "name": "Pikes", "size": 5, "cost": 55, "combined": true, "joinToUnit": "a"},
		{"selectionId": "c", "name": "Pikes", "size": 5, "cost": 50},
		{"selectionId": "d", "name": "Captain", "customName": "Old Bess", "size": 1, "cost": 40, "joinToUnit": "b"}]}`)
	if err := c.Send("blue", "", draft.Units, c.table); err != nil {
		t.Fatal(err)
	}
	want := `{"list":"","side":"blue","type":"add_units","units":[{"name":"Pikes A","size":10,"base_mm":20,"shape":"rectangle","points":105},` +
		`{"name":"Pikes B","size":5,"points":50},{"name":"Old Bess","size":1,"points":40,"attach_to":1}]}`
	if !slices.Equal(c.commands, []string{want}) {
		t.Errorf("got %s", c.commands)
	}
}

func TestBadUnitsAreRefusedByName(t *testing.T) {
	c := newClub(t)
	for cause, unit := range map[string]Unit{
		"has no name":                     {ID: 2, Name: " "},
		"Ogre: the house rules' Ld":       {ID: 2, Name: "Ogre", Facts: Facts{Ld: 8}},
		"Ogre: give 1 to 500":             {ID: 2, Name: "Ogre", Facts: Facts{Models: -1}},
		`"air" is not on the force chart`: {ID: 2, Name: "Ogre", Facts: Facts{Role: "air"}},
		"Ogre has the id 1":               {ID: 1, Name: "Ogre"},
	} {
		if err := c.Send("red", "", []Unit{{ID: 1, Name: "Imp"}, unit}, c.table); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	if len(c.commands) != 0 {
		t.Errorf("the table got %s", c.commands)
	}
}

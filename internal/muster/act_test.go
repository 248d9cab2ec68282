package muster

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tapeless/rules/fod"
)

var threeChoices = Action{Type: "agree", Terms: Terms{Points: 300, Choice: 100}}

func owned(id int, name string, role fod.Role, points float64) Unit {
	return Unit{ID: id, Name: name, Points: points, Facts: Facts{Role: role}}
}

func emberCollection() []Unit {
	rifles := owned(6, "Rifles", fod.NoSlot, 50)
	rifles.InSlotOf = 5
	return []Unit{
		owned(1, "Warden", fod.HQ, 90), owned(2, "Guard", fod.Troop, 60), owned(3, "Guard", fod.Troop, 70),
		owned(4, "Wagon", fod.Heavy, 130), owned(5, "Platoon Staff", fod.Troop, 45), rifles,
	}
}

// seatBoth brings two players to where they may roll, and returns their secrets.
func (c *club) seatBoth() (red, blue string) {
	c.t.Helper()
	red = c.act("", Action{Type: "sit", Side: "red", Player: "Ada"}).Secret
	blue = c.act("", Action{Type: "sit", Side: "blue", Player: "Bo"}).Secret
	for _, secret := range []string{red, blue} {
		c.act(secret, threeChoices)
		c.act(secret, Action{Type: "collect", Units: emberCollection()})
	}
	return red, blue
}

func TestNobodyRollsUntilBothHaveAgreed(t *testing.T) {
	c := newClub(t)
	red := c.act("", Action{Type: "sit", Side: "red", Player: "Ada"}).Secret
	c.refused("", Action{Type: "sit", Side: "red", Player: "Bo"}, "Ada has that seat")
	c.refused("", Action{Type: "sit", Side: "blue", Player: " ADA"}, "give another name")
	blue := c.act("", Action{Type: "sit", Side: "blue", Player: "Bo"}).Secret
	c.act(red, threeChoices)
	c.act(red, threeChoices)
	c.refused(red, Action{Type: "roll"}, "agree the points")
	counter := Action{Type: "agree", Terms: Terms{Points: 350, Choice: 100}}
	c.act(blue, counter)
	if game := c.act(red, counter).Game; game == nil || game.Choices != 3 || game.LeftOver != 50 {
		t.Errorf("the game is %+v", game)
	}
	c.refused(red, Action{Type: "roll"}, "fills only 0 of the 3")
	c.act(red, Action{Type: "collect", Units: append(emberCollection(), owned(9, "Kite", "", 10))})
	c.refused(red, Action{Type: "roll"}, "no role")
}

func TestOthersSeeTheSameWhateverWasRolled(t *testing.T) {
	seenByOthers := func(dice []int) string {
		c := newClub(t)
		red, blue := c.seatBoth()
		c.act(red, Action{Type: "roll", Dice: dice})
		c.act(red, Action{Type: "suggest"})
		c.act(red, Action{Type: "collect", Units: append(emberCollection(), owned(9, "Guard", fod.Troop, float64(dice[0])))})
		c.refused(red, Action{Type: "send"}, "reveal it first")
		stored, err := c.store.Get(collectionKind, "ada")
		if err != nil {
			t.Fatal(err)
		}
		asHost, err := c.Act(Action{Type: "decline", Secret: blue}, true, c.table)
		if err != nil {
			t.Fatal(err)
		}
		return asJSON(t, []any{c.look(blue), c.look(""), c.look("a guess"), asHost, string(stored), c.commands})
	}
	if one, other := seenByOthers([]int{1, 3, 6}), seenByOthers([]int{3, 4, 4}); one != other {
		t.Errorf("the roll shows:\n%s\n%s", one, other)
	}
}

func TestEveryStepInASeatNeedsItsSecret(t *testing.T) {
	c := newClub(t)
	c.seatBoth()
	c.act("", Action{Type: "free", Side: "blue"})
	for _, step := range []string{"agree", "join", "decline", "collect", "roll", "pick", "suggest", "reveal", "send"} {
		for _, secret := range []string{"", "a guess"} {
			if _, err := c.Act(Action{Type: step, Secret: secret, Side: "red"}, true, c.table); !errors.Is(err, ErrNotYourSeat) {
				t.Errorf("%s by the host with %q: %v", step, secret, err)
			}
		}
	}
}

func TestARollSurvivesARestartAndTheRevealShowsEveryOne(t *testing.T) {
	c := newClub(t)
	red, blue := c.seatBoth()
	first := c.act(red, Action{Type: "roll", Dice: []int{6, 6, 5}}).Seats[0].Rolls[0]
	if first.Dice.Choices[fod.Heavy] != 1 || first.Dice.Choices.Total() != 3 || len(first.Dice.Rerolls) < 2 || first.Dice.Owned[fod.Troop] != 3 {
		t.Fatalf("rolled %+v", first.Dice)
	}
	c.restart(2)
	c.refused(red, Action{Type: "roll"}, "rolled already")
	c.act(red, Action{Type: "roll", Again: 1})
	c.act(red, threeChoices)
	c.act(blue, threeChoices)
	c.refused(red, Action{Type: "reveal"}, "roll first")
	c.act(red, Action{Type: "roll", Again: 2})
	if before := c.look(blue).Seats[0].Rolls; len(before) != 3 || before[0].Dice != nil {
		t.Errorf("before the reveal, blue sees %+v", before)
	}
	history := c.act(red, Action{Type: "reveal"}).Seats[0].Rolls
	if seen := c.look("").Seats[0].Rolls; len(seen) != 3 || !reflect.DeepEqual(seen, history) || !reflect.DeepEqual(seen[0], first) {
		t.Errorf("after it, a spectator sees %+v", seen)
	}
	c.refused(red, Action{Type: "roll", Again: 3}, "revealed and stands")
	c.act(red, threeChoices)
	if next := c.act(blue, threeChoices).Seats[0]; len(next.Rolls) != 0 || next.Revealed {
		t.Errorf("the next game starts with %+v", next)
	}
}

func TestAFreedSeatShowsThatItRolledButNotWhat(t *testing.T) {
	c := newClub(t)
	red, blue := c.seatBoth()
	c.act(red, Action{Type: "roll"})
	c.act(blue, Action{Type: "roll"})
	c.refused(blue, Action{Type: "free", Side: "red"}, "only they or the host")
	if _, err := c.Act(Action{Type: "free", Side: "red"}, true, c.table); err != nil {
		t.Fatal(err)
	}
	back := c.act("", Action{Type: "sit", Side: "red", Player: "ada"})
	if rolls := back.Seats[0].Rolls; len(rolls) != 1 || !rolls[0].SetAside || rolls[0].Dice != nil || back.Seats[0].Rolled {
		t.Errorf("the next player sees %+v", back.Seats[0])
	}
	if c.look(red).Own != nil || !reflect.DeepEqual(back.Own.Collection, emberCollection()) {
		t.Errorf("the old secret still works, or the collection is lost: %+v", back.Own)
	}
	c.act(back.Secret, Action{Type: "join"})
	if seats := c.act(back.Secret, Action{Type: "roll", Again: 1}).Seats; len(seats[0].Rolls) != 2 || !seats[1].Rolled {
		t.Errorf("got %+v", seats)
	}
	c.act(back.Secret, Action{Type: "free", Side: "red"})
	c.clock = c.clock.Add(7 * 24 * time.Hour)
	if rolls := c.look("").Seats[0].Rolls; len(rolls) != 0 {
		t.Errorf("next week it still shows %+v", rolls)
	}
}

func TestTheBuilderTakesAPlatoonAsOneChoice(t *testing.T) {
	c := newClub(t)
	red, _ := c.seatBoth()
	c.act(red, Action{Type: "roll", Dice: []int{3, 4, 6}})
	c.refused(red, Action{Type: "pick", Picks: []int{6}}, "no choice with the id 6")
	fit := c.act(red, Action{Type: "pick", Picks: []int{1, 5, 5}}).Own.Fit
	if fit.Points != 185 || !maps.Equal(fit.Missing, fod.Choices{fod.Troop: 1, fod.Heavy: 1}) || fit.Extra[fod.HQ] != 1 {
		t.Errorf("got %+v", fit)
	}
	c.refused(red, Action{Type: "send"}, "does not fit")
	if own := c.act(red, Action{Type: "suggest"}).Own; !slices.Equal(own.Picks, []int{3, 4, 5}) || own.Fit.Points != 295 {
		t.Errorf("suggested %+v", own)
	}
	c.act(red, Action{Type: "reveal"})
	c.act(red, Action{Type: "send"})
	if len(c.commands) != 1 || strings.Count(c.commands[0], `"name"`) != 4 || !strings.Contains(c.commands[0], `"Rifles"`) {
		t.Errorf("the table got %s", c.commands)
	}
}

func TestTheBuilderSaysWhenThereIsNoLegalArmy(t *testing.T) {
	c := newClub(t)
	red, _ := c.seatBoth()
	c.act(red, Action{Type: "roll", Dice: []int{1, 3, 6}})
	dearer := emberCollection()
	dearer[0].Points = 120
	c.act(red, Action{Type: "collect", Units: dearer})
	c.refused(red, Action{Type: "suggest"}, "no legal army: the cheapest one for this roll costs 310")
	c.act(red, Action{Type: "reveal"})
	c.refused(red, Action{Type: "suggest"}, "or agree a new game")
}

func TestUnitsAddedDuringASecretRollAreKeptWhenTheSeatIsLeft(t *testing.T) {
	c := newClub(t)
	red, _ := c.seatBoth()
	c.act(red, Action{Type: "roll"})
	c.act(red, Action{Type: "collect", Units: append(emberCollection(), owned(9, "Kite", fod.Fast, 10))})
	c.act(red, Action{Type: "free", Side: "red"})
	if units := c.act("", Action{Type: "sit", Side: "red", Player: "Ada"}).Own.Collection; units[len(units)-1].Name != "Kite" {
		t.Errorf("the collection is %+v", units)
	}
}

func TestRevealingAndLeavingIsNoQuietWayToAnotherRoll(t *testing.T) {
	c := newClub(t)
	red, blue := c.seatBoth()
	c.act(red, Action{Type: "roll"})
	c.act(red, Action{Type: "reveal"})
	c.act(red, Action{Type: "free", Side: "red"})
	back := c.act("", Action{Type: "sit", Side: "red", Player: "Ada"})
	if back.Seats[0].Rolled {
		t.Error("the old roll is still in force")
	}
	c.act(back.Secret, Action{Type: "join"})
	c.act(back.Secret, Action{Type: "roll", Again: 1})
	if rolls := c.look(blue).Seats[0].Rolls; len(rolls) != 2 || rolls[0].Dice == nil || rolls[1].Dice != nil {
		t.Errorf("blue sees %+v", rolls)
	}
	c.act(back.Secret, threeChoices)
	if rolls := c.act(blue, threeChoices).Seats[0].Rolls; len(rolls) != 1 || rolls[0].SetAside {
		t.Errorf("a new game keeps %+v, and not just the unrevealed roll", rolls)
	}
}

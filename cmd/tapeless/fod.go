package main

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tapeless/rules/fod"
)

func init() {
	register[fodCommand]("fod", "Roll an army on the force chart, or check a list against a roll.", "Armies")
}

type fodCommand struct {
	Roll  fodRollCommand  `cmd:"" help:"Roll an army's choices on the force chart."`
	Check fodCheckCommand `cmd:"" help:"Tell whether a list fits a roll and the points."`
}

type fodRollCommand struct {
	Points int      `required:"" help:"The game's points."`
	Choice int      `required:"" help:"The points of one choice, a fraction of the game's."`
	Dice   []string `placeholder:"1,2,6" help:"The first roll, if you use real dice."`
	Owned  []string `placeholder:"heavy=2,fast=0" help:"How many units you own of hq, elite, troop, fast and heavy. A role left out is unlimited."`
	Seed   *int64   `placeholder:"N" help:"Roll the same dice each time."`
	JSON   bool     `help:"Print JSON."`
}

func (c *fodRollCommand) Run(term console) error {
	choices, leftOver, err := fod.Count(c.Points, c.Choice)
	if err != nil {
		return err
	}
	owned, err := parseChoices("--owned", c.Owned)
	if err != nil {
		return err
	}
	var first []int
	for _, text := range strings.Fields(strings.Join(c.Dice, " ")) {
		face, err := strconv.Atoi(text)
		if err != nil {
			return fmt.Errorf("--dice has %q: give each die as a number from 1 to 6, such as 1,2,6", text)
		}
		first = append(first, face)
	}
	roll, err := fod.Throw(choices, first, owned, c.random())
	if err != nil {
		return err
	}
	if leftOver > 0 {
		term.notef("%d / %d is not whole, so it is rounded down to %d choices.", c.Points, c.Choice, choices)
	}
	if c.JSON {
		return term.printJSON(roll)
	}
	term.printf("Dice: %s\n", strings.Trim(fmt.Sprint(roll.Dice), "[]"))
	for _, again := range roll.Rerolls {
		term.printf("Die %d showed %d, and you own no more of those: re-rolled to %d\n", again.Die, again.From, again.To)
	}
	term.printf("Choices: %v\n", roll.Choices)
	return nil
}

func (c *fodRollCommand) random() *rand.Rand {
	var seed [32]byte
	if c.Seed == nil {
		_, _ = cryptorand.Read(seed[:])
	} else {
		binary.LittleEndian.PutUint64(seed[:], uint64(*c.Seed))
	}
	return rand.New(rand.NewChaCha8(seed))
}

type fodCheckCommand struct {
	Roster  string   `arg:"" help:"The army list, in any format that roster reads."`
	Points  int      `required:"" help:"The game's points."`
	Choices []string `required:"" placeholder:"hq=1,troop=4" help:"The rolled choices. A role left out has none."`
	Map     []string `sep:"none" placeholder:"Flyer=fast" help:"Give a list's label, or a unit's name, one of the chart's roles, or none. May be repeated."`
	JSON    bool     `help:"Print JSON."`
}

func (c *fodCheckCommand) Run(term console) error {
	rolled, err := parseChoices("--choices", c.Choices)
	if err != nil {
		return err
	}
	list, err := readRoster(c.Roster, term)
	if err != nil {
		return err
	}
	army, unmapped, err := list.ChartArmy(c.Map)
	if err != nil {
		return fmt.Errorf("--map %w", err)
	}
	fit, err := fod.Check(army, rolled, c.Points)
	if err != nil {
		return err
	}
	if c.JSON {
		err = term.printJSON(struct {
			fod.Fit
			Unmapped []string `json:"unmapped"`
		}{fit, unmapped})
	} else {
		c.print(fit, term)
	}
	if err != nil || fit.Fits {
		return err
	}
	if len(unmapped) > 0 {
		cure := fmt.Errorf("the chart has no role for %s: give each one, as in --map %q, or =none if it fills no slot",
			strings.Join(unmapped, ", "), unmapped[0]+"=elite")
		if fit.Undecided {
			return cure
		}
		term.notef("Also, %v", cure)
	}
	return errRuleBroken
}

func (c *fodCheckCommand) print(fit fod.Fit, term console) {
	verdict := "does not fit"
	if fit.Fits {
		verdict = "fits"
	} else if fit.Undecided {
		verdict = "may fit"
	}
	term.printf("The army %s: %v of %d points.\n", verdict, fit.Points, c.Points)
	if fit.Over > 0 {
		term.printf("Points over: %v\n", fit.Over)
	}
	if len(fit.Missing) > 0 {
		term.printf("Missing: %v\n", fit.Missing)
	}
	if len(fit.Extra) > 0 {
		term.printf("Extra: %v\n", fit.Extra)
	}
}

func parseChoices(flag string, pairs []string) (fod.Choices, error) {
	choices := fod.Choices{}
	for _, pair := range slices.DeleteFunc(pairs, func(pair string) bool { return strings.TrimSpace(pair) == "" }) {
		label, amount, _ := strings.Cut(pair, "=")
		role, known := fod.ParseRole(label)
		count, err := strconv.Atoi(strings.TrimSpace(amount))
		if !known || role == fod.NoSlot || err != nil || count < 0 {
			return nil, fmt.Errorf("%s has %q: give hq, elite, troop, fast or heavy and a number, such as heavy=2", flag, pair)
		}
		if _, repeated := choices[role]; repeated {
			return nil, fmt.Errorf("%s gives %s twice: give each role once", flag, role)
		}
		choices[role] = count
	}
	return choices, nil
}

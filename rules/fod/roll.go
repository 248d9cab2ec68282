package fod

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Roll is a player's dice and the choices that they give.
type Roll struct {
	Choices Choices `json:"choices"`
	// Dice is the first roll.
	Dice []int `json:"dice"`
	// Rerolls are in the order thrown.
	Rerolls []Reroll `json:"rerolls"`
}

// Reroll is one throw of a die that showed a role of which the collection had no more.
type Reroll struct {
	// Die is the die's place in the first roll, from 1.
	Die  int `json:"die"`
	From int `json:"from"`
	To   int `json:"to"`
}

// Throw rolls one die for each choice, unless first gives that roll, and then re-rolls the surplus dice
// until each shows a role that the player still has a unit for. A role left out of owned is unlimited.
func Throw(choices int, first []int, owned Choices, random *rand.Rand) (Roll, error) {
	if err := checkThrow(choices, first, owned); err != nil {
		return Roll{}, err
	}
	die := func() int { return 1 + random.IntN(6) }
	roll := Roll{Choices: Choices{}, Dice: slices.Clone(first), Rerolls: []Reroll{}}
	for len(roll.Dice) < choices {
		roll.Dice = append(roll.Dice, die())
	}
	for _, role := range roles {
		roll.Choices[role] = 0
	}
	take := func(face int) bool {
		role := chart[face]
		if most, limited := owned[role]; limited && roll.Choices[role] >= most {
			return false
		}
		roll.Choices[role]++
		return true
	}
	// Every good die is counted first, so that a re-roll never takes the slot of a die that stood.
	var surplus []int
	for i, face := range roll.Dice {
		if !take(face) {
			surplus = append(surplus, i)
		}
	}
	for _, i := range surplus {
		for face, settled := roll.Dice[i], false; !settled; {
			next := die()
			roll.Rerolls = append(roll.Rerolls, Reroll{Die: i + 1, From: face, To: next})
			face, settled = next, take(next)
		}
	}
	return roll, nil
}

func checkThrow(choices int, first []int, owned Choices) error {
	if choices < 1 || choices > maxChoices {
		return fmt.Errorf("%d choices cannot be rolled: use 1 to %d", choices, maxChoices)
	}
	if err := owned.validate(); err != nil {
		return err
	}
	if len(owned) == len(roles) && owned.Total() < choices {
		return fmt.Errorf("the collection fills only %d of the %d choices: add units, or raise the choice's points", owned.Total(), choices)
	}
	if len(first) != 0 && len(first) != choices {
		return fmt.Errorf("%d dice were given for %d choices: roll one die for each choice", len(first), choices)
	}
	for i, face := range first {
		if face < 1 || face > 6 {
			return fmt.Errorf("die %d shows %d: each must be from 1 to 6", i+1, face)
		}
	}
	return nil
}

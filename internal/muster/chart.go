package muster

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"time"

	"tapeless/internal/roster"
	"tapeless/rules/fod"
)

const (
	maxGamePoints = 50_000
	maxChoices    = 60
	// maxRolls bounds a seat's history between reveals.
	maxRolls = 20
	// setAsideFor is how long a freed seat shows its rolls: an evening, but not until next week.
	setAsideFor = 12 * time.Hour
)

// ErrNotYourSeat refuses a request without a seat's secret.
var ErrNotYourSeat = errors.New("that needs your own seat at the force chart: take one, on the phone that you will roll with")

var sides = [2]string{"red", "blue"}

// Terms are the points that the players agree.
type Terms struct {
	Points int `json:"points"`
	Choice int `json:"choice"`
}

// chart is the force chart's whole state, secrets included. Only a View leaves the package.
type chart struct {
	// Game counts the agreements. Terms are the latest one's.
	Game  int     `json:"game"`
	Terms Terms   `json:"terms"`
	Seats [2]seat `json:"seats"`
}

type seat struct {
	Player string `json:"player,omitempty"`
	// Lock is the hash of the seat's secret. It is empty while the seat is free.
	Lock string `json:"lock,omitempty"`
	// Offer is the terms that the player has proposed for a new game.
	Offer Terms `json:"offer,omitzero"`
	// Game is the latest game that the player agreed to.
	Game       int    `json:"game,omitempty"`
	Collection []Unit `json:"collection,omitempty"`
	// Rolls are all those since the seat's last revealed game.
	Rolls    []Roll `json:"rolls,omitempty"`
	Revealed bool   `json:"revealed,omitempty"`
	Picks    []int  `json:"picks,omitempty"`
	Sent     bool   `json:"sent,omitempty"`
}

// Roll is one entry in a seat's history.
type Roll struct {
	Player string    `json:"player"`
	At     time.Time `json:"at"`
	Game   int       `json:"game"`
	Terms  Terms     `json:"terms"`
	// SetAside is set once the seat has been freed. The dice are then erased, unless they had been revealed.
	SetAside bool  `json:"set_aside,omitempty"`
	Dice     *Dice `json:"dice,omitempty"`
}

// Dice is the secret part of a roll.
type Dice struct {
	fod.Roll
	// Real is set when the player typed in the first roll.
	Real bool `json:"real,omitempty"`
	// Owned is the collection that the surplus dice were re-rolled against.
	Owned fod.Choices `json:"owned"`
}

func lockFor(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// seatOf is the seat that a secret opens, or nil.
func (c *chart) seatOf(secret string) *seat {
	for i := range c.Seats {
		if subtle.ConstantTimeCompare([]byte(c.Seats[i].Lock), []byte(lockFor(secret))) == 1 {
			return &c.Seats[i]
		}
	}
	return nil
}

func (c *chart) seatOn(side string) (*seat, error) {
	place := slices.Index(sides[:], side)
	if place < 0 {
		return nil, fmt.Errorf("%q is not a side: use red or blue", side)
	}
	return &c.Seats[place], nil
}

func (c *chart) sideOf(s *seat) string {
	if s == &c.Seats[0] {
		return sides[0]
	}
	return sides[1]
}

func (c *chart) opposite(s *seat) *seat {
	if s == &c.Seats[0] {
		return &c.Seats[1]
	}
	return &c.Seats[0]
}

// sit gives a free seat to a player, and returns its secret.
func (c *chart) sit(s *seat, player string, now time.Time) (string, error) {
	switch {
	case s.Lock != "":
		return "", fmt.Errorf("%s has that seat: take the other, or free it first", s.Player)
	case player == "":
		return "", errors.New("give your name: your collection is kept under it")
	case roster.Key(player) == roster.Key(c.opposite(s).Player):
		return "", fmt.Errorf("%s has the other seat: give another name", c.opposite(s).Player)
	}
	secret := cryptorand.Text()
	s.Player, s.Lock = player, lockFor(secret)
	s.Rolls = slices.DeleteFunc(s.Rolls, func(roll Roll) bool { return roll.isStale(now) })
	return secret, nil
}

func (r Roll) isStale(now time.Time) bool { return r.SetAside && now.Sub(r.At) > setAsideFor }

// free empties a seat. Whoever sits there next must not see its secret dice, yet everyone must see that it rolled,
// or leaving and sitting again would be a quiet way to another roll.
func (c *chart) free(s *seat) {
	var setAside []Roll
	for _, roll := range s.Rolls {
		if !s.Revealed && !roll.SetAside {
			roll.Dice = nil
		}
		roll.SetAside = true
		setAside = append(setAside, roll)
	}
	*s = seat{Rolls: setAside[max(0, len(setAside)-maxRolls):]}
	if c.opposite(s).Lock == "" {
		c.Terms = Terms{}
	}
}

// hasShown reports whether everyone may see all that is left of one of the seat's rolls.
func (s *seat) hasShown(roll Roll) bool { return s.Revealed || roll.SetAside && roll.Dice != nil }

func (s *seat) hasSecret() bool {
	return !s.Revealed && slices.ContainsFunc(s.Rolls, func(roll Roll) bool { return !roll.SetAside })
}

// agree offers terms. The same offer from both seats starts a new game, so nobody starts one alone.
func (c *chart) agree(s *seat, terms Terms) error {
	choices, _, err := fod.Count(terms.Points, terms.Choice)
	switch {
	case err != nil:
		return err
	case terms.Points > maxGamePoints:
		return fmt.Errorf("a game may have up to %d points here: lower them", maxGamePoints)
	case choices > maxChoices:
		return fmt.Errorf("that makes %d choices and the limit is %d: raise the choice's points", choices, maxChoices)
	}
	if c.opposite(s).Offer != terms {
		// An offer replaces the other seat's, so that one proposal stands at a time.
		s.Offer, c.opposite(s).Offer = terms, Terms{}
		return nil
	}
	c.Game++
	c.Terms = terms
	for i := range c.Seats {
		each := &c.Seats[i]
		each.Rolls = slices.DeleteFunc(each.Rolls, each.hasShown)
		each.Offer, each.Game, each.Revealed, each.Picks, each.Sent = Terms{}, c.Game, false, nil, false
	}
	return nil
}

// join takes a new player into the game that stands, which leaves the other seat's roll in force.
func (c *chart) join(s *seat) error {
	if c.Terms == (Terms{}) {
		return errors.New("there is no game to join: propose the points")
	}
	s.Game = c.Game
	return nil
}

func (c *chart) hasAgreed(s *seat) bool { return c.Terms != Terms{} && s.Game == c.Game }

// inForce is the roll that the seat's army must fit, or nil.
func (c *chart) inForce(s *seat) *Dice {
	if len(s.Rolls) == 0 {
		return nil
	}
	latest := s.Rolls[len(s.Rolls)-1]
	if latest.Game != c.Game || latest.SetAside {
		return nil
	}
	return latest.Dice
}

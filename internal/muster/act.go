package muster

import (
	"errors"
	"fmt"
	"slices"

	"tapeless/internal/roster"
	"tapeless/rules/fod"
)

// Action is one step at the force chart. docs/reference/api.md lists the types and their fields.
type Action struct {
	Type   string `json:"type"`
	Secret string `json:"secret"`
	Side   string `json:"side"`
	Player string `json:"player"`
	Terms
	Units []Unit `json:"units"`
	Dice  []int  `json:"dice"`
	// Again is the number of rolls that the player has already seen, so that a doubled tap never rolls twice.
	Again int   `json:"again"`
	Picks []int `json:"picks"`
}

var errNoRoll = errors.New("you have no roll for this game yet: roll first")

// Look is the chart as the holder of a secret may see it. Any other text gives what everyone may see.
func (m *Muster) Look(secret string) (View, error) {
	state, err := load[chart](m.saved, armiesKind, chartName)
	return state.view(secret, m.now()), err
}

// Act takes a step, saves it and returns what its player may then see. The host may free any seat, but sees no more.
func (m *Muster) Act(action Action, isHost bool, table Table) (View, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	state, err := load[chart](m.saved, armiesKind, chartName)
	if err != nil {
		return View{}, err
	}
	own, granted := state.seatOf(action.Secret), ""
	switch {
	case action.Type == "sit" && own != nil:
		err = errors.New("you have a seat already: leave it first")
	case action.Type == "sit":
		granted, err = m.sit(&state, action)
		action.Secret = granted
	case action.Type == "free":
		err = m.free(&state, own, action.Side, isHost)
	case own == nil:
		err = ErrNotYourSeat
	default:
		err = m.actInSeat(&state, own, action, table)
	}
	if err == nil {
		err = save(m.saved, armiesKind, chartName, state)
	}
	if err != nil {
		return View{}, err
	}
	view := state.view(action.Secret, m.now())
	view.Secret = granted
	return view, nil
}

func (m *Muster) actInSeat(c *chart, s *seat, action Action, table Table) error {
	switch action.Type {
	case "agree":
		return c.agree(s, action.Terms)
	case "join":
		return c.join(s)
	case "decline":
		s.Offer, c.opposite(s).Offer = Terms{}, Terms{}
		return nil
	case "collect":
		return m.collect(s, action.Units)
	case "roll":
		return m.roll(c, s, action)
	case "pick":
		return c.pick(s, action.Picks)
	case "suggest":
		return c.suggest(s)
	case "reveal":
		return m.reveal(c, s)
	case "send":
		return c.send(s, table)
	}
	return fmt.Errorf("%q is not a step at the force chart: see docs/reference/api.md", action.Type)
}

func (m *Muster) sit(c *chart, action Action) (secret string, err error) {
	s, err := c.seatOn(action.Side)
	if err != nil {
		return "", err
	}
	if secret, err = c.sit(s, roster.CleanName(action.Player), m.now()); err != nil {
		return "", err
	}
	s.Collection, err = load[[]Unit](m.saved, collectionKind, roster.Key(s.Player))
	return secret, err
}

func (m *Muster) free(c *chart, own *seat, side string, isHost bool) error {
	s, err := c.seatOn(side)
	if err != nil {
		return err
	}
	if s != own && s.hasSecret() && !isHost {
		return fmt.Errorf("%s has a roll that is not yet revealed, so only they or the host can free that seat", s.Player)
	}
	left := *s
	if c.free(s); !left.hasSecret() {
		return nil
	}
	// Its roll is set aside for good, so what was added since gives nothing away.
	left.Rolls = nil
	return m.keepCollection(&left)
}

func (m *Muster) collect(s *seat, units []Unit) error {
	units, err := checked(units)
	if err != nil {
		return err
	}
	s.Collection = units
	s.Picks = slices.DeleteFunc(s.Picks, func(id int) bool { return !s.canPick(id) })
	return m.keepCollection(s)
}

// keepCollection waits for the reveal while a roll is secret. Anyone may sit under a name and see
// its collection, and what was changed after a roll would hint at the dice.
func (m *Muster) keepCollection(s *seat) error {
	if s.hasSecret() {
		return nil
	}
	if err := m.remember(s.Collection); err != nil {
		return err
	}
	return save(m.saved, collectionKind, roster.Key(s.Player), s.Collection)
}

func (m *Muster) roll(c *chart, s *seat, action Action) error {
	switch {
	case !c.hasAgreed(s):
		return errors.New("agree the points with your opponent first")
	case s.Revealed:
		return errors.New("your roll is revealed and stands: to roll afresh, agree a new game")
	case action.Again != len(s.Rolls):
		return errors.New("you have rolled already: look at that roll before you take another")
	case len(s.Rolls) >= maxRolls && c.inForce(s) != nil:
		return fmt.Errorf("this seat has rolled %d times: reveal them, and agree a new game", len(s.Rolls))
	}
	owned := fod.Choices{fod.HQ: 0, fod.Elite: 0, fod.Troop: 0, fod.Fast: 0, fod.Heavy: 0}
	for _, choice := range s.choices() {
		if choice.Role == "" {
			return errors.New("some units in your collection have no role on the chart: give each one, or none")
		}
		if choice.Role != fod.NoSlot {
			owned[choice.Role]++
		}
	}
	thrown, err := fod.Throw(c.Terms.Points/c.Terms.Choice, action.Dice, owned, m.random)
	if err != nil {
		return err
	}
	dice := &Dice{Roll: thrown, Real: len(action.Dice) > 0, Owned: owned}
	s.Rolls = append(s.Rolls, Roll{Player: s.Player, At: m.now(), Game: c.Game, Terms: c.Terms, Dice: dice})
	s.Picks = nil
	return nil
}

func (m *Muster) reveal(c *chart, s *seat) error {
	if c.inForce(s) == nil {
		return errNoRoll
	}
	s.Revealed = true
	return m.keepCollection(s)
}

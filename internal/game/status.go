package game

import (
	"errors"
	"fmt"
	"time"
)

func (g *Game) setStatus(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	return g.send(u, c.Status, c.Transport)
}

// send puts a unit somewhere off the table, or back where it last stood.
func (g *Game) send(u *unit, status, transportID string) error {
	whereabouts := map[string]string{onTable: "on the table", inReserve: "in reserve", embarked: "embarked", destroyed: "destroyed"}
	if whereabouts[status] == "" {
		return fmt.Errorf("there is no status %.40q; choose table, reserve, embarked or destroyed", status)
	}
	if transportID != "" && (status != embarked || transportID == u.ID || g.unit(transportID) == nil) {
		return errors.New("a transport is another unit in the game, and goes with the status embarked")
	}
	g.note(kindCommand, u.Name+" is "+whereabouts[status])
	if status == onTable {
		back := g.members(u.ID, withdrawn)
		if len(back) == 0 && g.status(u) == destroyed {
			back = g.members(u.ID, casualty)
		}
		u.Status, u.Transport = "", ""
		for _, m := range back {
			g.keep(m)
		}
		return nil
	}
	// A character that was lifted with its unit has gone the same way.
	for _, party := range filter(g.Units, func(other *unit) bool { return other == u || other.AttachedTo == u.ID && other.Status == lifted }) {
		g.withdraw(party, status)
		party.Transport = transportID
		for _, m := range g.members(party.ID, withdrawn) {
			m.lostAt = time.Time{}
		}
	}
	return nil
}

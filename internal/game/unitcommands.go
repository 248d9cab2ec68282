package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tapeless/models"
)

// describe changes the fields of a unit that the profile gives.
func (s *State) describe(u *unit, p *profile) error {
	base, err := p.base()
	if err != nil {
		return err
	}
	if p.Kind != nil {
		u.Kind = models.Kind(cmp.Or(strings.ReplaceAll(strings.ToLower(*p.Kind), "ü", "u"), string(models.Standard)))
		if !slices.Contains([]models.Kind{models.Standard, models.Knights, models.Grun, models.Swarm}, u.Kind) {
			return fmt.Errorf("there is no kind of unit %.40q; choose standard, knights, grun or swarm", *p.Kind)
		}
	}
	if p.Side != nil && *p.Side != "" {
		u.Side = s.sideFor(*p.Side)
	}
	u.Side = cmp.Or(u.Side, s.Sides[0].ID)
	if p.Name != nil && *p.Name != "" {
		u.Name = *p.Name
	}
	if u.Name == "" {
		u.Name = s.freshName(u.Side, nil)
	}
	if p.Size != nil {
		u.Size, u.Listed = *p.Size, *p.Size > 0
	}
	if p.Tray != nil && *p.Tray != u.Tray {
		u.Tray, u.Slots = *p.Tray, nil
		for _, m := range s.members(u.ID, alive) {
			m.Seat = m.apparent()
		}
	}
	assign(&u.Ld, p.Ld)
	assign(&u.Mv, p.Mv)
	assign(&u.LeaderName, p.LeaderName)
	assign(&u.Points, p.Points)
	assign(&u.Role, p.Role)
	override(&u.Overrides.Link, p.Link)
	u.Overrides.Connected = cmp.Or(p.Connected, u.Overrides.Connected)
	u.Overrides.LeaderRim = cmp.Or(p.LeaderRim, u.Overrides.LeaderRim)
	u.Base = cmp.Or(base, u.Base)
	s.muster(u)
	return nil
}

func (g *Game) makeUnit(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	// A loop drawn through a melee means the bases that are still free, if it holds any.
	if free := without(group, func(m *model) bool { return m.Unit != "" }); len(c.Models) == 0 && len(free) > 0 {
		group = free
	}
	side := g.likelySides([][]*model{group})[0]
	u := g.addUnit()
	u.Side, c.made = side, u.ID
	if err := g.describe(u, &c.profile); err != nil {
		return err
	}
	g.enlistAll(group, u)
	g.note(kindCommand, u.Name+" is a unit of "+count(len(group), "model"))
	g.disbandEmptied()
	return nil
}

// enlistAll gives a unit its models, and then the leader that the whole group suggests.
func (s *State) enlistAll(group []*model, u *unit) {
	leaderless := u != nil && u.Leader == ""
	for _, m := range group {
		s.enlist(m, u)
	}
	if leaderless && !u.LeaderChosen {
		u.Leader = ""
		s.muster(u)
	}
}

// disbandEmptied deletes the units that were only ever a group of bases, and have given all of them away.
func (s *State) disbandEmptied() {
	s.Units = without(s.Units, func(u unit) bool { return u.Size == 0 && !u.Listed && u.ID != s.Deploying })
}

func (g *Game) editUnit(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	if err := g.describe(u, &c.profile); err != nil {
		return err
	}
	if c.BaseSize != nil {
		for _, m := range filter(g.Models, func(m *model) bool { return m.Unit == u.ID }) {
			g.resize(m, u.Base, nil)
		}
	}
	g.note(kindCommand, u.Name+" is changed")
	return nil
}

func (g *Game) deleteUnit(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	g.note(kindCommand, u.Name+" is deleted")
	for _, m := range filter(g.Models, func(m *model) bool { return m.Unit == u.ID }) {
		stays := m.Fate == alive && (m.Placed != nil || m.cornered())
		g.enlist(m, nil)
		m.Kept, m.Pinned = m.Kept && stays, m.Pinned && stays
	}
	g.Units = without(g.Units, func(other unit) bool { return other.ID == c.Unit })
	return nil
}

func (g *Game) assignModels(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	if c.Unit == "" {
		g.note(kindCommand, "In no unit: "+g.namesOf(group))
		g.enlistAll(group, nil)
	} else {
		u, err := g.namedUnit(c.Unit)
		if err != nil {
			return err
		}
		g.note(kindCommand, u.Name+" takes in "+count(len(group), "model"))
		g.enlistAll(g.reunite(group, g.members(u.ID, withdrawn)), u)
	}
	g.disbandEmptied()
	return nil
}

func (g *Game) setLeader(c *command) error {
	m, err := g.namedModel(c.Model)
	if err != nil {
		return err
	}
	u := g.unit(m.Unit)
	if u == nil || m.Fate == casualty {
		return errors.New("a leader must be a living model in a unit; put it in one first")
	}
	g.note(kindCommand, g.nameOf(m)+" leads "+u.Name)
	u.Leader, u.LeaderChosen = m.ID, true
	if mv := g.moveOf(u.ID); u.Kind == models.Swarm {
		g.declarationFor(u).Leader = m.ID
	} else if mv != nil {
		mv.Declared.Leader = ""
	}
	return nil
}

func (g *Game) attach(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	if c.To == "" {
		u.AttachedTo = ""
		g.note(kindCommand, u.Name+" goes alone")
		return nil
	}
	host, err := g.namedUnit(c.To)
	if err != nil {
		return err
	}
	g.note(kindCommand, u.Name+" joins "+host.Name)
	return g.join(u, host)
}

func (s *State) join(character, host *unit) error {
	followed := find(s.Units, func(other *unit) bool { return other.AttachedTo == character.ID }) != nil
	if host == character || host.AttachedTo != "" || followed || host.Side != character.Side {
		return fmt.Errorf("%s cannot join %s; a character joins another unit of its side that is not itself attached", character.Name, host.Name)
	}
	character.AttachedTo = host.ID
	return nil
}

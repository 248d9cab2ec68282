package game

import (
	"errors"
	"fmt"

	"tapeless/models"
)

// handError bounds the error in a place that a player gave with a finger.
const handError models.Inches = 0.2

func byHand(p models.Point, angleDeg float64) place {
	return place{Point: roundedPoint(p), AngleDeg: angleDeg, Error: handError}
}

// baseAt returns a base in no unit, dismissed or not, that the camera sees at p.
func (s *State) baseAt(p models.Point) *model {
	return find(s.Models, func(m *model) bool { return m.Unit == "" && m.visible() && m.At.Distance(p) <= sameSpot })
}

func (g *Game) addModel(c *command) error {
	base, err := c.base()
	if err != nil {
		return err
	}
	m := g.baseAt(c.Point)
	// A round base that the camera sees on a rectangular one may be any part of it.
	if m == nil || base != nil && base.Shape != models.Ellipse {
		m = g.newModel(c.Point, g.usualBase(c.Unit, c.Point))
	}
	m.Fate = alive
	if base != nil {
		g.resize(m, base, c.AngleDeg)
	}
	g.note(kindCommand, "A model is added")
	return g.adopt(m, c)
}

func (s *State) newModel(p models.Point, base models.Base) *model {
	at := byHand(p, 0)
	s.Models = append(s.Models, model{ID: s.newID("m"), sight: sight{At: at, Found: base, Unseen: true}, Placed: &at, Rest: at, Kept: true})
	return &s.Models[len(s.Models)-1]
}

// adopt puts the command's new model in the unit that it names, if any.
func (g *Game) adopt(m *model, c *command) error {
	c.made = m.ID
	if c.Unit == "" {
		return nil
	}
	u, err := g.namedUnit(c.Unit)
	if err == nil {
		g.enlist(m, u)
	}
	return err
}

// usualBase guesses the size of a missed model: its unit's, or its nearest neighbour's.
func (s *State) usualBase(unitID string, p models.Point) models.Base {
	u := s.unit(unitID)
	if u != nil && u.Base != nil {
		return *u.Base
	}
	var nearest *model
	for _, m := range filter(s.Models, func(m *model) bool { return m.Fate == alive && !m.cornered() }) {
		fellow := u == nil || m.Unit == u.ID && (m.ID != u.Leader || u.Size == 1)
		if fellow && (nearest == nil || m.apparent().Distance(p) < nearest.apparent().Distance(p)) {
			nearest = m
		}
	}
	if nearest == nil {
		return models.Round(32)
	}
	return nearest.base()
}

func (g *Game) dismiss(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	g.note(kindCommand, "Dismissed: "+g.namesOf(group))
	for _, m := range group {
		for _, u := range filter(g.Units, func(u *unit) bool { return u.Tray && g.besideTray(u, m) }) {
			u.emptySlot(m.At.Point)
		}
		g.enlist(m, nil)
		m.Fate, m.Kept, m.Pinned, m.Placed = dismissed, false, false, nil
		if m.cornered() {
			m.letGo()
		}
	}
	g.disbandEmptied()
	return nil
}

func (s *State) besideTray(u *unit, m *model) bool {
	return find(s.Models, func(rank *model) bool {
		return rank.Unit == u.ID && rank != m && rank.Fate == alive && models.Gap(s.footprint(rank), s.footprint(m)) <= sameSpot
	}) != nil
}

func (g *Game) placeModel(c *command) error {
	m, err := g.namedModel(c.Model)
	if err != nil {
		return err
	}
	g.note(kindCommand, g.nameOf(m)+" is placed by hand")
	wasAlive, from := m.Fate == alive, m.Rest
	if other := g.baseAt(c.Point); other != nil && other != m && !m.cornered() {
		m.Pinned = false
		m.takeSight(other)
		other.Kept, other.Pinned = false, false
	} else {
		angle := g.placeOf(m).AngleDeg
		assign(&angle, c.AngleDeg)
		m.Placed = new(byHand(c.Point, angle))
		// A short drag corrects the camera's base. A long one says that the base is some other.
		if !m.visible() || m.cornered() || m.At.Distance(c.Point) > bump {
			m.letGo()
			m.At = *m.Placed
		}
	}
	m.Typed, m.Seat = false, models.Point{}
	g.revive(m)
	g.stepDown(m)
	if u := g.unit(m.Unit); u != nil && wasAlive && g.inPlay(m) && g.placeOf(m).Distance(from.Point) > nudge {
		if mv := g.moveOf(g.body(u).ID); mv != nil && mv.Open {
			g.takeStep(m, step{Model: m.ID, From: from})
		}
	}
	return nil
}

// revive has a model take part again, seen or not.
func (g *Game) revive(m *model) {
	m.Fate, m.Away, m.Kept = alive, false, !m.visible()
	if u := g.unit(m.Unit); u != nil {
		u.Status, u.Transport = "", ""
		u.fillSlot(m.apparent())
	}
}

func (g *Game) pin(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	pinned := c.Pinned == nil || *c.Pinned
	for _, m := range group {
		if m.Pinned = pinned; pinned {
			g.keep(m)
			g.revive(m)
			m.Placed = new(g.placeOf(m))
		} else if m.visible() {
			m.Placed = nil
		} else {
			m.Kept = m.Fate == alive
		}
	}
	g.note(kindCommand, map[bool]string{true: "Pinned: ", false: "Unpinned: "}[pinned]+g.namesOf(group))
	return nil
}

func (g *Game) swap(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	if len(group) != 2 || group[0].cornered() || group[1].cornered() {
		return errors.New("a swap takes two models on round or oval bases; drag a hull to its place instead")
	}
	g.note(kindCommand, g.namesOf(group)+" are swapped")
	g.exchange(group[0], group[1])
	return nil
}

func (g *Game) remove(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	if stray := find(group, func(m **model) bool { return (*m).Unit == "" }); stray != nil {
		return errors.New("only a unit's model can be a casualty; dismiss a base that is no miniature")
	}
	g.note(kindCasualty, g.casualtyText(group))
	g.kill(group)
	return nil
}

func (g *Game) restore(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	for _, m := range group {
		g.keep(m)
		g.revive(m)
	}
	g.note(kindCommand, "Still on the table: "+g.namesOf(group))
	return nil
}

func (g *Game) setFloor(c *command) error {
	group, err := g.namedModels(c)
	if err != nil {
		return err
	}
	for _, m := range group {
		terrain, floor, _ := g.storey(m)
		if terrain == nil {
			return fmt.Errorf("%s is not on any terrain; mark the hill or ruin first", g.nameOf(m))
		}
		floor = (floor + 1) % (len(terrain.Floors) + 1)
		assign(&floor, c.Floor)
		if floor < 0 || floor > len(terrain.Floors) {
			return fmt.Errorf("%s has no floor %d; choose from 0, the ground, to %d", terrain.Name, floor, len(terrain.Floors))
		}
		m.Terrain, m.Floor = terrain.ID, floor
	}
	g.note(kindCommand, fmt.Sprintf("%s: floor %d", g.namesOf(group), group[0].Floor))
	return nil
}

package game

import (
	"cmp"
	"fmt"

	"tapeless/models"
)

func (g *Game) setBase(c *command) error {
	group, err := g.namedModels(c)
	base, baseErr := c.base()
	if err = cmp.Or(err, baseErr); err != nil {
		return err
	}
	for _, m := range group {
		g.resize(m, base, c.AngleDeg)
	}
	g.note(kindCommand, fmt.Sprintf("%s: base %v", g.namesOf(group), *base))
	return nil
}

// resize gives a model a base. The tracker must then follow an outline anew, or find a round base anew.
func (s *State) resize(m *model, base *models.Base, angleDeg *float64) {
	wasCornered := m.cornered()
	m.Base = base
	if wasCornered || m.cornered() {
		m.letGo()
		m.Kept = m.Fate == alive
		assign(&m.At.AngleDeg, angleDeg)
		if !m.cornered() {
			m.Found = *base
		}
	}
	if angleDeg != nil && (m.Placed != nil || !m.cornered()) {
		turned := s.placeOf(m)
		turned.AngleDeg = *angleDeg
		m.Placed = &turned
	}
}

func (g *Game) outlineHull(c *command) error {
	var centre models.Point
	for _, corner := range c.Outline {
		centre = centre.Add(corner.Scale(1 / float64(len(c.Outline))))
	}
	centre = roundedPoint(centre)
	var corners []models.Point
	for _, corner := range c.Outline {
		corners = append(corners, roundedPoint(corner.Sub(centre)))
	}
	hull, err := models.HullOf(corners)
	if err != nil {
		return err
	}
	// Without a model named, it is the one that the camera already sees within the outline.
	m := find(g.Models, func(m *model) bool {
		lone := m.Unit == "" || g.unit(m.Unit).Size == 1
		return m.Fate == alive && lone && models.Polygon(c.Outline).Contains(m.apparent())
	})
	if c.Model != "" {
		if m, err = g.namedModel(c.Model); err != nil {
			return err
		}
	} else if m == nil {
		m = g.newModel(centre, hull)
	}
	m.letGo()
	m.Base, m.At, m.Placed, m.Pinned = &hull, byHand(centre, 0), nil, false
	g.revive(m)
	g.note(kindCommand, "A hull is outlined")
	return g.adopt(m, c)
}

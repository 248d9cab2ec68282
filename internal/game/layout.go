package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tapeless/internal/game/view"
	"tapeless/models"
)

type objective struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	models.Point
	Z      models.Inches      `json:"z,omitempty"`
	Error  models.Inches      `json:"error_in,omitempty"`
	Marker models.Millimetres `json:"marker_mm,omitempty"`
	Range  models.Inches      `json:"range_in,omitempty"`
}

func (o objective) judged() models.Objective {
	return models.Objective{Name: o.Name, Centre: o.Point, Height: o.Z, Error: o.Error, Marker: o.Marker, Range: o.Range}
}

func (s *State) objective(id string) *objective {
	return find(s.Objectives, func(o *objective) bool { return o.ID == id })
}

func (g *Game) setObjective(c *command) error {
	if c.Objective == "" {
		c.Objective = g.newID("o")
		g.Objectives = append(g.Objectives, objective{ID: c.Objective, Name: g.freshObjectiveName()})
	}
	marker := g.objective(c.Objective)
	if marker == nil {
		return unknown("objective", c.Objective)
	}
	if c.Name != nil {
		marker.Name = cmp.Or(*c.Name, marker.Name)
	}
	marker.Point, marker.Error, c.made = roundedPoint(c.Point), handError, marker.ID
	// The camera often takes the marker for a base, and then knows its place better than a finger does.
	if base := g.baseAt(c.Point); base != nil {
		marker.Point, marker.Error, base.Fate = base.At.Point, base.At.Error, dismissed
	}
	g.note(kindCommand, marker.Name+" is placed")
	return nil
}

func (s *State) freshObjectiveName() string {
	for n := 1; ; n++ {
		if name := "Objective " + strconv.Itoa(n); find(s.Objectives, func(o *objective) bool { return o.Name == name }) == nil {
			return name
		}
	}
}

func (g *Game) deleteObjective(c *command) error {
	marker := g.objective(c.Objective)
	if marker == nil {
		return unknown("objective", c.Objective)
	}
	g.note(kindCommand, marker.Name+" is taken away")
	g.Objectives = without(g.Objectives, func(o objective) bool { return o.ID == c.Objective })
	return nil
}

var (
	zoneNames = map[string]string{deadPile: "Dead pile", diceTray: "Dice tray", hill: "Hill", ruin: "Ruin"}
	// Terrain whose floors are not given has the commonest.
	usualFloors = map[string][]models.Inches{hill: {1}, ruin: {3}}
)

func (g *Game) setZone(c *command) error {
	if c.Zone == "" {
		c.Zone = g.newID("z")
		g.Zones = append(g.Zones, view.Zone{ID: c.Zone})
	}
	zone := g.zone(c.Zone)
	if zone == nil {
		return unknown("zone", c.Zone)
	}
	assign(&zone.Kind, c.Kind)
	assign(&zone.Name, c.Name)
	if zoneNames[zone.Kind] == "" {
		return errors.New("a zone's kind is dead_pile, dice_tray, hill or ruin")
	}
	if c.Outline != nil {
		zone.Outline = roundedPoints(c.Outline)
	}
	if err := checkOutline(zone.Outline); err != nil {
		return err
	}
	if c.Floors != nil {
		// The table is always floor 0, whether or not it is listed.
		zone.Floors = slices.Compact(slices.Sorted(slices.Values(without(c.Floors, func(height models.Inches) bool { return height == 0 }))))
	}
	if len(zone.Floors) > maxFloors {
		return fmt.Errorf("terrain has at most %d floors", maxFloors)
	}
	if len(zone.Floors) == 0 || usualFloors[zone.Kind] == nil {
		zone.Floors = usualFloors[zone.Kind]
	}
	zone.Name, c.made = cmp.Or(zone.Name, zoneNames[zone.Kind]), zone.ID
	g.note(kindCommand, zone.Name+" is marked")
	return nil
}

func checkOutline(outline []models.Point) error {
	var twiceArea models.Inches
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		twiceArea += a.X*b.Y - a.Y*b.X
	}
	if max(twiceArea, -twiceArea) < 1 {
		return errors.New("that outline holds next to nothing; go round the edge in order, with at least three corners")
	}
	return nil
}

func (g *Game) deleteZone(c *command) error {
	zone := g.zone(c.Zone)
	if zone == nil {
		return unknown("zone", c.Zone)
	}
	g.note(kindCommand, zone.Name+" is taken away")
	g.Zones = without(g.Zones, func(other view.Zone) bool { return other.ID == c.Zone })
	return nil
}

func (g *Game) setEdge(c *command) error {
	g.Edge = roundedPoints(c.Outline)
	if len(c.Outline) == 0 {
		g.note(kindCommand, "The table's edge is taken away")
		return nil
	}
	g.note(kindCommand, "The table's edge is marked")
	return checkOutline(c.Outline)
}

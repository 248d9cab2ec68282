package board

import (
	"slices"

	"tapeless/internal/list"
	"tapeless/models"
)

// The kinds of zone.
const (
	DeadPile = "dead_pile"
	DiceTray = "dice_tray"
	Hill     = "hill"
	Ruin     = "ruin"
	// Wall is an open line, and not an area.
	Wall = "wall"
)

// Terrain is what the players have marked on the table.
type Terrain struct {
	Zones []Zone `json:"zones,omitempty"`
	// Edge overrules the mat that the camera found, and so does NoEdge.
	Edge   models.Polygon `json:"edge,omitempty"`
	NoEdge bool           `json:"no_edge,omitempty"`
}

// Zone is a marked part of the table: terrain, or a place that is out of play.
type Zone struct {
	ID      string          `json:"id"`
	Kind    string          `json:"kind"`
	Name    string          `json:"name"`
	Outline models.Polygon  `json:"outline"`
	Floors  []models.Inches `json:"floors_in,omitempty"`
}

// IsTerrain is false for the places that are out of play.
func (z *Zone) IsTerrain() bool { return z.Kind != DeadPile && z.Kind != DiceTray }

// AsTerrain is a hill or a ruin as the rules see it.
func (z *Zone) AsTerrain() models.Terrain {
	return models.Terrain{Name: z.Name, Outline: z.Outline, Hill: z.Kind == Hill, Floors: z.Floors}
}

// Zone returns the zone with an ID, or nil.
func (t *Terrain) Zone(id string) *Zone {
	return list.Find(t.Zones, func(zone *Zone) bool { return zone.ID == id })
}

// ZoneAt returns the zone of one of the kinds at p. A later one lies on top of an earlier.
func (t *Terrain) ZoneAt(p models.Point, kinds ...string) *Zone {
	for i := len(t.Zones) - 1; i >= 0; i-- {
		if zone := &t.Zones[i]; slices.Contains(kinds, zone.Kind) && zone.Outline.Contains(p) {
			return zone
		}
	}
	return nil
}

// Edge is the table's, as the players marked it or else as the camera found it. It is nil if neither has.
func (b *Board) Edge() models.Polygon {
	if len(b.terrain.Edge) > 0 || b.terrain.NoEdge {
		return b.terrain.Edge
	}
	return b.Mat
}

// InPlay reports whether a piece stands inside the edge, and in no dead pile or dice tray.
func (b *Board) InPlay(p *Piece) bool { return b.OnField(p.Apparent()) }

// OnField is InPlay for a place.
func (b *Board) OnField(p models.Point) bool {
	if edge := b.Edge(); len(edge) > 0 && !edge.Contains(p) {
		return false
	}
	return b.terrain.ZoneAt(p, DeadPile, DiceTray) == nil
}

// nearRuin reports whether a model at p could have walked into a marked ruin.
func (t *Terrain) nearRuin(p models.Point, move models.Inches) bool {
	inReach := func(corner models.Point) bool { return corner.Distance(p) <= move }
	return slices.ContainsFunc(t.Zones, func(zone Zone) bool {
		return zone.Kind == Ruin && (zone.Outline.Contains(p) || slices.ContainsFunc(zone.Outline, inReach))
	})
}

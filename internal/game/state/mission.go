package state

import (
	"tapeless/internal/board"
	"tapeless/models"
	"tapeless/rules"
)

// Mission is what the table was set up from.
type Mission struct {
	Name   string `json:"name,omitempty"`
	Layout string `json:"layout,omitempty"`
	Title  string `json:"title,omitempty"`
	// Zones have no side until an army stands in them.
	Zones []rules.DeploymentZone `json:"zones,omitempty"`
	// Laid are the IDs of the objectives and terrain that it brought, which go when it does.
	Laid []string `json:"laid,omitempty"`
}

// PutBack is a unit on its way back to where it stood.
type PutBack struct {
	Unit   string `json:"unit,omitempty"`
	Places []Step `json:"places,omitempty"`
}

// Footprints are the terrain's, as the rules see it.
func (s *State) Footprints() (terrain []models.Terrain, walls [][]models.Point) {
	for _, zone := range s.Zones {
		switch zone.Kind {
		case board.Hill, board.Ruin:
			terrain = append(terrain, zone.AsTerrain())
		case board.Wall:
			walls = append(walls, zone.Outline)
		}
	}
	return terrain, walls
}

package game

import (
	"slices"

	"tapeless/models"
)

// Orders are what the game needs of the tracker.
type Orders struct {
	// Follow are outlines as they stand now. The game knows them when they appear in a survey.
	Follow []models.Footprint
	// Unfollow are the IDs of outlines that are no longer any model's.
	Unfollow []int
}

// Orders returns those that it has not returned before.
func (g *Game) Orders() Orders {
	var orders Orders
	if g.stale() != "" {
		return orders
	}
	for _, sighting := range g.sightings {
		if sighting.Base.Shape == models.Ellipse || slices.Contains(g.unfollowed, sighting.ID) {
			continue
		}
		if find(g.Models, func(m *model) bool { return m.track == sighting.ID }) == nil {
			orders.Unfollow = append(orders.Unfollow, sighting.ID)
			g.unfollowed = with(g.unfollowed, sighting.ID)
		}
	}
	for _, m := range filter(g.Models, (*model).cornered) {
		if m.Fate == alive && m.track == 0 && !m.followAsked {
			m.followAsked = true
			orders.Follow = append(orders.Follow, g.outlineToFollow(m))
		}
	}
	return orders
}

// outlineToFollow is the model's outline where the camera sees it.
func (g *Game) outlineToFollow(m *model) models.Footprint {
	outline := g.footprint(m)
	outline.Centre = g.camera().raise(outline.Centre, outline.Height)
	outline.Height, outline.Unseen = 0, false
	return outline
}

// Sizes lists the round and oval bases that lists, files and players have stated, for the detector to look for.
func (g *Game) Sizes() []models.Base {
	var sizes []models.Base
	add := func(base *models.Base) {
		if base != nil && base.Shape == models.Ellipse && !slices.ContainsFunc(sizes, base.SameSize) {
			sizes = append(sizes, *base)
		}
	}
	for i := range g.Units {
		add(g.Units[i].Base)
	}
	for i := range g.Models {
		add(g.Models[i].Base)
	}
	return sizes
}

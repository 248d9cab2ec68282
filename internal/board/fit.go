package board

import (
	"slices"

	"tapeless/internal/list"
	"tapeless/internal/sight"
)

// Fits reports whether a scene can be of the table that the board knows. Only a new camera's first scene may not be.
func (b *Board) Fits(scene sight.Scene) bool {
	// Several units may have moved unwatched, but other armies do not stand in the same places by chance.
	const leastInPlace = 0.3
	known := list.Filter(b.Pieces, func(p *Piece) bool {
		return b.member(p).livesInUnit() && !p.Outlined() && (p.Presence == Seen || p.Presence == Covered)
	})
	if b.camera.hasScene && !scene.Fresh || scene.NextPhoto && b.camera.photo {
		return true
	}
	if len(known) == 0 { // If they have all left the table in play, the armies were packed up while the camera watched.
		return !b.roster.Playing || len(b.roster.members) == 0 || slices.ContainsFunc(b.Pieces, func(p Piece) bool {
			return b.member(&p).livesInUnit()
		})
	}
	motion, inPlace := b.realignment(scene.Spots), 0.0
	for _, p := range known {
		inPlace += oneIf(slices.ContainsFunc(scene.Spots, func(spot sight.Spot) bool {
			near := motion.Apply(p.At.Point).Distance(spot.Centre) <= SameSpot
			return near && spot.Believed() && sight.SimilarSize(p.Found, spot.Base) && p.Paint.Distance(spot.Paint) <= sight.Akin
		}))
	}
	return inPlace >= leastInPlace*float64(len(known))
}

// LatestScene is the last that was taken in, or nil.
func (b *Board) LatestScene() *sight.Scene { return b.camera.scene }

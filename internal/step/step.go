// Package step is the one place where a camera, the board and the game meet, for serve, replay, annotate and the tests alike.
package step

import (
	"math"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/view"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Every is how often a step is due when there is no new scene.
const Every = 250 * time.Millisecond

// Take shows the board a scene, or only the time if scene is nil, and has the game take the board's events.
// It returns what the camera should look for next.
func Take(playing *game.Game, scene *sight.Scene, now time.Time) sight.Wishes {
	if scene != nil {
		playing.Observe(*scene, now)
	} else {
		playing.Board.Tick(now)
	}
	playing.Advance(now)
	return playing.Board.Wishes(playing.ListedSizes())
}

// View is the game as viewers are shown it, with each base's place in the picture. toPixel may be nil.
func View(playing *game.Game, toPixel func(models.Point, models.Inches) models.Pixel) view.Game {
	const furthest = 1e9
	shown := playing.View()
	for i := 0; i < len(shown.Bases) && toPixel != nil; i++ {
		base := &shown.Bases[i]
		if px := toPixel(base.Centre(), base.Z); math.Abs(px[0]+px[1]) < furthest {
			base.Pixel = &models.Pixel{math.Round(px[0]*100) / 100, math.Round(px[1]*100) / 100}
		}
	}
	return shown
}

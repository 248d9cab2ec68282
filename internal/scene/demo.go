package scene

import (
	"slices"
	"time"

	"tapeless/models"
)

// Demo is a short game in which a model of each army strays out of coherency and comes back. It ends as it
// began, so it can loop. Army 0 is red and army 1 blue; every unit suits Ld 3.
func Demo() Script {
	pieces := slices.Concat(
		Squad("Guard", 0, models.Round(25), 8, 4, models.Point{X: 4, Y: 4.5}, 1.9),
		Squad("Veterans", 0, models.Round(32), 5, 3, models.Point{X: 4.5, Y: 13.5}, 2.2),
		Squad("Raiders", 1, models.Round(32), 6, 2, models.Point{X: 28.5, Y: 3.5}, 2.2),
		Squad("Brutes", 1, models.Round(40), 3, 2, models.Point{X: 27, Y: 14}, 2.6),
	)
	stray := func(name string, x, y models.Inches) []Act {
		home := pieces[slices.IndexFunc(pieces, func(p Piece) bool { return p.Name == name })].Place
		away := Place{At: models.Point{X: x, Y: y}, AngleDeg: home.AngleDeg}
		return []Act{{Moves: []Move{{name, away}}, Pause: 6 * time.Second}, {Moves: []Move{{name, home}}, Pause: 4 * time.Second}}
	}
	return Script{
		Seed: 4, Table: models.Point{X: 36, Y: 20}, TiltDeg: 4, Distortion: -0.02, Scenery: 5, Clutter: 7,
		Pieces: pieces, Opening: 3 * time.Second, Acts: slices.Concat(stray("Guard 8", 15, 8.5), stray("Raiders 5", 23.5, 10)),
	}
}

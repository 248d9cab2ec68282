package browsertest

import (
	"slices"
	"sync"
	"testing"

	"tapeless/internal/scene"
	"tapeless/internal/table/tabletest"
	"tapeless/models"
)

// film is a script that is rendered once, however many tests show it.
type film struct {
	script scene.Script
	shot   func() *scene.Film
}

func newFilm(pieces []scene.Piece, acts ...scene.Act) film {
	return filmOf(scene.Script{Seed: 4, Table: at(24, 16), Width: 800, Height: 540, FPS: 10, Pieces: pieces, Acts: acts})
}

func filmOf(script scene.Script) film {
	return film{script, sync.OnceValue(func() *scene.Film { return scene.Shoot(script) })}
}

func (f film) start(t *testing.T, options tabletest.Options) *tabletest.Table {
	t.Helper()
	needBrowser(t)
	options.Script, options.Film = f.script, f.shot()
	return tabletest.Start(t, options)
}

// inPlay starts in the first movement phase, with the script's units. Only Done or another unit ends a move,
// so that a slow machine plays the same game as a fast one.
func (f film) inPlay(t *testing.T) *tabletest.Table {
	t.Helper()
	game := f.start(t, tabletest.Options{Units: true})
	game.Command(`{"type": "settings", "move_ends_after_s": 0}`)
	return game
}

func at(x, y models.Inches) models.Point { return models.Point{X: x, Y: y} }

// march is a script's pieces, and where each has got to.
type march []scene.Piece

// by is the act of moving a whole unit.
func (m march) by(unit string, x, y models.Inches) scene.Act {
	act := scene.Act{Thrown: true}
	for i := range m {
		if piece := &m[i]; piece.Unit == unit {
			piece.At = piece.At.Add(at(x, y))
			act.Moves = append(act.Moves, scene.Move{Name: piece.Name, To: piece.Place})
		}
	}
	return act
}

func twoSquads() []scene.Piece {
	return slices.Concat(
		scene.Squad("Guard", 0, models.Round(32), 4, 2, at(3, 3), 2.2),
		scene.Squad("Raiders", 1, models.Round(32), 3, 2, at(18, 10), 2.2),
	)
}

// roomy has space for the markers.
var roomy = filmOf(scene.Script{Seed: 4, Table: at(36, 22), Width: 1120, Height: 700, FPS: 10, Pieces: twoSquads()})

// roomyMove has enough pixels for the director to go in.
var roomyMove = filmOf(scene.Script{
	Seed: 4, Table: at(36, 22), Width: 1120, Height: 700, FPS: 10, Pieces: twoSquads(), Acts: []scene.Act{scene.Step("Guard 4", 7.8, 5.6)},
})

// skirmish is a legal move by red, then a blue model that strays out of coherency but stays in command, and its return.
var skirmish = newFilm(twoSquads(),
	scene.Step("Guard 4", 7.8, 5.6),
	scene.Step("Raiders 3", 12.5, 12),
	scene.Step("Raiders 3", 15.5, 12),
)

var (
	tankBase  = models.Rect(110, 65)
	tankStart = scene.Place{At: at(5, 12)}
	tankEnd   = scene.Place{At: at(11, 11), AngleDeg: 30}
)

// armour is a tank that drives and turns, and a squad that is lifted off together and comes back elsewhere.
var armour = newFilm(append(twoSquads(), scene.Piece{Name: "Tank", Kind: scene.Vehicle, Base: tankBase, Place: tankStart}),
	scene.Act{Moves: []scene.Move{{Name: "Tank", To: tankEnd}}},
	scene.Act{Remove: []string{"Guard 1", "Guard 2", "Guard 3", "Guard 4"}},
	scene.Act{Moves: []scene.Move{
		{Name: "Guard 1", To: scene.Place{At: at(11, 4)}}, {Name: "Guard 2", To: scene.Place{At: at(13.2, 4)}},
		{Name: "Guard 3", To: scene.Place{At: at(11, 6.2)}}, {Name: "Guard 4", To: scene.Place{At: at(13.2, 6.2)}},
	}},
)

// losses is a model that vanishes, as a casualty does, and as one that goes under a roof does too.
var losses = newFilm(twoSquads(), scene.Act{Remove: []string{"Raiders 3"}})

// twins is a leader and a trooper of one sculpt, who are picked up together. The later of two leaders leads.
var twins = func() film {
	pieces := twoSquads()
	pieces[2].Copies, pieces[2].Leader = pieces[0].Name, true
	return newFilm(pieces, scene.Act{Moves: []scene.Move{
		{Name: "Guard 1", To: scene.Place{At: at(7, 4.1)}}, {Name: "Guard 3", To: scene.Place{At: at(8.5, 4.1)}},
	}})
}()

// arrivals starts with a bare table. Three models are set down one by one, and then the last strays.
var arrivals = func() film {
	pieces := scene.Squad("Guard", 0, models.Round(32), 3, 3, at(6, 8), 2.5)
	var acts []scene.Act
	for i, piece := range pieces {
		pieces[i].Absent = true
		acts = append(acts, scene.Step(piece.Name, piece.At.X, piece.At.Y))
	}
	return newFilm(pieces, append(acts, scene.Step("Guard 3", 18, 8))...)
}()

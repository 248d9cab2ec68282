package filmed

import (
	"slices"

	"tapeless/internal/scene"
	"tapeless/models"
)

const hillHeight, trayHeight, upstairs = 1, 0.1, 2

var (
	tank    = scene.Piece{Name: "Tank", Unit: "Tank", Leader: true, Kind: scene.Vehicle, Base: models.Rect(110, 70), Place: scene.Place{At: at(4, 7.5)}}
	chariot = scene.Piece{Name: "Chariot", Unit: "Chariot", Leader: true, Kind: scene.Vehicle, Base: models.Rect(75, 50), Place: scene.Place{At: at(2.5, 18)}}
	indoors = at(14.6, 16)
)

func at(x, y models.Inches) models.Point { return models.Point{X: x, Y: y} }

func slab(name string, size models.Base, centre models.Point, height models.Inches) scene.Piece {
	return scene.Piece{Name: name, Kind: scene.Slab, Base: size, Place: scene.Place{At: centre, Height: height}}
}

// shifted is the act of moving pieces together from where they began.
func shifted(pieces []scene.Piece, by models.Point, up models.Inches) (act scene.Act) {
	for _, piece := range pieces {
		piece.At, piece.Height = piece.At.Add(by), piece.Height+up
		act.Moves = append(act.Moves, scene.Move{Name: piece.Name, To: piece.Place})
	}
	return act
}

func together(acts ...scene.Act) (act scene.Act) {
	for _, part := range acts {
		act.Moves = append(act.Moves, part.Moves...)
	}
	return act
}

func moved(name string, to scene.Place) scene.Act {
	return scene.Act{Moves: []scene.Move{{Name: name, To: to}}}
}

func removed(names ...string) scene.Act { return scene.Act{Remove: names} }

// spearsOnATray are six of one sculpt, and the tray under them.
func spearsOnATray() []scene.Piece {
	spears := scene.Squad("Spears", 1, models.Round(25), 6, 3, at(21, 10.5), 1.15)
	for i := range spears {
		spears[i].Height, spears[i].AngleDeg, spears[i].Copies = trayHeight, 180, spears[0].Name
	}
	return append([]scene.Piece{slab("tray", models.Rect(95, 66), at(22.15, 11.075), trayHeight)}, spears...)
}

// messyGame's acts are in the order in which the test names them.
func messyGame() scene.Script {
	guard := scene.Squad("Guard", 0, models.Round(25), 4, 2, at(2.5, 2), 1.6)
	guard[0].Base = models.Round(30)
	veterans := scene.Squad("Veterans", 0, models.Round(32), 3, 2, at(2.5, 12.5), 1.8)
	raiders := scene.Squad("Raiders", 1, models.Round(32), 3, 1, at(21, 2.5), 1.9)
	scouts := scene.Squad("Scouts", 1, models.Round(28.5), 2, 2, at(11.8, 19), 1.8)
	brutes := scene.Squad("Brutes", 1, models.Round(40), 2, 2, at(21, 16), 2.2)
	brutes[1].At = brutes[0].At.Add(at(3+brutes[0].Base.Length.Inches(), 0))
	brutes[0].Absent, brutes[1].Absent = true, true
	dice := []scene.Piece{
		{Name: "red die", Kind: scene.Die, Place: scene.Place{At: at(18, 18.3)}, Absent: true},
		{Name: "white die", Kind: scene.Die, Place: scene.Place{At: at(19.4, 19)}, Absent: true},
	}
	tray := spearsOnATray()
	hill, ruin := slab("hill", models.Rect(130, 130), at(8.7, 13.4), hillHeight), slab("ruin", models.Rect(90, 90), at(14, 15.5), upstairs)
	return scene.Script{
		Seed: 4, Table: at(28, 22), Width: 900, Height: 720, FPS: 10, TiltDeg: 4,
		Pieces: slices.Concat(guard, veterans, raiders, scouts, brutes, dice, tray, []scene.Piece{tank, chariot, hill, ruin}),
		Acts: []scene.Act{
			removed("Guard 1", "Guard 2", "Guard 3", "Guard 4"),
			moved("Tank", scene.Place{At: at(9, 6), AngleDeg: -25}),
			moved("Chariot", scene.Place{At: at(6.5, 18.2), AngleDeg: 15}),
			shifted(veterans, at(5.3, 0), hillHeight),
			shifted(tray, at(-4, 0.5), 0),
			moved("Scouts 1", scene.Place{At: indoors}),
			moved("Scouts 2", scene.Place{At: at(13.3, 15), Height: upstairs}),

			shifted(guard, at(10.5, 1), 0),
			shifted(brutes, at(0, 0), 0),
			together(scene.Step("Raiders 1", 15.73, 3), scene.Step("Raiders 2", 15.73, 4.6), scene.Step("Raiders 3", 14.9, 5.9)),
			together(shifted([]scene.Piece{hill}, at(-0.8, 0), 0), shifted(veterans, at(4.5, 0), hillHeight)),

			scene.Step("Guard 3", 13.6, 5.6),
			{Moves: shifted(dice, at(0, 0), 0).Moves, Thrown: true},
			scene.Step("Guard 4", 26.7, 2),
			scene.Step("Veterans 3", 9.5, 21.2),
			removed("Spears 4"),
			removed("Raiders 1", "Raiders 2", "Raiders 3"),

			scene.Step("Brutes 2", 24, 11.2),
		},
	}
}

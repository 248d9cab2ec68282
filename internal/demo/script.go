package demo

import (
	"slices"
	"time"

	"tapeless/internal/game/command"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/models"
)

// The demo is two rounds of Warhammer 40,000. Red's Guard leave a model behind, are called, and mend it.
// Blue advances and shoots. Red scores, charges the Brutes and destroys them.
const demoRules = "40k10"

var (
	mat    = models.Point{X: 36, Y: 20}
	armies = slices.Concat(
		scene.Squad("Guard", 0, models.Round(25), 8, 4, models.Point{X: 3.5, Y: 4.5}, 1.7),
		scene.Squad("Veterans", 0, models.Round(32), 5, 3, models.Point{X: 4, Y: 13}, 2.1),
		scene.Squad("Raiders", 1, models.Round(32), 6, 2, models.Point{X: 29.5, Y: 3.5}, 2.1),
		scene.Squad("Brutes", 1, models.Round(40), 3, 1, models.Point{X: 30.5, Y: 11.5}, 2.5),
	)
	points     = map[string]float64{"Guard": 80, "Veterans": 120, "Raiders": 90, "Brutes": 110}
	objectives = []models.Objective{
		{Name: "West", Centre: models.Point{X: 12, Y: 7.5}}, {Name: "South", Centre: models.Point{X: 15.5, Y: 15.5}},
		{Name: "East", Centre: models.Point{X: 23.5, Y: 5.5}},
	}
	dice = []string{"die 1", "die 2", "die 3", "die 4"}
)

func setUp() []tap {
	taps := []tap{
		// The demo's players never pause for as long as real ones.
		always(&command.Settings{Title: new("The Crossing"), MoveEndsAfterS: new(1.0)}),
		always(&command.NameSide{Side: "red", Name: "Red", Army: new("7th Frontier Regiment")}),
		always(&command.NameSide{Side: "blue", Name: "Blue", Army: new("The Rust Reavers")}),
		always(&command.SetTurn{Round: new(1), Side: "red"}),
		always(&command.Clock{Minutes: new(10)}),
	}
	for name, cost := range points {
		taps = append(taps, onUnit(name, func(id string) command.Command {
			return &command.EditUnit{Unit: id, Profile: command.Profile{Points: &cost}}
		}))
	}
	return taps
}

type tap = table.Tap

// beat is something that happens on the table, and what the players tap at the end of its pause.
type beat struct {
	scene.Act
	taps []tap
}

// opening gives the camera time to see that the armies are back in their places, when the film starts again.
const opening = 3 * time.Second

func beats() []beat {
	return []beat{
		{Act: lay("tape", models.Point{X: 9.5, Y: 2.7})},
		{Act: march("Guard", models.Point{X: 5.6, Y: 0.6}, 2.5, "Guard 5")},
		{Act: pickUp(1, "tape")},
		{Act: march("Veterans", models.Point{X: 5.7, Y: 0.4}, 6)},
		{march("Guard 5", models.Point{X: 5.6, Y: 0.6}, 3.5), []tap{goTo(2, "movement")}},
		{Act: march("Brutes", models.Point{X: -5.7, Y: 0}, 4)},
		{Act: march("Raiders", models.Point{X: -5.6, Y: 0.5}, 4)},
		{Act: throw(models.Point{X: 18.5, Y: 4.5})},
		{Act: pickUp(4, "Guard 4", "Guard 8")},
		{pickUp(1, dice...), []tap{goTo(3, "movement")}},
		{wait(1), []tap{takePoints}},
		{march("Veterans", models.Point{X: 7.4, Y: 0.4}, 3), []tap{goTo(3, "charge"), choose("Veterans", true)}},
		{Act: wait(4)},
		{Act: throw(models.Point{X: 19, Y: 9})},
		{march("Veterans", models.Point{X: 14.3, Y: 0.4}, 9), []tap{choose("Veterans", false)}},
		{Act: pickUp(0.5, dice...)},
		{Act: throw(models.Point{X: 29, Y: 14.5})},
		{Act: pickUp(12, "Brutes 1", "Brutes 2", "Brutes 3")},
		{pickUp(1, dice...), []tap{goTo(4, "movement")}},
		{wait(1), []tap{takePoints}},
		{march("Raiders", models.Point{X: -9.4, Y: 0}, 4), []tap{always(&command.EndGame{})}},
		{Act: wait(8)},
	}
}

func script() scene.Script {
	pieces := list.With(armies, scene.Piece{Name: "tape", Kind: scene.Ruler, Absent: true})
	for _, die := range dice {
		pieces = append(pieces, scene.Piece{Name: die, Kind: scene.Die, Absent: true})
	}
	return scene.Script{
		Seed: 2, Table: mat, TiltDeg: 4, Distortion: -0.02, Scenery: 24,
		Pieces: pieces, Opening: opening, Acts: list.Map(beats(), func(b beat) scene.Act { return b.Act }),
	}
}

func wait(seconds float64) scene.Act {
	return scene.Act{Pause: time.Duration(seconds * float64(time.Second))}
}

// march puts a unit or a model at an offset from where it was deployed, and leaves some behind.
func march(name string, by models.Point, pause float64, leaving ...string) scene.Act {
	act := wait(pause)
	for _, piece := range armies {
		if (piece.Unit == name || piece.Name == name) && !slices.Contains(leaving, piece.Name) {
			act.Moves = append(act.Moves, scene.Move{Name: piece.Name, To: scene.Place{At: piece.At.Add(by), AngleDeg: piece.AngleDeg}})
		}
	}
	return act
}

func lay(name string, at models.Point) scene.Act {
	return scene.Act{Moves: []scene.Move{{Name: name, To: scene.Place{At: at}}}}
}

func throw(near models.Point) scene.Act {
	act := scene.Act{Thrown: true, Pause: 2 * time.Second}
	for i, die := range dice {
		spread := models.Point{X: 0.7 + 0.35*models.Inches(i)}.Turn(float64(i) * 115)
		act.Moves = append(act.Moves, scene.Move{Name: die, To: scene.Place{At: near.Add(spread), AngleDeg: float64(i) * 25}})
	}
	return act
}

func pickUp(pause float64, names ...string) scene.Act {
	act := wait(pause)
	act.Remove = names
	return act
}

func always(c command.Command) tap { return func(view.Game) command.Command { return c } }

func onUnit(name string, order func(id string) command.Command) tap {
	return func(game view.Game) command.Command {
		if u := list.Find(game.Units, func(u *view.Unit) bool { return u.Name == name }); u != nil {
			return order(u.ID)
		}
		return nil
	}
}

func goTo(turn int, phase string) tap { return always(&command.SetTurn{Turn: &turn, Phase: phase}) }

func choose(name string, chosen bool) tap {
	return onUnit(name, func(id string) command.Command { return &command.Choose{Unit: id, Chosen: &chosen} })
}

func takePoints(game view.Game) command.Command {
	if len(game.Score.Offers) == 0 {
		return nil
	}
	offer := game.Score.Offers[0]
	return &command.Score{Offer: offer.ID, Points: &offer.Points[0]}
}

package story

import (
	"fmt"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// shortestMove is the least that earns a unit an arrow. Less is a pile-in, or tidying.
const shortestMove models.Inches = 1.5

// Deeds are what happened in a turn, as marks on its picture and in words.
type Deeds struct {
	Marks         broadcast.Marks
	Moves, Losses []Deed
}

// Deed is a line about one unit, with its side's colour.
type Deed struct {
	Text   string
	Colour broadcast.Colour
}

func deedsOf(before, after *view.Game, style broadcast.Style, inUnit func(models.Inches) (float64, string)) Deeds {
	d := Deeds{Marks: broadcast.NewMarks(after, style)}
	for _, u := range after.Units {
		colour, bases, fallen := style.Of(after, u.Side), after.BasesOf(u.ID), broadcast.Fallen(before, after, u.ID)
		trails := trailsOf(before.BasesOf(u.ID), bases, fallen)
		from := broadcast.Middle(list.Map(trails, func(trail view.Trail) models.Point { return trail.From }))
		gone := from.Distance(broadcast.Middle(list.Map(trails, func(trail view.Trail) models.Point { return trail.To })))
		middle := broadcast.Middle(broadcast.Centres(bases))
		switch {
		case u.AttachedTo != "":
		case len(bases) > 0 && (before.Turn.Number == 0 && len(trails) == 0 || after.Turn.Number == 0):
			d.Marks.Label(middle, u.Name, colour)
		case len(bases) > 0 && len(before.BasesOf(u.ID)) == 0:
			d.Marks.Label(middle, u.Name+" · new on the table", colour)
			d.Moves = append(d.Moves, Deed{u.Name + ": new on the table", colour})
		case gone >= shortestMove:
			// It is the straight line between two middles, so tenths would claim too much.
			value, unit := inUnit(gone)
			distance := fmt.Sprintf("%.0f %s", value, unit)
			d.Marks.Label(d.Marks.Move(trails, bases, colour), u.Name+" · "+distance, colour)
			d.Moves = append(d.Moves, Deed{u.Name + ": " + distance, colour})
		}
		if was := before.Unit(u.ID); was != nil && len(fallen) > 0 && u.Strength < was.Strength {
			d.lose(&u, was.Strength, fallen, colour)
		}
	}
	return d
}

func (d *Deeds) lose(u *view.Unit, had int, fallen []view.Casualty, colour broadcast.Colour) {
	d.Marks.Label(d.Marks.Lose(fallen, colour), broadcast.LossText(u, had-u.Strength), colour)
	text := fmt.Sprintf("%s: %d of %d lost", u.Name, had-u.Strength, had)
	if u.Strength == 0 {
		text = u.Name + ": destroyed"
	}
	d.Losses = append(d.Losses, Deed{text, colour})
}

// trailsOf follows each model to where it stands, or fell, so that losses do not look like a move.
func trailsOf(before, after []*view.Base, fallen []view.Casualty) (trails []view.Trail) {
	ends := map[string]models.Point{}
	for _, casualty := range fallen {
		ends[casualty.ID] = models.Point{X: casualty.X, Y: casualty.Y}
	}
	for _, base := range after {
		ends[base.ID] = base.Centre()
	}
	for _, base := range before {
		if to, known := ends[base.ID]; known {
			trails = append(trails, view.Trail{From: base.Centre(), To: to})
		}
	}
	return trails
}

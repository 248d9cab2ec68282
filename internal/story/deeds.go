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

// deedsOf takes moves from the two pictures, and losses from the turns' ends: a casualty is often known only after
// the last chance of a photograph.
func deedsOf(earlier, turn *Turn, style broadcast.Style, inUnit func(models.Inches) (float64, string)) Deeds {
	before, after := &earlier.Table, &turn.Table
	d := Deeds{Marks: broadcast.NewMarks(after, style)}
	for _, u := range turn.End.Units {
		colour, fallen := style.Of(&turn.End, u.Side), broadcast.Fallen(&earlier.End, &turn.End, u.ID)
		if was := earlier.End.Unit(u.ID); was != nil && len(fallen) > 0 && u.Strength < was.Strength {
			d.lose(&u, was.Strength, fallen, colour)
		}
	}
	for _, u := range after.Units {
		colour, bases := style.Of(after, u.Side), after.BasesOf(u.ID)
		trails := trailsOf(before.BasesOf(u.ID), bases, broadcast.Fallen(before, after, u.ID))
		from := models.Mean(list.Map(trails, func(trail view.Trail) models.Point { return trail.From }))
		gone := from.Distance(models.Mean(list.Map(trails, func(trail view.Trail) models.Point { return trail.To })))
		switch middle := models.Mean(broadcast.Centres(bases)); {
		case u.AttachedTo != "":
		case len(bases) > 0 && (turn.Number == 0 || earlier.Number == 0 && len(trails) == 0):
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
		case len(bases) > 0 && turn.Photo == nil: // On a map there is nothing else to know it by.
			d.Marks.Label(middle, u.Name, colour)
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

// trailsOf follows the survivors, so that losses do not look like a move. With none, it follows the fallen.
func trailsOf(before, after []*view.Base, fallen []view.Casualty) (trails []view.Trail) {
	ends := map[string]models.Point{}
	for _, casualty := range fallen {
		if len(after) == 0 {
			ends[casualty.ID] = models.Point{X: casualty.X, Y: casualty.Y}
		}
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

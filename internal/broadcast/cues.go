package broadcast

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

const (
	mostPoints, mostStrokes = 200, 20
	furthestPoint           = 1000
	pointerLasts            = 4 * time.Second
	// Drawings wipe themselves, since a commentator who is talking forgets them.
	strokesLast = 30 * time.Second
)

// Cue is a commentator's order. docs/streaming.md lists the names.
type Cue struct {
	Name   string         `json:"-"`
	Points []models.Point `json:"points"`
}

// Cue carries out an order. The next Follow shows it.
func (d *Director) Cue(cue Cue, now time.Time) error {
	if err := checkPoints(cue.Points); err != nil {
		return err
	}
	switch cue.Name {
	case "auto", "wide":
		d.Switches.Director, d.Pinned, d.replays.showing = cue.Name == "auto", nil, nil
	case "pin":
		d.pin(cue.Points)
	case "replay":
		d.replays.start(now)
	case "live":
		d.replays.showing = nil
	case "point":
		if len(cue.Points) != 1 {
			return errors.New("point needs one place, in points")
		}
		d.drawings.pointer, d.drawings.pointedAt = cue.Points[0], now
	case "draw":
		if len(cue.Points) < 2 {
			return errors.New("draw needs two places or more, in points")
		}
		d.drawings.strokes = list.With(d.drawings.strokes[max(0, len(d.drawings.strokes)-mostStrokes+1):], cue.Points)
		d.drawings.drawnAt = now
	case "clear":
		d.drawings = drawings{}
	default:
		return d.setSwitch(cue.Name)
	}
	return nil
}

func checkPoints(points []models.Point) error {
	if len(points) > mostPoints {
		return fmt.Errorf("a cue has at most %d points", mostPoints)
	}
	if slices.ContainsFunc(points, func(p models.Point) bool { return math.Abs(float64(p.X))+math.Abs(float64(p.Y)) > furthestPoint }) {
		return errors.New("that place is not on the table; give x and y in inches")
	}
	return nil
}

// pin holds a part of the table, the place round one point, or with no points the present shot.
func (d *Director) pin(points []models.Point) {
	switch {
	case len(points) == 0 && len(d.shot.Outline) == 0:
		d.Switches.Director = false
		return
	case len(points) == 0:
		points = d.shot.Outline
	case len(points) == 1:
		points = BoxRound(points, margin)
	case len(points) == 2:
		points = BoxRound(points, 0)
	}
	d.Pinned, d.PinnedIn, d.replays.showing = points, d.game.ID, nil
}

// setSwitch takes a switch's name, alone to toggle it, or with -on or -off.
func (d *Director) setSwitch(name string) error {
	switches := map[string]*bool{"scoreboard": &d.Switches.Scoreboard, "calls": &d.Switches.Calls, "replays": &d.Switches.Replays, "clean": &d.Switches.Clean}
	stem, position, _ := strings.Cut(name, "-")
	on := switches[stem]
	if on == nil || name != stem && position != "on" && position != "off" {
		return fmt.Errorf("there is no cue %.40q; choose auto, wide, pin, replay, live, point, draw or clear, "+
			"or scoreboard, calls, replays or clean, alone or with -on or -off", name)
	}
	*on = position == "on" || position == "" && !*on
	return nil
}

// drawings are what a commentator has drawn.
type drawings struct {
	strokes            [][]models.Point
	pointer            models.Point
	drawnAt, pointedAt time.Time
}

func (d *drawings) addTo(marks *Marks, colour Colour, now time.Time) {
	if now.Sub(d.drawnAt) > strokesLast {
		d.strokes = nil
	}
	for _, path := range d.strokes {
		marks.Strokes = append(marks.Strokes, Stroke{path, colour})
	}
	if now.Sub(d.pointedAt) < pointerLasts {
		marks.Shapes = append(marks.Shapes, Shape{Area: view.Area{X: d.pointer.X, Y: d.pointer.Y, Radius: 1.5}, Colour: colour, Width: 3, Wash: 0.15})
	}
}

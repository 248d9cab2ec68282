// Package report writes a saved game as a battle report: one HTML file that needs nothing else.
package report

import (
	"cmp"
	_ "embed" // the page's template
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"

	"tapeless/internal/game"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/store"
)

//go:embed report.html
var pageSource string

var page = template.Must(template.New("report").Parse(pageSource))

const (
	// Beyond these, a report would be too large to open or send.
	maxTurns    = 50
	maxPictures = 24 << 20
)

type battle struct {
	Title, Date, Rules string
	Armies             []army
	Turns              []turn
}

type army struct {
	Name  string
	Style int
	Units []view.Unit
}

type turn struct {
	Heading string
	Map     tableMap
	Losses  []string
	Holders []string
	Calls   []call
}

type call struct {
	view.Call
	Picture template.URL
}

// Write writes the report of a saved game, or returns store.ErrNotFound before writing anything.
func Write(w io.Writer, saved *store.Store, id string) error {
	steps, err := saved.Timeline(id)
	if err != nil {
		return err
	}
	var ends []view.Game
	var last game.State
	for _, number := range turnEnds(steps) {
		if last, err = saved.StateAt(id, number); err != nil {
			return err
		}
		end := show.Replay(last)
		// Starting the game confirms the units that were only suggested, so deployment is shown as that step left it.
		if last.Turn == 0 && number < len(steps) {
			started, err := saved.StateAt(id, number+1)
			if err != nil {
				return err
			}
			started.Turn, started.Phase = last.Turn, last.Phase
			end = show.Replay(started)
		}
		ends = append(ends, end)
	}
	final := ends[len(ends)-1]
	told := battle{
		Title: cmp.Or(final.Title, "Battle report"), Date: last.Started.Local().Format("2 January 2006"),
		Rules: final.Settings.RulesetName, Armies: armiesOf(final),
	}
	calls, err := withPictures(saved, id, list.Map(last.Calls, func(made state.Call) view.Call { return show.Call(&last, made) }))
	if err != nil {
		return err
	}
	frame := frameOf(ends)
	// A game from a file has no deployment, so its first turn is told from its first step.
	opening, err := saved.StateAt(id, steps[0].Number)
	if err != nil {
		return err
	}
	before := show.Replay(opening)
	for _, end := range ends {
		told.Turns, before = append(told.Turns, turnOf(before, end, frame, calls)), end
	}
	return page.Execute(w, told)
}

// turnEnds returns the last step of each turn, in order. A turn that was left by mistake and taken back is not one.
func turnEnds(steps []store.Step) []int {
	var ends []int
	following := 0
	for _, step := range slices.Backward(steps) {
		if len(ends) == 0 || step.Turn < following && len(ends) < maxTurns {
			ends, following = append(ends, step.Number), step.Turn
		}
	}
	slices.Reverse(ends)
	return ends
}

func armiesOf(final view.Game) []army {
	var armies []army
	for _, side := range final.Sides {
		units := slices.DeleteFunc(slices.Clone(final.Units), func(u view.Unit) bool { return u.Side != side.ID })
		if len(units) > 0 {
			armies = append(armies, army{Name: side.Name, Style: styleOf(final, side.ID), Units: units})
		}
	}
	return armies
}

func withPictures(saved *store.Store, id string, made []view.Call) ([]call, error) {
	calls := make([]call, len(made))
	room := maxPictures
	for i := range made {
		calls[i].Call = made[i]
		jpeg, err := saved.Evidence(id, made[i].ID)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		if room -= len(jpeg); err == nil && room >= 0 {
			calls[i].Picture = template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg))
		}
	}
	return calls, nil
}

func turnOf(before, after view.Game, frame frame, calls []call) turn {
	told := turn{Heading: fmt.Sprintf("Turn %d", after.Turn.Number), Map: mapOf(before, after, frame)}
	if after.Turn.Number == 0 {
		told.Heading = "Deployment"
	}
	for _, u := range after.Units {
		strength := u.Size
		if i := slices.IndexFunc(before.Units, func(was view.Unit) bool { return was.ID == u.ID }); i >= 0 && before.Turn.Number != after.Turn.Number {
			strength = before.Units[i].Strength
		}
		if lost := strength - u.Strength; lost > 0 && u.Strength == 0 {
			told.Losses = append(told.Losses, u.Name+" is destroyed")
		} else if lost > 0 && len(u.Casualties) > 0 {
			told.Losses = append(told.Losses, fmt.Sprintf("%s loses %d of %d", u.Name, lost, strength))
		}
	}
	for _, objective := range after.Objectives {
		told.Holders = append(told.Holders, objective.Name+": "+objective.Text)
	}
	told.Calls = slices.DeleteFunc(slices.Clone(calls), func(made call) bool { return made.Turn != after.Turn.Number })
	return told
}

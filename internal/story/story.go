// Package story reads a saved game as it is told afterwards: turn by turn, with what moved and what fell.
// The report, the recap and the chapters are all made from it. It needs no OpenCV.
package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/store"
)

// Story is one game.
type Story struct {
	ID, Title string
	Style     broadcast.Style
	// Final is the game as it was left.
	Final view.Game
	// Introduction is the players' words on the whole game.
	Introduction string
	Turns        []Turn
	Calls        []view.Call
	// Ended is when the players ended the game, and LastStep when it last changed.
	Ended, LastStep time.Time
}

// Turn is one player's turn, or deployment.
type Turn struct {
	Number int
	// Round is "Round 2" or "Deployment", and Player is whose turn it was, if that is known.
	Round, Player string
	Colour        broadcast.Colour
	Began         time.Time
	// Table is the game as its picture shows it, and End is the game when the turn was over.
	Table, End view.Game
	// Photo is nil if the turn has only a map. Frame is what either shows.
	Photo *album.Entry
	Frame album.Frame
	Deeds
	Caption  string
	CloseUps []album.Entry
}

// Heading names the turn.
func (t *Turn) Heading() string {
	if t.Player == "" {
		return t.Round
	}
	return t.Round + " · " + t.Player
}

// Read tells a saved game in a club's colours, or returns store.ErrNotFound.
func Read(saved *store.Store, id string, style broadcast.Style) (*Story, error) {
	steps, err := saved.Timeline(id)
	if err != nil {
		return nil, err
	}
	entries, err := saved.Album(id)
	if err != nil {
		return nil, err
	}
	spans := turnSpans(steps)
	// A game from a file has no deployment, so its first turn is told from its first step.
	opening := max(1, spans[0].first-1)
	wanted := map[int]bool{opening: true}
	for i := range spans {
		spans[i].choosePictured(steps, photoOf(entries, spans[i].turn))
		wanted[spans[i].pictured], wanted[spans[i].last] = true, true
	}
	told := &Story{ID: id, Style: style, Introduction: captionOf(entries, album.WholeGame), LastStep: steps[len(steps)-1].At}
	states := map[int]state.State{}
	for number := range wanted {
		if states[number], err = saved.StateAt(id, number); err != nil {
			return nil, err
		}
	}
	if told.Ended, err = endOf(saved, id, steps); err != nil {
		return nil, err
	}
	final := states[spans[len(spans)-1].last]
	told.Final = show.Replay(final)
	told.Title = cmp.Or(told.Final.Title, "Battle report")
	told.Calls = list.Map(final.Calls, func(made state.Call) view.Call { return show.Call(&final, made) })
	told.tellTurns(steps, spans, states, opening, entries)
	return told, nil
}

// endOf is when the players ended a game, if they have. A few steps may follow, as they take the last points.
func endOf(saved *store.Store, id string, steps []store.Step) (ended time.Time, err error) {
	const mostAfterwards = 20
	for _, step := range slices.Backward(steps[max(0, len(steps)-mostAfterwards):]) {
		if then, err := saved.StateAt(id, step.Number); err != nil || !then.Ended {
			return ended, err
		}
		ended = step.At
	}
	return ended, nil
}

func (s *Story) tellTurns(steps []store.Step, spans []span, states map[int]state.State, opening int, entries []album.Entry) {
	start, final := show.Replay(states[opening]), states[spans[len(spans)-1].last]
	earlier, pictured := Turn{Number: start.Turn.Number, Table: start, End: start}, opening
	for _, span := range spans {
		turn := Turn{
			Number: span.turn, Round: "Deployment", Colour: s.Style.Accent, Began: span.began, Photo: photoOf(entries, span.turn),
			Table: show.Replay(states[span.pictured]), End: show.Replay(states[span.last]), Caption: captionOf(entries, span.turn),
			CloseUps: list.Without(entries, func(e album.Entry) bool { return e.Kind != album.CloseUp || e.Turn != span.turn }),
		}
		if at := turn.End.Turn; span.turn > 0 {
			turn.Round = fmt.Sprint("Round ", at.Round)
			if at.Side != "" {
				turn.Player, turn.Colour = s.Final.Side(at.Side).Name, s.Style.Of(&s.Final, at.Side)
			} else if at.Round != at.Number {
				turn.Round += fmt.Sprint(", turn ", at.Number)
			}
		}
		if slices.ContainsFunc(steps[pictured:max(pictured, span.pictured)], isRecalibration) {
			earlier.Table = turn.Table // No arrow is better than a false one.
		}
		pictured = span.pictured
		turn.Deeds = deedsOf(&earlier, &turn, s.Style, final.InUnit)
		s.Turns, earlier = append(s.Turns, turn), turn
	}
	s.chooseFrames()
}

func isRecalibration(step store.Step) bool {
	return strings.Contains(step.Text, timeline.NewCoordinates)
}

// span is the steps of one turn. pictured is the step whose table is shown.
type span struct {
	turn, first, last, pictured int
	began                       time.Time
}

// turnSpans are the latest turns, in order. A turn that was left by mistake and taken back is not one.
func turnSpans(steps []store.Step) []span {
	var spans []span
	for _, step := range slices.Backward(steps) {
		if len(spans) == 0 || step.Turn < spans[0].turn && len(spans) < album.MaxPhotos {
			spans = slices.Insert(spans, 0, span{turn: step.Turn, last: step.Number})
		}
		if step.Turn == spans[0].turn {
			spans[0].first, spans[0].began = step.Number, step.At
		}
	}
	return spans
}

// choosePictured prefers the table as it was photographed, since a turn's last steps may be the next player's first moves.
func (s *span) choosePictured(steps []store.Step, photo *album.Entry) {
	const savedWithin = 1500 * time.Millisecond
	s.pictured = s.last
	if s.turn == 0 && s.last < len(steps) { // Starting the game confirms the units that were only suggested.
		s.pictured++
		return
	}
	for photo != nil && s.pictured > s.first && steps[s.pictured-1].At.Sub(photo.At) > savedWithin {
		s.pictured--
	}
}

func photoOf(entries []album.Entry, turn int) *album.Entry {
	return list.Find(entries, func(e *album.Entry) bool { return e.Kind == album.Photo && e.Turn == turn })
}

func captionOf(entries []album.Entry, turn int) string {
	if caption := list.Find(entries, func(e *album.Entry) bool { return e.Kind == album.Caption && e.Turn == turn }); caption != nil {
		return caption.Text
	}
	return ""
}

package game

import (
	"errors"
	"time"

	"tapeless/internal/game/timeline"
)

// undo puts the players' decisions back as they were, and leaves the models where the camera now sees them.
func (g *Game) undo() error {
	if g.log.Undoable().Step == 0 {
		return errors.New("there is nothing to undo")
	}
	last, present := g.log.TakeMemory(), g.State
	g.State = last.State.Clone()
	g.Serial, g.Board, g.Clock, g.Ended = present.Serial, present.Board, present.Clock, false
	g.Board.Restore(last.State.Board)
	// What was concluded about the newcomers has been taken back, and must not be concluded again.
	g.Newcomers = nil
	g.log.Note(timeline.Command, "Undone: "+last.What)
	g.Tidy()
	for _, event := range g.Board.TakeEvents() {
		g.handle(event)
	}
	// A move that is open again waits for the players, who may be putting its models back.
	for i := range g.Moves {
		g.Moves[i].ChangedAt = time.Time{}
	}
	return nil
}

package game

import (
	"errors"
	"slices"
	"time"
)

// memory is the game as it was before something that can be undone.
type memory struct {
	state   State
	what    string
	tracker int
}

func (g *Game) remember(before State, what string) {
	g.history = with(g.history[max(0, len(g.history)-maxUndo+1):], memory{before, what, g.trackers})
}

// record notes a conclusion that the players may take back. Call it before acting on the conclusion.
func (g *Game) record(kind, text string) {
	if !g.applying {
		g.remember(g.clone(), text)
	}
	g.note(kind, text)
}

// undo puts the players' decisions back as they were, and leaves the models where the camera now sees them.
func (g *Game) undo(*command) error {
	if len(g.history) == 0 {
		return errors.New("there is nothing to undo")
	}
	last := g.history[len(g.history)-1]
	g.history = slices.Clip(g.history[:len(g.history)-1])
	present := g.State
	g.State = last.state.clone()
	g.Serial, g.Eye = present.Serial, present.Eye
	for _, asked := range present.Mixups {
		if asked.serial > last.state.Serial {
			g.Mixups = append(g.Mixups, asked)
		}
	}
	if last.tracker != g.trackers || !g.surveyed {
		g.forgetTracks()
	}
	g.note(kindCommand, "Undone: "+last.what)
	if g.surveyed {
		g.lay()
		for _, m := range filter(g.Models, g.lost) {
			g.keep(m)
		}
		g.takeSteps()
	}
	// A move that is open again waits for the players, who may be putting its models back.
	for i := range g.Moves {
		g.Moves[i].stirred = time.Time{}
	}
	return nil
}

package game

import (
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/internal/match"
)

func (g *Game) handle(event board.Event) {
	switch event := event.(type) {
	case board.Moved:
		if m := g.livingModel(event.ID); m != nil && g.referee().Moved(m, event) {
			g.stopAsking(event.ID)
			g.choose(g.BodyOf(m), true)
		}
	case board.SetOff:
		if m := g.livingModel(event.ID); m != nil {
			g.Tidy()
			g.referee().SetOff(m, event.At)
		}
	case board.Found:
		if m := g.livingModel(event.ID); m != nil {
			g.referee().Found(m)
		}
	case board.Hid:
		g.log.Note(timeline.Camera, "Out of sight: "+g.NamesOf(event.IDs))
	case board.Left:
		g.countLosses(event)
	case board.Returned:
		if m := g.Model(event.ID); m != nil {
			g.bringBack(m, event.InHand)
		}
	case board.Arrived:
		g.takeArrival(event.ID)
	case board.Refound:
		text := "The camera finds the models"
		if event.Motion != (match.Motion{}) {
			g.Carry(event.Motion)
			text += timeline.NewCoordinates
		}
		g.referee().RestartClocks()
		if len(g.Units) > 0 {
			g.log.Note(timeline.Camera, text)
		}
	}
}

func (g *Game) livingModel(id string) *state.Model {
	if m := g.Model(id); m != nil && m.Fate == state.Alive {
		return m
	}
	return nil
}

// askWhoIsWho puts the board's toss-ups to the players, once the moves that could settle them are over.
// Doubts that share a model are one question.
func (g *Game) askWhoIsWho() {
	settled := func(id string) bool {
		m := g.livingModel(id)
		if m == nil || g.Piece(m).Presence != board.Seen {
			return false
		}
		mv := g.MoveOf(g.BodyOf(m).ID)
		return mv == nil || !mv.Open
	}
	for _, doubt := range g.Board.Doubts() {
		if !doubt.Matters || doubt.Margin >= board.WorthAsking || !settled(doubt.A) || !settled(doubt.B) {
			continue
		}
		ids := []string{doubt.A, doubt.B}
		asked := list.Find(g.Mixups, func(asked *state.Mixup) bool { return slices.ContainsFunc(asked.Models, doubt.Names) })
		if asked == nil {
			g.Mixups = append(g.Mixups, state.Mixup{ID: g.NewID("q")})
			asked = &g.Mixups[len(g.Mixups)-1]
		}
		if ids = list.Without(ids, func(id string) bool { return slices.Contains(asked.Models, id) }); len(ids) > 0 {
			asked.Models = list.With(asked.Models, ids...)
			g.log.Note(timeline.Camera, "Who is who among "+g.NamesOf(asked.Models)+"?")
		}
	}
}

// stopAsking takes models out of the questions of who is who.
func (g *Game) stopAsking(ids ...string) {
	for i := range g.Mixups {
		g.Mixups[i].Models = list.Without(g.Mixups[i].Models, func(id string) bool { return slices.Contains(ids, id) })
	}
}

package game

import (
	"errors"
	"slices"
	"time"

	"tapeless/internal/game/command"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
)

// allLandedFor is how long the ghosts stay, all green, before they go by themselves.
const allLandedFor = 4 * time.Second

// puttingBack is what is known of a put-back besides what is saved.
type puttingBack struct {
	// wholeTable is set while a held game's models are being set out again.
	wholeTable bool
	landedAt   time.Time
}

// putBack takes a unit's latest move back. Until it is finished, nothing that the unit does is a move.
func (g *Game) putBack(c *command.PutBack) error {
	if c.Unit == "" {
		if g.Hold() != view.HoldOtherTable {
			return errors.New("the game is following the table already; choose a unit to put back")
		}
		g.puttingBack = puttingBack{wholeTable: true}
		return nil
	}
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	u = g.Body(u)
	mv := g.MoveOf(u.ID)
	if mv == nil || len(mv.Latest()) == 0 {
		return errors.New(u.Name + " has no move to take back in this phase")
	}
	g.log.Note(timeline.Command, u.Name+" goes back")
	g.PutBack, g.puttingBack = state.PutBack{Unit: u.ID, Places: mv.Latest()}, puttingBack{}
	if !mv.HasGoneTwice() || mv.Mending {
		mv.Earlier = nil
	}
	mv.Steps, mv.Open, mv.Due, mv.Counted, u.Due = nil, false, false, true, false
	for _, call := range g.OpenCalls(u.ID) {
		call.Status, call.Covers = state.CallMended, nil
	}
	if acted := g.Play.Acted; len(acted) > 0 && acted[len(acted)-1] == u.ID {
		g.Play.Acted = acted[:len(acted)-1]
	}
	return nil
}

func (g *Game) finishPutBack() {
	if u := g.Unit(g.PutBack.Unit); u != nil {
		g.log.Note(timeline.Command, u.Name+" is put back")
		for _, m := range g.CompanyInPlay(u) {
			m.Rest = g.PlaceOf(m)
		}
	}
	if g.PutBack = (state.PutBack{}); g.puttingBack.wholeTable {
		g.carryOn()
	}
	g.puttingBack = puttingBack{}
}

func (g *Game) putBackView() *view.PutBack {
	if g.puttingBack.wholeTable && g.withheld != nil {
		return show.TableGhosts(&g.State, *g.withheld)
	}
	return show.UnitGhosts(&g.State)
}

// finishPutBackIfLanded lets the game go on once every model is in its place.
func (g *Game) finishPutBackIfLanded() {
	shown := g.putBackView()
	switch {
	case shown == nil:
		g.puttingBack = puttingBack{}
	case slices.ContainsFunc(shown.Ghosts, func(ghost view.Ghost) bool { return !ghost.Landed }):
		g.puttingBack.landedAt = time.Time{}
	case g.puttingBack.landedAt.IsZero():
		g.puttingBack.landedAt = g.now
	case g.now.Sub(g.puttingBack.landedAt) >= allLandedFor:
		g.finishPutBack()
	}
}

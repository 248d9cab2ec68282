package game

import (
	"cmp"
	"fmt"

	"tapeless/internal/board"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
)

func (g *Game) addUnits(c *command.AddUnits) error {
	first := len(g.Units)
	for i := range c.Units {
		u := g.AddUnit()
		if c.Side != nil && *c.Side != "" {
			u.Side = g.SideFor(*c.Side)
		}
		if err := g.describe(u, &c.Units[i].Profile); err != nil {
			return fmt.Errorf("unit %d: %w", i+1, err)
		}
		u.Listed = true
	}
	for i, listed := range c.Units {
		if listed.AttachTo < 0 || listed.AttachTo > len(c.Units) {
			return fmt.Errorf("unit %d: attach_to is the place of another unit in this list, from 1", i+1)
		}
		if listed.AttachTo > 0 {
			if err := g.join(&g.Units[first+i], &g.Units[first+listed.AttachTo-1]); err != nil {
				return err
			}
		}
	}
	g.log.Note(timeline.Command, "Ready to deploy: "+state.Count(len(c.Units), "unit"))
	return nil
}

func (g *Game) deploy(c *command.Deploy) (made string, err error) {
	if c.Unit == "" {
		made = g.AddUnit().ID
	}
	u, err := g.namedUnit(cmp.Or(c.Unit, made))
	if err != nil {
		return "", err
	}
	if err := g.describe(u, &c.Profile); err != nil {
		return "", err
	}
	g.log.Note(timeline.Command, u.Name+" deploys")
	if other := g.Unit(g.Deploying); other != nil && other != u {
		g.finishDeploying(other)
	}
	// A unit that comes back has as many models as it left with.
	u.Listed = u.Listed || len(g.Members(u.ID, state.Withdrawn)) > 0
	// Models that still stand where they were withdrawn have no need to be placed again.
	for _, m := range g.Members(u.ID, state.Withdrawn) {
		if p := g.Piece(m); p.Presence == board.Seen && g.Board.InPlay(p) && m.Rest.Distance(g.PlaceOf(m).Point) <= state.Nudge {
			g.bringBack(m, false)
		}
	}
	g.Deploying = u.ID
	return made, nil
}

func (g *Game) finishDeploy() {
	if u := g.Unit(g.Deploying); u != nil {
		g.log.Note(timeline.Command, u.Name+" is deployed")
		g.finishDeploying(u)
		g.DisbandEmptied()
	}
}

// finishDeploying stops waiting for a unit's models. Once some are down, those that did not come with them are lost.
func (g *Game) finishDeploying(u *state.Unit) {
	if g.Deploying == u.ID {
		g.Deploying = ""
	}
	if g.Status(u) != state.OnTable {
		return
	}
	for _, m := range g.Members(u.ID, state.Withdrawn) {
		m.Fate = state.Casualty
		if u.Leader == m.ID {
			// Which model stayed behind is a guess, so it must not cost the unit its leader.
			u.Leader, u.LeaderChosen = "", false
			g.Recount(u)
		}
	}
}

func (g *Game) finishDeployingIfFull() {
	if u := g.Unit(g.Deploying); u != nil {
		if progress := g.Progress(u); progress.Size > 0 && progress.Placed >= progress.Size {
			g.finishDeploying(u)
			g.log.Note(timeline.Camera, u.Name+" is deployed")
		}
	}
}

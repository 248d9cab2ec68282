package game

import (
	"cmp"

	"tapeless/internal/board"
	"tapeless/internal/game/ask"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
)

func (g *Game) deploy(c *command.Deploy) (made string, err error) {
	if c.Unit == "" {
		made = g.AddUnit().ID
	}
	u, err := g.namedUnit(cmp.Or(c.Unit, made))
	if err != nil {
		return "", err
	}
	if err := g.applyProfile(u, &c.Profile); err != nil {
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
	if made == "" {
		g.reinforce(u, ask.AlreadyDown(&g.State, u))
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

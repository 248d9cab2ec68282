package game

import (
	"fmt"

	"tapeless/internal/game/match"
	"tapeless/internal/game/view"
)

func (g *Game) addUnits(c *command) error {
	first := len(g.Units)
	for i := range c.Units {
		u := g.addUnit()
		if c.Side != nil && *c.Side != "" {
			u.Side = g.sideFor(*c.Side)
		}
		if err := g.describe(u, &c.Units[i].profile); err != nil {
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
	g.note(kindCommand, "Ready to deploy: "+count(len(c.Units), "unit"))
	return nil
}

func (g *Game) deploy(c *command) error {
	if c.Unit == "" {
		c.Unit = g.addUnit().ID
		c.made = c.Unit
	}
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	if err := g.describe(u, &c.profile); err != nil {
		return err
	}
	g.note(kindCommand, u.Name+" deploys")
	if other := g.unit(g.Deploying); other != nil && other != u {
		g.finishDeploying(other)
	}
	// A unit that comes back has as many models as it left with.
	u.Listed = u.Listed || len(g.members(u.ID, withdrawn)) > 0
	// Models that still stand where they were withdrawn have no need to be placed again.
	for _, m := range g.members(u.ID, withdrawn) {
		if m.visible() && g.inPlay(m) && m.Rest.Distance(g.placeOf(m).Point) <= nudge {
			g.bringBack(m)
		}
	}
	g.Deploying = u.ID
	return nil
}

func (g *Game) finishDeploy(*command) error {
	if u := g.unit(g.Deploying); u != nil {
		g.note(kindCommand, u.Name+" is deployed")
		g.finishDeploying(u)
		g.disbandEmptied()
	}
	return nil
}

// finishDeploying stops waiting for a unit's models. Once some are down, those that did not come with them are lost.
func (s *State) finishDeploying(u *unit) {
	if s.Deploying == u.ID {
		s.Deploying = ""
	}
	if s.status(u) != onTable {
		return
	}
	for _, m := range s.members(u.ID, withdrawn) {
		m.Fate = casualty
		if u.Leader == m.ID {
			// Which model stayed behind is a guess, so it must not cost the unit its leader.
			u.Leader, u.LeaderChosen = "", false
			s.muster(u)
		}
	}
}

func (g *Game) finishDeployingIfFull() {
	if u := g.unit(g.Deploying); u != nil {
		if progress := g.deploying(u); progress.Size > 0 && progress.Placed >= progress.Size {
			g.finishDeploying(u)
			g.note(kindCamera, u.Name+" is deployed")
		}
	}
}

func (s *State) deploying(u *unit) *view.Deploying {
	progress := view.Deploying{Unit: u.ID, Placed: len(s.members(u.ID, alive))}
	if off := len(s.members(u.ID, withdrawn)); off > 0 {
		progress.Size = progress.Placed + off
	} else if u.Listed {
		progress.Size = max(0, u.Size-len(s.members(u.ID, casualty)))
	}
	progress.Text = fmt.Sprintf("Place %s: %d of %d", u.Name, progress.Placed, progress.Size)
	if progress.Size == 0 {
		progress.Text = fmt.Sprintf("Place %s: %d so far", u.Name, progress.Placed)
	}
	return &progress
}

// deployArrivals gives new bases to the unit that is being deployed, as many as it has room for.
func (g *Game) deployArrivals(arrivals []*model) {
	u := g.unit(g.Deploying)
	if u == nil || len(arrivals) == 0 {
		return
	}
	progress := g.deploying(u)
	room := maxUnitSize - u.Size
	if progress.Size > 0 {
		room = max(0, progress.Size-progress.Placed)
	}
	g.reinforce(u, arrivals[:min(room, len(arrivals))], g.members(u.ID, withdrawn))
	g.note(kindCamera, g.deploying(u).Text)
}

// reinforce brings bases into a unit: as models that it was missing where it can, and as new ones otherwise.
func (g *Game) reinforce(u *unit, bases, absent []*model) {
	recruits := g.reunite(bases, absent)
	for _, m := range recruits {
		g.christen(m)
	}
	g.enlistAll(recruits, u)
	for _, m := range recruits {
		g.arrive(m)
	}
}

// reunite lets a unit's absent models take over the free bases most like them, and returns the bases left over.
func (g *Game) reunite(bases, absent []*model) []*model {
	partners := match.Cheapest(len(bases), len(absent), func(i, j int) float64 {
		if bases[i].Unit != "" {
			return match.Never
		}
		cost := mismatch(absent[j], bases[i])
		if absent[j].Fate == casualty {
			const lastResort = 1000
			cost += lastResort
		}
		return cost
	})
	var left []*model
	for i, j := range partners {
		if j == match.None {
			left = append(left, bases[i])
			continue
		}
		absent[j].takeSight(bases[i])
		bases[i].Kept, bases[i].Pinned, bases[i].Placed = false, false, nil
		absent[j].Kept = !absent[j].tracked()
		g.bringBack(absent[j])
	}
	return left
}

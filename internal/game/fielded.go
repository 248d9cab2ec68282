package game

import (
	"cmp"
	"fmt"
	"slices"

	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
)

// Army is a side's units as they were before a game, with how their models looked in it.
type Army struct {
	Name  string       `json:"name"`
	Units []state.Unit `json:"units"`
}

func (g *Game) knownArmies() []Army {
	if g.options.Club == nil {
		return nil
	}
	return g.options.Club.Armies()
}

// rememberArmies hands the club each army that has been on the table, under its list's name or else its side's.
func (g *Game) rememberArmies() {
	if g.options.Club == nil || g.Turn == 0 {
		return
	}
	var armies []Army
	for _, side := range g.Players() {
		army := Army{Name: cmp.Or(g.ListName(side), g.SideName(side))}
		own := list.Filter(g.Units, func(u *state.Unit) bool { return u.Side == side })
		if slices.ContainsFunc(armies, func(other Army) bool { return other.Name == army.Name }) {
			army.Name += " (" + g.SideName(side) + ")"
		}
		for _, u := range own {
			fresh := g.ForNextGame(*u)
			fresh.LastGame = list.Map(fresh.LastGame, func(was state.Likeness) state.Likeness { return state.Likeness{Base: was.Base, Paint: was.Paint} })
			army.Units = append(army.Units, fresh)
		}
		if slices.ContainsFunc(own, func(u *state.Unit) bool { return len(g.AllMembers(u.ID)) > 0 }) {
			armies = append(armies, army)
		}
	}
	g.options.Club.Remember(armies)
}

// fieldArmy makes a remembered army's units ready to deploy, in place of any that the side has waiting.
func (g *Game) fieldArmy(c *command.FieldArmy) error {
	army := list.Find(g.knownArmies(), func(army *Army) bool { return army.Name == c.Army })
	if army == nil {
		return fmt.Errorf("no army called %.40q has played here; paste its list instead", c.Army)
	}
	if c.Side == "" {
		return fmt.Errorf("say which side fields %s", army.Name)
	}
	side := g.SideFor(c.Side)
	if list.Find(g.Units, func(u *state.Unit) bool { return u.Side == side && u.List == army.Name && len(g.AllMembers(u.ID)) > 0 }) != nil {
		return fmt.Errorf("%s is on the table already", army.Name)
	}
	g.Units = list.Without(g.Units, func(u state.Unit) bool { return u.Side == side && g.Status(&u) == state.Waiting })
	ids := map[string]string{}
	for _, u := range army.Units {
		ids[u.ID] = g.NewID("u")
	}
	for _, u := range army.Units {
		u.ID, u.AttachedTo, u.Side, u.List = ids[u.ID], ids[u.AttachedTo], side, army.Name
		g.Units = append(g.Units, u)
	}
	g.log.Note(timeline.Command, "Ready to deploy: "+army.Name)
	return nil
}

// recallLooks gives a pasted list's units their looks and excuses, if it is an army that has played here:
// one of the same name, or with most of the same units.
func (g *Game) recallLooks(label string, ids []string) {
	var best Army
	most := len(ids) / 2
	for _, army := range g.knownArmies() {
		shared := len(list.Without(ids, func(id string) bool { return unitNamedLike(army, g.Unit(id)) == nil }))
		if army.Name == label && shared > 0 {
			shared += len(ids)
		}
		if shared > most {
			best, most = army, shared
		}
	}
	for _, id := range ids {
		u := g.Unit(id)
		if known := unitNamedLike(best, u); known != nil && len(u.LastGame) == 0 {
			u.LastGame = known.LastGame
			// Another player's units of the same names may have other abilities.
			if best.Name == label && len(u.Excuses) == 0 {
				u.Excuses = known.Excuses
			}
		}
	}
}

func unitNamedLike(army Army, u *state.Unit) *state.Unit {
	return list.Find(army.Units, func(known *state.Unit) bool { return known.Name == u.Name })
}

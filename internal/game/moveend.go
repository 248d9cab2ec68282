package game

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"tapeless/models"
	"tapeless/rules"
)

func (g *Game) endStillMoves() {
	wait := time.Duration(g.Settings.MoveEndsAfterS * float64(time.Second))
	for _, mv := range filter(g.Moves, func(mv *move) bool { return mv.Open && !mv.stirred.IsZero() }) {
		if wait > 0 && g.waited(mv.stirred, wait) && g.accountedFor(g.unit(mv.Unit)) {
			g.endMove(mv)
		}
	}
}

func (g *Game) endOpenMoves() {
	for _, mv := range filter(g.Moves, func(mv *move) bool { return mv.Open }) {
		g.endMove(mv)
	}
}

func (g *Game) endMove(mv *move) {
	u := g.unit(mv.Unit)
	if g.Phase == deployment {
		mv.Open = false
		g.note(kindCamera, u.Name+" is in place")
		return
	}
	g.record(kindMove, u.Name+" ends its move")
	mv.Open, mv.Due, mv.stirred = false, true, g.now
	if !g.sequenced(mv) {
		u.Due = u.Due || g.ruleset().CallsCoherency(rules.AfterMove)
	} else if u.Kind == models.Swarm || u.Kind == models.Knights && !g.hasLeader(u) {
		mv.Declared.Leader = cmp.Or(mv.Declared.Leader, g.kindestLeader(mv))
		u.Leader = g.ruling(mv).Leader
	}
	// Models that went twice were mending a fault or making a new move. Whichever is legal, it was that.
	if len(mv.whole()) < len(mv.Earlier)+len(mv.Steps) {
		fresh := *mv
		fresh.Earlier = nil
		if g.newFaults(&fresh) < g.newFaults(mv) {
			mv.Earlier = nil
		}
	}
}

func (g *Game) done(*command) error {
	if reason := g.stale(); reason != "" {
		return errors.New("a move cannot be judged now: " + reason)
	}
	g.endOpenMoves()
	return nil
}

// declarationFor returns what a declaration applies to: the unit's move while that is open or disputed, or else its next.
func (g *Game) declarationFor(u *unit) *declaration {
	mv := g.moveOf(u.ID)
	if mv != nil && (mv.Open || g.hasOpenCall(u.ID)) {
		return &mv.Declared
	}
	g.Moves = without(g.Moves, func(ended move) bool { return ended.Unit == u.ID })
	return &u.Declared
}

func (g *Game) declare(c *command) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	u = g.body(u)
	said := g.declarationFor(u)
	if c.Pace != nil {
		if said.Pace = rules.Pace(*c.Pace); said.Pace != "" && said.Pace != rules.Advance && said.Pace != rules.Double {
			return fmt.Errorf("there is no pace %.40q; choose advance or double", *c.Pace)
		}
	}
	if c.Assault != nil {
		// Switching it off withdraws the declaration: a leader that ends in contact has assaulted all the same.
		if said.Assault = nil; *c.Assault {
			said.Assault = c.Assault
		}
	}
	assign(&said.Limit, c.Limit)
	assign(&said.KeepOut, c.KeepOut)
	g.LastMoved = u.ID
	g.choose(u, true)
	g.note(kindCommand, u.Name+" declares its move")
	return nil
}

package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
)

func (g *Game) nextPhase() error {
	next := slices.Index(state.Phases, g.Phase) + 1
	if g.Phase == state.Deployment || next == len(state.Phases) {
		return g.goTo(g.Turn+1, state.Movement)
	}
	return g.goTo(g.Turn, state.Phases[next])
}

func (g *Game) setTurn(c *command.SetTurn) error {
	turn, phase := g.Turn, cmp.Or(strings.ToLower(c.Phase), state.Movement)
	if c.Turn != nil {
		turn = *c.Turn
	}
	if phase == state.Deployment || turn == 0 && c.Phase == "" {
		return g.goTo(0, state.Deployment)
	}
	if !slices.Contains(state.Phases, phase) {
		return fmt.Errorf("there is no phase %.40q; choose from %s", c.Phase, strings.Join(state.Phases, ", "))
	}
	if turn == 0 {
		turn = 1
	}
	return g.goTo(turn, phase)
}

// goTo closes the phase, making any calls that it still owes, and opens another.
func (g *Game) goTo(turn int, phase string) error {
	if turn < 0 || turn > state.MaxTurn {
		return errors.New("a turn is numbered from 1 to 999")
	}
	if phase == state.Deployment {
		g.log.Note(timeline.Turn, "Deployment")
	} else {
		g.log.Note(timeline.Turn, fmt.Sprintf("Turn %d, %s", turn, phase))
	}
	for i := range g.Units {
		g.finishDeploying(&g.Units[i])
	}
	g.Tidy()
	g.referee().ClosePhase(turn > g.Turn && g.Phase != state.Deployment)
	for i := range g.Units {
		u := &g.Units[i]
		u.Declared, u.Due, u.Doubled = state.Declaration{}, u.Due && phase != state.Deployment, u.Doubled && turn == g.Turn
	}
	g.Turn, g.Phase = turn, phase
	return nil
}

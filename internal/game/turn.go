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
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/rules"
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
	earlier := list.Map(g.Calls, func(call view.Call) string { return call.ID })
	g.referee().EndOpenMoves()
	turnEnds := turn > g.Turn && g.Phase != state.Deployment && g.Ruleset().CallsCoherency(rules.AfterTurn)
	for i := range g.Units {
		g.Units[i].Due = g.Units[i].Due || turnEnds
	}
	if g.Board.Stale() == "" {
		g.referee().MakeCalls()
	}
	for _, call := range list.Filter(g.Calls, func(call *view.Call) bool { return call.Status == view.CallOpen }) {
		if slices.Contains(earlier, call.ID) {
			call.Status = view.CallPast
		}
	}
	for i := range g.Units {
		u := &g.Units[i]
		u.Declared, u.Due, u.Doubled = state.Declaration{}, u.Due && phase != state.Deployment, u.Doubled && turn == g.Turn
		u.Called = list.Without(u.Called, func(code string) bool { return code != string(rules.OutOfCoherency) })
	}
	g.Turn, g.Phase, g.Moves, g.LastMoved = turn, phase, nil, ""
	g.referee().StandStill()
	return nil
}

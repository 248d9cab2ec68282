package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tapeless/internal/game/view"
	"tapeless/rules"
)

const (
	deployment = "deployment"
	movement   = "movement"
)

var phases = []string{deployment, movement, "shooting", "assault", "end"}

func (g *Game) nextPhase(*command) error {
	next := slices.Index(phases, g.Phase) + 1
	if g.Phase == deployment || next == len(phases) {
		return g.goTo(g.Turn+1, movement)
	}
	return g.goTo(g.Turn, phases[next])
}

func (g *Game) setTurn(c *command) error {
	turn, phase := g.Turn, cmp.Or(strings.ToLower(c.Phase), movement)
	if c.Turn != nil {
		turn = *c.Turn
	}
	if phase == deployment || turn == 0 && c.Phase == "" {
		return g.goTo(0, deployment)
	}
	if !slices.Contains(phases, phase) {
		return fmt.Errorf("there is no phase %.40q; choose from %s", c.Phase, strings.Join(phases, ", "))
	}
	if turn == 0 {
		turn = 1
	}
	return g.goTo(turn, phase)
}

// goTo closes the phase, making any calls that it still owes, and opens another.
func (g *Game) goTo(turn int, phase string) error {
	if turn < 0 || turn > maxTurn {
		return errors.New("a turn is numbered from 1 to 999")
	}
	if phase == deployment {
		g.note(kindTurn, "Deployment")
	} else {
		g.note(kindTurn, fmt.Sprintf("Turn %d, %s", turn, phase))
	}
	for i := range g.Units {
		g.finishDeploying(&g.Units[i])
	}
	g.tidy()
	earlier := idsOfCalls(filter(g.Calls, func(call *view.Call) bool { return call.Status == view.CallOpen }))
	g.endOpenMoves()
	turnEnds := turn > g.Turn && g.Phase != deployment && g.ruleset().CallsCoherency(rules.AfterTurn)
	for i := range g.Units {
		g.Units[i].Due = g.Units[i].Due || turnEnds
	}
	if g.stale() == "" {
		g.referee()
	}
	for _, call := range filter(g.Calls, func(call *view.Call) bool { return call.Status == view.CallOpen }) {
		if slices.Contains(earlier, call.ID) {
			call.Status = view.CallPast
		}
	}
	for i := range g.Units {
		u := &g.Units[i]
		u.Declared, u.Due, u.Doubled = declaration{}, u.Due && phase != deployment, u.Doubled && turn == g.Turn
		u.Called = without(u.Called, func(code string) bool { return code != string(rules.OutOfCoherency) })
	}
	g.Turn, g.Phase, g.Moves, g.LastMoved = turn, phase, nil, ""
	g.standStill()
	return nil
}

func idsOfCalls(calls []*view.Call) []string {
	ids := make([]string, len(calls))
	for i, call := range calls {
		ids[i] = call.ID
	}
	return ids
}

package game

import (
	"slices"

	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/rules"
)

// plainSteps is how many of a unit's models must have landed to show a move while it is still being made.
const plainSteps = 3

// followPlay guesses the turn and the phase from the moves. A guess closes no phase, so it causes no call.
// docs/reference/refereeing.md has the reasoning.
func (g *Game) followPlay() {
	if !g.guesses() {
		return
	}
	for _, mv := range list.Filter(g.Moves, func(mv *state.Move) bool { return !mv.Counted }) {
		u := g.Unit(mv.Unit)
		// While hands are at work, a step or two may yet turn out to be a casualty or a mistake.
		settled := !mv.Open || !g.Board.Busy() && g.referee().AccountedFor(u)
		if !settled && (len(mv.Steps) < plainSteps || u.Side == g.Play.Side) {
			continue
		}
		activity := judge.Activity(&g.State, mv)
		if mv.Mending && (g.comesBack(mv) || g.mendsDeployment(u, mv)) {
			activity = ""
		}
		if activity == rules.Moving || activity == rules.Charging {
			g.guessSide(u, mv, activity)
		}
		// Half a charge looks like any other move, so the phase waits for the whole.
		if activity != "" && settled && (!mv.Open || !g.referee().IsPartial(mv)) {
			mv.Counted = true
			g.guessPhase(u, mv, activity)
		}
		mv.Counted = mv.Counted || !mv.Open
	}
	// The move that began the turn has come to nothing, as when its steps were casualties on their way off.
	underWay := func(mv state.Move) bool { return !mv.Counted && g.Unit(mv.Unit).Side == g.Play.Side }
	if g.Play.Before != nil && len(g.Play.Acted) == 0 && !slices.ContainsFunc(g.Moves, underWay) {
		g.takeBackGuess()
		g.log.Note(timeline.Turn, g.TurnText())
	}
}

func (g *Game) guesses() bool { return g.Phase != state.Deployment && !g.Settings.ManualTurns }

// comesBack reports whether a unit's latest steps took it nearer to where it began.
func (g *Game) comesBack(mv *state.Move) bool {
	return slices.ContainsFunc(mv.Steps, func(taken state.Step) bool {
		first := state.StepOf(mv.Earlier, taken.Model)
		return first != nil && g.Travel(*first) < first.From.Distance(taken.From.Point)
	})
}

// mendsDeployment reports whether a unit that was called for where it deployed may only be going into its zone.
func (g *Game) mendsDeployment(u *state.Unit, mv *state.Move) bool {
	called := slices.ContainsFunc(g.Calls, func(call state.Call) bool { return call.Unit == u.ID && call.Code == rules.OutsideZone })
	return called && (mv.Open || judge.InZone(&g.State, u).InZone != rules.Broken)
}

// guessSide gives the turn to the side whose unit is moving.
func (g *Game) guessSide(u *state.Unit, mv *state.Move, activity rules.Activity) {
	switch {
	case u.Side == g.Play.Side:
		return
	case g.Play.Side == "" || g.Turns().Order == rules.Alternating:
		g.Play.Side, g.Play.Guessed = u.Side, true
		g.offerAtStart(mv)
	case g.wasReaction(u, activity):
		g.takeBackGuess()
	case g.IsLastTurn() || g.Turn >= state.MaxTurn:
		return
	default:
		g.guessNextTurn(u.Side, mv)
	}
	g.log.Note(timeline.Turn, g.TurnText())
}

// wasReaction reports whether the one move that ended a side's turn now looks like a reaction within it:
// most of the other army stood still, and the first goes on with a unit that had yet to move.
func (g *Game) wasReaction(u *state.Unit, activity rules.Activity) bool {
	const fewestUnits = 3
	before := g.Play.Before
	if !g.mayTakeBackGuess() || before.Side != u.Side || len(g.unitsOnTable(g.Play.Side)) < fewestUnits {
		return false
	}
	return g.Phase == g.PhaseFor(rules.Moving) && before.Phase == g.Phase && activity == rules.Moving && !slices.Contains(before.Acted, u.ID)
}

func (g *Game) unitsOnTable(side string) []*state.Unit {
	return list.Filter(g.Units, func(u *state.Unit) bool { return u.Side == side && g.Body(u) == u && g.Status(u) == state.OnTable })
}

// mayTakeBackGuess reports whether this turn is a guess that rests on no more than one move.
func (g *Game) mayTakeBackGuess() bool { return g.Play.Before != nil && len(g.Play.Acted) <= 1 }

func (g *Game) takeBackGuess() {
	before := g.Play.Before
	g.Play = state.Play{Side: before.Side, Guessed: true, Stated: g.StatedPhase(), Acted: before.Acted}
	g.Turn, g.Phase = before.Turn, before.Phase
	g.withdrawOffers()
}

// guessNextTurn begins a side's turn. The move that showed it is left out of the scoring.
func (g *Game) guessNextTurn(side string, mv *state.Move) {
	before := &state.EndedTurn{Turn: g.Turn, Phase: g.Phase, Side: g.Play.Side, Acted: g.Play.Acted}
	if g.Turns().Order == rules.WholeTurns && side == before.Side { // The other players moved nothing in theirs.
		for range g.TurnsInRound() - 1 {
			g.beginGuessedTurn(g.SideAt(g.Turn+1), mv)
		}
	}
	g.beginGuessedTurn(side, mv)
	g.Play.Before = before
}

func (g *Game) beginGuessedTurn(side string, mv *state.Move) {
	g.offerAtEnd(mv)
	g.Play = state.Play{Side: side, Guessed: true, Stated: g.StatedPhase()}
	g.Turn, g.Phase = g.Turn+1, g.PhaseFor(rules.Moving)
	g.offerAtStart(mv)
}

func (g *Game) guessPhase(u *state.Unit, mv *state.Move, activity rules.Activity) {
	if activity == rules.Fighting {
		g.guessLaterPhase(activity)
		return
	}
	if u.Side != g.Play.Side {
		return
	}
	if g.goesAgain(u, activity) {
		g.guessNextTurn(u.Side, mv)
		g.log.Note(timeline.Turn, g.TurnText())
	}
	// A unit that had yet to move shows that the guess ran ahead.
	if activity == rules.Moving && !slices.Contains(g.Play.Acted, u.ID) && g.Phase != g.StatedPhase() {
		g.Phase = g.PhaseFor(rules.Moving)
	}
	if !slices.Contains(g.Play.Acted, u.ID) || activity == rules.Moving && g.isAnotherMove(u) {
		g.Play.Acted = list.With(g.Play.Acted[max(0, len(g.Play.Acted)-state.MaxUnits):], u.ID)
	}
	g.guessLaterPhase(activity)
}

// isAnotherMove tells a unit's second move from the rest of its first.
func (g *Game) isAnotherMove(u *state.Unit) bool {
	acted := g.Play.Acted
	return slices.Contains(acted, u.ID) && (acted[len(acted)-1] != u.ID || g.Follows(g.Phase, g.PhaseFor(rules.Moving)))
}

// goesAgain reports whether a second move by one unit shows that a new round has begun.
// Abilities give a unit one, so where the same side would not go next it takes two such units.
func (g *Game) goesAgain(u *state.Unit, activity rules.Activity) bool {
	turns := g.Turns()
	if !g.isAnotherMove(u) || turns.Rounds > 0 && g.Round() >= turns.Rounds || g.Turn+g.TurnsInRound() > state.MaxTurn {
		return false
	}
	if turns.Order == rules.Alternating {
		return true
	}
	if activity != rules.Moving || turns.Order == rules.Priority && !g.EndsRound() {
		return false
	}
	once := slices.Compact(slices.Sorted(slices.Values(g.Play.Acted)))
	anotherWentTwice := len(list.Without(g.Play.Acted, func(id string) bool { return id == u.ID })) > len(once)-1
	wasOver := g.Follows(g.Phase, g.PhaseFor(rules.Moving)) || len(once) >= len(g.unitsOnTable(u.Side))
	return anotherWentTwice || turns.Order == rules.Priority && wasOver
}

// guessFromCasualty tells shooting from a fight by whether an enemy stood beside the model.
func (g *Game) guessFromCasualty(m *state.Model) {
	if !g.guesses() || g.Play.Side == "" {
		return
	}
	side := g.Unit(m.Unit).Side
	foes := judge.Foes(&g.State, side, g.Piece(m).FootprintAt(m.Rest))
	if len(foes) > 0 {
		g.Play.Fought = list.With(g.Play.Fought, list.Without(foes, func(id string) bool { return slices.Contains(g.Play.Fought, id) })...)
		g.guessLaterPhase(rules.Fighting)
	} else if side != g.Play.Side {
		g.guessLaterPhase(rules.Shooting)
	}
}

// guessLaterPhase goes on to the phase for an activity.
func (g *Game) guessLaterPhase(activity rules.Activity) {
	if phase := g.PhaseFor(activity); g.Follows(phase, g.Phase) {
		g.Play.Stated, g.Play.Guessed, g.Phase = g.StatedPhase(), true, phase
		g.log.Note(timeline.Camera, g.TurnText())
	}
}

package game

import (
	"slices"
	"strings"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/game/ask"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/suggest"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
)

// Newcomers are given to a unit, or asked about, once the table has been quiet for arrivalSettles.
// Fewer than a whole unit are given arrivalPatience for the rest to follow.
const arrivalSettles, arrivalPatience = 2 * time.Second, 20 * time.Second

// takeArrival gives a new base to the unit that is being deployed, if that has room for it.
func (g *Game) takeArrival(id string) {
	p := g.Board.Piece(id)
	if p == nil || !g.IsLoose(p) {
		return
	}
	if u := g.Unit(g.Deploying); u != nil {
		if progress := g.Progress(u); progress.Placed < progress.Size || progress.Size == 0 && u.Size < state.MaxUnitSize {
			g.reinforce(u, []*board.Piece{p})
			g.log.Note(timeline.Camera, g.Progress(u).Text)
			return
		}
	}
	if g.Phase != state.Deployment && !slices.ContainsFunc(g.Newcomers, func(n state.Newcomer) bool { return n.ID == id }) {
		g.Newcomers = append(g.Newcomers, state.Newcomer{ID: id, At: g.now})
	}
}

// placeNewcomers works out whose the bases are that have arrived during the game, and asks where it cannot.
func (g *Game) placeNewcomers() {
	stillFor := func(span time.Duration) bool {
		return g.Board.QuietFor(span) && g.now.Sub(g.Newcomers[len(g.Newcomers)-1].At) >= span
	}
	if len(g.Newcomers) == 0 || !stillFor(arrivalSettles) {
		return
	}
	for _, party := range ask.Parties(&g.State, g.Newcomers) {
		if u := party.Owner(); u != nil {
			g.log.Conclude(&g.State, timeline.Move, u.Name+" arrives")
			g.reinforce(u, party.Pieces)
			g.expectTheRest(u)
			return // The others' claims have changed.
		}
		if party.Complete() || len(party.Pieces) > 1 && stillFor(arrivalPatience) {
			for _, n := range list.Filter(g.Newcomers, func(n *state.Newcomer) bool { return slices.Contains(board.IDs(party.Pieces), n.ID) }) {
				n.Asked = true
			}
		}
	}
}

// expectTheRest takes the few models that a unit arrived without to be out of sight among the others.
func (g *Game) expectTheRest(u *state.Unit) {
	middle := suggest.Middle(g.BasesOf(g.Pieces(g.Members(u.ID, state.Alive))))
	for _, m := range g.Members(u.ID, state.Withdrawn) {
		g.Board.Hide(g.Piece(m), middle)
		m.Fate, m.Rest = state.Alive, g.PlaceOf(m)
	}
	for range u.Size - len(g.AllMembers(u.ID)) {
		p := g.Board.Add(middle, g.usualBase(u.ID, middle))
		g.Board.Hide(p, middle)
		g.Enlist(p, u)
	}
}

// claim gives new bases to a unit, and goes on deploying it if it was off the table and more are to come.
func (g *Game) claim(u *state.Unit, group []*board.Piece) {
	status := g.Status(u)
	g.reinforce(u, group)
	if progress := g.Progress(u); status != state.OnTable && progress.Placed < progress.Size && g.Deploying == "" {
		g.Deploying, u.Listed = u.ID, true
	}
}

// reinforce brings bases into a unit: as models that left with it where it can, and as new ones otherwise.
func (g *Game) reinforce(u *state.Unit, bases []*board.Piece) {
	// Bases that have stood for long may have had the enemy come to them, so their arrival cannot be judged.
	justLanded := func(n state.Newcomer) bool {
		return slices.Contains(board.IDs(bases), n.ID) && g.now.Sub(n.At) <= 2*arrivalPatience
	}
	if len(bases) > 0 && g.Deploying != u.ID && !slices.ContainsFunc(g.Newcomers, justLanded) {
		u.Reserved = false
	}
	recruits := g.reunite(u, bases)
	g.EnlistAll(recruits, u)
	for _, p := range recruits {
		g.referee().Arrive(g.Model(p.ID))
	}
}

// reunite lets a unit's withdrawn models take over the loose bases most like them, and returns the bases left over.
func (g *Game) reunite(u *state.Unit, bases []*board.Piece) []*board.Piece {
	back, left := g.Board.Reunite(g.Pieces(g.Members(u.ID, state.Withdrawn)), bases)
	for _, p := range back {
		g.bringBack(g.Model(p.ID), false)
	}
	return left
}

func (g *Game) answer(c *command.Answer) error {
	question := list.Find(ask.Questions(&g.State), func(question *view.Question) bool { return question.ID == c.Question })
	if question == nil {
		return state.Unknown("question", c.Question)
	}
	if !slices.ContainsFunc(question.Choices, func(choice view.Choice) bool { return choice.ID == c.Choice }) {
		return state.Unknown("choice", c.Choice)
	}
	group := g.PiecesOf(question.Models)
	choice, unitID, _ := strings.Cut(c.Choice, ":")
	switch choice {
	case "swap":
		return g.swap(question.Models, true)
	case "keep":
		g.log.Note(timeline.Command, g.NamesOf(question.Models)+" are labelled rightly")
		g.stopAsking(question.Models...)
		for _, p := range group {
			g.Board.Confirm(p)
		}
	case "embark":
		return g.changeStatus(g.Unit(question.Unit), state.Embarked, unitID)
	case "unit":
		g.log.Note(timeline.Command, g.Unit(unitID).Name+" takes in "+state.Count(len(group), "model"))
		g.claim(g.Unit(unitID), group)
	case "ignore":
		g.log.Note(timeline.Command, "Left in no unit: "+state.Count(len(group), "base"))
		g.Newcomers = list.Without(g.Newcomers, func(n state.Newcomer) bool { return slices.Contains(question.Models, n.ID) })
	default:
		return g.changeStatus(g.Unit(question.Unit), choice, "")
	}
	return nil
}

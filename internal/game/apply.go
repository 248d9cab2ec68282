package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/models"
)

// The failures of Apply that are not the command's fault.
var (
	ErrHostOnly  = errors.New("only the host may do that; use the page on the machine that runs Tapeless")
	ErrNotSaved  = errors.New("the change could not be saved, so it was not made")
	ErrOvertaken = errors.New("the game had already moved on, so nothing was changed; look at it again")
)

// Result is what a command made.
type Result struct {
	ID string `json:"id,omitempty"`
}

// Apply carries out a command, and saves the outcome. After an error the game is as it was.
func (g *Game) Apply(c command.Command, host bool, now time.Time) (Result, error) {
	if _, isNewGame := c.(*command.NewGame); isNewGame && !host {
		return Result{}, ErrHostOnly
	}
	if err := cmp.Or(command.Check(c), g.checkSeen(c.Context().Seen)); err != nil {
		return Result{}, err
	}
	g.passTime(now)
	before := *g
	g.State, g.log.InCommand = g.Clone(), true
	err := g.releaseHold(c)
	var made string
	if err == nil {
		made, err = g.carryOut(c)
	}
	if err == nil && g.log.FirstNote() != "" { // Otherwise it changed only what the players are looking at.
		err = g.finishCommand(c, before.State)
	}
	if g.log.InCommand = false; err != nil {
		*g = before
		return Result{}, err
	}
	return Result{ID: made}, nil
}

func (g *Game) checkSeen(seen command.Seen) error {
	if differs(seen.Game, g.GameID) || differs(seen.Turn, g.Turn) || seen.Phase != nil && g.PhaseNamed(*seen.Phase).Name != g.Phase || differs(seen.UndoStep, g.log.Undoable().Step) {
		return ErrOvertaken
	}
	return nil
}

func differs[T comparable](seen *T, now T) bool { return seen != nil && *seen != now }

// releaseHold refuses most commands once the game has ended. While the table does not fit the game, it takes them as
// the choice to carry on.
func (g *Game) releaseHold(c command.Command) error {
	if whole, isPutBack := c.(*command.PutBack); isPutBack && whole.Unit == "" && !g.Ended {
		return nil
	}
	switch c.(type) {
	case *command.NewGame, *command.CarryOn, *command.Choose, *command.Measure, *command.Score:
	case *command.NameSide: // A name may need correcting for the report.
		if !g.Ended {
			g.acceptWithheldScene()
		}
	case *command.EndGame, *command.FinishPutBack:
		if g.Ended {
			return errEnded
		}
	default:
		if g.Ended {
			return errEnded
		}
		g.acceptWithheldScene()
	}
	return nil
}

// carryOut returns the ID of what the command made, if anything.
func (g *Game) carryOut(c command.Command) (made string, err error) {
	switch c := c.(type) {
	case *command.NewGame:
		g.newGame(c)
	case *command.EndGame:
		g.endGame()
	case *command.CarryOn:
		g.carryOn()
	case *command.Settings:
		err = g.changeSettings(c)
	case *command.NameSide:
		err = g.nameSide(c)
	case *command.NextPhase:
		err = g.nextPhase()
	case *command.NextTurn:
		err = g.nextTurn()
	case *command.SetTurn:
		err = g.setTurn(c)
	case *command.Undo:
		err = g.undo()

	case *command.AcceptSuggestions:
		return g.acceptSuggestions(c)
	case *command.MakeUnit:
		return g.makeUnit(c)
	case *command.EditUnit:
		err = g.editUnit(c)
	case *command.DeleteUnit:
		err = g.deleteUnit(c)
	case *command.Assign:
		err = g.assignModels(c)
	case *command.SetLeader:
		err = g.setLeader(c)
	case *command.Attach:
		err = g.attach(c)
	case *command.AddUnits:
		err = g.addUnits(c)
	case *command.FieldArmy:
		err = g.fieldArmy(c)
	case *command.Deploy:
		return g.deploy(c)
	case *command.FinishDeploy:
		g.finishDeploy()
	case *command.SetStatus:
		err = g.setStatus(c)
	case *command.Answer:
		err = g.answer(c)

	case *command.Choose:
		err = g.chooseUnit(c)
	case *command.Declare:
		err = g.declare(c)
	case *command.EndMove:
		err = g.endMove()
	case *command.Waive:
		err = g.waive(c)
	case *command.ForgetExcuses:
		err = g.forgetExcuses(c)
	case *command.PutBack:
		err = g.putBack(c)
	case *command.FinishPutBack:
		g.finishPutBack()
	case *command.Agree:
		err = g.agree(c)

	case *command.Score:
		err = g.score(c)
	case *command.ChangeCommandPoints:
		err = g.changeCommandPoints(c)
	case *command.Wound:
		err = g.wound(c)
	case *command.Clock:
		err = g.setClock(c)

	case *command.AddModel:
		return g.addModel(c)
	case *command.Dismiss:
		err = g.dismiss(c)
	case *command.Place:
		err = g.placeModel(c)
	case *command.Pin:
		err = g.pin(c)
	case *command.SetBase:
		err = g.setBase(c)
	case *command.OutlineHull:
		return g.outlineHull(c)
	case *command.Swap:
		err = g.swap(c.Models, false)
	case *command.Remove:
		err = g.remove(c)
	case *command.Restore:
		err = g.restore(c)
	case *command.SetFloor:
		err = g.setFloor(c)

	case *command.Measure:
		err = g.measure(c)
	case *command.SetRings:
		err = g.setRings(c)
	case *command.SetObjective:
		return g.setObjective(c)
	case *command.DeleteObjective:
		err = g.deleteObjective(c)
	case *command.SetZone:
		return g.setZone(c)
	case *command.DeleteZone:
		err = g.deleteZone(c)
	case *command.SetMission:
		err = g.setMission(c)
	case *command.SetEdge:
		err = g.setEdge(c)
	default:
		err = fmt.Errorf("%T is no command", c)
	}
	return "", err
}

func (g *Game) finishCommand(c command.Command, before state.State) error {
	g.Tidy()
	switch c.(type) {
	case *command.Undo, *command.NewGame, *command.EndGame, *command.CarryOn, *command.Clock:
	default:
		if g.HeightForRig != nil && g.options.CameraHeight != nil {
			before.HeightForRig = new(g.options.CameraHeight())
		}
		g.log.Remember(before, g.log.FirstNote(), c.Context().By)
		g.resetRests(&before)
	}
	g.Board.Reconsider(g.now)
	g.settle()
	if err := g.CheckCounts(); err != nil {
		return err
	}
	g.log.Commit(&g.State, g.now)
	if err := g.Save(); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}

// resetRests takes each model that a command shifted to have stood there all along, so that a new floor or a drag is no move.
func (g *Game) resetRests(before *state.State) {
	for _, m := range list.Filter(g.Models, g.AliveInPlay) {
		if at := g.PlaceOf(m); !before.IsAlive(m.ID) || at.Point != before.Board.PlaceOf(before.Board.Piece(m.ID)).Point {
			m.Rest = at
		}
	}
}

func (g *Game) namedUnit(id string) (*state.Unit, error) {
	if u := g.Unit(id); u != nil {
		return u, nil
	}
	return nil, state.Unknown("unit", id)
}

func (g *Game) namedPiece(id string) (*board.Piece, error) {
	if p := g.Board.Piece(id); p != nil {
		return p, nil
	}
	return nil, state.Unknown("model", id)
}

// namedPieces returns each piece once: those that are listed, and those in play within an outline.
func (g *Game) namedPieces(ids []string, outline ...models.Point) ([]*board.Piece, error) {
	if len(ids) > state.MaxModels {
		return nil, state.ErrTooMany
	}
	var group []*board.Piece
	for _, id := range ids {
		p, err := g.namedPiece(id)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(group, p) {
			group = append(group, p)
		}
	}
	group = append(group, list.Filter(g.Board.Pieces, func(p *board.Piece) bool {
		return models.Polygon(outline).Contains(p.Apparent()) && !slices.Contains(group, p) && g.TakesPart(p)
	})...)
	if len(group) == 0 {
		return nil, errors.New("no model was chosen; tap some, or draw round them")
	}
	return group, nil
}

// assign sets a field if the command gave it.
func assign[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

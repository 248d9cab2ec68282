package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/ask"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
)

// applyProfile changes the fields of a unit that the profile gives.
func (g *Game) applyProfile(u *state.Unit, p *command.Profile) error {
	base, err := p.Base()
	if err != nil {
		return err
	}
	if p.Kind != nil {
		u.Kind = models.Kind(cmp.Or(strings.ReplaceAll(strings.ToLower(*p.Kind), "ü", "u"), string(models.Standard)))
		if !slices.Contains(models.Kinds(), u.Kind) {
			return fmt.Errorf("there is no kind of unit %.40q; choose standard, knights, grun or swarm", *p.Kind)
		}
	}
	if p.Side != nil && *p.Side != "" {
		u.Side = g.SideFor(*p.Side)
	}
	u.Side = cmp.Or(u.Side, g.Sides[0].ID)
	if p.Name != nil && *p.Name != "" {
		u.Name = *p.Name
	}
	if u.Name == "" {
		u.Name = g.FreshName(u.Side, nil)
	}
	if p.Size != nil {
		u.Size, u.Listed = *p.Size, *p.Size > 0
	}
	assign(&u.Tray, p.Tray)
	assign(&u.Ld, p.Ld)
	assign(&u.Mv, p.Mv)
	u.MvGiven = u.MvGiven || p.Mv != nil
	assign(&u.LeaderName, p.LeaderName)
	assign(&u.Points, p.Points)
	assign(&u.Role, p.Role)
	assign(&u.Hull, p.Hull)
	assign(&u.Datasheet, p.Datasheet)
	override(&u.Overrides.Link, p.Link)
	u.Overrides.Connected = cmp.Or(p.Connected, u.Overrides.Connected)
	u.Overrides.LeaderRim = cmp.Or(p.LeaderRim, u.Overrides.LeaderRim)
	u.Base = cmp.Or(base, u.Base)
	g.Recount(u)
	return nil
}

func (g *Game) makeUnit(c *command.MakeUnit) (string, error) {
	group, err := g.namedPieces(c.Models, c.Outline...)
	if err != nil {
		return "", err
	}
	// A loop drawn through a melee means the bases that are still free, if it holds any.
	if free := list.Without(group, func(p *board.Piece) bool { return g.Model(p.ID) != nil }); len(c.Models) == 0 && len(free) > 0 {
		group = free
	}
	side := ask.LikelySides(&g.State, [][]*board.Piece{group})[0]
	u := g.AddUnit()
	u.Side = side
	if err := g.applyProfile(u, &c.Profile); err != nil {
		return "", err
	}
	made := u.ID
	g.EnlistAll(group, u)
	g.log.Note(timeline.Command, u.Name+" is a unit of "+state.Count(len(group), "model"))
	g.DisbandEmptied()
	return made, nil
}

func (g *Game) acceptSuggestions(c *command.AcceptSuggestions) (made string, err error) {
	accepted := ask.Suggestions(&g.State)
	if len(c.Suggestions) > 0 {
		for _, id := range c.Suggestions {
			if !slices.ContainsFunc(accepted, func(offered view.Suggestion) bool { return offered.ID == id }) {
				return "", state.Unknown("suggestion", id)
			}
		}
		accepted = list.Without(accepted, func(offered view.Suggestion) bool { return !slices.Contains(c.Suggestions, offered.ID) })
	}
	if len(accepted) == 0 && (!c.Start || len(g.Units) == 0) {
		return "", errors.New("no units are suggested; put models on the table, or draw round some")
	}
	g.log.Note(timeline.Command, "Confirmed: "+state.Count(len(accepted), "unit"))
	for _, suggestion := range accepted {
		u := g.Unit(suggestion.Unit)
		if u == nil {
			u = g.AddUnit()
			if u.Side = suggestion.Side; c.Side == nil {
				u.Name = suggestion.Name
			}
		}
		if err := g.applyProfile(u, &command.Profile{Side: c.Side, Name: c.Name}); err != nil {
			return "", err
		}
		g.EnlistAll(g.PiecesOf(suggestion.Models), u)
		made = u.ID
	}
	if c.Start && g.Phase == state.Deployment {
		err = g.nextTurn()
	}
	return made, err
}

func (g *Game) editUnit(c *command.EditUnit) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	if err := g.applyProfile(u, &c.Profile); err != nil {
		return err
	}
	if c.Millimetres != nil {
		for _, p := range g.Pieces(g.AllMembers(u.ID)) {
			g.Board.Resize(p, u.Base, nil)
		}
	}
	g.log.Note(timeline.Command, u.Name+" is changed")
	return nil
}

func (g *Game) deleteUnit(c *command.DeleteUnit) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	g.log.Note(timeline.Command, u.Name+" is deleted")
	for _, p := range g.Pieces(g.AllMembers(u.ID)) {
		g.Enlist(p, nil)
		g.Board.Drop(p)
	}
	g.Units = list.Without(g.Units, func(other state.Unit) bool { return other.ID == c.Unit })
	return nil
}

func (g *Game) assignModels(c *command.Assign) error {
	group, err := g.namedPieces(c.Models, c.Outline...)
	if err != nil {
		return err
	}
	if c.Unit == "" {
		g.log.Note(timeline.Command, "In no unit: "+g.NamesOf(board.IDs(group)))
		g.EnlistAll(group, nil)
	} else {
		u, err := g.namedUnit(c.Unit)
		if err != nil {
			return err
		}
		g.log.Note(timeline.Command, u.Name+" takes in "+state.Count(len(group), "model"))
		g.EnlistAll(g.reunite(u, group), u)
	}
	g.DisbandEmptied()
	return nil
}

func (g *Game) setLeader(c *command.SetLeader) error {
	if _, err := g.namedPiece(c.Model); err != nil {
		return err
	}
	m := g.Model(c.Model)
	if m == nil || m.Fate == state.Casualty {
		return errors.New("a leader must be a living model in a unit; put it in one first")
	}
	u := g.Unit(m.Unit)
	g.Board.Confirm(g.Piece(m))
	g.log.Note(timeline.Command, g.NameOf(m.ID)+" leads "+u.Name)
	u.Leader, u.LeaderChosen = m.ID, true
	if mv := g.MoveOf(u.ID); u.Kind == models.Swarm {
		g.referee().DeclarationFor(u).Leader = m.ID
	} else if mv != nil {
		mv.Declared.Leader = ""
	}
	return nil
}

func (g *Game) attach(c *command.Attach) error {
	u, err := g.namedUnit(c.Unit)
	if err != nil {
		return err
	}
	if c.To == "" {
		u.AttachedTo = ""
		g.log.Note(timeline.Command, u.Name+" goes alone")
		return nil
	}
	host, err := g.namedUnit(c.To)
	if err != nil {
		return err
	}
	g.log.Note(timeline.Command, u.Name+" joins "+host.Name)
	return g.join(u, host)
}

func (g *Game) join(character, host *state.Unit) error {
	followed := list.Find(g.Units, func(other *state.Unit) bool { return other.AttachedTo == character.ID }) != nil
	if host == character || host.AttachedTo != "" || followed || host.Side != character.Side {
		return fmt.Errorf("%s cannot join %s; a character joins another unit of its side that is not itself attached", character.Name, host.Name)
	}
	character.AttachedTo = host.ID
	return nil
}

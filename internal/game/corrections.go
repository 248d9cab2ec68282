package game

import (
	"cmp"
	"errors"
	"fmt"

	"tapeless/internal/board"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/models"
)

func (g *Game) addModel(c *command.AddModel) (string, error) {
	base, err := c.Base()
	if err != nil {
		return "", err
	}
	place := models.Point(c.Point)
	p := g.Board.LooseAt(place)
	// A round base that the camera sees on a rectangular one may be any part of it.
	if p == nil || base != nil && base.Shape != models.Ellipse && !p.Detected {
		p = g.Board.Add(place, g.usualBase(c.Unit, place))
	}
	g.Board.Keep(p)
	if base != nil {
		g.Board.Resize(p, base, c.AngleDeg)
	}
	g.log.Note(timeline.Command, "A model is added")
	return p.ID, g.enlistIn(p, c.Unit)
}

// enlistIn puts a command's new model in the unit that it names, if any.
func (g *Game) enlistIn(p *board.Piece, unitID string) error {
	if unitID == "" {
		return nil
	}
	u, err := g.namedUnit(unitID)
	if err == nil {
		g.Enlist(p, u)
	}
	return err
}

// usualBase guesses the size of a missed model: its unit's, or its nearest neighbour's.
func (g *Game) usualBase(unitID string, place models.Point) models.Base {
	u := g.Unit(unitID)
	if u != nil && u.Base != nil {
		return *u.Base
	}
	var nearest *board.Piece
	for _, p := range list.Filter(g.Board.Pieces, func(p *board.Piece) bool { return g.IsAlive(p.ID) && !p.Outlined() }) {
		m := g.Model(p.ID)
		fellow := u == nil || m != nil && m.Unit == u.ID && (m.ID != u.Leader || u.Size == 1)
		if fellow && (nearest == nil || p.Apparent().Distance(place) < nearest.Apparent().Distance(place)) {
			nearest = p
		}
	}
	if nearest == nil {
		return models.Round(32)
	}
	return nearest.Size()
}

func (g *Game) dismiss(c *command.Dismiss) error {
	group, err := g.namedPieces(c.Models)
	if err != nil {
		return err
	}
	g.log.Note(timeline.Command, "Dismissed: "+g.NamesOf(board.IDs(group)))
	for _, p := range group {
		g.Enlist(p, nil)
		g.Board.Dismiss(p)
	}
	g.DisbandEmptied()
	return nil
}

func (g *Game) placeModel(c *command.Place) error {
	p, err := g.namedPiece(c.Model)
	if err != nil {
		return err
	}
	g.log.Note(timeline.Command, g.NameOf(p.ID)+" is placed by hand")
	g.Board.Place(p, models.Point(c.Point), c.AngleDeg)
	m := g.Model(p.ID)
	if m == nil {
		return nil
	}
	wasAlive := m.Fate == state.Alive
	g.revive(m)
	mv := g.MoveOf(g.BodyOf(m).ID)
	if wasAlive && mv != nil && mv.Open && g.AliveInPlay(m) && g.PlaceOf(m).Distance(m.Rest.Point) > state.Nudge {
		g.referee().Step(m, state.Step{Model: m.ID, From: m.Rest})
	}
	return nil
}

// keep has a piece take part again, where it last stood in play.
func (g *Game) keep(p *board.Piece) {
	g.Board.Keep(p)
	if m := g.Model(p.ID); m != nil {
		g.revive(m)
	}
}

func (g *Game) pin(c *command.Pin) error {
	group, err := g.namedPieces(c.Models)
	if err != nil {
		return err
	}
	pinned := c.Pinned == nil || *c.Pinned
	for _, p := range group {
		if pinned {
			g.keep(p)
		}
		g.Board.Pin(p, pinned)
	}
	g.log.Note(timeline.Command, map[bool]string{true: "Pinned: ", false: "Unpinned: "}[pinned]+g.NamesOf(board.IDs(group)))
	return nil
}

func (g *Game) swap(ids []string, inHand bool) error {
	group, err := g.namedPieces(ids)
	if err != nil {
		return err
	}
	if len(group) != 2 || group[0].Outlined() || group[1].Outlined() {
		return errors.New("a swap takes two models that the camera finds by itself; drag an outlined one to its place instead")
	}
	g.log.Note(timeline.Command, g.NamesOf(board.IDs(group))+" are swapped")
	g.Board.Swap(group[0], group[1])
	g.stopAsking(board.IDs(group)...)
	g.referee().Swapped(group[0].ID, group[1].ID, inHand)
	return nil
}

func (g *Game) remove(c *command.Remove) error {
	group, err := g.namedPieces(c.Models)
	if err != nil {
		return err
	}
	g.log.Note(timeline.Casualty, g.casualtyText(board.IDs(group)))
	for _, p := range group {
		if g.Model(p.ID) == nil {
			return errors.New("only a unit's model can be a casualty; dismiss a base that is no miniature")
		}
		g.kill(g.Model(p.ID))
		g.Board.Release(p)
	}
	return nil
}

func (g *Game) restore(c *command.Restore) error {
	group, err := g.namedPieces(c.Models)
	if err != nil {
		return err
	}
	for _, p := range group {
		g.keep(p)
	}
	g.log.Note(timeline.Command, "Still on the table: "+g.NamesOf(board.IDs(group)))
	return nil
}

func (g *Game) setFloor(c *command.SetFloor) error {
	group, err := g.namedPieces(c.Models)
	if err != nil {
		return err
	}
	for _, p := range group {
		terrain, floor, _ := g.Board.Storey(p)
		if terrain == nil {
			return fmt.Errorf("%s is not on any terrain; mark the hill or ruin first", g.NameOf(p.ID))
		}
		floor = (floor + 1) % (len(terrain.Floors) + 1)
		assign(&floor, c.Floor)
		if floor < 0 || floor > len(terrain.Floors) {
			return fmt.Errorf("%s has no floor %d; choose from 0, the ground, to %d", terrain.Name, floor, len(terrain.Floors))
		}
		g.Board.SetFloor(p, terrain.ID, floor)
	}
	g.log.Note(timeline.Command, fmt.Sprintf("%s: floor %d", g.NamesOf(board.IDs(group)), group[0].Floor))
	return nil
}

func (g *Game) setBase(c *command.SetBase) error {
	group, err := g.namedPieces(c.Models)
	base, baseErr := command.BaseSize{Millimetres: c.Millimetres, Shape: c.Shape}.Base()
	if err = cmp.Or(err, baseErr); err != nil {
		return err
	}
	for _, p := range group {
		g.Board.Resize(p, base, c.AngleDeg)
	}
	g.log.Note(timeline.Command, fmt.Sprintf("%s: base %v", g.NamesOf(board.IDs(group)), *base))
	return nil
}

func (g *Game) outlineHull(c *command.OutlineHull) (string, error) {
	if err := checkOutline(c.Outline); err != nil {
		return "", err
	}
	centre := board.RoundedPoint(centroid(c.Outline))
	hull, err := models.HullOf(list.Map(c.Outline, func(corner models.Point) models.Point { return board.RoundedPoint(corner.Sub(centre)) }))
	if err != nil {
		return "", err
	}
	// Without a model named, it is the one that the camera already sees within the outline.
	p := list.Find(g.Board.Pieces, func(p *board.Piece) bool {
		m := g.Model(p.ID)
		return g.IsAlive(p.ID) && (m == nil || g.Unit(m.Unit).Size == 1) && models.Polygon(c.Outline).Contains(p.Apparent())
	})
	if c.Model != "" {
		if p, err = g.namedPiece(c.Model); err != nil {
			return "", err
		}
	} else if p == nil {
		p = g.Board.Add(centre, hull)
	}
	g.Board.Outline(p, models.Footprint{Centre: centre, Base: hull, Error: board.HandError})
	if m := g.Model(p.ID); m != nil {
		g.revive(m)
	}
	g.log.Note(timeline.Command, "A hull is outlined")
	return p.ID, g.enlistIn(p, c.Unit)
}

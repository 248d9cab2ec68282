package state

import (
	"strconv"
	"time"

	"tapeless/internal/board"
	"tapeless/internal/game/suggest"
	"tapeless/internal/list"
)

// Fate says whether a model takes part in the game.
type Fate string

// The fates. Withdrawn is off the table with its unit.
const (
	Alive     Fate = ""
	Casualty  Fate = "casualty"
	Withdrawn Fate = "off"
)

// Model is a piece that belongs to a unit. It has the piece's ID.
type Model struct {
	ID     string `json:"id"`
	Unit   string `json:"unit"`
	Number int    `json:"number,omitempty"`
	Name   string `json:"name,omitempty"`
	Fate   Fate   `json:"fate,omitempty"`
	// Rest is where it stood when its last move was accounted for.
	Rest board.Place `json:"rest"`
	// VanishedAt is when it was taken for a casualty with nothing to show that it was one.
	VanishedAt time.Time `json:"-"`
}

// Model returns the model with an ID, or nil for a piece in no unit.
func (s *State) Model(id string) *Model {
	return list.Find(s.Models, func(m *Model) bool { return m.ID == id })
}

// Piece is the board's part of a model.
func (s *State) Piece(m *Model) *board.Piece { return s.Board.Piece(m.ID) }

// Pieces is Piece for each model.
func (s *State) Pieces(group []*Model) []*board.Piece { return list.Map(group, s.Piece) }

// PiecesOf returns those of the pieces that still exist.
func (s *State) PiecesOf(ids []string) []*board.Piece {
	return list.Without(list.Map(ids, s.Board.Piece), func(p *board.Piece) bool { return p == nil })
}

// PlaceOf is where a model really is.
func (s *State) PlaceOf(m *Model) board.Place { return s.Board.PlaceOf(s.Piece(m)) }

// Members returns a unit's models of one fate.
func (s *State) Members(unitID string, of Fate) []*Model {
	return list.Filter(s.Models, func(m *Model) bool { return m.Unit == unitID && m.Fate == of })
}

// AllMembers returns a unit's models, whatever their fates.
func (s *State) AllMembers(unitID string) []*Model {
	return list.Filter(s.Models, func(m *Model) bool { return m.Unit == unitID })
}

// AliveInPlay reports whether the rules take a model into account.
func (s *State) AliveInPlay(m *Model) bool { return m.Fate == Alive && s.Board.InPlay(s.Piece(m)) }

// IsLoose reports whether a piece is a base in play that belongs to no unit.
func (s *State) IsLoose(p *board.Piece) bool {
	return p.OnTable() && s.Model(p.ID) == nil && s.Board.InPlay(p) && !s.Board.IsScenery(p)
}

// TakesPart reports whether a piece is in play, in a unit or not.
func (s *State) TakesPart(p *board.Piece) bool {
	if m := s.Model(p.ID); m != nil {
		return s.AliveInPlay(m)
	}
	return s.IsLoose(p)
}

// NameOf names a piece.
func (s *State) NameOf(id string) string {
	m := s.Model(id)
	if m == nil {
		return "Base " + id
	}
	switch u := s.Unit(m.Unit); {
	case m.Name != "":
		return m.Name
	case u.Size == 1:
		return u.Name
	case u.LeaderName != "" && u.Leader == m.ID:
		return u.LeaderName
	default:
		return u.Name + " " + strconv.Itoa(m.Number)
	}
}

// likenessOf is how a model looks now.
func (s *State) likenessOf(m *Model) Likeness {
	p := s.Piece(m)
	likeness := Likeness{Base: p.Size(), Paint: p.Paint}
	if s.AliveInPlay(m) {
		likeness.At = new(p.At.Point)
	}
	return likeness
}

// IDs lists the models' IDs.
func IDs(group []*Model) []string { return list.Map(group, func(m *Model) string { return m.ID }) }

// BasesOf is some pieces as suggestions need them.
func (s *State) BasesOf(group []*board.Piece) []suggest.Base {
	return list.Map(group, func(p *board.Piece) suggest.Base {
		return suggest.Base{Footprint: s.Board.Footprint(p), Paint: p.Paint}
	})
}

package state

import (
	"fmt"

	"tapeless/internal/board"
	"tapeless/internal/game/suggest"
	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Enlist moves a piece into a unit, or into none. Pointers to models do not survive it.
func (s *State) Enlist(p *board.Piece, u *Unit) {
	if m := s.Model(p.ID); m != nil {
		if u != nil && m.Unit == u.ID {
			return
		}
		former := s.Unit(m.Unit)
		s.Models = list.Without(s.Models, func(other Model) bool { return other.ID == p.ID })
		s.Recount(former)
	}
	if u == nil {
		return
	}
	number := 0
	for _, other := range s.AllMembers(u.ID) {
		number = max(number, other.Number)
	}
	if !p.OnTable() {
		s.Board.Keep(p)
	}
	if u.Base != nil && p.Base == nil && suits(*u.Base, p.Found) {
		s.Board.Resize(p, u.Base, nil)
	}
	s.Models = append(s.Models, Model{ID: p.ID, Unit: u.ID, Number: number + 1, Rest: s.Board.PlaceOf(p)})
	u.Status, u.Transport = "", ""
	s.Recount(u)
}

// EnlistAll gives a unit its models, and then the leader that the whole group suggests.
func (s *State) EnlistAll(group []*board.Piece, u *Unit) {
	leaderless := u != nil && u.Leader == ""
	for _, p := range group {
		s.Enlist(p, u)
	}
	if leaderless && !u.LeaderChosen {
		u.Leader = ""
		s.Recount(u)
	}
}

// suits reports whether a list's base is what the camera found. A leader's larger base is not.
func suits(listed, found models.Base) bool {
	const mistake = 1.1
	return listed.Shape != models.Ellipse ||
		sight.SimilarSize(listed, found) && max(listed.Length, found.Length) <= mistake*min(listed.Length, found.Length)
}

// Recount brings a unit's size and leader up to date with its models.
func (s *State) Recount(u *Unit) {
	if all := s.AllMembers(u.ID); !u.Listed || len(all) > u.Size {
		u.Size = len(all)
	}
	leader := s.Model(u.Leader)
	if u.Leader != "" && (leader == nil || leader.Unit != u.ID) {
		u.Leader, u.LeaderChosen = "", false
	}
	living := s.Members(u.ID, Alive)
	// Once play begins, a leader that the game guessed is as mortal as one that a player chose.
	guessing := u.Leader == "" || leader.Fate == Alive && (s.Phase == Deployment || s.Deploying == u.ID)
	if !u.LeaderChosen && guessing && len(living) > 0 {
		u.Leader = living[suggest.Leader(s.BasesOf(s.Pieces(living)))].ID
	}
}

// DisbandEmptied deletes the units that were only ever a group of bases, and have given all of them away.
func (s *State) DisbandEmptied() {
	s.Units = list.Without(s.Units, func(u Unit) bool { return u.Size == 0 && !u.Listed && u.ID != s.Deploying })
}

// Progress is how far a unit is with being deployed. Size is 0 if nobody has said.
type Progress struct {
	Placed, Size int
	Text         string
}

// Progress says how far a unit has got.
func (s *State) Progress(u *Unit) Progress {
	progress := Progress{Placed: len(s.Members(u.ID, Alive))}
	if off := len(s.Members(u.ID, Withdrawn)); off > 0 {
		progress.Size = progress.Placed + off
	} else if u.Listed {
		progress.Size = max(0, u.Size-len(s.Members(u.ID, Casualty)))
	}
	progress.Text = fmt.Sprintf("Place %s: %d of %d", u.Name, progress.Placed, progress.Size)
	if progress.Size == 0 {
		progress.Text = fmt.Sprintf("Place %s: %d so far", u.Name, progress.Placed)
	}
	return progress
}

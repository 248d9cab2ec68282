package board

import "tapeless/models"

// Roster is what the game says of its units.
type Roster struct {
	Units []Unit
	// Playing is set once deployment is over, and Moving during the movement phase.
	Playing, Moving bool
	// Reserves is set while some unit is off the table, and may come on.
	Reserves bool
}

// Unit is some models that move together: a unit and the characters attached to it.
type Unit struct {
	ID      string
	Members []Member
	// Link is the widest gap between neighbours, and Move how far it usually goes.
	Link, Move models.Inches
	// Leader is set where the rules have it move first, with the others ending within Command of it.
	Leader  string
	Command models.Inches
	Tray    bool
}

// Member is one of a unit's models.
type Member struct {
	ID string
	// Role is the same for models that the rules do not tell apart.
	Role   string
	Status Status
}

// Status says whether a model takes part in the game.
type Status uint8

// The statuses. Away is in reserve or in a transport. Scooped was lifted with its whole unit, and may still be in a hand.
const (
	Living Status = iota
	Dead
	Away
	Scooped
)

// roster is a Roster that can be asked about a piece.
type roster struct {
	Roster
	members map[string]membership
}

// membership is a piece's place in the roster. Its unit is nil for a loose piece, which counts as living.
type membership struct {
	Member
	unit *Unit
}

// livesInUnit is false for a loose piece, though its Status is Living.
func (m membership) livesInUnit() bool { return m.unit != nil && m.Status == Living }

func indexed(told Roster) roster {
	r := roster{Roster: told, members: map[string]membership{}}
	for i := range told.Units {
		for _, member := range told.Units[i].Members {
			r.members[member.ID] = membership{member, &told.Units[i]}
		}
	}
	return r
}

func (b *Board) member(p *Piece) membership { return b.roster.members[p.ID] }

func (b *Board) isLoose(p *Piece) bool { return b.member(p).unit == nil }

// living returns each unit's living pieces, in the order of Pieces.
func (b *Board) living() map[*Unit][]*Piece {
	living := make(map[*Unit][]*Piece, len(b.roster.Units))
	for i := range b.Pieces {
		if m := b.member(&b.Pieces[i]); m.livesInUnit() {
			living[m.unit] = append(living[m.unit], &b.Pieces[i])
		}
	}
	return living
}

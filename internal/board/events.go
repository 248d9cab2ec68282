package board

import (
	"time"

	"tapeless/internal/list"
	"tapeless/internal/match"
)

// Event is something that the board has concluded.
type Event interface{ isEvent() }

// Moved says that a piece was picked up and has come to rest, perhaps only a hair away.
type Moved struct {
	ID string
	// Guessed is set when the camera did not see where it set out from.
	Guessed bool
	// Late is set when it landed a while ago, and has only now been found.
	Late bool
}

// SetOff says that a piece which landed At that time has surely made a move of its own, and was not bumped or mistaken.
type SetOff struct {
	ID string
	At time.Time
}

// Found says that a piece is not where it was thought to be, though no move was seen: the camera was off, or was wrong.
type Found struct{ ID string }

// Hid says that some of a unit's pieces are on the table but out of sight.
type Hid struct{ IDs []string }

// Left says that some of a unit's pieces have left play. Shot is set when dice were just thrown at the unit,
// or the pieces were put with the dead.
type Left struct {
	IDs  []string
	Shot bool
}

// Returned says that a piece that had left is in play again. InHand is set when it never really left.
type Returned struct {
	ID     string
	InHand bool
}

// Arrived says that a piece in no unit has come into play.
type Arrived struct{ ID string }

// Refound says that a new camera's first scene has been matched to the pieces. Motion carried them into its coordinates.
type Refound struct{ Motion match.Motion }

func (Moved) isEvent()    {}
func (SetOff) isEvent()   {}
func (Found) isEvent()    {}
func (Hid) isEvent()      {}
func (Left) isEvent()     {}
func (Returned) isEvent() {}
func (Arrived) isEvent()  {}
func (Refound) isEvent()  {}

func (b *Board) emit(event Event) { b.events = list.With(b.events, event) }

// TakeEvents returns those since it was last called, in order.
func (b *Board) TakeEvents() []Event {
	events := b.events
	b.events = nil
	return events
}

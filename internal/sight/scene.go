// Package sight is what passes between a camera and the board: scenes one way, and wishes the other.
// A scene says where bases stand and how they look. It never says who they are.
package sight

import (
	"slices"
	"time"

	"tapeless/models"
)

// TapedError bounds the error in a camera's height that players have measured.
const TapedError models.Inches = 0.5

// Scene is what a camera makes of the table at one moment. Its times are on the camera's own clock.
type Scene struct {
	At time.Duration
	// Spots are in the order in which they were found.
	Spots []Spot
	// Fresh is set when the spots' IDs have begun again.
	Fresh bool `json:",omitempty"`
	// Photo is set when the picture is a photo, and NextPhoto when it shows the same table as the one before.
	Photo     bool `json:",omitempty"`
	NextPhoto bool `json:",omitempty"`
	// Busy is set while something, such as an arm, is moving over the table.
	Busy bool `json:",omitempty"`
	// Trouble says why the places cannot be trusted. It is empty when they can.
	Trouble string `json:",omitempty"`
	Eye     models.Eye
	// Mat is the mat's outline, if it has been found.
	Mat models.Polygon `json:",omitempty"`
	// Dice is the latest throw.
	Dice Throw `json:",omitzero"`
}

// Spot is a base at rest. It ends when the base leaves that place, and wherever the base lands is another spot.
type Spot struct {
	ID int
	// The footprint is Unseen while something covers it.
	models.Footprint
	// SizeDoubt is the part of the footprint's error that is doubt about its size.
	SizeDoubt models.Inches
	// Diameter is as measured, before a size was chosen, and DiameterMiss is its usual error.
	Diameter, DiameterMiss models.Inches
	// Odds is the log of the odds that this is a miniature, going by the picture alone.
	Odds float64
	// Filled is set where the odds are against it, but something is plainly there that the empty table lacks.
	Filled bool `json:",omitempty"`
	// Fallen is set for a model that lies on its side. It has no Look.
	Fallen bool `json:",omitempty"`
	Paint  Paint
	Look   *Look `json:",omitempty"`
	// It landed between After and By.
	After, By time.Duration
	// Outline is the Key of the outline that it follows, or 0 for what the detector found unaided.
	Outline int `json:",omitempty"`
}

// Believed reports whether the picture alone makes the spot more likely a miniature than not.
func (s *Spot) Believed() bool { return s.Odds >= 0 }

// Same reports whether s and other say the same.
func (s Spot) Same(other Spot) bool {
	return s.ID == other.ID && s.Centre == other.Centre && s.Base.SameSize(other.Base) && s.AngleDeg == other.AngleDeg &&
		s.Error == other.Error && s.Unseen == other.Unseen && s.Odds == other.Odds
}

// Throw is some small things that landed together, and are not bases.
type Throw struct {
	At     time.Duration
	Places []models.Point
}

// Same reports whether two scenes differ in nothing but their time.
func (s Scene) Same(other Scene) bool {
	return s.Busy == other.Busy && s.Trouble == other.Trouble && s.Eye == other.Eye && s.Dice.At == other.Dice.At &&
		slices.Equal(s.Mat, other.Mat) && slices.EqualFunc(s.Spots, other.Spots, Spot.Same)
}

// Wishes are what the camera should look for. They are stated whole each time.
type Wishes struct {
	// Sizes are the bases that lists, files and players have stated.
	Sizes []models.Base
	// Outlines are those that players have drawn, and the rectangles that the detector has not found.
	Outlines []Outline
	// Seek are the places where a model is thought to be, though none has been found.
	Seek []Sought
}

// Outline is a shape to follow, from where it stands when its Key is first wished for.
type Outline struct {
	Key int
	models.Footprint
}

// Sought is a base of some Diameter, somewhere within Radius of Centre.
type Sought struct {
	Centre           models.Point
	Radius, Diameter models.Inches
}

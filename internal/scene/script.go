package scene

import (
	"time"

	"tapeless/models"
)

// Script is a game to be filmed. Places are inches from the mat's top left corner.
type Script struct {
	Seed uint64
	// Table is the mat's width and depth.
	Table models.Point
	// Margin is how much the camera sees beyond the mat: an inch if left out.
	Margin models.Inches
	// Width and Height are the picture's, 1280 by 720 if left out, and FPS is 15.
	Width, Height int
	FPS           int
	// TiltDeg leans the camera from straight down, and Distortion is its lens's k1. It hangs so as to see the whole mat.
	TiltDeg, Distortion float64
	// FisheyeDeg, if set, makes the lens a fisheye that is so wide across the diagonal.
	FisheyeDeg float64
	// Varied draws the mat, paint, sculpts and light from all that the generator knows. Otherwise the armies are
	// soldiers in strong colours on grass.
	Varied bool
	// Exposure scales the picture's levels, and not its noise: 1 if left out.
	Exposure float64
	// Scenery and Clutter are how many pieces to scatter, clear of wherever a model will stand.
	Scenery, Clutter int
	Pieces           []Piece
	// Opening is how long the table is left alone before the first act: a second if left out.
	Opening time.Duration
	Acts    []Act
}

// Kind is what a Piece is.
type Kind uint8

// The kinds of piece. A Slab is a movement tray or a hill: its Base is its outline and its Height its thickness.
const (
	Miniature Kind = iota
	Vehicle
	Slab
	Die
	Ruler
	// Roof is a ruin's upper floor, RoofHeight above the table, which hides what stands under it.
	Roof
)

// RoofHeight clears the tallest soldier.
const RoofHeight models.Inches = 2.2

// Piece is something that a script puts on the table.
type Piece struct {
	Name string
	Kind Kind
	// Pieces of one Army share their paint, and those of one Unit their kit, unless Kit names it.
	Army   int
	Unit   string
	Kit    string
	Leader bool
	Base   models.Base
	// Copies names a piece whose pose this one has too.
	Copies string
	Place
	// Absent pieces are off the table until an act moves them onto it.
	Absent bool
}

// Place is where a piece stands.
type Place struct {
	At       models.Point
	AngleDeg float64
	Height   models.Inches
	// Fallen lays a miniature on its side, with the edge of its base at the place.
	Fallen bool
}

// Move takes a piece to a place.
type Move struct {
	Name string
	To   Place
}

// Act is one thing that happens, and the pause after it.
type Act struct {
	// An arm picks up all of Moves and Remove together, and sets Moves down together.
	Moves  []Move
	Remove []string
	// Gestures are made first, by a hand that stays over the table between them.
	Gestures []Gesture
	// Thrown makes the moves with no arm, as dice land.
	Thrown bool
	// Lean rests an arm on the table at a place for the whole pause.
	Lean *models.Point
	// Knock jolts the camera, for good.
	Knock Knock
	// Brighten multiplies the picture's levels, for good.
	Brighten float64
	// Hunt blurs and zooms the picture for a second, as autofocus does.
	Hunt bool
	// Pause is a second if left out.
	Pause time.Duration
}

// Knock is a change in where the camera hangs, where on the table it points, and how it is turned.
type Knock struct {
	Shift, Aim models.Point
	TurnDeg    float64
}

// Step is the act of moving one piece.
func Step(name string, x, y models.Inches) Act {
	return Act{Moves: []Move{{name, Place{At: models.Point{X: x, Y: y}}}}}
}

package board

import (
	"math"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Presence is what is known of a piece's whereabouts.
type Presence string

// The presences.
const (
	// Seen is in the camera's view.
	Seen Presence = "seen"
	// Covered has something over its place, and is probably still there.
	Covered Presence = "covered"
	// Lifted has left its place, and is probably in a hand.
	Lifted Presence = "lifted"
	// Hidden is on the table and out of sight, for however long.
	Hidden Presence = "hidden"
	// Stated is where a player or a file said, and the camera has not found it there.
	Stated Presence = "stated"
	// Gone has left the table.
	Gone Presence = "gone"
	// Dismissed is no miniature, as a player has said.
	Dismissed Presence = "dismissed"
)

// Presences lists them all.
var Presences = []Presence{Seen, Covered, Lifted, Hidden, Stated, Gone, Dismissed}

// Place is where a base stands.
type Place struct {
	models.Point
	AngleDeg float64       `json:"angle_deg,omitempty"`
	Z        models.Inches `json:"z,omitempty"`
	Error    models.Inches `json:"error_in,omitempty"`
	// CalibrationError is as in a models.Footprint.
	CalibrationError models.Inches `json:"calibration_error_in,omitempty"`
}

// Piece is anything that has stood on the table.
type Piece struct {
	ID string `json:"id"`
	// Base is the size that a player or a file gave.
	Base *models.Base `json:"base,omitempty"`
	Whereabouts

	// looks are how it appeared at its earlier places.
	looks []*sight.Look
	trip  trip
	// home is the last place at which it was in play.
	home models.Point
	// outline is the key under which the camera follows its outline, or 0.
	outline int
	// appeared is when it was first seen, if that was not in a camera's first scene.
	appeared time.Time
}

// Whereabouts is the part of a piece that belongs to what stands at its place. Two pieces exchange it in a swap.
type Whereabouts struct {
	Presence Presence `json:"presence"`
	// At is where the base would be if it stood on the table itself.
	At    Place       `json:"at"`
	Found models.Base `json:"found_base"`
	Paint sight.Paint `json:"paint"`
	// Detected is set once the detector has found it as a vehicle or a square base, so that no outline need be followed.
	Detected bool `json:"detected,omitempty"`
	// Placed is where a player put it. It holds until the camera sees the piece move, or for good if Pinned.
	Placed *Place `json:"placed,omitempty"`
	Pinned bool   `json:"pinned,omitempty"`
	// Floor is the one that a player chose, while it stays on that Terrain.
	Terrain string `json:"terrain,omitempty"`
	Floor   int    `json:"floor,omitempty"`
	// Seat is where the camera saw it when its tray last stood still.
	Seat models.Point `json:"seat,omitzero"`

	// spot is as it was in the last scene that had it. Its ID is 0 while the piece has none.
	spot sight.Spot
	// sizeDoubt is that of the spot from which Found was taken.
	sizeDoubt models.Inches
	coveredAt time.Time
}

// A spot under weakOdds is too often a mistake for a fault to rest on it. One under guessedOdds is the likeliest place
// for a model that is known to be there, and no more.
const weakOdds, guessedOdds = -3, -6

// Size is its base as stated, or else as found.
func (p *Piece) Size() models.Base {
	if p.Base != nil {
		return *p.Base
	}
	return p.Found
}

// Outlined reports whether the detector cannot find its base, so that the camera must follow its outline.
func (p *Piece) Outlined() bool {
	return p.Size().Shape == models.Hull || p.Size().Shape == models.Rectangle && !p.Detected
}

// Unseen reports whether its place is only remembered, stated or guessed.
func (p *Piece) Unseen() bool { return p.Presence != Seen || p.spot.Odds < guessedOdds }

// Weak reports whether it stands on a spot that is often a mistake.
func (p *Piece) Weak() bool { return p.hasSpot() && p.spot.Odds < weakOdds }

// OnTable reports whether it is taken to stand somewhere, in play or not.
func (p *Piece) OnTable() bool { return p.Presence != Gone && p.Presence != Dismissed }

// Unplaced reports whether it is out of sight, and nobody has said where it is.
func (p *Piece) Unplaced() bool { return p.Presence == Hidden && p.Placed == nil }

// Apparent is where the players or the camera last put it, before any correction for height.
func (p *Piece) Apparent() models.Point {
	if p.Placed != nil {
		return p.Placed.Point
	}
	return p.At.Point
}

// LandingOrder rises with the order in which pieces last came to rest.
func (p *Piece) LandingOrder() int { return max(p.spot.ID, p.trip.from.spot.ID) }

// FootprintAt is its base at a place.
func (p *Piece) FootprintAt(at Place) models.Footprint {
	return models.Footprint{
		Centre: at.Point, Base: p.Size(), AngleDeg: at.AngleDeg, Height: at.Z,
		Error: at.Error, CalibrationError: at.CalibrationError, Unseen: p.Unseen(),
	}
}

func (p *Piece) hasSpot() bool { return p.spot.ID != 0 }

func (p *Piece) radius() models.Inches { return (p.Size().Length + p.Size().Width).Inches() / 4 }

// corrected reports whether a player has said anything of it.
func (p *Piece) corrected() bool {
	return p.Base != nil || p.Placed != nil || p.Pinned || p.Presence == Dismissed || p.Terrain != ""
}

// IDs lists the pieces' IDs.
func IDs(pieces []*Piece) []string { return list.Map(pieces, func(p *Piece) string { return p.ID }) }

// Rounded drops digits that no camera measures, which would otherwise be most of a saved game.
func Rounded[T ~float64](value T) T { return T(math.Round(float64(value)*1e4) / 1e4) }

// RoundedPoint is Rounded for a point.
func RoundedPoint(p models.Point) models.Point { return models.Point{X: Rounded(p.X), Y: Rounded(p.Y)} }

// RoundedPoints is Rounded for an outline. It keeps nil.
func RoundedPoints(points []models.Point) []models.Point {
	if len(points) == 0 {
		return nil
	}
	return list.Map(points, RoundedPoint)
}

// Package broadcast decides what a stream's audience sees: the scoreboard, the marks on the table, the shot and the
// replays. It is told the game and the time. The overlay and internal/stream only draw what it says.
package broadcast

import (
	"image"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
)

// View is the broadcast at one moment. docs/streaming.md says what viewers see.
type View struct {
	Style    Style    `json:"style"`
	Switches Switches `json:"switches"`
	// Ink is the colour of words on Style.Ground, and Logo is the club's, if it has one.
	Ink        Colour      `json:"ink"`
	Logo       *Logo       `json:"logo,omitempty"`
	Scoreboard *Scoreboard `json:"scoreboard,omitempty"`
	Caption    *Caption    `json:"caption,omitempty"`
	Marks      Marks       `json:"marks"`
	Shot       Shot        `json:"shot"`
	Replay     *Replay     `json:"replay,omitempty"`
	// Edge is the mat's outline, which a wide shot shows whole.
	Edge []models.Point `json:"-"`
}

// Logo is a club's picture. Tag changes whenever the picture does.
type Logo struct {
	Tag     string      `json:"tag"`
	Picture image.Image `json:"-"`
	PNG     []byte      `json:"-"`
}

// The kinds of Caption.
const (
	CallCaption   = "call"
	PausedCaption = "paused"
	ResultCaption = "result"
)

// Caption is the line at the foot of the picture.
type Caption struct {
	Kind   string `json:"kind"`
	Text   string `json:"text"`
	Colour Colour `json:"colour"`
}

// The kinds of Shot.
const (
	WideShot   = "wide"
	UnitShot   = "unit"
	FightShot  = "fight"
	PinnedShot = "pinned"
)

// Shot is the part of the table to show. A wide one has no outline.
type Shot struct {
	Kind    string         `json:"kind"`
	Unit    string         `json:"unit,omitempty"`
	Outline []models.Point `json:"outline,omitempty"`
}

// Replay is a stretch of the past that is being shown in place of the live picture, since Began.
type Replay struct {
	From  time.Time `json:"from"`
	To    time.Time `json:"to"`
	Began time.Time `json:"began"`
	Shot  Shot      `json:"-"`
	Marks Marks     `json:"-"`
}

// At is the moment of the past that is on show.
func (r *Replay) At(now time.Time) time.Time { return r.From.Add(now.Sub(r.Began)) }

// Marks are what is drawn on the table, from the bottom up.
type Marks struct {
	Shapes  []Shape  `json:"shapes,omitempty"`
	Crosses []Cross  `json:"crosses,omitempty"`
	Arrows  []Arrow  `json:"arrows,omitempty"`
	Strokes []Stroke `json:"strokes,omitempty"`
	Labels  []Label  `json:"labels,omitempty"`
	// KeepClear is what labels should not cover.
	KeepClear []view.Area `json:"-"`
}

// Shape is an outline. Width counts thin lines, and Wash is how opaque its filling is.
type Shape struct {
	view.Area
	Colour Colour  `json:"colour"`
	Width  float64 `json:"width"`
	Wash   float64 `json:"wash,omitempty"`
	Dashed bool    `json:"dashed,omitempty"`
}

// Cross marks where a model fell.
type Cross struct {
	At     models.Point `json:"at"`
	Colour Colour       `json:"colour"`
}

// Arrow is a move. A faint one has yet to be made.
type Arrow struct {
	From   models.Point `json:"from"`
	To     models.Point `json:"to"`
	Colour Colour       `json:"colour"`
	Faint  bool         `json:"faint,omitempty"`
}

// Stroke is a line that is drawn freely.
type Stroke struct {
	Path   []models.Point `json:"path"`
	Colour Colour         `json:"colour"`
}

// Label is words that belong at a place, or as near to it as there is room.
type Label struct {
	At     models.Point `json:"at"`
	Text   string       `json:"text"`
	Colour Colour       `json:"colour"`
	Plate  Colour       `json:"plate"`
}

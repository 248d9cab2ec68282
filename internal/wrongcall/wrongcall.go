// Package wrongcall is the file that Report this saves: about a minute of frames, with the calibration and the game that
// they were refereed by. docs/reference/stored-formats.md describes it. It needs no OpenCV.
package wrongcall

import (
	"encoding/json"
	"errors"
	"time"

	"tapeless/calibrate"
	"tapeless/models"
)

// warning is kept in each report, for whoever is given it.
const warning = "People may be in these pictures. Ask them before you pass this file on. Tapeless has sent nothing anywhere."

// ErrNoPictures is why a call cannot be reported while the camera is away.
var ErrNoPictures = errors.New("there are no pictures to save, since the camera is not measuring")

// A report reaches back for at least Shortest, and up to Longest to begin at a moment when nothing is moving.
const (
	Shortest = 60 * time.Second
	Longest  = 90 * time.Second
)

const (
	format  = "tapeless-wrong-call"
	version = 1

	contentsName, gameName, emptyName, warningName = "report.json", "game.json", "empty.jpg", "README.txt"
)

// Report is what happened from Began until a player reported a call. Its durations count from Began.
type Report struct {
	Format  string        `json:"format"`
	Version int           `json:"version"`
	Began   time.Time     `json:"began"`
	Length  time.Duration `json:"length_ns"`
	Call    Call          `json:"call"`
	// Game is the saved state at Began.
	Game     []byte    `json:"-"`
	Commands []Command `json:"commands"`
	Footage
}

// Call is the one that was reported.
type Call struct {
	Unit string `json:"unit"`
	Code string `json:"code"`
	Text string `json:"text"`
}

// Command is one that a player gave.
type Command struct {
	At     time.Duration   `json:"at_ns"`
	ByHost bool            `json:"by_host"`
	JSON   json.RawMessage `json:"command"`
}

// Footage is the camera's part of a report.
type Footage struct {
	// Camera is right for the first frame, and EmptyCamera for Empty, a JPEG of the empty table.
	Camera      calibrate.Camera `json:"camera"`
	EmptyCamera calibrate.Camera `json:"empty_camera"`
	Empty       []byte           `json:"-"`
	Height      models.Inches    `json:"height_in,omitempty"`
	Mat         models.Polygon   `json:"mat,omitempty"`
	Sizes       []models.Base    `json:"sizes,omitempty"`
	Frames      []Frame          `json:"frames"`
}

// Frame is a JPEG, which stands until the next one. Its name is a file's, until the report is written.
type Frame struct {
	At   time.Duration `json:"at_ns"`
	Name string        `json:"name"`
}

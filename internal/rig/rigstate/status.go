// Package rigstate is what the camera rig tells the rest of the server. It needs no OpenCV.
package rigstate

import (
	"errors"

	"tapeless/internal/sight"
	"tapeless/models"
)

// ErrPhotosOff refuses a player's photo while the source is something else.
var ErrPhotosOff = errors.New("the table has a camera, and only the host changes that: ask them to choose photos, and send it again")

// ErrNotTheCamera refuses the frames of a browser or a phone that the host has not chosen, or whose place is taken.
var ErrNotTheCamera = errors.New("this device is not the camera")

// State says whether the rig is measuring, or why not.
type State string

// The states of the rig.
const (
	None         State = "none"
	Starting     State = "starting"
	Uncalibrated State = "uncalibrated"
	Live         State = "live"
	Paused       State = "paused"
	Lost         State = "lost"
	Knocked      State = "knocked"
	Resized      State = "resized"
)

// Kind is a kind of source.
type Kind string

// The kinds of source. The last four are also the names by which they are chosen.
const (
	NoSource Kind = "none"
	Camera   Kind = "camera"
	Stream   Kind = "stream"
	Video    Kind = "video"
	Picture  Kind = "picture"
	Demo     Kind = "demo"
	Browser  Kind = "browser"
	Phone    Kind = "phone"
	Photo    Kind = "photo"
)

// Source names where the pictures come from. Every viewer sees it, so it holds no password.
type Source struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
}

// Status is the camera's part of the state.
type Status struct {
	State State `json:"state"`
	Live  bool  `json:"live"`
	// Message is the banner while the rig is not live.
	Message string `json:"message"`
	// Notice is worth a line, though verdicts go on.
	Notice      string       `json:"notice"`
	Source      Source       `json:"source"`
	Width       int          `json:"width"`
	Height      int          `json:"height"`
	Collecting  bool         `json:"collecting"`
	Markers     []Marker     `json:"markers"`
	Calibration *Calibration `json:"calibration"`
	// HoldFocus is set while the picture is sharp and steady, so that the camera should stop adjusting itself.
	HoldFocus bool `json:"hold_focus"`
	// MarkerSize is the side of the black square, if it has been measured.
	MarkerSize models.Inches `json:"marker_size_in,omitempty"`
	// MeasuredHeight is shown among the game's settings.
	MeasuredHeight models.Inches `json:"-"`
}

// Marker is a sheet that has been collected for the calibration.
type Marker struct {
	Corners [4]models.Pixel `json:"corners"`
}

// Calibration says how the camera was calibrated, and how well.
type Calibration struct {
	Revision   int            `json:"revision"`
	Method     string         `json:"method"`
	Saved      bool           `json:"saved"`
	Error      models.Inches  `json:"error_in"`
	PxPerInch  float64        `json:"px_per_in"`
	Height     models.Inches  `json:"height_in"`
	Advice     string         `json:"advice"`
	NextMarker *models.Pixel  `json:"next_marker"`
	Table      []models.Point `json:"table"`
}

// Update is one piece of news from the rig. Updates come in order, and none is dropped.
type Update struct {
	Status Status
	// ToPixel maps the table into the picture. It is nil without a calibration.
	ToPixel func(models.Point, models.Inches) models.Pixel
	// NewStation is set when there is a new calibration, whose first scene may be still to come.
	NewStation bool
	// Scene is nil when only the status has changed.
	Scene *sight.Scene
}

// CalibrationStep is what a player asks of the calibration.
type CalibrationStep struct {
	// Method is markers, done, corners or height.
	Method     string          `json:"method"`
	MarkerSize models.Inches   `json:"marker_size_in"`
	Corners    []models.Pixel  `json:"corners"`
	Table      []models.Inches `json:"table_in"`
	Height     models.Inches   `json:"height_in"`
}

// Device is a camera that is plugged into this machine.
type Device struct {
	Source string `json:"source"`
	Name   string `json:"name"`
	InUse  bool   `json:"in_use"`
}

// Upload is a frame from a browser or a phone.
type Upload struct {
	// From is Browser or Phone. Sender tells one page from another.
	From    Kind
	Sender  string
	Picture []byte
	// Battery is the charge left, in percent, or 0 if the device is on mains power or does not say.
	Battery int
}

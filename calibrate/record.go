package calibrate

import (
	"encoding/json"
	"errors"
	"fmt"

	"tapeless/models"
)

// formatVersion is the newest. Only a fisheye is written in it, since a reader of version 1 would take that for an
// ordinary lens. Every other camera is written as version 1.
const formatVersion = 2

// record is all that is stored of a Camera.
type record struct {
	Version int    `json:"version"`
	Method  string `json:"method"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Terms   terms  `json:"terms"`
	// Doubts are independent ways in which Terms may be wrong, each one standard deviation long.
	Doubts []doubt `json:"doubts,omitempty"`
	// Slack is the standard deviation of an error in scale that the fit cannot see.
	Slack       float64        `json:"slack"`
	GivenHeight models.Inches  `json:"given_height_in,omitempty"`
	Edge        []models.Point `json:"table,omitempty"`
	// Sides is set when the curve of the mat's sides went into a fit to its corners.
	Sides bool `json:"sides,omitempty"`
	// Markers are the centres of those that were used, and Ignored of those that disagreed with the rest.
	Markers []models.Point `json:"markers,omitempty"`
	Ignored []models.Point `json:"ignored,omitempty"`
}

func (r *record) size() picture { return picture{r.Width, r.Height} }

var errNotCalibrated = errors.New("the calibration does not describe a camera above a table; calibrate again")

// camera is the one way to a Camera, so that none holds a value that would make its answers NaN.
func (r *record) camera() (Camera, error) {
	known := r.Method == byMarkers || r.Method == byCorners || r.Method == byScale
	if !known || r.size().check() != nil || !r.plausible() {
		return Camera{}, errNotCalibrated
	}
	if r.Version = 1; r.Terms[termFisheye] == 1 {
		r.Version = formatVersion
	}
	return newCamera(*r), nil
}

func (r *record) plausible() bool {
	if !finite(r.Terms[:]...) || !(r.Slack > 0 && r.Slack < 1) || r.GivenHeight < 0 || len(r.Doubts) > shapeTerms {
		return false
	}
	if fisheye := r.Terms[termFisheye]; len(r.Edge) != 0 && len(r.Edge) != 4 || fisheye != 0 && fisheye != 1 {
		return false
	}
	_, height := r.Terms.eye()
	pixelsPerInch := r.Terms.pixelsPerInch(r.size())
	return height > 0 && pixelsPerInch > 0.1 && pixelsPerInch < 1e6 && finite(float64(height), float64(r.eye().HeightError))
}

// MarshalJSON writes the stored format. The zero Camera is null.
func (c Camera) MarshalJSON() ([]byte, error) {
	if c.IsZero() {
		return []byte("null"), nil
	}
	return json.Marshal(c.made.record)
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses a newer version.
func (c *Camera) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var r record
	err := json.Unmarshal(data, &r)
	if r.Version > formatVersion {
		return fmt.Errorf("the calibration is in format %d and this Tapeless reads up to %d; "+
			"upgrade Tapeless, or calibrate again", r.Version, formatVersion)
	}
	if err != nil {
		return fmt.Errorf("the calibration is damaged (%w); calibrate again", err)
	}
	if r.Version < 1 {
		return errNotCalibrated
	}
	camera, err := r.camera()
	if err == nil {
		*c = camera
	}
	return err
}

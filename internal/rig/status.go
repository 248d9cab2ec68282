package rig

import (
	"errors"
	"fmt"
	"image"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
	"tapeless/vision/capture"
	"tapeless/vision/marker"
)

const calibrateAgain = "Lay the printed markers in view, or tap the mat's corners."

// report sends an update if there is a scene, or the status has changed.
func (r *Rig) report(scene *sight.Scene) {
	update := rigstate.Update{Status: r.status(), Scene: scene}
	if scene == nil && reflect.DeepEqual(update.Status, r.reported) {
		return
	}
	if r.station != nil {
		update.ToPixel = r.station.camera.ToPixel
		update.NewStation = !r.station.announced
		r.station.announced = true
	}
	r.reported = update.Status
	select {
	case r.updates <- update:
	case <-r.stopping:
	}
}

func (r *Rig) status() rigstate.Status {
	status := rigstate.Status{
		Source:         rigstate.Source{Kind: rigstate.NoSource},
		Notice:         r.notice,
		MeasuredHeight: r.options.Height,
		MarkerSize:     r.options.Markers.Side,
		Width:          r.size.X,
		Height:         r.size.Y,
		HoldFocus:      r.focus.held,
		Collecting:     r.collection != nil,
		Markers:        []rigstate.Marker{},
	}
	status.State, status.Message = r.state()
	status.Live = status.State == rigstate.Live
	if r.source != nil {
		status.Source = r.source.Source
		status.Notice = strings.TrimSpace(r.source.uploads.warning() + " " + status.Notice)
	}
	if r.collection != nil {
		for _, corners := range r.collection.Outlines() {
			status.Markers = append(status.Markers, rigstate.Marker{Corners: corners})
		}
	}
	if r.station != nil {
		status.Calibration = new(r.station.status)
	}
	if status.State == rigstate.Uncalibrated && r.search.failure != nil && !errors.Is(r.search.failure, marker.ErrMirrored) {
		status.Notice = strings.TrimSpace(sentence(r.search.failure.Error()) + " " + status.Notice)
	}
	return status
}

func (r *Rig) state() (rigstate.State, string) {
	switch {
	case r.source == nil && r.outage != nil:
		return rigstate.None, sentence("the camera from last time is missing: " + r.outage.Error())
	case r.source == nil:
		return rigstate.None, "No camera has been chosen. The host chooses one on the table's page."
	case r.size == image.Point{}:
		return rigstate.Starting, r.waitingFor()
	case errors.Is(r.outage, capture.ErrLost) && r.source.is(rigstate.Phone):
		return rigstate.Lost, "The phone is sending no pictures. Unlock it, keep its camera page in front, and check its Wi-Fi."
	case r.outage != nil:
		return rigstate.Lost, sentence(r.outage.Error())
	case r.station == nil && errors.Is(r.search.failure, marker.ErrMirrored):
		return rigstate.Uncalibrated, sentence(marker.ErrMirrored.Error())
	case r.station == nil:
		return rigstate.Uncalibrated, "The camera is not calibrated. " + calibrateAgain
	case r.station.unrecognised:
		return rigstate.Knocked, sentence(errUnrecognisedPhoto.Error())
	case !r.fitsPicture():
		width, height := r.station.camera.Size()
		return rigstate.Resized, fmt.Sprintf(
			"The picture changed from %d×%d to %d×%d and is not the same view. Set the camera back, or calibrate again. %s",
			width, height, r.size.X, r.size.Y, calibrateAgain)
	case r.paused:
		return rigstate.Paused, "Paused. Resume when the terrain and the models are back in place."
	case r.station.trouble != "":
		return rigstate.Knocked, sentence(r.station.trouble)
	case !r.station.begun:
		return rigstate.Starting, "Looking at the table."
	default:
		return rigstate.Live, ""
	}
}

func (r *Rig) waitingFor() string {
	switch r.source.Kind {
	case rigstate.Browser:
		return "Waiting for the host's browser to send its camera. Keep the table's page open there."
	case rigstate.Phone:
		return "Waiting for the phone to send its camera. The host has its QR code."
	case rigstate.Photo:
		return "Waiting for a photo of the table."
	default:
		return "Looking at the table."
	}
}

// sentence makes an error's text fit for a banner. One that begins with a file's name or an address keeps its case.
func sentence(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		word, _, _ := strings.Cut(line, " ")
		if first, size := utf8.DecodeRuneInString(line); size > 0 && !strings.ContainsAny(word, "./") {
			line = string(unicode.ToUpper(first)) + line[size:]
		}
		lines[i] = strings.TrimSuffix(line, ".") + "."
	}
	return strings.Join(lines, " ")
}

package rig

import (
	"cmp"

	"tapeless/internal/rig/rigstate"
	"tapeless/models"
)

const markerName = "marker"

type savedMarker struct {
	Version int           `json:"version"`
	Side    models.Inches `json:"side_in"`
}

// keepMarkerSize saves the side of the black square as it came out of the club's printer.
func (r *Rig) keepMarkerSize() error {
	if r.source.is(rigstate.Demo) {
		return nil
	}
	return save(r.options.Store, markerName, savedMarker{savedVersion, r.options.Markers.Side})
}

// recallMarkerSize takes up the size that was last measured, unless the options give one.
func (r *Rig) recallMarkerSize() {
	var saved savedMarker
	if err := load(r.options.Store, markerName, &saved); err != nil {
		r.notice = sentence(err.Error())
	}
	r.options.Markers.Side = cmp.Or(r.options.Markers.Side, saved.Side)
}

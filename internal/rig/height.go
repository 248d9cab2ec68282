package rig

import (
	"context"

	"tapeless/internal/rig/rigstate"
	"tapeless/models"
)

const heightName = "height"

type savedHeight struct {
	Version int           `json:"version"`
	Height  models.Inches `json:"height_in"`
}

// SetHeight gives the lens's height above the table as measured with a tape, or 0 to go by the calibration.
// It is saved, and holds for every later calibration.
func (r *Rig) SetHeight(ctx context.Context, height models.Inches) error {
	_, err := r.do(ctx, func() error { return r.keepHeight(height) })
	return err
}

func (r *Rig) keepHeight(height models.Inches) error {
	if r.source.is(rigstate.Demo) {
		return nil // The demo's camera is not the club's.
	}
	if err := save(r.options.Store, heightName, savedHeight{savedVersion, height}); err != nil {
		return err
	}
	r.options.Height = height
	if r.station != nil {
		r.applyHeight()
		r.publishCamera()
	}
	return nil
}

func (r *Rig) applyHeight() {
	if r.notice = ""; r.source.is(rigstate.Demo) {
		return
	}
	if err := r.station.SetHeight(r.options.Height); err != nil {
		r.notice = sentence(err.Error())
	}
}

// recallHeight takes up the height that was last measured, unless the options give one.
func (r *Rig) recallHeight() {
	var saved savedHeight
	if err := load(r.options.Store, heightName, &saved); err != nil {
		r.notice = sentence(err.Error())
	} else if r.options.Height == 0 {
		r.options.Height = saved.Height
	}
}

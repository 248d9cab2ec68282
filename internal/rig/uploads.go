package rig

import (
	"errors"

	"tapeless/internal/rig/rigstate"
)

// PushFrame takes a picture from the host's browser.
func (r *Rig) PushFrame(picture []byte) error {
	current, _ := r.playing.Get()
	if !current.is(rigstate.Browser) {
		return errors.New("the browser is not the camera: choose it as the source first")
	}
	return current.push(picture)
}

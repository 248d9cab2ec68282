package rig

import (
	"context"
	"errors"

	"tapeless/internal/rig/rigstate"
	"tapeless/vision/capture"
)

// PushFrame takes a picture from the host's browser.
func (r *Rig) PushFrame(picture []byte) error {
	current, _ := r.playing.Get()
	if !current.is(rigstate.Browser) {
		return errors.New("the browser is not the camera: choose it as the source first")
	}
	return current.push(picture)
}

// ShowPhoto makes a photo the camera's picture. Only a caller who mayChoose can do so while the source is another.
func (r *Rig) ShowPhoto(ctx context.Context, picture []byte, mayChoose bool) (rigstate.Status, error) {
	r.opening.Lock()
	defer r.opening.Unlock()
	if current, _ := r.playing.Get(); !mayChoose && !current.is(rigstate.Photo) {
		return rigstate.Status{}, rigstate.ErrPhotosOff
	}
	still, err := capture.Still(picture)
	if err != nil {
		return rigstate.Status{}, err
	}
	source := opened{Source: rigstate.Source{Kind: rigstate.Photo, Name: "photo"}, Frames: still, address: "photo"}
	if err := r.options.Store.Put(savedKind, photoName, picture); err != nil {
		source.close()
		return rigstate.Status{}, err
	}
	return r.start(ctx, source)
}

package rig

import (
	"context"
	"errors"
	"image"
	"math"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/rig/rigstate"
	"tapeless/vision/capture"
)

const (
	// mostPhotoPixels keeps a phone's 12 megapixels whole. More costs memory and measures no better.
	mostPhotoPixels  = 13_000_000
	photoRepeatEvery = 200 * time.Millisecond
)

var errUnrecognisedPhoto = errors.New("the table is not recognised in this photo. Take another from about where the last was taken, or one with the markers in it")

// photo is the Frames of one photograph. It may be turned until its second frame is read.
type photo struct {
	picture gocv.Mat
	shown   bool
}

func newPhoto(file []byte) (*photo, error) {
	picture, err := capture.DecodeWithin(file, mostPhotoPixels)
	if err != nil {
		return nil, err
	}
	return &photo{picture: picture}, nil
}

func (p *photo) Next(ctx context.Context, into *gocv.Mat) (time.Duration, error) {
	if p.shown {
		select {
		case <-time.After(photoRepeatEvery):
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
	p.shown = true
	return 0, p.picture.CopyTo(into)
}

func (p *photo) Name() string     { return "a photograph" }
func (p *photo) Still() bool      { return true }
func (p *photo) SetMirrored(bool) {}
func (p *photo) HoldFocus(bool)   {}
func (p *photo) Close() error     { return p.picture.Close() }

// ShowPhoto makes a photo the camera's picture. Only a caller who mayChoose can do so while the source is another.
func (r *Rig) ShowPhoto(ctx context.Context, file []byte, mayChoose bool) (rigstate.Status, error) {
	r.opening.Lock()
	defer r.opening.Unlock()
	if current, _ := r.playing.Get(); !mayChoose && current != nil && !current.is(rigstate.Photo) {
		return rigstate.Status{}, rigstate.ErrPhotosOff
	}
	still, err := newPhoto(file)
	if err != nil {
		return rigstate.Status{}, err
	}
	source := opened{Source: rigstate.Source{Kind: rigstate.Photo, Name: "photo"}, Frames: still, address: "photo"}
	if err := r.options.Store.Put(savedKind, photoName, file); err != nil {
		source.close()
		return rigstate.Status{}, err
	}
	return r.start(ctx, source)
}

// followPhoto carries the calibration over to a new photo, which has a station of its own since the camera was in a hand.
// Markers in it calibrate afresh if the table is not recognised.
func (r *Rig) followPhoto(first *frame) {
	camera, err := r.recogniseTurned(r.station.fitted, r.station.picture, first)
	if r.size = sizeOf(first.mat); err == nil {
		err = r.adopt(camera, first.mat, r.station.empty, r.station.saved)
	} else {
		err = r.calibrateFromView(first.mat, true)
	}
	r.station.nextPhoto, r.station.unrecognised = err == nil, err != nil
}

// recogniseTurned is recognise for a photo that may be any way up. It leaves the photo the way up that before is.
func (r *Rig) recogniseTurned(camera calibrate.Camera, before gocv.Mat, first *frame) (calibrate.Camera, error) {
	still := r.source.Frames.(*photo)
	turned := first.mat.Clone()
	defer turned.Close()
	for quarters := range 4 {
		if sameShape(sizeOf(turned), sizeOf(before)) {
			found, err := r.recognise(camera, before, turned)
			if err == nil && quarters > 0 {
				err = errors.Join(turned.CopyTo(&still.picture), turned.CopyTo(&first.mat))
			}
			if err == nil {
				return found, nil
			}
		}
		if err := gocv.Rotate(turned, &turned, gocv.Rotate90Clockwise); err != nil {
			return camera, err
		}
	}
	return camera, errUnrecognisedPhoto
}

// turnAsSaved turns the first photo after a restart the way up that the saved calibration has, if it shows that table.
func (r *Rig) turnAsSaved(first *frame) {
	var saved savedRigs
	if load(r.options.Store, rigsName, &saved) != nil || len(saved.Rigs) == 0 || saved.Rigs[0].Source != r.source.address {
		return
	}
	if before, err := capture.DecodePicture(saved.Rigs[0].Picture); err == nil {
		_, _ = r.recogniseTurned(saved.Rigs[0].Camera, before, first) // If not, it is calibrated like any other picture.
		_ = before.Close()
	}
}

func sameShape(a, b image.Point) bool { return math.Abs(float64(a.X*b.Y)/float64(a.Y*b.X)-1) < 0.02 }

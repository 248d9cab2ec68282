package rig

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/vision/locate"
	"tapeless/vision/marker"
)

// searchEvery spaces the attempts to find a calibration: a webcam's first frames are often dark or blurred.
const searchEvery = 3 * time.Second

// search is how far the rig has got with finding a calibration for pictures of one size.
type search struct {
	size    image.Point
	next    time.Duration
	failure error
}

// findCalibration is called for each frame that no calibration fits.
func (r *Rig) findCalibration(frame *frame) {
	if r.search.size == r.size && (frame.at < r.search.next || frame.repeat) {
		return
	}
	first := r.search.size != r.size
	r.search.size = r.size
	switch {
	case r.station != nil && r.station.unrecognised:
		r.search.failure = errUnrecognisedPhoto
	case r.station != nil:
		r.search.failure = r.followResize(frame.mat)
	case r.source.Calibrate != nil:
		r.search.failure = r.useCalibrator(frame.mat)
	default:
		r.search.failure = r.calibrateFromView(frame.mat, r.source.Frames.Still() || first && r.source.is(rigstate.Video))
	}
	r.search.next = time.Since(r.began) + searchEvery
	if r.search.failure == nil {
		r.search = search{}
	} else if first || r.collection == nil {
		r.startCollecting(true)
	}
}

func (r *Rig) useCalibrator(picture gocv.Mat) error {
	camera, reference, err := r.source.Calibrate(picture)
	if err != nil {
		return err
	}
	defer closeMat(reference)
	camera = r.inKnownCoordinates(camera, picture)
	empty, err := locate.EmptyTableIn(camera, reference)
	if err != nil {
		return err
	}
	return r.adopt(camera, picture, empty, false)
}

// calibrateFromView uses the markers in view, or else a saved rig that has the same view. In a moving picture a
// sheet may be in someone's hand, so unless it is posed, as a photo is, its markers are left to the collection.
func (r *Rig) calibrateFromView(picture gocv.Mat, posed bool) error {
	camera, noMarkers := marker.Calibrate(picture, r.options.Markers)
	if noMarkers == nil && !posed {
		return errors.New("a marker is in view, and counts once it lies still")
	}
	if noMarkers == nil {
		r.collection = nil
		return r.adopt(r.inKnownCoordinates(camera, picture), picture, nil, false)
	}
	if errors.Is(noMarkers, marker.ErrMirrored) {
		return r.unmirror(noMarkers)
	}
	if cause, cure, _ := strings.Cut(noMarkers.Error(), ";"); strings.Contains(cure, "--corners") {
		noMarkers = errors.New(cause) // The banner has the same cure, in the page's words.
	}
	camera, empty, err := r.recogniseSaved(picture)
	if errors.Is(err, errNoneSaved) {
		return noMarkers
	}
	if err != nil {
		return errors.Join(noMarkers, err)
	}
	r.collection = nil
	return r.adopt(camera, picture, empty, true)
}

// unmirror flips a live camera's frames back, so that the markers are found in the next ones.
func (r *Rig) unmirror(mirrored error) error {
	if !r.source.hasLens() {
		return mirrored
	}
	r.source.mirrored = !r.source.mirrored
	r.source.Frames.SetMirrored(r.source.mirrored)
	r.rememberSource()
	return errors.New("the picture was mirrored, and is now being flipped back")
}

// followResize keeps the calibration when the same view arrives at another size. A camera may crop as well as
// scale when it changes mode, so the view is checked against the calibration's own picture.
func (r *Rig) followResize(picture gocv.Mat) error {
	was := image.Pt(r.station.camera.Size())
	camera, err := r.recognise(r.station.fitted, r.station.picture, picture)
	if err != nil {
		return err
	}
	if err := r.adopt(camera, picture, r.station.empty, r.station.saved); err != nil {
		return err
	}
	r.collection = nil
	r.notice = fmt.Sprintf("The picture changed from %d×%d to %d×%d. The calibration was rescaled.", was.X, was.Y, r.size.X, r.size.Y)
	return nil
}

// recognise carries camera, which was right for before, over to the picture now.
func (r *Rig) recognise(camera calibrate.Camera, before, now gocv.Mat) (calibrate.Camera, error) {
	size := sizeOf(now)
	camera, err := camera.Rescaled(size.X, size.Y)
	if err != nil {
		return calibrate.Camera{}, err
	}
	scaled := gocv.NewMat()
	defer scaled.Close()
	if err := gocv.Resize(before, &scaled, size, 0, 0, gocv.InterpolationArea); err != nil {
		return calibrate.Camera{}, err
	}
	return r.vision.register(camera, scaled, now)
}

// inKnownCoordinates gives a new calibration the coordinates in which the game's positions already are.
func (r *Rig) inKnownCoordinates(camera calibrate.Camera, picture gocv.Mat) calibrate.Camera {
	if r.station != nil {
		return alignedTo(camera, r.station.camera)
	}
	if r.options.OwnOrigin || r.source.is(rigstate.Demo) {
		return camera
	}
	known, _, err := r.recogniseSaved(picture)
	if err != nil {
		return camera
	}
	return alignedTo(camera, known)
}

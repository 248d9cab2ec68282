package rig

import (
	"strings"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/rig/rigstate"
	"tapeless/vision/detect"
)

// calibrated is a calibration in use, with the tracker that measures by it.
type calibrated struct {
	camera calibrate.Camera
	// picture is one for which camera was right. reference, if any, shows the table before deployment.
	picture   gocv.Mat
	reference *gocv.Mat
	saved     bool
	knocked   bool
	status    rigstate.Calibration

	tracker tracker
	// announced is set once an update has said that the tracker is new, and surveyed once it has seen the table.
	announced, surveyed bool
	trouble             string
}

// revisedCamera is the calibration as other goroutines see it.
type revisedCamera struct {
	calibrate.Camera
	revision int
}

// adopt starts measuring with camera, and saves it. It keeps copies of the pictures.
func (r *Rig) adopt(camera calibrate.Camera, picture gocv.Mat, reference *gocv.Mat, saved bool) error {
	notice := ""
	if r.options.Height > 0 && !r.source.is(rigstate.Demo) {
		if measured, err := camera.WithHeight(r.options.Height); err == nil {
			camera = measured
		} else {
			notice = sentence(err.Error())
		}
	}
	view := &calibrated{camera: camera, picture: picture.Clone(), saved: saved}
	if reference != nil {
		view.reference = new(reference.Clone())
	}
	var err error
	options := detect.Options{Sizes: r.options.Sizes, Reference: view.reference}
	if view.tracker, err = r.vision.track(camera, options); err != nil {
		view.close()
		return err
	}
	r.notice = notice
	r.setView(view)
	r.saveRig()
	return nil
}

func (r *Rig) setView(view *calibrated) {
	r.view.close()
	r.view = view
	r.publishCamera()
}

// publishCamera is called whenever the mapping between the table and the picture has changed.
func (r *Rig) publishCamera() {
	previous, _ := r.camera.Get()
	next := revisedCamera{revision: previous.revision + 1}
	if r.view != nil {
		next.Camera = r.view.camera
		r.view.status = describe(next, r.view.saved)
	}
	r.camera.Set(next)
}

func describe(camera revisedCamera, saved bool) rigstate.Calibration {
	quality := camera.Quality()
	return rigstate.Calibration{
		Revision:   camera.revision,
		Method:     quality.Method,
		Saved:      saved,
		Error:      quality.TypicalError,
		PxPerInch:  quality.PixelsPerInch,
		Height:     camera.Eye().Height,
		Advice:     strings.Join(quality.Advice, " "),
		NextMarker: quality.NextMarker,
		Table:      camera.Table(),
	}
}

// emptyTable is the reference for as long as it lines up with the picture.
func (c *calibrated) emptyTable() *gocv.Mat {
	if c.knocked {
		return nil
	}
	return c.reference
}

func (c *calibrated) close() {
	if c == nil {
		return
	}
	if c.tracker != nil {
		c.tracker.Close()
	}
	_ = c.picture.Close()
	closeMat(c.reference)
}

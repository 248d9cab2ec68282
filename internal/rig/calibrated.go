package rig

import (
	"strings"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/watch"
)

// calibrated is the station in use, with what the rig reports and saves of it.
type calibrated struct {
	*Station
	// picture is one for which the calibration was right.
	picture gocv.Mat
	saved   bool
	status  rigstate.Calibration
	trouble string
	// nextPhoto is set for a photo of the same table as the last, and unrecognised while the latest photo is not of this table.
	nextPhoto, unrecognised bool
	// announced is set once an update has said that the station is new.
	announced bool
	// savedAt is when it was last saved, and savedEmptyRevision the empty table's Revision then.
	savedAt            time.Time
	savedEmptyRevision int
}

// revisedCamera is the calibration as other goroutines see it.
type revisedCamera struct {
	calibrate.Camera
	revision int
}

// adopt starts measuring with camera, and saves it. It keeps a copy of the picture, which also serves as the empty
// table if that is nil. saved says that both were recognised from an earlier day.
func (r *Rig) adopt(camera calibrate.Camera, picture gocv.Mat, empty *locate.EmptyTable, saved bool) error {
	options := watch.Options{Sizes: r.options.Sizes, Empty: empty, EmptyIsOld: saved}
	if r.station != nil && empty == r.station.empty { // The same table, in the same coordinates.
		options.Mat, options.EmptyIsOld = r.station.mat, false
	}
	station, err := newStation(camera, picture, options, r.vision)
	if err != nil {
		return err
	}
	r.station.close()
	r.recent.forget()
	r.station = &calibrated{Station: station, picture: picture.Clone(), saved: saved}
	r.applyHeight()
	r.publishCamera()
	r.saveRig()
	return nil
}

func (r *Rig) dropStation() {
	r.station.close()
	r.station = nil
	r.publishCamera()
}

// publishCamera is called whenever the mapping between the table and the picture has changed.
func (r *Rig) publishCamera() {
	previous, _ := r.camera.Get()
	next := revisedCamera{revision: previous.revision + 1}
	if r.station != nil {
		next.Camera = r.station.camera
		r.station.status = describe(next, r.station)
	}
	r.camera.Set(next)
}

func describe(camera revisedCamera, station *calibrated) rigstate.Calibration {
	quality := camera.Quality()
	return rigstate.Calibration{
		Revision:   camera.revision,
		Method:     quality.Method,
		Saved:      station.saved,
		Error:      quality.TypicalError,
		PxPerInch:  quality.PixelsPerInch,
		Height:     camera.Eye().Height,
		Advice:     strings.Join(quality.Advice, " "),
		NextMarker: quality.NextMarker,
		Table:      station.mat,
	}
}

// emptyJPEG is the picture of the empty table, and the camera that is right for it.
func (c *calibrated) emptyJPEG(quality int) ([]byte, calibrate.Camera, error) {
	picture, camera := c.empty.Picture()
	defer picture.Close()
	jpeg, err := encode(picture, fullSize, quality, nil)
	return jpeg, camera, err
}

func (c *calibrated) close() {
	if c != nil {
		c.Close()
		_ = c.picture.Close()
	}
}

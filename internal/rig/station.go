package rig

import (
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/mat"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
	"tapeless/internal/vision/watch"
	"tapeless/models"
	"tapeless/vision/track"
)

// Station is one calibrated camera at work: its calibration, its measured height, the mat and the empty table.
// A Rig has one for live pictures, and a replay has one for a video's. It is for one goroutine, which closes it.
type Station struct {
	watcher watcher
	// fitted is the calibration as the camera now hangs, and camera is that at the measured height.
	fitted, camera calibrate.Camera
	height         models.Inches
	mat            models.Polygon
	empty          *locate.EmptyTable
	// begun is set once the table has been seen, and heightChanged while a new height has yet to be reported.
	begun, heightChanged bool
}

type watcher interface {
	Observe(frame gocv.Mat, at time.Duration) (scene sight.Scene, changed bool, err error)
	Camera() calibrate.Camera
	Wish(sight.Wishes) error
	LookAfresh()
	Clean(clean *motion.Clean, frame gocv.Mat)
	Close()
}

func newWatcher(camera calibrate.Camera, options watch.Options) (watcher, error) {
	made, err := watch.New(camera, options)
	if err != nil {
		return nil, err
	}
	return made, nil
}

// NewStation starts from a picture of the empty table, for which camera is right.
func NewStation(camera calibrate.Camera, picture gocv.Mat) (*Station, error) {
	return newStation(camera, picture, watch.Options{}, realVision)
}

// newStation takes the picture for the empty table, unless the options have one.
func newStation(camera calibrate.Camera, picture gocv.Mat, options watch.Options, vision vision) (*Station, error) {
	pixels, err := raster.View(picture)
	if err == nil && options.Empty == nil {
		options.Empty, err = locate.NewEmptyTable(camera, picture)
	}
	if err != nil {
		return nil, err
	}
	if options.Mat == nil {
		options.Mat = vision.findMat(camera, pixels)
	}
	watcher, err := vision.watch(camera, options)
	if err != nil {
		return nil, err
	}
	return &Station{watcher: watcher, fitted: camera, camera: camera, mat: options.Mat, empty: options.Empty}, nil
}

// vision is the slow image processing, which tests of the rig's own decisions replace.
type vision struct {
	register func(camera calibrate.Camera, before, after gocv.Mat) (calibrate.Camera, error)
	findMat  func(calibrate.Camera, raster.Image) models.Polygon
	watch    func(calibrate.Camera, watch.Options) (watcher, error)
}

var realVision = vision{register: track.Register, findMat: mat.Find, watch: newWatcher}

// Close frees the station's memory.
func (s *Station) Close() { s.watcher.Close() }

// Camera is the calibration as the camera now hangs.
func (s *Station) Camera() calibrate.Camera { return s.camera }

// SetHeight gives the lens's height as measured with a tape, or 0. One that the picture contradicts is reported,
// and raised models are corrected by it all the same.
func (s *Station) SetHeight(height models.Inches) error {
	s.height, s.camera, s.heightChanged = height, s.fitted, s.heightChanged || height != s.height
	if height == 0 {
		return nil
	}
	measured, err := s.fitted.WithHeight(height)
	if err == nil {
		s.camera = measured
	}
	return err
}

// Wish says what to look for from now on.
func (s *Station) Wish(wishes sight.Wishes) error {
	if !s.begun {
		// They may be in an earlier calibration's coordinates.
		wishes.Outlines, wishes.Seek = nil, nil
	}
	return s.watcher.Wish(wishes)
}

// LookAfresh says that frames have been missed.
func (s *Station) LookAfresh() { s.watcher.LookAfresh() }

// Observe takes the next frame and its time, and reports whether the scene differs from the last.
func (s *Station) Observe(frame gocv.Mat, at time.Duration) (scene sight.Scene, changed bool, err error) {
	if scene, changed, err = s.watcher.Observe(frame, at); err != nil {
		return scene, false, err
	}
	if now := s.watcher.Camera(); now != s.fitted {
		s.fitted = now
		_ = s.SetHeight(s.height) // It was reported when it was given.
	}
	if scene.Eye = s.camera.Eye(); s.height > 0 && scene.Eye.Height > 0 {
		scene.Eye.Height, scene.Eye.HeightError = s.height, sight.TapedError
	}
	changed = changed || s.heightChanged || !s.begun
	s.begun, s.heightChanged = true, false
	return scene, changed, nil
}

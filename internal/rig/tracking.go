package rig

import (
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
	"tapeless/vision/detect"
	"tapeless/vision/track"
)

type tracker interface {
	Observe(frame gocv.Mat, at time.Duration) (survey models.Survey, changed bool, err error)
	Camera() calibrate.Camera
	SetSizes([]models.Base)
	Follow(outline models.Footprint) (id int, err error)
	Unfollow(id int)
	Close()
}

// vision is the costly looking, which tests of the rig's own decisions replace.
type vision struct {
	register func(camera calibrate.Camera, before, after gocv.Mat) (calibrate.Camera, error)
	track    func(calibrate.Camera, detect.Options) (tracker, error)
}

var realVision = vision{
	register: track.Register,
	track: func(camera calibrate.Camera, options detect.Options) (tracker, error) {
		made, err := track.New(camera, options)
		if err != nil {
			return nil, err
		}
		return made, nil
	},
}

// observe returns a survey if the frame changed it.
func (r *Rig) observe(frame *frame) *models.Survey {
	view := r.view
	if err := r.orders.carryOut(view.tracker, !view.surveyed); err != nil {
		r.notice = sentence(err.Error())
	}
	survey, changed, err := view.tracker.Observe(frame.mat, frame.at)
	if err != nil {
		r.outage = err
		return nil
	}
	if camera := view.tracker.Camera(); !sameView(camera, view.camera) {
		r.followKnock(camera, frame)
	}
	if !changed && view.surveyed {
		return nil
	}
	view.surveyed = true
	r.noteTrouble(survey.Trouble)
	return &survey
}

func (r *Rig) followKnock(camera calibrate.Camera, frame *frame) {
	view := r.view
	view.camera, view.knocked = camera, true
	_ = view.picture.Close()
	view.picture = frame.mat.Clone()
	r.publishCamera()
	r.saveRig()
	if r.collection != nil && !r.collection.forKnock {
		r.startCollecting(false)
	}
}

// noteTrouble looks for markers while the tracker is lost, so that laying them down is the whole cure.
func (r *Rig) noteTrouble(trouble string) {
	was := r.view.trouble
	r.view.trouble = trouble
	switch {
	case trouble != "" && was == "":
		r.startCollecting(true)
		if r.collection != nil {
			r.collection.forKnock = true
		}
	case trouble == "" && r.collection != nil && r.collection.forKnock:
		r.collection = nil
	}
}

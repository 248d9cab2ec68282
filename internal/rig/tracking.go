package rig

import (
	"time"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
)

// saveEvery is how often what has been learnt of the empty table is saved.
const saveEvery = 2 * time.Minute

// Wish says what to look for. It waits for the next frame, so the game never waits for one.
func (r *Rig) Wish(wishes sight.Wishes) { r.wishes.Set(wishes) }

// observe returns the scene if the frame changed it.
func (r *Rig) observe(frame *frame) *sight.Scene {
	station, before := r.station, r.station.fitted
	wishes, _ := r.wishes.Get()
	if err := station.Wish(wishes); err != nil {
		r.notice = sentence(err.Error())
	}
	if r.missedFrames {
		station.LookAfresh()
	}
	scene, changed, err := station.Observe(frame.mat, frame.at)
	if err != nil {
		r.outage = err
		return nil
	}
	if scene.Fresh && changed || !sameView(station.fitted, before) {
		r.clean.Forget()
	}
	station.watcher.Clean(&r.clean, frame.mat)
	r.missedFrames = false
	if changed || scene.Busy {
		r.pace.noteActivity(frame.at)
	}
	if !sameView(station.fitted, before) {
		r.followKnock(frame)
	} else if station.empty.Revision() > station.savedEmptyRevision && time.Since(station.savedAt) > saveEvery {
		r.saveRig()
	}
	if !changed {
		return nil
	}
	r.noteTrouble(scene.Trouble)
	scene.Photo, scene.NextPhoto = r.source.is(rigstate.Photo), station.nextPhoto && scene.Fresh
	return &scene
}

func (r *Rig) followKnock(frame *frame) {
	_ = r.station.picture.Close()
	r.station.picture = frame.mat.Clone()
	r.publishCamera()
	r.saveRig()
	if r.collection != nil && !r.collection.forKnock {
		r.startCollecting(false)
	}
}

// noteTrouble looks for markers while the table is not recognised, so that laying them down is the whole cure.
func (r *Rig) noteTrouble(trouble string) {
	was := r.station.trouble
	r.station.trouble = trouble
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

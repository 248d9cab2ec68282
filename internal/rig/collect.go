package rig

import (
	"time"

	"tapeless/vision/marker"
)

const (
	collectEvery, collectRarest = 350 * time.Millisecond, 5 * time.Second
	// collectFor is how long after the last new marker a calibrated rig goes on looking for more.
	collectFor = 2 * time.Minute
	// repeatsLookedAt gives a picture that never changes the time to count as still.
	repeatsLookedAt = 5
	// worthReplacing is the share of the present error that a calibration must beat, if nobody asked for a new one.
	worthReplacing = 0.9
)

// collection is a search for markers, which may be one sheet laid in one place after another.
type collection struct {
	*marker.Collector
	// replaces is set when any fit is welcome: it was asked for, or there is no calibration to trust.
	replaces bool
	// forKnock is set when it began only because the table was not recognised.
	forKnock bool
	// addedAt is when the last marker was kept, or the collection began.
	next, addedAt time.Duration
	repeats       int
}

func (r *Rig) startCollecting(replaces bool) {
	collector, err := marker.NewCollector(r.options.Markers)
	if err != nil {
		r.notice = sentence(err.Error())
		return
	}
	r.collection = &collection{Collector: collector, replaces: replaces, addedAt: time.Since(r.began)}
}

func (r *Rig) collect(frame *frame) {
	c := r.collection
	if c == nil || frame.at < c.next {
		return
	}
	if frame.repeat {
		c.repeats++
	}
	exhausted := c.repeats > repeatsLookedAt
	if r.measuring() && (exhausted || frame.at-c.addedAt > collectFor) {
		r.collection = nil
		return
	}
	if exhausted {
		return
	}
	added, err := c.Add(frame.mat, frame.at)
	if err == nil && added > 0 {
		c.addedAt = frame.at
		err = r.fitCollection(frame, added)
	}
	c.next = time.Since(r.began) + c.gap(frame.at, r.measuring())
	if err != nil {
		r.notice = sentence(err.Error())
	}
}

// gap is the wait before the next look. A look costs as much as decoding ten frames, so once there is a calibration
// they grow rarer, until a sheet turns up.
func (c *collection) gap(now time.Duration, measuring bool) time.Duration {
	if awaited := c.replaces && len(c.Outlines()) == 0; awaited || !measuring || c.Waiting() {
		return collectEvery
	}
	return min(max((now-c.addedAt)/6, collectEvery), collectRarest)
}

func (r *Rig) fitCollection(frame *frame, added int) error {
	c := r.collection
	if addsToEarlier := len(c.Outlines()) > added; addsToEarlier && r.hasShifted(frame) {
		r.startCollecting(c.replaces)
		return nil
	}
	camera, err := c.Camera()
	if err != nil {
		return err
	}
	if !c.replaces && camera.Quality().TypicalError > worthReplacing*r.station.status.Error {
		return nil
	}
	c.replaces, c.forKnock = true, false
	return r.adopt(r.inKnownCoordinates(camera, frame.mat), frame.mat, nil, false)
}

// hasShifted reports whether the camera has been nudged since it was calibrated, before the station has noticed.
// Markers seen from two places would fit a camera that is at neither.
func (r *Rig) hasShifted(frame *frame) bool {
	if !r.fitsPicture() {
		return false
	}
	now, err := r.vision.register(r.station.fitted, r.station.picture, frame.mat)
	return err == nil && !sameView(now, r.station.camera)
}

// measuring reports whether the calibration can be trusted for the pictures now arriving.
func (r *Rig) measuring() bool { return r.fitsPicture() && r.station.trouble == "" }

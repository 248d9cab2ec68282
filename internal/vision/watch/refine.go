package watch

import (
	"math"
	"time"

	"tapeless/internal/vision/locate"
	"tapeless/models"
)

const (
	// A base's centre is moved once, to the mean of settledFrames. More frames, up to mostFrames, improve only its size
	// and its error, since the rules take a centre that has changed for a move.
	settledFrames, mostFrames = 4, 16
	refineEvery               = 250 * time.Millisecond
	// The further frames wait for moveOver, since until then each change makes the board match its pieces again.
	moveOver = 30 * time.Second
	// refinedAtOnce keeps one frame's work well inside the time between frames.
	refinedAtOnce = 12
	// A settled base whose own error is under fineError has little to gain.
	fineError models.Inches = 0.04
)

// needsMeasuring reports whether a spot is due to be measured again. The wait grows with what is already known.
func (s *spot) needsMeasuring(now time.Duration) bool {
	if s.frames < settledFrames {
		return s.Odds > faintOdds && now-s.gaugedAt >= refineEvery
	}
	improvable := s.Believed() && s.frames < mostFrames && s.ErrorOver(0) > fineError
	return improvable && now-s.By >= moveOver && now-s.gaugedAt >= refineEvery*time.Duration(s.frames*s.frames)/2
}

// refine measures standing bases in more frames, and takes the mean each time that their number has doubled.
func (w *Watcher) refine() (worked bool, err error) {
	var due []*spot
	var readings []locate.Reading
	for _, s := range w.spots {
		alike := len(due) == 0 || len(s.later) == len(due[0].later) && s.frames == due[0].frames
		if len(due) < refinedAtOnce && alike && !s.Unseen && s.needsMeasuring(w.now) && w.undisturbed(s) {
			due, readings = append(due, s), append(readings, s.reading)
		}
	}
	if len(due) == 0 {
		return false, nil
	}
	if readings, err = w.locator.Gauge(w.picture, readings, 1+due[0].frames+len(due[0].later)); err != nil {
		return false, err
	}
	var finished []*spot
	for i, s := range due {
		if s.later, s.gaugedAt = append(s.later, readings[i]), w.now; s.frames+len(s.later) >= max(settledFrames, 2*s.frames) {
			w.takeMean(s)
			finished = append(finished, s)
		}
	}
	w.chooseSizes(finished)
	return true, nil
}

func (w *Watcher) takeMean(s *spot) {
	was, settled := s.reading, s.frames >= settledFrames
	if settled {
		later := locate.Mean(s.later...)
		s.reading = locate.Mean(was, later)
		held := float64(s.reading.Centre.Distance(was.Centre))
		s.reading.CentreMiss = models.Inches(math.Hypot(float64(was.CentreMiss+later.CentreMiss)/2, held))
		s.reading.Centre, s.reading.Corners = was.Centre, was.Corners
		if !s.Base.IsRound() {
			s.reading.Stretch = was.Stretch
		}
	} else {
		s.reading = locate.Mean(append(s.later, was, was)...) // the first reading was of two looks
		s.reading.CentreMiss = min(s.reading.CentreMiss, max(was.CentreMiss, s.reading.Centre.Distance(was.Centre)))
	}
	s.reading.Odds, s.reading.Paint, s.reading.Kinds = was.Odds, was.Paint, was.Kinds
	if s.frames, s.later = s.frames+len(s.later), nil; !settled {
		w.describe(s) // The first look may have been taken in an arm's shadow.
	}
}

func (w *Watcher) undisturbed(s *spot) bool {
	place := w.near(s.reading.Centre, s.reading.Diameter)
	return !place.Changed && place.Still >= restTime
}

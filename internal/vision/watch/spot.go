package watch

import (
	"slices"
	"time"

	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// spot is a base or a vehicle at rest, which the detector has found.
type spot struct {
	sight.Spot
	reading locate.Reading
	// later are more readings of the same place, gathered until they can be averaged; frames is how many were.
	later    []locate.Reading
	frames   int
	gaugedAt time.Duration
	// checkedAt is when its place was last compared with the empty table, while it was covered.
	checkedAt time.Duration
	// template is how its place looks while it stands there.
	template raster.Patch
}

// add makes a spot, which has no size until chooseSizes gives it one.
func (w *Watcher) add(reading locate.Reading) *spot {
	s := &spot{reading: reading, frames: 1, gaugedAt: w.now}
	s.ID, s.Odds, s.Paint = w.newID(), reading.Odds, reading.Paint
	s.Fallen = reading.Kind() == locate.Fallen
	w.describe(s)
	s.After, s.By = w.landingTime(reading.Centre, reading.Diameter/4)
	w.spots = append(w.spots, s)
	return s
}

// describe notes how a spot looks now.
func (w *Watcher) describe(s *spot) {
	if s.template = w.cutOut(s); !s.Fallen {
		s.Look = Describe(w.Camera(), w.picture, s.reading.Centre, s.reading.Diameter)
	}
}

// landingTime bounds when what is now at a place came there.
func (w *Watcher) landingTime(centre models.Point, reach models.Inches) (after, by time.Duration) {
	place := w.near(centre, reach)
	if place.Still > w.now { // Nothing has been seen to move there.
		return w.now, w.now
	}
	return w.now - max(place.ChangedFor, place.Still), w.now - place.Still
}

func (w *Watcher) end(ended *spot) {
	w.spots = slices.DeleteFunc(w.spots, func(s *spot) bool { return s == ended })
}

func (w *Watcher) cutOut(s *spot) raster.Patch {
	return locate.Cut(w.Camera(), w.picture, s.reading.Centre, s.reading.Diameter)
}

// likeness is how much a spot's place looks as it does with the base on it. Where a wall hides much of a base,
// the place looks much the same without it, so it is 0 if the place looks still more as it does when empty.
func (w *Watcher) likeness(s *spot) float64 {
	const clearlyMore = 0.02
	now := w.cutOut(s)
	likeness := raster.Likeness(s.template, now)
	if likeness > hiddenLikeness && likeness < 1-clearlyMore {
		if bare, known := w.options.Empty.Cut(s.reading.Centre, s.reading.Diameter); known && raster.Likeness(bare, now) > likeness+clearlyMore {
			return 0
		}
	}
	return likeness
}

// sizingReach is how far off a base still says something of another's size.
const sizingReach = 9

// chooseSizes gives some spots their sizes, in the light of those round them. The others keep theirs.
func (w *Watcher) chooseSizes(chosen []*spot) {
	var present []*spot
	var readings []locate.Reading
	for _, s := range w.spots {
		near := func(other *spot) bool { return s.reading.Centre.Distance(other.reading.Centre) < sizingReach }
		if slices.Contains(chosen, s) || s.Believed() && slices.ContainsFunc(chosen, near) {
			present, readings = append(present, s), append(readings, s.reading)
		}
	}
	if len(present) == 0 {
		return
	}
	for i, fit := range w.locator.Size(readings, w.Camera().Rough()) {
		if s := present[i]; slices.Contains(chosen, s) {
			covered := s.Unseen
			s.Footprint, s.SizeDoubt = w.locator.Sighting(s.reading, fit, s.frames).Footprint, fit.Doubt
			s.Unseen, s.Diameter, s.DiameterMiss = covered, s.reading.Diameter, s.reading.DiameterMiss
		}
	}
}

package watch

import (
	"slices"
	"time"

	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/models"
)

const (
	// A place where a model is missing is searched a few times, since the camera's noise differs in each.
	seekAfter, seekEvery = 400 * time.Millisecond, 500 * time.Millisecond
	// A hand that hovers somewhere holds that up for seekAnyway at most.
	seekAnyway = time.Second
	seeksEach  = 2
	soughtOdds = -10
	// The empty table is learnt once the table has been left alone for this long.
	learnAfter = 3 * time.Second
	// squadReach is how far from a base a squadmate that has not been found may stand.
	squadReach models.Inches = 2.5
)

// chores are the work that waits for a frame with no news.
type chores struct {
	// seeks counts the searches made for the present wishes, and soughtAt is when the last was.
	seeks    int
	soughtAt time.Duration
	// learnt is set while the empty table is up to date, and changedAt is when it last ceased to be.
	learnt    bool
	changedAt time.Duration
	// biasFrom is how many bases the sizes' bias was learnt from.
	biasFrom int
}

func (c *chores) tableChanged(at time.Duration) { c.learnt, c.changedAt, c.seeks = false, at, 0 }

// doChores does the most pressing one.
func (w *Watcher) doChores() error {
	c, quiet := &w.chores, w.now-w.busyAt
	settled := min(quiet, w.now-c.changedAt) >= seekAfter || w.now-c.changedAt >= seekAnyway
	if c.seeks < seeksEach && len(w.wishes.Seek) > 0 && settled && w.now-c.soughtAt >= seekEvery {
		c.seeks, c.soughtAt = c.seeks+1, w.now
		return w.seek()
	}
	if worked, err := w.searchAverage(); worked || err != nil {
		return err
	}
	if worked, err := w.refine(); worked || err != nil {
		return err
	}
	if quiet >= seekAfter {
		w.learnSizeBias()
	}
	if min(quiet, w.now-c.changedAt) >= learnAfter && !c.learnt && w.options.Empty != nil {
		c.learnt = true
		w.options.Empty.Learn(w.Camera(), w.picture, w.mayHoldAModel)
	}
	return nil
}

// seek looks harder where a model is thought to be, and reports whatever is not part of the empty table.
func (w *Watcher) seek() error {
	unfit := func(r locate.Reading) bool {
		place := w.near(r.Centre, r.Diameter/2)
		bareness, _ := w.options.Empty.Likeness(w.Camera(), w.picture, r.Centre, r.Diameter)
		return r.Odds < soughtOdds || place.Changed || place.Still < restTime || bareness > bareLikeness
	}
	for _, sought := range w.wishes.Seek {
		area := locate.Nowhere().With(sought.Centre).Grown(sought.Radius)
		readings, err := w.locator.Scour(w.picture, area, w.readingsFrom(0))
		if err != nil {
			return err
		}
		w.takeIn(slices.DeleteFunc(readings, unfit), slices.Clone(w.spots))
		w.takeIn(slices.DeleteFunc(w.locator.Glimpse(w.picture, area, sought.Diameter, w.readingsFrom(locate.GlimpseOdds)), unfit), nil)
	}
	return nil
}

// readingsFrom are those of the spots that have at least some odds.
func (w *Watcher) readingsFrom(odds float64) (readings []locate.Reading) {
	for _, s := range w.spots {
		if s.Odds >= odds {
			readings = append(readings, s.reading)
		}
	}
	return readings
}

// learnSizeBias starts again each time the table has filled up by half, since it may have begun empty.
func (w *Watcher) learnSizeBias() {
	if readings := w.readingsFrom(0); 2*len(readings) > 3*w.chores.biasFrom && !w.Camera().Rough() {
		w.chores.biasFrom = len(readings)
		w.locator.Learn(readings)
		w.resize(w.spots)
	}
}

func (w *Watcher) mayHoldAModel(p models.Point) bool {
	nearSpot := func(s *spot) bool {
		reach := s.reading.Diameter
		if s.believed() {
			reach += squadReach
		}
		mayBeTerrain := s.reading.Kind() == locate.Vehicle && !s.believed()
		return s.Odds > faintOdds && !mayBeTerrain && s.reading.Centre.Distance(p) < reach
	}
	nearHull := func(h *hull) bool { return h.Centre.Distance(p) < h.Base.Radius()+squadReach }
	sought := func(circle sight.Sought) bool { return circle.Centre.Distance(p) < circle.Radius }
	return slices.ContainsFunc(w.spots, nearSpot) || slices.ContainsFunc(w.hulls, nearHull) ||
		slices.ContainsFunc(w.wishes.Seek, sought) || w.near(p, 0.5).Changed
}

package watch

import (
	"slices"
	"time"

	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/models"
)

const (
	// The empty table is learnt once the table has been left alone for this long.
	learnAfter = 3 * time.Second
	// squadReach is how far from a base a squadmate that has not been found may stand.
	squadReach models.Inches = 2.5
)

// chores are the work that is put off until a frame has no changed place to search.
type chores struct {
	seeks seeks
	// soughtAt is when a place was last searched for a missing model.
	soughtAt time.Duration
	// learnt is set while the empty table is up to date, and changedAt is when it last ceased to be.
	learnt    bool
	changedAt time.Duration
	// biasFrom is how many bases the sizes' bias was learnt from.
	biasFrom int
}

func (c *chores) tableChanged(area locate.Area, at time.Duration) {
	c.learnt, c.changedAt = false, at
	c.seeks.renew(area, at)
}

// doChores does the most pressing one.
func (w *Watcher) doChores() error {
	c, quiet := &w.chores, w.now-w.busyAt
	if worked, err := w.seek(); worked || err != nil {
		return err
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

// readingsFrom are those of the spots that have at least some odds.
func (w *Watcher) readingsFrom(odds float64) (readings []locate.Reading) {
	for _, s := range w.spots {
		if s.Odds >= odds {
			readings = append(readings, s.reading)
		}
	}
	return readings
}

// learnSizeBias starts again each time the number of bases has grown by half, since the table may have begun empty.
func (w *Watcher) learnSizeBias() {
	if readings := w.readingsFrom(0); 2*len(readings) > 3*w.chores.biasFrom && !w.Camera().Rough() {
		w.chores.biasFrom = len(readings)
		w.locator.LearnBias(readings)
		w.chooseSizes(w.spots)
	}
}

func (w *Watcher) mayHoldAModel(p models.Point) bool {
	nearSpot := func(s *spot) bool {
		reach := s.reading.Diameter
		if s.Believed() {
			reach += squadReach
		}
		mayBeTerrain := s.reading.Kind() == locate.Vehicle && !s.Believed()
		return s.Odds > faintOdds && !mayBeTerrain && s.reading.Centre.Distance(p) < reach
	}
	nearHull := func(h *hull) bool { return h.Centre.Distance(p) < h.Base.Radius()+squadReach }
	sought := func(circle sight.Sought) bool { return circle.Centre.Distance(p) < circle.Radius }
	return slices.ContainsFunc(w.spots, nearSpot) || slices.ContainsFunc(w.hulls, nearHull) ||
		slices.ContainsFunc(w.wishes.Seek, sought) || w.near(p, 0.5).Changed
}

package watch

import (
	"maps"
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
)

const (
	// A place where a model is missing is searched a few times, since the camera's noise differs in each.
	seekAfter, seekEvery = 400 * time.Millisecond, 500 * time.Millisecond
	seeksEach            = 2
	// A hand that hovers somewhere delays those searches by seekAnyway at most.
	seekAnyway = time.Second
	// A change elsewhere on the table brings more searches of the place only after seekAgain.
	seekAgain  = 8 * time.Second
	soughtOdds = -10
)

// seeks are the searches made of each place that is wished for, since it last changed.
type seeks map[sight.Sought]attempts

type attempts struct {
	count int
	last  time.Duration
}

// keep forgets the places that are no longer wished for.
func (s seeks) keep(wished []sight.Sought) {
	maps.DeleteFunc(s, func(place sight.Sought, _ attempts) bool { return !slices.Contains(wished, place) })
}

// renew makes places due again after a change to an area.
func (s seeks) renew(changed locate.Area, now time.Duration) {
	maps.DeleteFunc(s, func(place sight.Sought, made attempts) bool {
		return changed.Grown(place.Radius).Holds(place.Centre) || now-made.last >= seekAgain
	})
}

// take counts a search of each place that is due one, and returns those.
func (s seeks) take(wished []sight.Sought, now time.Duration) []sight.Sought {
	due := list.Without(wished, func(place sight.Sought) bool { return s[place].count >= seeksEach })
	for _, place := range due {
		s[place] = attempts{s[place].count + 1, now}
	}
	return due
}

// seek looks harder where a model is thought to be, and reports whatever is not part of the empty table.
func (w *Watcher) seek() (worked bool, err error) {
	c := &w.chores
	settled := w.now-max(w.busyAt, c.changedAt) >= seekAfter || w.now-c.changedAt >= seekAnyway
	if !settled || w.now-c.soughtAt < seekEvery {
		return false, nil
	}
	mayBeAModel := func(r locate.Reading) bool {
		if place := w.near(r.Centre, r.Diameter/2); place.Changed || place.Still < restTime {
			return false
		}
		bareness, _ := w.bareness(r.Centre, r.Diameter)
		return bareness <= bareLikeness
	}
	unfit := func(r locate.Reading) bool { return r.Odds < soughtOdds || !mayBeAModel(r) }
	for _, sought := range c.seeks.take(w.wishes.Seek, w.now) {
		c.soughtAt, worked = w.now, true
		area := locate.Nowhere().With(sought.Centre).Grown(sought.Radius)
		readings, err := w.locator.SearchHarder(w.picture, area, w.readingsFrom(0), func(proposal locate.Reading) bool {
			return proposal.Diameter < 2*sought.Diameter && mayBeAModel(proposal)
		})
		if err != nil {
			return true, err
		}
		w.addSpots(slices.DeleteFunc(readings, unfit), slices.Clone(w.spots))
		w.addSpots(slices.DeleteFunc(w.locator.GuessHidden(w.picture, area, sought.Diameter, w.readingsFrom(locate.GuessOdds)), unfit), nil)
	}
	return worked, nil
}

package watch

import (
	"math"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/motion"
	"tapeless/models"
)

const (
	// A place's likeness to a spot's template says that the base is untouched, is there, or is out of sight.
	untouchedLikeness, presentLikeness, hiddenLikeness = 0.93, 0.75, 0.55
	// Its likeness to the empty table says that it is bare whatever else is going on, or mostly or partly so.
	bareLikeness, mostlyBareLikeness, partlyBareLikeness = 0.85, 0.65, 0.3

	// What reaches in from the edge is searched once it is calm, in case it is only a shadow,
	// and becomes part of the table if it stays dead still.
	intruderCalm, intruderStays = time.Second, 8 * time.Second

	// A reading is reported from faintestOdds, confirms a spot from faintOdds, and needs plainOdds where a hand may be
	// or where nothing has changed since it was passed over.
	faintestOdds, faintOdds, plainOdds = -6.5, -4, 3

	// leastNudge is the least shift that is put down to a player and not to measuring.
	leastNudge models.Inches = 0.05
)

// searchChanges searches each place that has changed and come to rest.
func (w *Watcher) searchChanges() error {
	w.learnHulls()
	for _, blob := range w.motion.Blobs() {
		var pixels []models.Pixel
		lastID := w.lastID
		wasIntruder := blob.Intruder && blob.Still >= restTime && w.isBareAgain(blob)
		blob.Intruder = blob.Intruder && !wasIntruder
		settled := blob.Still >= restTime && (!blob.Intruder || blob.Still >= intruderStays)
		if settled {
			pixels = w.motion.Pixels(blob)
		} else {
			pixels = w.motion.TakeCalm(blob, intruderCalm)
		}
		if len(pixels) == 0 {
			continue
		}
		area := locate.Nowhere()
		for _, px := range pixels {
			area = area.With(w.Camera().ToTable(px, 0))
		}
		s := search{area: area.Grown(0.6), clear: settled && !blob.Intruder, wasIntruder: wasIntruder}
		if w.worthSearching(s, blob) {
			if err := w.search(s); err != nil {
				return err
			}
		}
		if s.clear {
			w.noteDice(blob)
		}
		if settled {
			w.motion.Accept(blob)
		}
		// A noisy camera makes specks all evening, and each would start the chores again.
		if settled && (!blob.Speck || w.lastID != lastID) {
			w.chores.tableChanged(s.area, w.now)
		}
	}
	return nil
}

// isBareAgain reports whether most of a changed place shows the empty table: what changed it is an arm that has left.
func (w *Watcher) isBareAgain(blob motion.Blob) bool {
	const samples, span = 16, 1.2
	pixels, votes := w.motion.Pixels(blob), 0
	for i := 0; i < len(pixels); i += 1 + len(pixels)/samples {
		likeness, known := w.bareness(w.Camera().ToTable(pixels[i], 0), span)
		if likeness > mostlyBareLikeness {
			votes++
		} else if known {
			votes--
		}
	}
	return votes > 0
}

// worthSearching passes over a speck that cannot be a nudge, and a scrap of shadow that no base is near.
func (w *Watcher) worthSearching(s search, blob motion.Blob) bool {
	size := s.area.Size()
	if !blob.Speck && (s.clear || min(size.X, size.Y) > 1.5) {
		return true
	}
	return len(w.hulls) > 0 || slices.ContainsFunc(w.spots, s.touches)
}

// searchEverywhere starts afresh after the view or the light has changed, when nothing says where models have moved.
func (w *Watcher) searchEverywhere(frame gocv.Mat) error {
	w.afresh = false
	w.motion.Restart()
	if err := w.motion.Update(frame, w.now); err != nil {
		return err
	}
	w.chores.tableChanged(w.locator.Field(), w.now)
	return w.search(search{area: w.locator.Field(), afresh: true})
}

// search is an area to look at, and what is known of it.
type search struct {
	area locate.Area
	// clear says that nothing is in the way, so that a base which is not found has been lifted.
	clear bool
	// afresh says that any of it may have changed.
	afresh bool
	// wasIntruder says that the change reaches in from the edge, though nothing is there.
	wasIntruder bool
}

func (s search) touches(other *spot) bool {
	return s.afresh || s.area.Grown(other.reading.Diameter/2).Holds(other.reading.Centre)
}

// search brings an area up to date: which bases still stand there, which have left, and what has landed.
func (w *Watcher) search(s search) error {
	w.lookedAt = w.now
	w.stack.searched(s.area)
	w.searchForHulls(s)
	before := slices.Clone(w.spots)
	var knownBases []locate.Reading
	var doubtful []*spot
	area := s.area
	for _, known := range w.spots {
		switch place := w.near(known.reading.Centre, known.reading.Diameter/2); {
		case place.Still < restTime, !s.touches(known):
			// It is looked at once its own place has changed and is still.
		case (!known.Unseen && !place.Changed && !s.afresh) || w.likeness(known) > untouchedLikeness:
			known.Unseen = false
		default:
			// A large model that has only turned may have changed nothing at its middle.
			doubtful, area = append(doubtful, known), area.With(known.reading.Centre)
			continue
		}
		if known.Believed() {
			knownBases = append(knownBases, known.reading)
		}
	}
	readings, err := w.locator.Search(w.picture, area.Grown(0.4), knownBases)
	if err != nil {
		return err
	}
	w.findHullsAmong(readings)
	for _, known := range doubtful {
		if err := w.reconsider(known, readings, s); err != nil {
			return err
		}
	}
	w.addSpots(slices.DeleteFunc(readings, func(r locate.Reading) bool { return !w.isCredible(r, s) }), before)
	return nil
}

// reconsider decides whether a base whose place looks different is still on it.
func (w *Watcher) reconsider(known *spot, readings []locate.Reading, s search) error {
	var found locate.Reading
	confirms := func(r locate.Reading) bool { return r.Odds > min(faintOdds, known.Odds-2) && r.Clashes(known.reading) }
	likeness := w.likeness(known)
	if i := slices.IndexFunc(readings, confirms); i >= 0 {
		found = readings[i]
	} else if likeness > presentLikeness {
		known.Unseen = false
		return nil
	} else if known.Odds > faintOdds {
		// The finder passes over a base that a neighbour now leans across; the gauge may still see its rim.
		gauged, err := w.locator.Gauge(w.picture, []locate.Reading{known.reading}, 0, 1)
		if err != nil {
			return err
		}
		if gauged[0].Odds >= 0 {
			found = gauged[0]
		}
	}
	bareness, bareKnown := w.bareness(known.reading.Centre, known.reading.Diameter)
	inClearView := s.clear && (s.wasIntruder || !w.near(known.reading.Centre, 0).Intruder)
	switch {
	case w.hasLeft(known):
		w.end(known)
	case found.Diameter > 0 && found.Odds < min(plainOdds, known.Odds-plainOdds) && likeness > hiddenLikeness:
		// A neighbour now leans across it, and the new reading is the worse for that.
		known.Unseen, known.template = false, w.cutOut(known)
	case known.isAt(found) && (likeness > hiddenLikeness || known.Fallen || known.Look.SameKind(Describe(w.Camera(), w.picture, found.Centre, found.Diameter)) > -1):
		known.Unseen, known.template = false, w.cutOut(known)
	case found.Diameter > 0 && w.isCredible(found, s), inClearView && (!bareKnown || bareness > max(likeness, partlyBareLikeness)):
		w.end(known)
	default:
		known.Unseen = true
	}
	return nil
}

// isAt reports whether a reading is of a base that has neither shifted from the spot nor turned on it.
func (s *spot) isAt(found locate.Reading) bool {
	const leastTurnDeg = 4
	symmetryDeg := 180.0
	if s.Base.Length == s.Base.Width {
		symmetryDeg = 90
	}
	turned := !s.Base.IsRound() && math.Abs(math.Remainder(found.AngleDeg(s.Base.Shape)-s.AngleDeg, symmetryDeg)) > leastTurnDeg
	toppled := s.Fallen != (found.Kind() == locate.Fallen)
	return found.Diameter > 0 && !turned && !toppled && found.Centre.Distance(s.reading.Centre) < max(leastNudge, 2*(found.CentreMiss+s.reading.CentreMiss))
}

func (w *Watcher) isCredible(reading locate.Reading, s search) bool {
	place := w.near(reading.Centre, reading.Diameter/2)
	if place.Still < restTime {
		return false
	}
	if !s.afresh && (!place.Changed || !s.clear) {
		return reading.Odds > plainOdds
	}
	return reading.Odds > faintestOdds
}

// standsAlone reports whether a spot is beyond the reach of any other figure's limbs.
func (w *Watcher) standsAlone(s *spot) bool {
	const limb = 1
	return !slices.ContainsFunc(w.spots, func(other *spot) bool {
		gap := other.reading.Centre.Distance(s.reading.Centre) - (other.reading.Diameter+s.reading.Diameter)/2
		return other != s && other.Believed() && gap < limb
	})
}

// addSpots makes spots of readings, given the spots as they were before the search.
// One that overlaps a spot in view is dropped, unless it is far the likelier.
func (w *Watcher) addSpots(readings []locate.Reading, before []*spot) {
	const farLikelier, doubtedOdds, filledShare = 2, -2, 0.2
	const oneMove = 30 * time.Second
	var added []*spot
	for _, reading := range readings {
		clashes := func(s *spot) bool { return s.reading.Clashes(reading) }
		outranks := func(s *spot) bool {
			if s.Unseen {
				return clashes(s) && reading.Odds < faintOdds
			}
			return clashes(s) && (s.Believed() || s.Odds+farLikelier > reading.Odds)
		}
		if w.onHull(reading.Centre) || slices.ContainsFunc(w.spots, outranks) {
			continue
		}
		var newShare float64
		if reading.Odds < 0 {
			var known bool
			newShare, known = w.locator.NewShare(w.picture, reading, w.readingsFrom(0))
			if known && newShare < locate.LeastNewShare && reading.Odds < doubtedOdds {
				continue
			}
		}
		w.spots = slices.DeleteFunc(w.spots, clashes)
		s := w.add(reading)
		if s.Filled = newShare > filledShare; s.Filled && w.standsAlone(s) {
			s.Odds /= 2 // Most faint phantoms are a neighbour's limbs.
		}
		// It may be a better look at a faint base that landed earlier in this move.
		if i := slices.IndexFunc(before, clashes); i >= 0 && !before[i].Believed() && w.now-before[i].By < oneMove {
			s.After = min(s.After, before[i].After)
		}
		added = append(added, s)
	}
	w.chooseSizes(added)
}

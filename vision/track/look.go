package track

import (
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/motion"
	"tapeless/models"
)

const (
	// A spot's likeness to a model's portrait says that it is untouched, is there, or is out of sight.
	untouchedLikeness, presentLikeness, hiddenLikeness = 0.93, 0.75, 0.55

	// What reaches in from the edge is searched once it is calm, in case it is only a shadow,
	// and becomes part of the table if it stays dead still.
	intruderCalm, intruderStays = time.Second, 8 * time.Second

	// A base is believed at faintestOdds if it looks like a model that is missing, at faintOdds where one stood,
	// and only at plainOdds where a hand may be or where nothing has changed since it was passed over.
	faintestOdds, faintOdds, plainOdds = -7, -4, 4

	// leastNudge is the least shift that is put down to a player and not to measuring.
	leastNudge models.Inches = 0.05
)

func (t *Tracker) spot(centre models.Point, reach models.Inches) motion.Spot {
	return t.motion.Near(t.Camera().ToPixel(centre, 0), reach)
}

// noteCover marks the models that something has come over, and those that it has left as they were.
func (t *Tracker) noteCover() {
	for _, m := range t.models {
		if !m.onTable() {
			continue
		}
		if spot := t.spot(m.reading.Centre, m.reading.Diameter/3); spot.Still < 2*restTime {
			t.cover(&m.presence, spot, t.likeness(m))
		}
	}
	for _, h := range t.hulls {
		if spot := t.spot(h.outline.Centre, h.outline.Base.Width.Inches()/2); h.known() && h.state <= covered && spot.Still < 2*restTime {
			t.cover(&h.presence, spot, t.hullLikeness(h, h.outline))
		}
	}
}

func (t *Tracker) cover(p *presence, spot motion.Spot, likeness float64) {
	if likeness > presentLikeness {
		t.enter(p, standing)
	} else if likeness < hiddenLikeness && spot.Changed {
		t.enter(p, covered)
	}
}

// lookAtChanges searches each place that has changed and come to rest.
func (t *Tracker) lookAtChanges() error {
	t.learnHulls()
	for _, blob := range t.motion.Blobs() {
		var pixels []models.Pixel
		settled := blob.Still >= restTime && (!blob.Intruder || blob.Still >= intruderStays)
		if settled {
			pixels = t.motion.Pixels(blob)
		} else {
			pixels = t.motion.TakeCalm(blob, intruderCalm)
		}
		if len(pixels) == 0 {
			continue
		}
		area := locate.Nowhere()
		for _, px := range pixels {
			area = area.With(t.Camera().ToTable(px, 0))
		}
		if s := (search{area: area.Grown(0.6), clear: settled && !blob.Intruder}); t.worthALook(s, blob) {
			if err := t.look(s); err != nil {
				return err
			}
		}
		if settled {
			t.motion.Accept(blob)
		}
	}
	return nil
}

// worthALook passes over a speck that cannot be a nudge, and a scrap of shadow that no model is near.
func (t *Tracker) worthALook(s search, blob motion.Blob) bool {
	size := s.area.Size()
	if !blob.Speck && (s.clear || min(size.X, size.Y) > 1.5) {
		return true
	}
	return len(t.hulls) > 0 || slices.ContainsFunc(t.models, func(m *model) bool { return m.onTable() && s.touches(m) })
}

// lookEverywhere starts afresh after the view or the light has changed, when nothing says where models have moved.
func (t *Tracker) lookEverywhere(frame gocv.Mat) error {
	t.motion.Restart()
	if err := t.motion.Update(frame, t.now); err != nil {
		return err
	}
	for _, m := range t.models {
		m.sighting.Pixel = t.Camera().ToPixel(m.reading.Centre, 0)
	}
	return t.look(search{area: t.locator.Field(), afresh: true})
}

// search is an area to look at, and what is known of it.
type search struct {
	area locate.Area
	// clear says that nothing is in the way, so that a model which is not found has been lifted.
	clear bool
	// afresh says that any of it may have changed.
	afresh bool
}

func (s search) touches(m *model) bool {
	return s.afresh || s.area.Grown(m.reading.Diameter/2).Holds(m.reading.Centre)
}

// look brings an area up to date: who still stands there, who has left, and what has arrived.
func (t *Tracker) look(s search) error {
	t.lookedAt = t.now
	t.lookForHulls(s)
	var untouched []locate.Reading
	var doubtful []*model
	for _, m := range t.models {
		if !m.onTable() {
			continue
		}
		switch spot := t.spot(m.reading.Centre, m.reading.Diameter/2); {
		case spot.Still < restTime, !s.touches(m):
			untouched = append(untouched, m.reading) // its turn comes when its own spot has changed and is still
		case (m.state == standing && !spot.Changed && !s.afresh) || t.likeness(m) > untouchedLikeness:
			t.enter(&m.presence, standing)
			untouched = append(untouched, m.reading)
		default:
			doubtful = append(doubtful, m)
		}
	}
	readings, err := t.locator.Search(t.picture, s.area.Grown(0.4), untouched)
	if err != nil {
		return err
	}
	for _, m := range doubtful {
		if err := t.reconsider(m, readings, s); err != nil {
			return err
		}
	}
	for _, reading := range readings {
		if t.isArrival(reading, s) {
			t.arrive(reading)
		}
	}
	return nil
}

// reconsider decides whether a model whose spot looks different is still on it.
func (t *Tracker) reconsider(m *model, readings []locate.Reading, s search) error {
	var found locate.Reading
	if i := slices.IndexFunc(readings, func(r locate.Reading) bool { return r.Odds > faintOdds && r.Clashes(m.reading) }); i >= 0 {
		found = readings[i]
	} else {
		// The finder passes over a base that a neighbour now leans across; the gauge may still see its rim.
		gauged, err := t.locator.Gauge(t.picture, []locate.Reading{m.reading}, 0, 1)
		if err != nil {
			return err
		}
		if found = gauged[0]; t.likeness(m) > presentLikeness {
			t.enter(&m.presence, standing)
			return nil
		} else if found.Odds < 0 {
			found = locate.Reading{}
		}
	}
	shift := found.Centre.Distance(m.reading.Centre)
	inPlace := found.Diameter > 0 && shift < max(leastNudge, 2*(found.CentreMiss+m.reading.CentreMiss)) && !turned(m, found)
	switch {
	case inPlace && (t.likeness(m) > hiddenLikeness || m.looks.unlikeness(describe(t.Camera(), t.picture, found)) < otherModel):
		t.enter(&m.presence, standing)
		m.portrait = t.portray(m)
	case m.id == 0:
		t.remove(m)
	case found.Diameter > 0 && t.isBelievable(found, s), s.clear && !t.spot(m.reading.Centre, 0).Intruder, t.locator.LooksEmpty(t.picture, m.reading):
		t.enter(&m.presence, lifted)
	default:
		t.enter(&m.presence, covered)
	}
	return nil
}

func (t *Tracker) isBelievable(reading locate.Reading, s search) bool {
	spot := t.spot(reading.Centre, reading.Diameter/2)
	if spot.Still < restTime {
		return false
	}
	if !s.afresh && (!spot.Changed || !s.clear) {
		return reading.Odds > plainOdds
	}
	return reading.Odds > faintestOdds
}

func (t *Tracker) isArrival(reading locate.Reading, s search) bool {
	return t.isBelievable(reading, s) && !t.onHull(reading.Centre) && !slices.ContainsFunc(t.models, func(m *model) bool {
		return m.state == standing && m.reading.Clashes(reading)
	})
}

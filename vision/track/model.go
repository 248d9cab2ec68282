package track

import (
	"slices"
	"time"

	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// state is how much the camera knows of a model's whereabouts.
type state uint8

const (
	standing state = iota
	// covered is hidden by something, and perhaps still there.
	covered
	// lifted is missing from a spot that is in clear view.
	lifted
	// gone has been lifted for so long that it is taken to have left the table.
	gone
)

// presence is a state, with the time and the count of visits at which it began.
type presence struct {
	state  state
	since  time.Duration
	visits int
}

func (t *Tracker) enter(p *presence, next state) {
	if p.state != next {
		*p = presence{next, t.now, t.visits}
	}
}

// model is a miniature on a round or oval base.
type model struct {
	presence
	// id is 0 for a base that has just arrived, until identify says who it is.
	id      int
	reading locate.Reading
	// later are more readings of the same place, gathered until they can be averaged; frames is how many were.
	later    []locate.Reading
	frames   int
	gaugedAt time.Duration
	sighting models.Sighting
	fit      locate.Fit
	// portrait is how its spot looks while it stands there, and looks how it looks anywhere.
	portrait raster.Patch
	looks    appearance
}

func (m *model) onTable() bool { return m.state == standing || m.state == covered }

func (t *Tracker) arrive(reading locate.Reading) *model {
	m := &model{presence: presence{standing, t.now, t.visits}, reading: reading, frames: 1, gaugedAt: t.now}
	m.portrait, m.looks = t.portray(m), describe(t.Camera(), t.picture, reading)
	t.models = append(t.models, m)
	return m
}

func (t *Tracker) christen(m *model) {
	t.lastID++
	m.id = t.lastID
}

func (t *Tracker) remove(m *model) {
	t.models = slices.DeleteFunc(t.models, func(other *model) bool { return other == m })
}

func (t *Tracker) portray(m *model) raster.Patch {
	return locate.Cut(t.Camera(), t.picture, m.reading.Centre, m.reading.Diameter)
}

func (t *Tracker) likeness(m *model) float64 { return raster.Likeness(m.portrait, t.portray(m)) }

// sizingReach is how far off a model still says something of another's size.
const sizingReach = 9

// resize chooses sizes for some models, in the light of those round them. The others keep theirs.
func (t *Tracker) resize(chosen []*model) {
	if len(chosen) == 0 {
		return
	}
	var present []*model
	var readings []locate.Reading
	for _, m := range t.models {
		near := func(other *model) bool { return m.reading.Centre.Distance(other.reading.Centre) < sizingReach }
		if m.id != 0 && m.state != gone && slices.ContainsFunc(chosen, near) {
			present, readings = append(present, m), append(readings, m.reading)
		}
	}
	for i, fit := range t.locator.Size(readings, t.Camera().Rough()) {
		if m := present[i]; slices.Contains(chosen, m) {
			m.fit, m.sighting = fit, t.locator.Sighting(m.reading, fit, m.frames)
		}
	}
}

const (
	framesAveraged = 4
	refineEvery    = 250 * time.Millisecond
	// refinedAtOnce keeps one frame's work well inside the time between frames.
	refinedAtOnce = 12
)

// refine measures newly landed models in a few more frames. Each is moved once, to the mean, and never again.
func (t *Tracker) refine() error {
	var due []*model
	var readings []locate.Reading
	for _, m := range t.models {
		ripe := m.id != 0 && m.state == standing && m.frames < framesAveraged && t.now-m.gaugedAt >= refineEvery
		if ripe && len(due) < refinedAtOnce && (len(due) == 0 || len(m.later) == len(due[0].later)) && t.undisturbed(m) {
			due, readings = append(due, m), append(readings, m.reading)
		}
	}
	if len(due) == 0 {
		return nil
	}
	readings, err := t.locator.Gauge(t.picture, readings, 2+len(due[0].later))
	if err != nil {
		return err
	}
	var finished []*model
	for i, m := range due {
		if m.later, m.gaugedAt = append(m.later, readings[i]), t.now; len(m.later) == framesAveraged-1 {
			mean := locate.Mean(append(m.later, m.reading, m.reading)...) // the first reading was of two looks
			mean.CentreMiss = min(mean.CentreMiss, max(m.reading.CentreMiss, mean.Centre.Distance(m.reading.Centre)))
			mean.Odds, mean.Paint = m.reading.Odds, m.reading.Paint
			m.reading, m.later, m.frames = mean, nil, framesAveraged
			m.portrait, finished = t.portray(m), append(finished, m)
		}
	}
	t.resize(finished)
	return nil
}

func (t *Tracker) undisturbed(m *model) bool {
	spot := t.spot(m.reading.Centre, m.reading.Diameter)
	return !spot.Changed && spot.Still >= restTime
}

const (
	// A lifted model has left the table when the table has been quiet this long, or the hand has been back and
	// gone again without it, or at the latest after longestLift.
	quietLift    = 5 * time.Second
	shortestLift = 2 * time.Second
	longestLift  = 30 * time.Second
	// mostGone bounds how many casualties are remembered, in case they come back.
	mostGone = 500
)

// writeOff gives up on the models that have been missing for long enough.
func (t *Tracker) writeOff() {
	retire := func(p *presence) {
		missing := t.now - p.since
		handReturned := !t.busy && t.visits >= p.visits+2 && missing > shortestLift
		if p.state == lifted && (handReturned || min(missing, t.now-t.busyAt) > quietLift || missing > longestLift) {
			t.enter(p, gone)
		}
	}
	for _, h := range t.hulls {
		retire(&h.presence)
	}
	count := 0
	for _, m := range t.models {
		if retire(&m.presence); m.state == gone {
			count++
		}
	}
	t.models = slices.DeleteFunc(t.models, func(m *model) bool {
		if m.state != gone || count <= mostGone {
			return false
		}
		count--
		return true
	})
}

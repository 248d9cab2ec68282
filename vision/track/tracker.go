// Package track follows the bases on a table through a game. It looks again only where the picture has changed and
// come to rest, and keeps each model's identity when it is picked up and set down elsewhere.
package track

import (
	"errors"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/vision/detect"
)

// restTime is how long a place must be still before it is measured.
const restTime = 190 * time.Millisecond

// Tracker follows one camera's frames. It is for one goroutine, which closes it.
type Tracker struct {
	locator *locate.Locator
	motion  *motion.Map
	guard   guard
	// picture and now are those of the frame being observed.
	picture raster.Image
	now     time.Duration
	// lookedAt is when the networks last searched a changed place.
	lookedAt time.Duration
	// models are in the order in which they came to rest.
	models []*model
	hulls  []*hull
	lastID int
	busy   bool
	// busyAt is when something last moved over the table, and visits counts the times that it has then gone away.
	busyAt   time.Duration
	visits   int
	visiting bool
	mixups   [][]int
	last     *models.Survey
}

// New makes a tracker for a camera.
func New(camera calibrate.Camera, options detect.Options) (*Tracker, error) {
	locator, err := locate.New(camera, options.Sizes, options.Reference)
	if err != nil {
		return nil, err
	}
	return &Tracker{locator: locator, motion: motion.New(camera.Quality().PixelsPerInch)}, nil
}

// Close frees the tracker's memory. It may be called more than once.
func (t *Tracker) Close() {
	if t.motion != nil {
		t.locator.Close()
		t.motion.Close()
		t.motion = nil
	}
}

// Camera is the camera as it hangs now. After a knock its pose is new, and the table's coordinates are not.
func (t *Tracker) Camera() calibrate.Camera { return t.locator.Camera() }

// SetSizes says which sizes the armies' lists expect. Other standard sizes are still found, and Options.Sizes overrules it.
func (t *Tracker) SetSizes(sizes []models.Base) {
	t.locator.Expect(sizes)
	t.resize(t.models)
}

// Observe takes the next 8-bit BGR frame and its time, and reports whether the survey differs from the last.
// The first frame is surveyed whole. The frame is not kept.
func (t *Tracker) Observe(frame gocv.Mat, at time.Duration) (survey models.Survey, changed bool, err error) {
	if t.motion == nil {
		return survey, false, errors.New("the tracker is closed")
	}
	if t.picture, err = t.locator.View(frame); err != nil {
		return survey, false, err
	}
	defer func() { t.picture = raster.Image{} }()
	t.now = at
	if err := t.motion.Update(frame, at); err != nil {
		return survey, false, err
	}
	if t.last == nil {
		err = t.begin()
	} else {
		err = t.advance(frame)
	}
	if err != nil {
		return survey, false, err
	}
	survey, t.mixups = t.survey(), nil
	changed = t.last == nil || survey.Busy != t.last.Busy || survey.Trouble != t.last.Trouble || len(survey.Mixups) > 0 ||
		!slices.EqualFunc(survey.Sightings, t.last.Sightings, models.Sighting.Equal)
	t.last = &models.Survey{Sightings: slices.Clone(survey.Sightings), Busy: survey.Busy, Trouble: survey.Trouble}
	return survey, changed, nil
}

func (t *Tracker) begin() error {
	readings, err := t.locator.Search(t.picture, t.locator.Field(), nil)
	if err != nil {
		return err
	}
	readings = locate.Likely(readings)
	if !t.Camera().Rough() {
		t.locator.Learn(readings)
	}
	for _, reading := range readings {
		t.christen(t.arrive(reading))
	}
	t.resize(t.models)
	t.rekey()
	return nil
}

func (t *Tracker) advance(frame gocv.Mat) error {
	t.noteActivity()
	switch t.checkView() {
	case viewUnfit:
		t.busy = t.guard.trouble == ""
		return nil
	case viewNew:
		if err := t.lookEverywhere(frame); err != nil {
			return err
		}
	case viewSame:
		t.noteCover()
		if err := t.lookAtChanges(); err != nil {
			return err
		}
	}
	t.identify()
	t.writeOff()
	if t.lookedAt == t.now {
		return nil // players are waiting for this frame's news
	}
	return t.refine()
}

// noteActivity tells whether anything is moving over the table. People walking past it do not count.
func (t *Tracker) noteActivity() {
	const margin = 3
	camera, play := t.Camera(), locate.Nowhere()
	for _, corner := range camera.Table() {
		play = play.With(corner)
	}
	if play.Empty() {
		for _, m := range t.models {
			play = play.With(m.reading.Centre)
		}
		play = play.Grown(margin)
	}
	t.busy = t.motion.Stirring(restTime, func(px models.Pixel) bool { return play.Holds(camera.ToTable(px, 0)) })
	if t.busy {
		t.busyAt, t.visiting = t.now, true
	} else if t.visiting && t.now-t.busyAt > restTime {
		t.visits, t.visiting = t.visits+1, false
	}
}

func (t *Tracker) survey() models.Survey {
	survey := models.Survey{Mixups: t.mixups, Busy: t.busy, Trouble: t.guard.trouble, Eye: t.Camera().Eye()}
	for _, m := range t.models {
		if m.id != 0 && m.state != gone {
			sighting := m.sighting
			sighting.ID, sighting.Unseen = m.id, m.state != standing || survey.Trouble != ""
			survey.Sightings = append(survey.Sightings, sighting)
		}
	}
	for _, h := range t.hulls {
		if h.state != gone {
			sighting := models.Sighting{ID: h.id, Footprint: h.outline, Pixel: t.Camera().ToPixel(h.outline.Centre, 0), Paint: h.paint}
			sighting.Unseen = h.state != standing || survey.Trouble != ""
			survey.Sightings = append(survey.Sightings, sighting)
		}
	}
	return survey
}

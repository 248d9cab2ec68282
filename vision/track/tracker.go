// Package track follows the bases on a table through a game. It looks again only where the picture has changed and
// come to rest, and keeps each model's identity when it is picked up and set down elsewhere.
// It knows nothing of units, so it tells look-alikes apart less well than a refereed game does.
package track

import (
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/board"
	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/watch"
	"tapeless/models"
	"tapeless/vision/detect"
)

// mostGone bounds how many casualties are remembered, in case they come back.
const mostGone = 500

// Tracker follows one camera's frames. It is for one goroutine, which closes it.
type Tracker struct {
	watcher *watch.Watcher
	board   board.Board
	sizes   []models.Base
	// reported holds the doubts that a survey has had.
	reported map[[2]string]bool
	last     *models.Survey
}

// epoch turns the camera's clock into the board's.
var epoch = time.Unix(0, 0)

// New makes a tracker for a camera.
func New(camera calibrate.Camera, options detect.Options) (*Tracker, error) {
	empty, err := locate.EmptyTableIn(camera, options.Reference)
	if err != nil {
		return nil, err
	}
	watcher, err := watch.New(camera, watch.Options{Sizes: options.Sizes, Empty: empty, Mat: camera.Table()})
	if err != nil {
		return nil, err
	}
	return &Tracker{watcher: watcher, board: board.Board{RemembersGone: mostGone}}, nil
}

// Close frees the tracker's memory. It may be called more than once.
func (t *Tracker) Close() { t.watcher.Close() }

// Camera is the camera as it hangs now. After a knock its pose is new, and the table's coordinates are not.
func (t *Tracker) Camera() calibrate.Camera { return t.watcher.Camera() }

// SetSizes says which sizes the armies' lists expect. Other standard sizes are still found, and Options.Sizes overrules it.
func (t *Tracker) SetSizes(sizes []models.Base) { t.sizes = slices.Clone(sizes) }

// Follow starts to follow a hull or a rectangular base, which stands at outline now. Bases found on it are dropped.
func (t *Tracker) Follow(outline models.Footprint) (id int, err error) {
	if err := watch.CheckOutline(outline, len(t.board.Wishes(nil).Outlines)); err != nil {
		return 0, err
	}
	p := t.board.Add(outline.Centre, outline.Base)
	t.board.Outline(p, outline)
	return number(p.ID), nil
}

// Unfollow forgets a hull.
func (t *Tracker) Unfollow(id int) {
	for i := range t.board.Pieces {
		if p := &t.board.Pieces[i]; number(p.ID) == id && p.Outlined() {
			t.board.Dismiss(p)
		}
	}
}

// Observe takes the next 8-bit BGR frame and its time, and reports whether the survey differs from the last.
// The first frame is surveyed whole. The frame is not kept.
func (t *Tracker) Observe(frame gocv.Mat, at time.Duration) (survey models.Survey, changed bool, err error) {
	_ = t.watcher.Wish(t.board.Wishes(t.sizes)) // Follow has checked the outlines.
	var scene sight.Scene
	if scene, changed, err = t.watcher.Observe(frame, at); err != nil {
		return survey, false, err
	}
	if changed {
		t.board.Observe(scene, epoch.Add(at))
	} else {
		t.board.Tick(epoch.Add(at))
	}
	t.board.TakeEvents()
	survey = t.survey(scene)
	changed = t.last == nil || survey.Busy != t.last.Busy || survey.Trouble != t.last.Trouble || len(survey.Mixups) > 0 ||
		!slices.EqualFunc(survey.Sightings, t.last.Sightings, models.Sighting.Equal)
	t.last = &models.Survey{Sightings: slices.Clone(survey.Sightings), Busy: survey.Busy, Trouble: survey.Trouble}
	return survey, changed, nil
}

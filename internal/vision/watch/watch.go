// Package watch keeps a camera's list of the bases at rest on a table. It looks again only where the picture has
// changed and become still. It does not know which model is which: internal/board decides that.
package watch

import (
	"errors"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// restTime is how long a place must be still before it is measured.
const restTime = 190 * time.Millisecond

// Options are what is known of the table beforehand. All may be left out.
type Options struct {
	// Sizes, if any, are the only ones looked for.
	Sizes []models.Base
	// Empty is kept up to date with the table.
	Empty *locate.EmptyTable
	// EmptyIsOld is set when it is from another day, so that the terrain may have changed.
	EmptyIsOld bool
	Mat        models.Polygon
}

// Watcher follows one camera's frames. It is for one goroutine, which closes it.
type Watcher struct {
	options Options
	locator *locate.Locator
	motion  *motion.Map
	guard   guard
	wishes  sight.Wishes
	// picture and now are those of the frame being observed.
	picture raster.Image
	now     time.Duration
	// lookedAt is when the networks last searched a changed place, and busyAt when something last moved over the table.
	lookedAt, busyAt time.Duration
	busy             bool
	// afresh is set when frames have been missed, so that nothing says where the table has changed.
	afresh bool

	spots  []*spot
	hulls  []*hull
	lastID int
	dice   dice
	chores chores
	stack  stack
	last   *sight.Scene
}

// New makes a watcher for a camera.
func New(camera calibrate.Camera, options Options) (*Watcher, error) {
	locator, err := locate.New(camera, options.Sizes, options.Empty)
	if err != nil {
		return nil, err
	}
	locator.SpareMemory()
	return &Watcher{
		options: options, locator: locator, motion: motion.New(camera.Quality().PixelsPerInch),
		chores: chores{seeks: seeks{}}, stack: stack{due: locate.Nowhere()},
	}, nil
}

// Close frees the watcher's memory. It may be called more than once.
func (w *Watcher) Close() {
	if w.motion != nil {
		w.locator.Close()
		w.motion.Close()
		w.motion = nil
	}
}

// Camera is the camera as it hangs now. After a knock its pose is new, and the table's coordinates are not.
func (w *Watcher) Camera() calibrate.Camera { return w.locator.Camera() }

// Wish says what to look for from now on. It fails if an outline cannot be followed, and grants the rest.
func (w *Watcher) Wish(wishes sight.Wishes) error {
	if !slices.EqualFunc(wishes.Sizes, w.wishes.Sizes, models.Base.SameSize) {
		w.locator.Expect(wishes.Sizes)
		w.chooseSizes(w.spots)
	}
	w.chores.seeks.keep(wishes.Seek)
	err := w.followOutlines(wishes.Outlines)
	w.wishes = wishes
	return err
}

// Clean brings a picture of the table without arms up to date with the frame that was last observed.
func (w *Watcher) Clean(clean *motion.Clean, frame gocv.Mat) {
	if picture, err := raster.View(frame); err == nil { // Observe has reported any other kind of frame.
		w.motion.Refresh(clean, picture)
	}
}

// LookAfresh says that frames have been missed. The next is searched whole, and its scene counts as changed.
func (w *Watcher) LookAfresh() { w.afresh = true }

// Observe takes the next 8-bit BGR frame and its time, and reports whether the scene differs from the last.
// The first frame is searched whole. The frame is not kept.
func (w *Watcher) Observe(frame gocv.Mat, at time.Duration) (scene sight.Scene, changed bool, err error) {
	if w.motion == nil {
		return scene, false, errors.New("the tracker is closed")
	}
	if w.picture, err = w.locator.View(frame); err != nil {
		return scene, false, err
	}
	defer func() { w.picture = raster.Image{} }()
	w.now, changed = at, w.afresh
	if w.afresh {
		w.motion.Restart()
	}
	if err := w.motion.Update(frame, at); err != nil {
		return scene, false, err
	}
	if w.last == nil {
		err = w.begin()
	} else {
		err = w.advance(frame)
	}
	if err != nil {
		return scene, false, err
	}
	scene = w.scene()
	changed = changed && !w.afresh || w.last == nil || !scene.Same(*w.last)
	w.last = &scene
	return scene, changed, nil
}

func (w *Watcher) begin() error {
	if err := w.search(search{area: w.locator.Field(), afresh: true}); err != nil {
		return err
	}
	if w.options.EmptyIsOld && w.looksUndeployed() {
		w.spots = nil
		w.options.Empty.Learn(w.Camera(), w.picture, func(models.Point) bool { return false })
	}
	w.afresh = false
	w.learnSizeBias()
	w.takeKeyframe()
	return nil
}

// looksUndeployed reports whether what has been found is too little, and too doubtful, to be models.
func (w *Watcher) looksUndeployed() bool {
	const fewestModels = 5
	return len(list.Without(w.spots, func(s *spot) bool { return !s.Believed() })) < fewestModels &&
		!slices.ContainsFunc(w.spots, func(s *spot) bool { return s.Odds > plainOdds })
}

func (w *Watcher) advance(frame gocv.Mat) (err error) {
	w.noteActivity()
	switch view := w.checkView(); {
	case view == viewUnfit:
		w.busy = w.guard.trouble == ""
		w.afresh = w.afresh || !w.busy
		return nil
	case view == viewNew || w.afresh:
		err = w.searchEverywhere(frame)
	default:
		w.noteCover()
		err = w.searchChanges()
	}
	if err != nil || w.lookedAt == w.now {
		return err // players are waiting for this frame's news
	}
	return w.doChores()
}

// noteActivity tells whether anything is moving over the table. People walking past it do not count.
func (w *Watcher) noteActivity() {
	const margin = 3
	camera, play := w.Camera(), locate.Nowhere()
	for _, corner := range w.options.Mat {
		play = play.With(corner)
	}
	if play.Empty() {
		for _, s := range w.spots {
			if s.Believed() {
				play = play.With(s.reading.Centre)
			}
		}
		play = play.Grown(margin)
	}
	w.busy = w.motion.HandMoving(restTime, func(px models.Pixel) bool {
		p := camera.ToTable(px, 0)
		return play.Holds(p) && (w.options.Mat == nil || w.options.Mat.Contains(p))
	})
	if w.busy {
		w.busyAt = w.now
	}
}

func (w *Watcher) near(centre models.Point, reach models.Inches) motion.Place {
	return w.motion.Near(w.Camera().ToPixel(centre, 0), reach)
}

// bareness is how much a square of the table now looks as it does when empty. It is 0 where that is not known.
func (w *Watcher) bareness(centre models.Point, span models.Inches) (likeness float64, known bool) {
	return w.options.Empty.Likeness(w.Camera(), w.picture, centre, span)
}

func (w *Watcher) newID() int {
	w.lastID++
	return w.lastID
}

func (w *Watcher) scene() sight.Scene {
	scene := sight.Scene{
		At: w.now, Spots: make([]sight.Spot, 0, len(w.spots)+len(w.hulls)), Fresh: w.last == nil,
		Busy: w.busy, Trouble: w.guard.trouble, Eye: w.Camera().Eye(), Mat: w.options.Mat, Dice: w.dice.throw,
	}
	for _, s := range w.spots {
		scene.Spots = append(scene.Spots, s.Spot)
	}
	for _, h := range w.hulls {
		if h.ID != 0 {
			scene.Spots = append(scene.Spots, h.Spot)
		}
	}
	return scene
}

package track

import (
	"errors"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
	"tapeless/internal/vision/register"
	"tapeless/models"
)

const (
	// upheaval is the share of the picture that changes only when the camera or the light does.
	upheaval   = 0.4
	checkEvery = time.Second
	// patience is how long the picture may be unfit before the players are told.
	patience = 1500 * time.Millisecond

	shaking = "The picture is shaking or the light is flickering. Steady the camera."
	blurred = "The picture is out of focus. Turn the camera's autofocus off, or wipe its lens."
	lost    = "The camera has moved or is covered, and the table is not recognised. Put it back, or calibrate again."
)

// guard watches over the view itself: the camera's pose, its focus and the light.
type guard struct {
	key       *register.Key
	checkedAt time.Duration
	// unfit says why the last frame could not be measured, and trouble why, once that has gone on for a while.
	unfit, trouble string
	unfitSince     time.Duration
}

type viewState uint8

const (
	viewSame viewState = iota
	viewNew
	viewUnfit
)

// checkView makes sure of the camera before anything is measured, and once a second in any case.
func (t *Tracker) checkView() viewState {
	g := &t.guard
	moving, changed := t.motion.Shares(restTime)
	if moving > upheaval {
		return g.hold(t.now, shaking)
	}
	aboutToLook := slices.ContainsFunc(t.motion.Blobs(), func(b motion.Blob) bool { return b.Still >= restTime && !b.Intruder })
	if failed := g.unfit == blurred || g.unfit == lost; t.now-g.checkedAt < checkEvery && (failed || (!aboutToLook && changed <= upheaval && g.unfit == "")) {
		if failed {
			return g.hold(t.now, g.unfit)
		}
		return viewSame
	}
	g.checkedAt = t.now
	camera, moved, err := g.key.Check(t.Camera(), t.picture)
	switch {
	case errors.Is(err, register.ErrBlurred):
		return g.hold(t.now, blurred)
	case err != nil && g.trouble == lost && t.onlyLandmarksWent(changed):
		t.rekey()
	case err != nil:
		return g.hold(t.now, lost)
	}
	g.unfit, g.trouble = "", ""
	if moved {
		t.locator.SetCamera(camera)
	}
	if !t.busy && (g.key.Worn() || g.key.Blind()) {
		t.rekey()
	}
	if moved || changed > upheaval {
		return viewNew
	}
	return viewSame
}

// onlyLandmarksWent reports whether the view is as it was but for what was recognised in it. On a plain cloth, that is
// the marker sheets and nothing else.
func (t *Tracker) onlyLandmarksWent(changed float64) bool {
	const mostChanged = 0.6
	votes := 0
	for _, m := range t.models {
		if m.onTable() && t.likeness(m) > untouchedLikeness {
			votes++
		} else if m.onTable() {
			votes--
		}
	}
	return !t.busy && changed < mostChanged && votes >= 0
}

func (g *guard) hold(now time.Duration, why string) viewState {
	if g.unfit == "" {
		g.unfitSince = now
	}
	if g.unfit = why; now-g.unfitSince >= patience {
		g.trouble = why
	}
	return viewUnfit
}

func (t *Tracker) rekey() {
	t.guard.key = register.NewKey(t.Camera(), t.picture, func(p models.Point) bool {
		return slices.ContainsFunc(t.models, func(m *model) bool { return m.onTable() && m.reading.Centre.Distance(p) < m.reading.Diameter+1 })
	})
}

// Register returns the camera for the picture after, given one that was right for the picture before. The table's
// coordinates stay the same, and the armies may differ. It fails if the table is not recognised.
func Register(camera calibrate.Camera, before, after gocv.Mat) (calibrate.Camera, error) {
	var pictures [2]raster.Image
	for i, frame := range []gocv.Mat{before, after} {
		var err error
		if pictures[i], err = raster.View(frame); err != nil {
			return camera, err
		}
		if width, height := camera.Size(); pictures[i].W != width || pictures[i].H != height {
			return camera, errors.New("the pictures are not of the size that the camera was calibrated at")
		}
	}
	key := register.NewKey(camera, pictures[0], nil)
	if key.Blind() {
		return camera, errors.New("the table has too little texture to be recognised")
	}
	camera, _, err := key.Check(camera, pictures[1])
	return camera, err
}

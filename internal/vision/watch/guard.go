package watch

import (
	"errors"
	"slices"
	"time"

	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/register"
	"tapeless/models"
)

const (
	// mostOfThePicture is the share of the picture that changes only when the camera or the light does.
	mostOfThePicture = 0.4
	checkEvery       = time.Second
	// patience is how long the picture may be unfit before the players are told.
	patience = 1500 * time.Millisecond

	shaking = "The picture is shaking or the light is flickering. Steady the camera."
	blurred = "The picture is out of focus. Turn the camera's autofocus off, or wipe its lens."
	lost    = "The camera has moved or is covered, and the table is not recognised. Put it back, or calibrate again."
)

// guard watches over the view itself: the camera's pose, its focus and the light.
type guard struct {
	keyframe  *register.Keyframe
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
func (w *Watcher) checkView() viewState {
	g := &w.guard
	if w.afresh && g.unfit == "" {
		g.checkedAt = w.now - checkEvery
	}
	moving, changed := w.motion.Shares(restTime)
	if moving > mostOfThePicture {
		return g.markUnfit(w.now, shaking)
	}
	aboutToLook := slices.ContainsFunc(w.motion.Blobs(), func(b motion.Blob) bool { return b.Still >= restTime && !b.Intruder })
	if failed := g.unfit == blurred || g.unfit == lost; w.now-g.checkedAt < checkEvery && (failed || (!aboutToLook && changed <= mostOfThePicture && g.unfit == "")) {
		if failed {
			return g.markUnfit(w.now, g.unfit)
		}
		return viewSame
	}
	g.checkedAt = w.now
	camera, moved, err := g.keyframe.Check(w.Camera(), w.picture)
	switch {
	case errors.Is(err, register.ErrBlurred):
		return g.markUnfit(w.now, blurred)
	case err != nil && g.trouble == lost && w.onlyLandmarksWent(changed):
		w.takeKeyframe()
	case err != nil:
		return g.markUnfit(w.now, lost)
	}
	g.unfit, g.trouble = "", ""
	if moved {
		w.locator.SetCamera(camera)
	}
	if !w.busy && (g.keyframe.Stale() || g.keyframe.Featureless()) {
		w.takeKeyframe()
	}
	if moved || changed > mostOfThePicture {
		return viewNew
	}
	return viewSame
}

// onlyLandmarksWent reports whether the camera has stayed put and only its landmarks are gone, as when the marker
// sheets are lifted from a plain cloth.
func (w *Watcher) onlyLandmarksWent(changed float64) bool {
	const mostChanged = 0.6
	votes := 0
	for _, s := range w.spots {
		if s.Believed() && w.likeness(s) > untouchedLikeness {
			votes++
		} else if s.Believed() {
			votes--
		}
	}
	return !w.busy && changed < mostChanged && votes >= 0
}

func (g *guard) markUnfit(now time.Duration, why string) viewState {
	if g.unfit == "" {
		g.unfitSince = now
	}
	if g.unfit = why; now-g.unfitSince >= patience {
		g.trouble = why
	}
	return viewUnfit
}

func (w *Watcher) takeKeyframe() {
	w.guard.keyframe = register.NewKeyframe(w.Camera(), w.picture, func(p models.Point) bool {
		return slices.ContainsFunc(w.spots, func(s *spot) bool { return s.Believed() && s.reading.Centre.Distance(p) < s.reading.Diameter+1 })
	})
}

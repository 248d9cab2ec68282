package annotate

import (
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game/show"
	"tapeless/internal/game/view"
	"tapeless/internal/mp4"
	"tapeless/internal/store"
	"tapeless/internal/stream"
)

// playback steps through a saved game in time with its recording.
type playback struct {
	saved  Saved
	photos []album.Entry
	// moments gives the steps after coming.
	moments func() (store.Moment, error, bool)
	coming  *store.Moment
	game    view.Game
	stepAt  time.Time
	calls   []Call

	given    calibrate.Camera
	director broadcast.Director
	mixer    *stream.Mixer
	out      *mp4.Writer
}

func (p *playback) begin(path string, fps float64, frame gocv.Mat) (err error) {
	if p.saved.Calibrate != nil {
		camera, reference, err := p.saved.Calibrate(frame)
		if err != nil {
			return err
		}
		if p.given = camera; reference != nil {
			_ = reference.Close()
		}
	}
	p.mixer = stream.NewMixer(stream.SizeFor(frame.Cols()), true)
	if p.out, err = mp4.Create(path, fps, p.mixer.Size()); err != nil {
		return err
	}
	return p.readNext()
}

func (p *playback) close() {
	if p.mixer.Close(); p.out != nil {
		p.out.Discard()
	}
}

func (p *playback) draw(frame gocv.Mat, now time.Time, at time.Duration) error {
	if err := p.catchUp(now, at); err != nil {
		return err
	}
	source := &stream.Source{Name: "recording", Picture: frame}
	if camera := p.cameraAt(now); !camera.IsZero() {
		source.Project = camera.ToPixel
	}
	picture, _, err := p.mixer.Mix(source, p.director.Follow(p.withClock(now), now), now)
	if err != nil {
		return err
	}
	return p.out.Write(picture, at)
}

// catchUp takes every step up to now. Before the game began, that is its first.
func (p *playback) catchUp(now time.Time, at time.Duration) error {
	var latest *store.Moment
	for p.coming != nil && (!p.coming.At.After(now) || p.coming.Number == 1) {
		latest = p.coming
		if err := p.readNext(); err != nil {
			return err
		}
	}
	if latest == nil {
		return nil
	}
	before := p.game.Calls
	p.game, p.stepAt = show.Replay(latest.State), latest.At
	p.game.Live = !latest.State.Ended
	for _, call := range p.game.Calls {
		if at > 0 && !slices.ContainsFunc(before, func(old view.Call) bool { return old.ID == call.ID }) {
			p.calls = append(p.calls, Call{at, call.Text})
		}
	}
	return nil
}

func (p *playback) readNext() error {
	next, err, more := p.moments()
	if p.coming = nil; more {
		p.coming = &next
	}
	return err
}

// withClock runs the chess clock between two steps.
func (p *playback) withClock(now time.Time) view.Game {
	game := p.game
	game.Score.Sides = slices.Clone(game.Score.Sides)
	for i, side := range game.Score.Sides {
		if game.Score.Clock != nil && game.Score.Clock.Running == side.Side {
			game.Score.Sides[i].SecondsLeft -= max(0, int(now.Sub(p.stepAt).Seconds()))
		}
	}
	return game
}

// cameraAt is that of the next photograph, which has followed any knock since the last.
func (p *playback) cameraAt(now time.Time) calibrate.Camera {
	if !p.given.IsZero() || len(p.photos) == 0 {
		return p.given
	}
	i, _ := slices.BinarySearchFunc(p.photos, now, func(photo album.Entry, now time.Time) int { return photo.At.Compare(now) })
	return p.photos[min(i, len(p.photos)-1)].Camera
}

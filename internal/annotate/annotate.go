// Package annotate referees a recorded video with the live pipeline, and writes it out with the verdicts drawn on.
package annotate

import (
	"context"
	"errors"
	"io"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/game"
	"tapeless/internal/gamefile"
	"tapeless/internal/rig"
	"tapeless/internal/sketch"
	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/detect"
	"tapeless/vision/track"
)

// Options say how to read the table.
type Options struct {
	Calibrate rig.Calibrator
	Sizes     []models.Base
	// Game gives the units. Without it there are only rings on the bases.
	Game *gamefile.Game
	// Progress is called after each frame.
	Progress func()
}

// Video writes the annotated MP4 to path, and returns the calls that were made. On failure path is left as it was.
func Video(ctx context.Context, video *capture.Video, path string, options Options) (calls []Call, err error) {
	frame := gocv.NewMat()
	defer frame.Close()
	at, err := video.Read(&frame)
	if err != nil {
		return nil, err
	}
	judge, err := newReferee(frame, options)
	if err != nil {
		return nil, err
	}
	defer judge.tracker.Close()
	out, err := createMP4(path, video.FPS(), frame.Cols(), frame.Rows())
	if err != nil {
		return nil, err
	}
	defer out.discard()

	for ; !errors.Is(err, io.EOF); at, err = video.Read(&frame) {
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			return nil, errors.New("stopped before the end, so nothing was written")
		}
		if err := judge.mark(frame, at); err != nil {
			return nil, err
		}
		if err := out.write(frame); err != nil {
			return nil, err
		}
		options.Progress()
	}
	return judge.calls, out.finish()
}

// Call is something that the referee said, and when in the video.
type Call struct {
	At   time.Duration
	Text string
}

type referee struct {
	tracker *track.Tracker
	game    *game.Game
	began   time.Time
	calls   []Call
}

func newReferee(first gocv.Mat, options Options) (*referee, error) {
	r := &referee{began: time.Now()}
	r.game = game.New(game.Options{}, r.began)
	var err error
	if options.Game != nil {
		if r.game, err = game.FromFile(*options.Game, game.Options{}, r.began); err != nil {
			return nil, err
		}
	}
	camera, reference, err := options.Calibrate(first)
	if err != nil {
		return nil, err
	}
	if reference != nil {
		defer reference.Close()
	}
	if r.tracker, err = track.New(camera, detect.Options{Sizes: options.Sizes, Reference: reference}); err != nil {
		return nil, err
	}
	r.tracker.SetSizes(r.game.Sizes())
	return r, nil
}

// mark follows the game through one frame, and then draws on that frame.
func (r *referee) mark(frame gocv.Mat, at time.Duration) error {
	survey, changed, err := r.tracker.Observe(frame, at)
	if err != nil {
		return err
	}
	now := r.began.Add(at)
	if changed {
		r.game.Observe(survey, now)
	}
	if _, err := r.game.Tick(now); err != nil {
		return err
	}
	orders := r.game.Orders()
	for _, id := range orders.Unfollow {
		r.tracker.Unfollow(id)
	}
	for _, outline := range orders.Follow {
		_, _ = r.tracker.Follow(outline) // A hull that cannot be followed stays where the file put it.
	}

	camera := r.tracker.Camera()
	shown := r.game.View(camera.ToPixel)
	for _, id := range r.game.NewCalls() {
		for _, call := range shown.Calls {
			if call.ID == id {
				r.calls = append(r.calls, Call{at, call.Text})
			}
		}
	}
	bgr, err := frame.DataPtrUint8()
	if err == nil {
		sketch.On(bgr, frame.Cols(), frame.Rows(), frame.Cols(), camera.ToPixel).Game(shown)
	}
	return err
}

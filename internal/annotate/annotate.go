// Package annotate referees a recorded video with the live pipeline, and writes it out with the verdicts drawn on.
package annotate

import (
	"context"
	"errors"
	"slices"
	"time"

	"tapeless/internal/gamefile"
	"tapeless/internal/replay"
	"tapeless/internal/rig"
	"tapeless/internal/sketch"
)

// Options say what to draw.
type Options struct {
	// Game gives the units. Without it there are only rings on the bases.
	Game *gamefile.Game
	FPS  float64
	// Progress is called after each frame.
	Progress func()
}

// Call is something that the referee said, and when in the video.
type Call struct {
	At   time.Duration
	Text string
}

// Video writes the annotated MP4 to path, and returns the calls that were made. On failure path is left as it was.
func Video(ctx context.Context, footage *rig.Footage, path string, options Options) (calls []Call, err error) {
	played, err := replay.New(footage, options.Game, nil)
	if err != nil {
		return nil, err
	}
	if err := played.Next(); err != nil {
		return nil, err
	}
	frame := &footage.Frame
	out, err := createMP4(path, options.FPS, frame.Cols(), frame.Rows())
	if err != nil {
		return nil, err
	}
	defer out.discard()

	mark := func() error {
		shown, made := played.View(), played.Game.NewCalls()
		for _, call := range shown.Calls {
			if slices.Contains(made, call.ID) {
				calls = append(calls, Call{played.Take.At, call.Text})
			}
		}
		bgr, err := frame.DataPtrUint8()
		if err != nil {
			return err
		}
		sketch.On(bgr, frame.Cols(), frame.Rows(), frame.Cols(), played.Camera.ToPixel).Game(shown)
		options.Progress()
		return out.write(*frame)
	}
	if err = mark(); err == nil {
		err = played.Play(ctx, mark)
	}
	if ctx.Err() != nil {
		return nil, errors.New("stopped before the end, so nothing was written")
	}
	if err != nil {
		return nil, err
	}
	return calls, out.finish()
}

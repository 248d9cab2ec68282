// Package annotate draws on a recorded video: the live pipeline's verdicts, or the broadcast of a saved game.
package annotate

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"tapeless/internal/gamefile"
	"tapeless/internal/mp4"
	"tapeless/internal/replay"
	"tapeless/internal/rig"
	"tapeless/internal/sketch"
)

// Options say what to draw.
type Options struct {
	// Game gives the units. Without it there are only rings on the bases.
	Game *gamefile.Game
	FPS  float64
	// Recording is the file whose sound is kept.
	Recording string
	// Progress is called after each frame.
	Progress func()
}

// Call is something that the referee said, and when in the video.
type Call struct {
	At   time.Duration
	Text string
}

// Outcome is the calls that were made in a video, and what its maker should know.
type Outcome struct {
	Calls []Call
	Notes []string
}

var errStopped = errors.New("stopped before the end, so nothing was written")

// Video referees footage, and writes the annotated MP4 to path. On failure path is left as it was.
func Video(ctx context.Context, footage *rig.Footage, path string, options Options) (outcome Outcome, err error) {
	played, err := replay.New(footage, options.Game, nil)
	if err != nil {
		return outcome, err
	}
	if err := played.Next(); err != nil {
		return outcome, err
	}
	frame := &footage.Frame
	out, err := mp4.Create(path, options.FPS, image.Pt(frame.Cols(), frame.Rows()))
	if err != nil {
		return outcome, err
	}
	defer out.Discard()

	mark := func() error {
		shown, made := played.View(), played.Game.NewCalls()
		for _, call := range shown.Calls {
			if slices.Contains(made, call.ID) {
				outcome.Calls = append(outcome.Calls, Call{played.Take.At, call.Text})
			}
		}
		bgr, err := frame.DataPtrUint8()
		if err != nil {
			return err
		}
		sketch.On(bgr, frame.Cols(), frame.Rows(), frame.Cols(), played.Camera.ToPixel).Game(shown)
		options.Progress()
		return out.Write(*frame, played.Take.At)
	}
	if err = mark(); err == nil {
		err = played.Play(ctx, mark)
	}
	if ctx.Err() != nil {
		return outcome, errStopped
	}
	if err != nil {
		return outcome, err
	}
	err = outcome.finish(out, options.Recording)
	return outcome, err
}

func (o *Outcome) finish(out *mp4.Writer, recording string) error {
	lostSound, err := out.Finish(recording)
	if lostSound != "" {
		o.Notes = append(o.Notes, "The video is silent, because an MP4 cannot hold "+lostSound+" sound. Record in AAC to keep it.")
	}
	return err
}

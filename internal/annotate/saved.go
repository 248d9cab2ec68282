package annotate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/broadcast"
	"tapeless/internal/rig"
	"tapeless/internal/store"
	"tapeless/internal/story"
	"tapeless/vision/capture"
)

// Saved is a saved game, and how to show it on a recording.
type Saved struct {
	Store *store.Store
	ID    string
	Style broadcast.Style
	// Logo may be nil.
	Logo *broadcast.Logo
	// FirstMove, if set, is when the game's first moved model lands in the recording.
	FirstMove *time.Duration
	// Calibrate, if set, takes the place of the calibration that was saved with the game's photographs.
	Calibrate rig.Calibrator
	// Wide keeps the whole table in the shot.
	Wide bool
	// Progress is told the share that is done.
	Progress func(float64)
}

// ErrNotLinedUp is the failure that Saved.FirstMove mends.
var ErrNotLinedUp = errors.New("the game's moves were not found in this recording, which may be another camera's or another game's")

// Broadcast draws a saved game on its recording as a stream would have shown it. On failure path is left as it was.
func Broadcast(ctx context.Context, recording, path string, saved Saved) (outcome Outcome, err error) {
	past, err := readPast(ctx, saved.Store, saved.ID)
	if err != nil {
		return outcome, err
	}
	const lookingShare = 0.1
	began, found, err := past.lineUp(ctx, recording, func(share float64) { saved.Progress(lookingShare * share) })
	switch {
	case err != nil:
		return outcome, err
	case saved.FirstMove != nil:
		began = past.firstMove.Add(-*saved.FirstMove)
	case !found:
		return outcome, ErrNotLinedUp
	case past.firstMove.After(began):
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("The first move is at %s in the recording.", story.Timestamp(past.firstMove.Sub(began))))
	}
	if !found {
		past.photos = nil
	}
	if !found && saved.Calibrate == nil {
		outcome.Notes = append(outcome.Notes, "It is not known where the table lies in this recording, so it has the scoreboard and no marks.")
	}
	moments, stop := iter.Pull2(saved.Store.EachState(saved.ID))
	defer stop()
	p := &playback{saved: saved, photos: past.photos, moments: moments, director: broadcast.Director{Settings: broadcast.DefaultSettings, Logo: saved.Logo}}
	p.director.Style, p.director.Switches.Replays, p.director.Switches.Director = saved.Style, false, !saved.Wide
	defer p.close()
	err = eachFrame(ctx, recording, func(video *capture.Video, frame gocv.Mat, at time.Duration) error {
		saved.Progress(lookingShare + (1-lookingShare)*shareOf(video, at))
		if p.out == nil {
			if err := p.begin(path, video.FPS(), frame); err != nil {
				return err
			}
		}
		return p.draw(frame, began.Add(at), at)
	})
	if err == nil {
		outcome.Calls, err = p.calls, outcome.finish(p.out, recording)
	}
	return outcome, err
}

// eachFrame stops early, without an error, if use returns io.EOF.
func eachFrame(ctx context.Context, recording string, use func(*capture.Video, gocv.Mat, time.Duration) error) error {
	video, err := capture.OpenVideo(recording)
	if err != nil {
		return err
	}
	defer video.Close()
	frame := gocv.NewMat()
	defer frame.Close()
	for ctx.Err() == nil {
		at, err := video.Read(&frame)
		if err == nil {
			err = use(video, frame, at)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return errStopped
}

func shareOf(video *capture.Video, at time.Duration) float64 {
	if video.Frames() == 0 {
		return 0
	}
	return min(1, at.Seconds()*video.FPS()/float64(video.Frames()))
}

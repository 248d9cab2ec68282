package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"tapeless/internal/annotate"
	"tapeless/internal/broadcast"
	"tapeless/internal/store"
	"tapeless/internal/story"
	"tapeless/vision/capture"
)

func init() {
	register[annotateCommand]("annotate", "Turn a recorded game into an MP4 with the verdicts drawn on.", "Camera")
}

type annotateCommand struct {
	Video string `arg:"" help:"A video from a fixed camera."`
	Out   string `placeholder:"OUT.mp4" help:"Where to write. The default is the video's name, ending in -annotated.mp4."`

	Saved     string `group:"A saved game" placeholder:"EXPORT.json" help:"A game from Export, whose names, turns and score are drawn as a stream shows them."`
	FirstMove string `group:"A saved game" placeholder:"2:35" help:"When its first moved model lands in the video, if that cannot be found."`
	Wide      bool   `group:"A saved game" help:"Show the whole table throughout."`

	Recording recordingFlags `embed:""`
}

func (c annotateCommand) Run(ctx context.Context, term console) error {
	if c.Out == "" {
		c.Out = strings.TrimSuffix(c.Video, filepath.Ext(c.Video)) + "-annotated.mp4"
	}
	write := c.referee
	switch {
	case isSameFile(c.Video, c.Out):
		return fmt.Errorf("%s is the recording itself: give --out another name", c.Out)
	case c.Saved != "" && c.Recording.Game != "":
		return errors.New("there are two games here; give --game to referee the video afresh, or --saved to show a game that was refereed")
	case c.Saved != "":
		write = c.showSaved
	case c.FirstMove != "" || c.Wide:
		return errors.New("--first-move and --wide are for a saved game; give --saved too")
	}
	outcome, err := write(ctx, term)
	if err != nil {
		return err
	}
	for _, call := range outcome.Calls {
		printTimed(term, call.At, call.Text)
	}
	for _, note := range outcome.Notes {
		term.notef("%s", note)
	}
	term.printf("Wrote %s.\n", c.Out)
	return nil
}

func (c annotateCommand) referee(ctx context.Context, term console) (outcome annotate.Outcome, err error) {
	file, err := c.Recording.game(term)
	if err != nil {
		return outcome, err
	}
	video, err := capture.OpenVideo(c.Video)
	if err != nil {
		return outcome, err
	}
	defer video.Close()
	footage, err := c.Recording.footage(video, file)
	if err != nil {
		return outcome, err
	}
	defer footage.Close()
	bar := frameProgress(term, video.Frames())
	defer func() { _ = bar.Clear() }()
	return annotate.Video(ctx, footage, c.Out, annotate.Options{Game: file, FPS: video.FPS(), Recording: c.Video, Progress: func() { _ = bar.Add(1) }})
}

func (c annotateCommand) showSaved(ctx context.Context, term console) (outcome annotate.Outcome, err error) {
	const percent = 100
	bar := frameProgress(term, percent)
	defer func() { _ = bar.Clear() }()
	saved := annotate.Saved{Style: broadcast.DefaultStyle, Wide: c.Wide, Progress: func(share float64) { _ = bar.Set(int(share * (percent - 1))) }}
	if c.FirstMove != "" {
		at, err := story.ParseTimestamp(c.FirstMove)
		if saved.FirstMove = &at; err != nil {
			return outcome, fmt.Errorf("--first-move: %w", err)
		}
	}
	if c.Recording.Calibration.given() {
		saved.Calibrate = c.Recording.Calibration.calibration
	} else {
		c.Recording.noteUnusedFlags(term, c.Saved)
	}
	if saved.Store, err = store.OpenMemory(); err != nil {
		return outcome, err
	}
	defer saved.Store.Close()
	if saved.ID, err = saved.Store.ImportFile(ctx, c.Saved); err != nil {
		return outcome, err
	}
	if outcome, err = annotate.Broadcast(ctx, c.Video, c.Out, saved); errors.Is(err, annotate.ErrNotLinedUp) {
		err = fmt.Errorf("%w; give --first-move", err)
	}
	return outcome, err
}

func frameProgress(term console, frames int) *progressbar.ProgressBar {
	if frames == 0 {
		frames = -1 // A spinner.
	}
	return progressbar.NewOptions(frames,
		progressbar.OptionSetWriter(term.messages),
		progressbar.OptionSetDescription("Annotating"),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(time.Second/4),
	)
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

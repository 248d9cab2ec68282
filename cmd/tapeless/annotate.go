package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"tapeless/internal/annotate"
	"tapeless/vision/capture"
)

func init() {
	register[annotateCommand]("annotate", "Turn a recorded game into an MP4 with the verdicts drawn on.", "Camera")
}

type annotateCommand struct {
	Video string `arg:"" help:"A video from a fixed camera."`
	Out   string `placeholder:"OUT.mp4" help:"Where to write. The default is the video's name, ending in -annotated.mp4."`

	Recording recordingFlags `embed:""`
}

func (c annotateCommand) Run(ctx context.Context, term console) error {
	file, err := c.Recording.game(term)
	if err != nil {
		return err
	}
	if c.Out == "" {
		c.Out = strings.TrimSuffix(c.Video, filepath.Ext(c.Video)) + "-annotated.mp4"
	}
	if isSameFile(c.Video, c.Out) {
		return fmt.Errorf("%s is the recording itself: give --out another name", c.Out)
	}
	video, err := capture.OpenVideo(c.Video)
	if err != nil {
		return err
	}
	defer video.Close()
	footage, err := c.Recording.footage(video, file)
	if err != nil {
		return err
	}
	defer footage.Close()

	bar := frameProgress(term, video.Frames())
	calls, err := annotate.Video(ctx, footage, c.Out, annotate.Options{Game: file, FPS: video.FPS(), Progress: func() { _ = bar.Add(1) }})
	_ = bar.Clear()
	if err != nil {
		return err
	}
	for _, call := range calls {
		printTimed(term, call.At, call.Text)
	}
	term.printf("Wrote %s.\n", c.Out)
	return nil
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

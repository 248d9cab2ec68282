package main

import (
	"context"
	"errors"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/doctor"
	"tapeless/vision/capture"
)

func init() {
	register[doctorCommand]("doctor", "Check a camera's frame rate, light, focus and scale, and say what to change.", "Camera")
}

type doctorCommand struct {
	Source string `placeholder:"SOURCE" help:"A camera's index, device or camera:NAME, an RTSP or MJPEG address, a video or a picture. Without it, the first camera."`
	JSON   bool   `help:"Print JSON."`

	Calibration calibrationFlags `embed:""`
}

func (c doctorCommand) Run(ctx context.Context, term console) error {
	if _, err := c.Calibration.spec(); err != nil {
		return err
	}
	source, err := c.open(ctx, term)
	if err != nil {
		return err
	}
	defer source.Close()
	findings, err := doctor.Examine(ctx, source, func(frame gocv.Mat) (calibrate.Camera, error) {
		camera, reference, err := c.Calibration.calibration(frame)
		if reference != nil {
			_ = reference.Close()
		}
		return camera, err
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return term.printJSON(map[string]any{"findings": findings})
	}
	for _, finding := range findings {
		verdict := "ok"
		if len(finding.Advice) > 0 {
			verdict = "change"
		}
		term.printf("%-7s %-11s %s\n", verdict, finding.Check, finding.Summary)
		for _, advice := range finding.Advice {
			term.printf("%19s %s\n", "→", advice)
		}
	}
	return nil
}

func (c doctorCommand) open(ctx context.Context, term console) (*capture.Live, error) {
	if c.Source != "" {
		return capture.Open(ctx, c.Source)
	}
	cameras := capture.Cameras()
	if len(cameras) == 0 {
		return nil, errors.New("no camera is plugged in; connect one (in Docker, pass it with --device), " +
			"or name an address, a video or a picture with --source")
	}
	for _, other := range cameras[1:] {
		term.notef("There is also %s: --source %q", other.Name, other.Source)
	}
	return capture.Open(ctx, cameras[0].Source)
}

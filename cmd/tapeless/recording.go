package main

import (
	"tapeless/internal/gamefile"
	"tapeless/internal/rig"
	"tapeless/vision/capture"
)

// recordingFlags are shared by the commands that referee a video.
type recordingFlags struct {
	Game string `placeholder:"GAME" help:"A game file with the units as they stand at the start. Without it, bases are found and nothing is judged."`

	Sizes       basesFlag        `embed:""`
	Calibration calibrationFlags `embed:""`
}

// game is nil if none was given.
func (f recordingFlags) game(term console) (*gamefile.Game, error) {
	if f.Game == "" {
		return nil, nil
	}
	file, err := readGameFile(term, f.Game, nil)
	return &file, err
}

// footage must be closed. file may be nil.
func (f recordingFlags) footage(video *capture.Video, file *gamefile.Game) (*rig.Footage, error) {
	sizes, err := f.Sizes.sizes()
	footage := &rig.Footage{Read: video.Read, Calibrate: f.Calibration.calibration, Sizes: sizes}
	if file != nil && f.Calibration.CameraHeight == "" {
		footage.Height = file.CameraHeight
	}
	return footage, err
}

func (f recordingFlags) describesCamera() bool {
	return f.Calibration != (calibrationFlags{}) || len(f.Sizes.Bases) > 0
}

// noteUnusedFlags is for a file that describes its own camera.
func (f recordingFlags) noteUnusedFlags(term console, file string) {
	if f.describesCamera() {
		term.notef("%s has its own calibration and base sizes, so those flags are not used.", file)
	}
}

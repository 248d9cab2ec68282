package rig

import (
	"fmt"
	"io"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/locate"
	"tapeless/internal/wrongcall"
	"tapeless/vision/capture"
)

// Reported is the footage in a wrong call's report, which the caller closes.
func Reported(file *wrongcall.File) (*Footage, error) {
	picture, err := capture.DecodePicture(file.Empty)
	if err != nil {
		return nil, fmt.Errorf("the picture of the empty table: %w", err)
	}
	defer picture.Close()
	empty, err := locate.NewEmptyTable(file.EmptyCamera, picture)
	if err != nil {
		return nil, err
	}
	frames, at := file.Frames, time.Duration(0)
	read := func(into *gocv.Mat) (time.Duration, error) {
		if at += stillGap; len(frames) == 0 || at+playGap < frames[0].At { // The last frame stands for those of a still table.
			if at > file.Length+2*stillGap { // A command may have come just before the end.
				return at, io.EOF
			}
			return at, nil
		}
		next := frames[0]
		frames, at = frames[1:], next.At
		return at, readReported(file, next.Name, into)
	}
	return &Footage{
		Read: read, Calibrate: func(gocv.Mat) (calibrate.Camera, *gocv.Mat, error) { return file.Camera, nil, nil },
		Sizes: file.Sizes, Height: file.Height, empty: empty, mat: file.Mat,
	}, nil
}

func readReported(file *wrongcall.File, name string, into *gocv.Mat) error {
	jpeg, err := file.Read(name)
	if err != nil {
		return err
	}
	picture, err := capture.DecodePicture(jpeg)
	if err != nil {
		return fmt.Errorf("%.40q: %w", name, err)
	}
	_ = into.Close()
	*into = picture
	return nil
}

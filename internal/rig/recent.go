package rig

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"tapeless/calibrate"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/wrongcall"
)

const (
	recentFolder = "recent-frames"
	// mostRecentBytes is more than wrongcall.Longest of a 1080p camera's frames.
	mostRecentBytes = 600 << 20
	// A table on which nothing happens needs few frames.
	stillFrameEvery = 2 * time.Second
	recentQuality   = 90
)

// recentFrames are the latest that were looked at, for Report this. They would fill the memory, so they are files.
type recentFrames struct {
	folder        string
	frames        []recentFrame
	serial, bytes int
	// trouble is why the last could not be written.
	trouble error
	// readers counts the reports being written, which need their files to stay.
	readers atomic.Int32
}

type recentFrame struct {
	at     time.Duration
	camera calibrate.Camera
	path   string
	bytes  int
}

// keepRecent is given each frame that has been looked at, and the calibration as it was before.
func (r *Rig) keepRecent(frame *frame, camera calibrate.Camera) {
	recent := &r.recent
	if recent.folder == "" || r.source.is(rigstate.Demo) {
		return
	}
	if last := len(recent.frames) - 1; last >= 0 && (frame.repeat || r.pace.isStill(frame.at) && frame.at-recent.frames[last].at < stillFrameEvery) {
		return
	}
	recent.trouble = recent.add(frame, camera)
	for len(recent.frames) > 1 && recent.readers.Load() == 0 && (frame.at-recent.frames[1].at > wrongcall.Longest || recent.bytes > mostRecentBytes) {
		_ = os.Remove(recent.frames[0].path) // What is left goes with the folder.
		recent.frames, recent.bytes = recent.frames[1:], recent.bytes-recent.frames[0].bytes
	}
}

func (recent *recentFrames) add(frame *frame, camera calibrate.Camera) error {
	jpeg, err := frame.asJPEG(recentQuality)
	if err == nil && len(recent.frames) == 0 {
		err = os.MkdirAll(recent.folder, 0o700)
	}
	recent.serial++
	path := filepath.Join(recent.folder, strconv.Itoa(recent.serial)+".jpg")
	if err == nil {
		err = os.WriteFile(path, jpeg, 0o600)
	}
	if err != nil {
		_ = os.Remove(path) // A full disk leaves part of it.
		return err
	}
	recent.frames, recent.bytes = append(recent.frames, recentFrame{frame.at, camera, path, len(jpeg)}), recent.bytes+len(jpeg)
	return nil
}

// forget deletes the frames, and any that a server which was killed left behind. A report that is being written keeps its files.
func (recent *recentFrames) forget() {
	if recent.frames, recent.bytes = nil, 0; recent.folder != "" && recent.readers.Load() == 0 {
		_ = os.RemoveAll(recent.folder) // The next start tries again.
	}
}

// Footage passes use the frames from a moment until now. Their files stay until it returns.
func (r *Rig) Footage(ctx context.Context, since time.Time, use func(wrongcall.Footage) error) error {
	r.recent.readers.Add(1)
	defer r.recent.readers.Add(-1)
	var footage wrongcall.Footage
	_, err := r.do(ctx, func() (err error) {
		footage, err = r.footageSince(since.Sub(r.began))
		return err
	})
	if err != nil {
		return err
	}
	return use(footage)
}

func (r *Rig) footageSince(since time.Duration) (footage wrongcall.Footage, err error) {
	frames := r.recent.frames
	switch {
	case r.source.is(rigstate.Demo):
		return footage, errors.New("the demo's pictures are drawn, so there is nothing to report; this is for your own camera")
	case r.recent.trouble != nil:
		return footage, fmt.Errorf("the camera's pictures could not be kept: %w", r.recent.trouble)
	case r.station == nil || len(frames) == 0:
		return footage, wrongcall.ErrNoPictures
	}
	for len(frames) > 1 && frames[1].at <= since {
		frames = frames[1:]
	}
	footage = wrongcall.Footage{Camera: frames[0].camera, Height: r.station.height, Mat: slices.Clone(r.station.mat), Sizes: r.options.Sizes}
	for _, frame := range frames {
		footage.Frames = append(footage.Frames, wrongcall.Frame{At: frame.at - since, Name: frame.path})
	}
	footage.Frames[0].At = 0
	footage.Empty, footage.EmptyCamera, err = r.station.emptyJPEG(recentQuality)
	return footage, err
}

// Package mp4 writes videos, with the sound of the recordings that they were made from.
package mp4

import (
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"tapeless/vision/capture"
)

// Writer writes beside its final name, and takes that name only when the file is whole.
// gocv ends the process on any error in a VideoWriter, so everything that could raise one is checked first.
type Writer struct {
	writer *gocv.VideoWriter
	// silent holds the pictures, and whole those and the sound.
	path, silent, whole string
	size                image.Point
	fps                 float64
	frames              int
}

// Create begins a video. The caller calls Discard in any case.
func Create(path string, fps float64, size image.Point) (*Writer, error) {
	if !strings.EqualFold(filepath.Ext(path), ".mp4") {
		return nil, fmt.Errorf("%s: the annotated video is an MP4, so end its name with .mp4", path)
	}
	if fps < 1 || min(size.X, size.Y) < 2 {
		return nil, fmt.Errorf("a video of %d×%d at %.2g frames a second cannot be written: record at 1 frame a second or more", size.X, size.Y, fps)
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	stem := filepath.Join(folder, "tapeless-"+strings.ToLower(rand.Text()[:8]))
	w := &Writer{path: path, silent: stem + "-unfinished.mp4", whole: stem + "-whole-unfinished.mp4", size: size, fps: fps}
	if err := os.WriteFile(w.silent, nil, 0o666); err != nil {
		return nil, fmt.Errorf("%s cannot be written (%w): choose a folder that you can write to", path, errors.Unwrap(err))
	}
	// Browsers play only H.264; not every FFmpeg can write it.
	for _, codec := range []string{"avc1", "mp4v"} {
		w.writer, err = gocv.VideoWriterFileWithAPI(w.silent, gocv.VideoCaptureFFmpeg, codec, fps, size.X, size.Y, true)
		if err == nil && w.writer.IsOpened() {
			return w, nil
		}
		w.close()
	}
	w.Discard()
	return nil, errors.New("this OpenCV cannot write MP4: build Tapeless with one that has FFmpeg, as make does")
}

// Write shows a frame at a time from the start. Phones and webcams vary their rate, so it repeats or drops the frame
// to keep in step with the sound.
func (w *Writer) Write(frame gocv.Mat, at time.Duration) error {
	if frame.Cols() != w.size.X || frame.Rows() != w.size.Y {
		return fmt.Errorf("the video changes size at frame %d: cut it in two there", w.frames)
	}
	// Within a frame of its time, it is written once, so that a clock's jitter doubles none.
	due := at.Seconds() * w.fps
	last := w.frames
	if math.Abs(due-float64(last)) >= 1 {
		last = int(math.Round(due))
	}
	for ; w.frames <= last; w.frames++ {
		if err := w.writer.Write(frame); err != nil {
			return err
		}
	}
	return nil
}

// Finish adds the sound of a recording, if one is named, and gives the file its name.
// lostSound names the recording's kind of sound if an MP4 cannot hold that.
func (w *Writer) Finish(recording string) (lostSound string, err error) {
	w.close()
	if lostSound, err = join(w.silent, recording, w.whole); err == nil {
		err = w.check()
	}
	if err != nil {
		return "", fmt.Errorf("%s could not be written in full (%w): free some disk space and try again", w.path, err)
	}
	return lostSound, os.Rename(w.whole, w.path)
}

// check reads the file back, because OpenCV's writer says nothing when the disk fills.
func (w *Writer) check() error {
	written, err := capture.OpenVideo(w.whole)
	if err != nil {
		return errors.New("it cannot be read back")
	}
	defer written.Close()
	if written.Frames() < w.frames {
		return errors.New("frames are missing")
	}
	return nil
}

func (w *Writer) close() {
	if w.writer != nil {
		_ = w.writer.Close()
		w.writer = nil
	}
}

// Discard removes whatever is unfinished.
func (w *Writer) Discard() {
	w.close()
	_, _ = os.Remove(w.silent), os.Remove(w.whole)
}

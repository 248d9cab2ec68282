package capture

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"gocv.io/x/gocv"
)

// Properties of a capture that gocv has no names for.
const (
	propertyAutoRotate  gocv.VideoCaptureProperties = 49
	propertyOpenTimeout gocv.VideoCaptureProperties = 53
	propertyReadTimeout gocv.VideoCaptureProperties = 54
	propertyFrameType   gocv.VideoCaptureProperties = 69
	propertyThreads     gocv.VideoCaptureProperties = 70
)

// Video is a video file, read frame by frame by one goroutine.
type Video struct {
	path    string
	capture *gocv.VideoCapture
	fps     float64
	frames  int
	// read frames have been passed, the last of them at the time last.
	read int
	last time.Duration
}

// OpenVideo opens any video that FFmpeg reads. A phone's rotation tag is obeyed.
func OpenVideo(path string) (*Video, error) {
	file, size, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := checkContainer(file, size); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	// FFmpeg would take the start of a relative name such as "12:30.mp4" for a protocol.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	capture, err := openFFmpeg(absolute)
	if err != nil {
		return nil, unreadableVideo(path)
	}
	v := &Video{
		path: path, capture: capture,
		fps:    capture.Get(gocv.VideoCaptureFPS),
		frames: max(0, int(capture.Get(gocv.VideoCaptureFrameCount))),
	}
	// A browser's recording gives its clock's rate, 1000, in place of a frame rate.
	if !(v.fps > 0 && v.fps <= 480) {
		v.fps, v.frames = 30, 0
	}
	if err := checkSize(int(capture.Get(gocv.VideoCaptureFrameWidth)), int(capture.Get(gocv.VideoCaptureFrameHeight))); err != nil {
		_ = v.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return v, nil
}

func unreadableVideo(path string) error {
	return fmt.Errorf("%s: no frame can be read, so it is damaged or not a video; copy it again, or convert it to MP4 (H.264)", path)
}

// openFFmpeg opens a file or an address, with the given pairs of property and value.
func openFFmpeg(name string, properties ...gocv.VideoCaptureProperties) (*gocv.VideoCapture, error) {
	// gocv indexes the list without looking at its length.
	properties = append(properties, propertyOpenTimeout, gocv.VideoCaptureProperties(openPatience.Milliseconds()))
	capture, err := gocv.VideoCaptureFileWithAPIParams(name, gocv.VideoCaptureFFmpeg, properties)
	if err != nil {
		_ = capture.Close()
		return nil, errors.New("FFmpeg cannot open it")
	}
	capture.Set(propertyAutoRotate, 1)
	return capture, nil
}

// FPS is the video's mean rate.
func (v *Video) FPS() float64 { return v.fps }

// Frames is the number of frames that the file claims, for a progress bar. It is 0 when unknown.
func (v *Video) Frames() int { return v.frames }

// Read puts the next frame in frame, and returns its time from the video's start. After the last, the
// error is io.EOF.
func (v *Video) Read(frame *gocv.Mat) (at time.Duration, err error) {
	if v.capture == nil {
		return 0, ErrClosed
	}
	if !v.capture.Read(frame) || frame.Empty() {
		if v.read == 0 {
			return 0, unreadableVideo(v.path)
		}
		return v.last, io.EOF
	}
	at = time.Duration(v.capture.Get(gocv.VideoCapturePosMsec) * float64(time.Millisecond))
	if v.read == 0 {
		at = max(0, at)
	} else if at <= v.last {
		at = v.last + time.Duration(float64(time.Second)/v.fps)
	}
	v.read, v.last = v.read+1, at
	return at, nil
}

// Close may be called more than once.
func (v *Video) Close() error {
	if v.capture == nil {
		return nil
	}
	capture := v.capture
	v.capture = nil
	return capture.Close()
}

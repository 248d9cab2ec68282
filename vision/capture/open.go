package capture

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"gocv.io/x/gocv"

	"tapeless/internal/webcam"
)

// Open starts a live source and waits for its first frame. source is a webcam's index, device or "camera:NAME", an RTSP
// or MJPEG address, a video or a picture. ctx bounds only the wait.
//
// A video plays at its own speed, from when its second frame is asked for, and then holds its last frame.
func Open(ctx context.Context, source string) (*Live, error) {
	source = strings.TrimSpace(source)
	if source == "" {
		return nil, errors.New("no source was given; name a camera (0 is the first), an address, a video or a picture")
	}
	if strings.Contains(source, "://") {
		return openAddress(ctx, source)
	}
	if webcam.IsSource(source) {
		return openWebcam(ctx, thisSystem.camera(source))
	}
	return openRecording(source)
}

func openRecording(path string) (*Live, error) {
	file, _, err := openFile(path)
	if err != nil {
		return nil, err
	}
	head := readHead(file)
	_ = file.Close()
	// A bare MJPEG recording begins just as a photograph does.
	recording := strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".mjp")
	if isPicture(head) && !recording {
		picture, err := ReadPicture(path)
		if err != nil {
			return nil, err
		}
		return holding(filepath.Base(path), picture), nil
	}
	video, err := OpenVideo(path)
	if err != nil {
		return nil, err
	}
	return play(filepath.Base(path), video)
}

// Still is a source that shows one picture, such as a photograph uploaded from a phone.
func Still(picture []byte) (*Live, error) {
	mat, err := DecodePicture(picture)
	if err != nil {
		return nil, err
	}
	return holding("a photograph", mat), nil
}

func holding(name string, picture gocv.Mat) *Live {
	l := newLive(name)
	l.inbox.hold(&kept{picture})
	return l
}

// Pushed is a source whose frames are pictures passed to push, as from a browser's camera. push never
// waits, keeps the slice, and refuses what is not a whole picture.
func Pushed() (l *Live, push func(picture []byte) error) {
	l = newLive("the browser's camera")
	l.inbox.watch(errors.New("the browser is sending no pictures; keep the page that has the camera open, and its screen on"), nil)
	return l, func(picture []byte) error {
		if l.life.Err() != nil {
			return ErrClosed
		}
		f, err := newEncoded(picture)
		if err == nil {
			l.inbox.put(f, 0)
		}
		return err
	}
}

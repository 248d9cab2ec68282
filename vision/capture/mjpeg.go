package capture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const mostFrameBytes = 32 << 20

// cameraClient goes direct, since a camera is on the local network, where a proxy cannot see it.
var cameraClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// mjpegStream is read here and not by FFmpeg, which would decode every frame and queue them.
type mjpegStream struct {
	name    string
	address *url.URL
	client  *http.Client
}

func (s mjpegStream) connection(ctx context.Context, out outlet) error {
	for {
		frames, err := s.fetch(ctx, out)
		// An address that gives one snapshot at a time is asked again.
		if err != nil || frames != 1 || !sleep(ctx, repeatEvery/2) {
			return err
		}
	}
}

func (s mjpegStream) fetch(ctx context.Context, out outlet) (frames int, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.address.String(), nil)
	if err != nil {
		return 0, fmt.Errorf("%s is not a valid address; copy it from the camera's settings", s.name)
	}
	response, err := s.client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return 0, fmt.Errorf("%s cannot be reached (%w); %s", s.name, failure.Err, networkCure)
	}
	defer response.Body.Close()
	if err := s.check(response); err != nil {
		return 0, err
	}
	refusal := errors.New("it sent no JPEG pictures; use the camera's MJPEG or rtsp:// address")
	for scanner := (jpegScanner{from: response.Body}); ; {
		data, err := scanner.next()
		if errors.Is(err, errHugeFrame) {
			return frames, fmt.Errorf("%s: %w", s.name, err)
		}
		if err != nil && frames == 0 {
			return 0, fmt.Errorf("%s: %w", s.name, refusal)
		}
		if err != nil {
			return frames, nil
		}
		if f, err := newEncoded(data); err != nil {
			refusal = err
		} else {
			out.put(f, f.fingerprint())
			frames++
		}
	}
}

func (s mjpegStream) check(response *http.Response) error {
	kind := strings.ToLower(response.Header.Get("Content-Type"))
	switch code := response.StatusCode; {
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		return fmt.Errorf("%s wants another name or password; write them as http://NAME:PASSWORD@HOST/PATH, "+
			"or use the camera's rtsp:// address", s.name)
	case code != http.StatusOK:
		return fmt.Errorf("%s answered %d %s; check the address, which often ends in /video or /stream.mjpg", s.name, code, http.StatusText(code))
	case strings.HasPrefix(kind, "text/html") && saysBusy(response.Body):
		return fmt.Errorf("%s is busy, since it serves one viewer at a time; close the browser tab, OBS source or DroidCam client that shows it", s.name)
	case strings.HasPrefix(kind, "text/html"):
		return fmt.Errorf("%s is a web page, not a stream; right-click the picture on that page and copy its address", s.name)
	case strings.HasPrefix(kind, "video/") && !strings.Contains(kind, "jp"), strings.Contains(kind, "mpegurl"):
		return fmt.Errorf("%s is not MJPEG; use the camera's MJPEG or rtsp:// address, or download the video", s.name)
	}
	return nil
}

// saysBusy spots the page with which DroidCam turns a second viewer away, with a status of 200.
func saysBusy(page io.Reader) bool {
	start, _ := io.ReadAll(io.LimitReader(page, 8<<10))
	return bytes.Contains(bytes.ToLower(start), []byte("busy"))
}

var errHugeFrame = fmt.Errorf("a frame is over the limit of %d MB; lower the camera's resolution", mostFrameBytes>>20)

// jpegScanner cuts JPEGs out of a stream by their own markers. Cameras get multipart boundaries wrong in
// many ways, and waiting for the next boundary would hold each frame back.
type jpegScanner struct {
	from   io.Reader
	buffer []byte
	// failure is kept until the bytes that came with it are used.
	failure error
}

func (s *jpegScanner) next() ([]byte, error) {
	var walk jpegWalk
	for found := false; ; {
		if !found {
			at := bytes.Index(s.buffer, jpegSignature)
			if found = at >= 0; !found {
				at = max(0, len(s.buffer)-len(jpegSignature))
			}
			s.buffer = slices.Delete(s.buffer, 0, at)
		}
		if found && walk.toEnd(s.buffer, func(byte, []byte) {}) {
			picture := bytes.Clone(s.buffer[walk.start:walk.at])
			s.buffer = slices.Delete(s.buffer, 0, walk.at)
			return picture, nil
		}
		if len(s.buffer) > mostFrameBytes {
			return nil, errHugeFrame
		}
		if s.failure != nil {
			return nil, s.failure
		}
		s.fill()
	}
}

func (s *jpegScanner) fill() {
	const chunk = 64 << 10
	s.buffer = slices.Grow(s.buffer, chunk)
	n, err := s.from.Read(s.buffer[len(s.buffer):][:chunk])
	s.buffer, s.failure = s.buffer[:len(s.buffer)+n], err
}

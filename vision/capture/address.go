package capture

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"

	"gocv.io/x/gocv"
)

const networkCure = "check that it is on and on this network"

func openAddress(ctx context.Context, source string) (*Live, error) {
	address, err := url.Parse(source)
	if err != nil || address.Hostname() == "" {
		// The parser's own message would repeat the password.
		return nil, errors.New("the source is not a valid address; write it as rtsp://HOST:PORT/PATH or http://HOST:PORT/PATH, " +
			"with any @, /, # or % in a password written as %40, %2F, %23 or %25")
	}
	// Some cameras take their password in the query.
	name := (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
	switch address.Scheme {
	case "http", "https":
		return connect(ctx, name, networkCure, mjpegStream{name: name, address: address, client: cameraClient}.connection)
	case "rtsp", "rtsps":
		return connect(ctx, name, networkCure, rtspStream{name: name, address: address}.connection)
	default:
		return nil, fmt.Errorf("%s:// addresses cannot be read; use the camera's rtsp:// address, or its http:// address for MJPEG", address.Scheme)
	}
}

// Over UDP, a packet lost on Wi-Fi smears the picture until the next key frame, which looks like motion.
// OpenCV 4.11 prefers TCP only when this variable is set.
func init() {
	const options = "OPENCV_FFMPEG_CAPTURE_OPTIONS"
	if os.Getenv(options) == "" {
		_ = os.Setenv(options, "rtsp_flags;prefer_tcp")
	}
}

type rtspStream struct {
	name    string
	address *url.URL
}

func (s rtspStream) connection(ctx context.Context, out outlet) error {
	// Each decoding thread after the first holds a frame back.
	capture, err := openFFmpeg(s.address.String(),
		propertyReadTimeout, gocv.VideoCaptureProperties(patience.Milliseconds()), propertyThreads, 2)
	if err != nil {
		return fmt.Errorf("%s cannot be opened; %s, and that the address and password are right (try them in VLC)", s.name, networkCure)
	}
	defer capture.Close()
	var mats spares
	defer mats.close()
	for ctx.Err() == nil {
		f := mats.get()
		if !capture.Read(&f.mat) || f.mat.Empty() {
			f.release()
			return errStopped
		}
		if err := f.check(); err != nil {
			f.release()
			return fmt.Errorf("%s: %w", s.name, err)
		}
		// H.264 repeats a still table exactly, so only a frame whose time has stopped too is frozen.
		out.put(f, f.fingerprint()^math.Float64bits(capture.Get(gocv.VideoCapturePosMsec)))
	}
	return nil
}

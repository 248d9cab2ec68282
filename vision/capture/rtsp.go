package capture

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"net/url"

	"gocv.io/x/gocv"
)

// Over UDP, a packet lost on Wi-Fi smears the picture until the next key frame, which looks like motion.
// OpenCV 4.11 prefers TCP only when this variable is set.
func init() { setDefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", "rtsp_flags;prefer_tcp") }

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
	var foot lastRow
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
		if foot.isStuck(f.mat, capture.Get(propertyFrameType) == 'I') {
			f.release()
			return errStopped
		}
		// H.264 repeats a still table exactly, so only a frame whose time has stopped too is frozen.
		out.put(f, f.fingerprint()^math.Float64bits(capture.Get(gocv.VideoCapturePosMsec)))
	}
	return nil
}

// lastRow notices a stream that changes its size. OpenCV goes on giving frames of the old size, with the new
// picture garbled at the top or left out altogether, so the stream must be opened again.
type lastRow struct {
	pixels []byte
	// varies is set once the row has changed, which a black bar or a caption never does.
	varies bool
}

// isStuck reports whether a key frame, in which a sensor's noise renews every row, has left this one as it was.
func (r *lastRow) isStuck(frame gocv.Mat, key bool) bool {
	pixels, err := frame.DataPtrUint8()
	if err != nil {
		return false
	}
	row := pixels[len(pixels)-3*frame.Cols():]
	if bytes.Equal(row, r.pixels) {
		return key && r.varies
	}
	r.varies = r.pixels != nil
	r.pixels = append(r.pixels[:0], row...)
	return false
}

package capture

import (
	"context"
	"fmt"
	"image"
	"strings"

	"gocv.io/x/gocv"
)

// driver is what a webcam needs of a gocv.VideoCapture.
type driver interface {
	Set(property gocv.VideoCaptureProperties, value float64)
	Get(property gocv.VideoCaptureProperties) float64
	Read(into *gocv.Mat) bool
	Close() error
}

type webcam struct {
	name string
	// open's error names the cause and the cure.
	open func() (driver, error)
	// sizes are asked for in turn, largest first. The driver answers with the nearest that it has.
	sizes []image.Point
	// undecoded says that the driver can pass MJPG frames on as they are.
	undecoded bool
}

// fourCCMJPG is "MJPG" as a little-endian number.
const fourCCMJPG = 'M' | 'J'<<8 | 'P'<<16 | 'G'<<24

func openWebcam(ctx context.Context, camera webcam) (*Live, error) {
	return connect(ctx, camera.name, "check its cable, and close any other program that uses it", camera.connection)
}

func (w webcam) connection(ctx context.Context, out outlet) error {
	device, err := w.open()
	if err != nil {
		return err
	}
	defer device.Close()
	format := w.negotiate(device)
	out.inbox.update(func() { out.inbox.format = format })
	if w.undecoded && format == "MJPG" {
		device.Set(gocv.VideoCaptureConvertRGB, 0)
	}
	var mats spares
	defer mats.close()
	// A camera spoils a frame now and then, most often its first.
	const mostSpoilt = 10
	for spoilt := 0; ctx.Err() == nil; {
		f := mats.get()
		if !device.Read(&f.mat) {
			f.release()
			return errStopped
		}
		err := deliver(f, out)
		switch spoilt++; {
		case err == nil:
			spoilt = 0
		case spoilt == mostSpoilt:
			// Some cameras' JPEGs are always irregular, and the driver's decoder is more forgiving.
			device.Set(gocv.VideoCaptureConvertRGB, 1)
		case spoilt == 2*mostSpoilt:
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

// negotiate asks for MJPG, since USB 2 carries the default format at only a few frames a second, and for
// the largest size with a useful rate. Setting a property never reports failure, so each is read back.
func (w webcam) negotiate(device driver) (format string) {
	const wantedFPS, leastFPS = 30, 10
	device.Set(gocv.VideoCaptureFOURCC, fourCCMJPG)
	for _, size := range w.sizes {
		device.Set(gocv.VideoCaptureFrameWidth, float64(size.X))
		device.Set(gocv.VideoCaptureFrameHeight, float64(size.Y))
		device.Set(gocv.VideoCaptureFPS, wantedFPS)
		if fps := device.Get(gocv.VideoCaptureFPS); fps <= 0 || fps >= leastFPS {
			break
		}
	}
	code := uint32(max(0, device.Get(gocv.VideoCaptureFOURCC)))
	return strings.Trim(string([]byte{byte(code), byte(code >> 8), byte(code >> 16), byte(code >> 24)}), "\x00 ")
}

// deliver passes on what a driver has read: a picture, or a JPEG as one row of bytes.
func deliver(f *decoded, out outlet) error {
	if f.mat.Rows() == 1 {
		jpeg, err := newEncoded(f.mat.ToBytes())
		f.release()
		if err == nil {
			out.put(jpeg, jpeg.fingerprint())
		}
		return err
	}
	if err := f.check(); err != nil {
		f.release()
		return err
	}
	out.put(f, f.fingerprint())
	return nil
}

package capture

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"runtime"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/webcam"
)

// driver is what a webcam needs of a gocv.VideoCapture.
type driver interface {
	Set(property gocv.VideoCaptureProperties, value float64)
	Get(property gocv.VideoCaptureProperties) float64
	Read(into *gocv.Mat) bool
	Close() error
}

// camera is a webcam, ready to be opened.
type camera struct {
	// cure is for when it is there but gives no pictures.
	name, cure string
	// open leaves the camera in its best mode, and may take as long as patience. Its error names the cause and the cure.
	open     func(context.Context) (driver, error)
	patience time.Duration
	// undecoded says that the driver can pass MJPG frames on as they are.
	undecoded bool
}

// fourCCMJPG is "MJPG" as a little-endian number.
const fourCCMJPG = 'M' | 'J'<<8 | 'P'<<16 | 'G'<<24

func openWebcam(ctx context.Context, c camera) (*Live, error) {
	return connect(ctx, c.name, c.cure, c.patience, c.connection)
}

func (c camera) connection(ctx context.Context, out outlet) error {
	// A DirectShow camera belongs to the thread that opened it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	device, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer device.Close()
	format := formatOf(device)
	out.inbox.update(func() { out.inbox.format = format })
	if c.undecoded && format == "MJPG" {
		device.Set(gocv.VideoCaptureConvertRGB, 0)
	}
	lens := newLens(device)
	defer lens.hold(false)
	var mats spares
	defer mats.close()
	// A camera spoils a frame now and then, most often its first.
	const mostSpoilt = 10
	for spoilt := 0; ctx.Err() == nil; {
		lens.hold(out.inbox.look().holdFocus)
		f := mats.get()
		if !readPatiently(ctx, device, &f.mat) {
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
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return nil
}

// readPatiently tries again, because a read also fails when a signal interrupts it, or a frame takes over a second.
func readPatiently(ctx context.Context, device driver, into *gocv.Mat) bool {
	const tries, pause = 6, 20 * time.Millisecond
	for range tries {
		if device.Read(into) {
			return true
		}
		if !sleep(ctx, pause) {
			break
		}
	}
	return false
}

// askForLargest asks for MJPG, since USB 2 carries the default format at only a few frames a second, and for the largest
// size with a useful rate. The driver answers with the nearest that it has and never reports failure, so the rate is read back.
func askForLargest(device driver) {
	const wantedFPS = 30
	device.Set(gocv.VideoCaptureFOURCC, fourCCMJPG)
	for _, size := range []image.Point{{3840, 2160}, {2560, 1440}, {1920, 1080}, {1280, 720}} {
		device.Set(gocv.VideoCaptureFrameWidth, float64(size.X))
		device.Set(gocv.VideoCaptureFrameHeight, float64(size.Y))
		device.Set(gocv.VideoCaptureFPS, wantedFPS)
		if fps := device.Get(gocv.VideoCaptureFPS); fps <= 0 || fps >= webcam.LeastFPS {
			return
		}
	}
}

// formatOf is empty when the driver's code is not letters.
func formatOf(device driver) string {
	code := uint32(max(0, device.Get(gocv.VideoCaptureFOURCC)))
	format := strings.Trim(string(binary.LittleEndian.AppendUint32(nil, code)), "\x00 ")
	if strings.ContainsFunc(format, func(r rune) bool { return r < ' ' || r > '~' }) {
		return ""
	}
	return format
}

// lens turns a camera's autofocus off and on again. A focus that the user has fixed is left alone.
type lens struct {
	device          driver
	automatic, held bool
}

func newLens(device driver) *lens {
	// V4L2 answers 1 or 0, DirectShow has flags of which 1 is automatic, and a camera without autofocus gives −1.
	setting := int(device.Get(gocv.VideoCaptureAutoFocus))
	return &lens{device: device, automatic: setting > 0 && setting&1 == 1}
}

func (l *lens) hold(held bool) {
	if l.automatic && held != l.held {
		l.held = held
		l.device.Set(gocv.VideoCaptureAutoFocus, map[bool]float64{false: 1, true: 0}[held])
	}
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

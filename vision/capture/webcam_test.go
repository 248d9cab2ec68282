package capture

import (
	"errors"
	"os"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/webcam"
)

// fakeWebcam behaves as V4L2 does: it starts in YUYV at 640×480, and takes the nearest mode to what is asked.
type fakeWebcam struct {
	t *testing.T
	// modes gives the frame rate of each width, by format.
	modes    map[float64]map[float64]float64
	settings map[gocv.VideoCaptureProperties]float64
	// fault is "", "unplugged", "frozen", "hung", "interrupted" or "irregular".
	fault                             atomic.Value
	number, open, closings, autofocus atomic.Int32
	// directShow makes it forget its format, and allowedAt is when the user answers macOS.
	directShow bool
	allowedAt  time.Time
}

const fourCCYUYV = 'Y' | 'U'<<8 | 'Y'<<16 | 'V'<<24

func newFakeWebcam(t *testing.T) *fakeWebcam {
	f := &fakeWebcam{t: t, modes: map[float64]map[float64]float64{
		fourCCYUYV: {640: 30, 1280: 10, 1920: 5},
		fourCCMJPG: {640: 30, 1920: 30},
	}}
	f.fault.Store("")
	return f
}

func (f *fakeWebcam) start() reader {
	live, err := f.openOn("linux", "Table Cam")
	check(f.t, err)
	return read(f.t, live)
}

// openOn plugs the fake into a system, second in its list.
func (f *fakeWebcam) openOn(name, camera string) (*Live, error) {
	f.directShow = name == "windows"
	list := func() []webcam.Device {
		return []webcam.Device{{Source: "camera:Laptop", Name: "Laptop"}, {Source: os.DevNull, Name: camera, Index: 1}}
	}
	modes := func(int) (modes []webcam.Mode) {
		for format, rates := range f.modes {
			for width, fps := range rates {
				modes = append(modes, webcam.Mode{Width: int(width), Height: int(width) / 2, FPS: fps, MJPG: format == fourCCMJPG})
			}
		}
		return modes
	}
	open := func(which any, _ gocv.VideoCaptureAPI) (driver, error) {
		if f.fault.Load() == "unplugged" || time.Now().Before(f.allowedAt) || which != 1 && which != os.DevNull {
			return nil, errors.New("no")
		}
		f.open.Add(1)
		f.settings = map[gocv.VideoCaptureProperties]float64{
			gocv.VideoCaptureFOURCC: fourCCYUYV, gocv.VideoCaptureFrameWidth: 640, gocv.VideoCaptureConvertRGB: 1,
		}
		return f, nil
	}
	return openWebcam(f.t.Context(), system{name, list, modes, open}.camera("camera:"+camera))
}

func (f *fakeWebcam) Set(property gocv.VideoCaptureProperties, value float64) {
	if f.directShow && (property == gocv.VideoCaptureFrameWidth || property == gocv.VideoCaptureFPS) {
		f.settings[gocv.VideoCaptureFOURCC] = fourCCYUYV
	}
	switch property {
	case gocv.VideoCaptureAutoFocus:
		f.autofocus.Store(int32(value))
	case gocv.VideoCaptureFOURCC:
		if f.modes[value] == nil {
			return
		}
	case gocv.VideoCaptureFrameWidth:
		for f.modes[f.settings[gocv.VideoCaptureFOURCC]][value] == 0 {
			value -= 640
		}
	}
	f.settings[property] = value
}

func (f *fakeWebcam) Get(property gocv.VideoCaptureProperties) float64 {
	if property == gocv.VideoCaptureAutoFocus {
		return float64(f.autofocus.Load())
	}
	if property == gocv.VideoCaptureFPS {
		return f.modes[f.settings[gocv.VideoCaptureFOURCC]][f.settings[gocv.VideoCaptureFrameWidth]]
	}
	return f.settings[property]
}

// Read gives frames a tenth of the mode's width.
func (f *fakeWebcam) Read(into *gocv.Mat) bool {
	time.Sleep(100 * time.Millisecond)
	fault := f.fault.Load()
	switch fault {
	case "hung":
		time.Sleep(10 * time.Second)
		return false
	case "interrupted":
		f.fault.Store("")
		return false
	case "unplugged":
		return false
	case "", "irregular":
		f.number.Add(1)
	}
	shade := float64(f.number.Load() % 256)
	picture := gocv.NewMatWithSizeFromScalar(gocv.NewScalar(shade, shade, shade, 0), 32, int(f.settings[gocv.VideoCaptureFrameWidth])/10, gocv.MatTypeCV8UC3)
	defer picture.Close()
	if f.settings[gocv.VideoCaptureConvertRGB] == 1 {
		return picture.CopyTo(into) == nil
	}
	jpeg := encode(f.t, ".jpg", picture)
	if fault == "irregular" {
		jpeg = jpeg[:len(jpeg)-2]
	}
	row, err := gocv.NewMatFromBytes(1, len(jpeg), gocv.MatTypeCV8U, jpeg)
	check(f.t, err)
	defer row.Close()
	return row.CopyTo(into) == nil
}

func (f *fakeWebcam) Close() error {
	f.open.Add(-1)
	f.closings.Add(1)
	return nil
}

func TestAWebcamIsAskedForItsBestMode(t *testing.T) {
	for format, width := range map[string]int{"MJPG": 192, "YUYV": 128} {
		synctest.Test(t, func(t *testing.T) {
			fake := newFakeWebcam(t)
			if format == "YUYV" {
				delete(fake.modes, fourCCMJPG)
			}
			r := fake.start()
			time.Sleep(time.Second + time.Millisecond)
			if got := r.next(); got != 11 || r.frame.Cols() != width || r.live.Format() != format {
				t.Errorf("got frame %d of %s at %d wide; want frame 11 of %s at %d", got, r.live.Format(), r.frame.Cols(), format, width)
			}
			if check(t, r.live.Close()); fake.open.Load() != 0 {
				t.Error("the device is still open after Close")
			}
		})
	}
}

func TestALostWebcamIsReportedAndPickedUpAgain(t *testing.T) {
	for fault, saying := range map[string]string{"unplugged": "check its cable", "frozen": "frozen", "hung": "no pictures"} {
		for _, compressed := range []bool{true, false} {
			synctest.Test(t, func(t *testing.T) {
				fake := newFakeWebcam(t)
				if !compressed {
					delete(fake.modes, fourCCMJPG)
				}
				r := fake.start()
				r.next()
				fake.fault.Store(fault)
				for start := time.Now(); time.Since(start) < 30*time.Second; {
					r.wantLost(saying)
				}
				fake.fault.Store("")
				r.wantBack(11 * time.Second)
				for range 50 {
					r.next()
				}
			})
		}
	}
}

func TestIrregularJPEGsAreLeftToTheDriver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fake := newFakeWebcam(t)
		fake.fault.Store("irregular")
		if r := fake.start(); r.next() == 0 || r.frame.Cols() != 192 {
			t.Errorf("got a frame %d wide", r.frame.Cols())
		}
	})
}

func TestEverySystemOpensTheNamedCameraInMJPGAtItsLargest(t *testing.T) {
	for _, name := range []string{"linux", "darwin", "windows"} {
		synctest.Test(t, func(t *testing.T) {
			fake := newFakeWebcam(t)
			fake.modes[fourCCYUYV][3840], fake.modes[fourCCYUYV][2560], fake.modes[fourCCMJPG][2560] = 1, 2, 30
			live, err := fake.openOn(name, "Table Cam")
			check(t, err)
			if r := read(t, live); r.next() == 0 || r.frame.Cols() != 256 || live.Format() != "MJPG" || live.Name() != "Table Cam" {
				t.Errorf("%s: %s gave %s at %d wide", name, live.Name(), live.Format(), r.frame.Cols())
			}
		})
	}
}

func TestAMacWaitsForItsUserToAllowTheCamera(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fake := newFakeWebcam(t)
		fake.allowedAt = time.Now().Add(time.Minute - 10*time.Second)
		_, err := fake.openOn("darwin", "Table Cam")
		wantError(t, err, "Privacy & Security")
		live, err := fake.openOn("darwin", "Table Cam")
		check(t, err)
		read(t, live).next()
	})
}

func TestAVirtualCameraThatWillNotOpenHasNotBeenStarted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fake := newFakeWebcam(t)
		fake.fault.Store("unplugged")
		_, err := fake.openOn("linux", "OBS Virtual Camera")
		wantError(t, err, "Start Virtual Camera", "output size")
	})
}

func TestOneFailedReadDoesNotCloseTheCamera(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fake := newFakeWebcam(t)
		r := fake.start()
		fake.fault.Store("interrupted")
		time.Sleep(time.Second)
		if r.next(); fake.closings.Load() != 0 || fake.fault.Load() != "" {
			t.Errorf("the camera was closed %d times", fake.closings.Load())
		}
	})
}

func TestAutofocusIsHeldAndThenLeftAsItWasFound(t *testing.T) {
	for _, found := range []int32{0, 1} {
		synctest.Test(t, func(t *testing.T) {
			fake := newFakeWebcam(t)
			fake.autofocus.Store(found)
			r := fake.start()
			r.live.HoldFocus(true)
			time.Sleep(time.Second)
			held := fake.autofocus.Load()
			if check(t, r.live.Close()); held != 0 || fake.autofocus.Load() != found {
				t.Errorf("autofocus was %d, then %d, and ends as %d", found, held, fake.autofocus.Load())
			}
		})
	}
}

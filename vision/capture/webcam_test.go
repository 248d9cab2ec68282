package capture

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gocv.io/x/gocv"
)

// fakeWebcam behaves as V4L2 does: it starts in YUYV at 640×480, and takes the nearest mode to what is asked.
type fakeWebcam struct {
	t *testing.T
	// modes gives the frame rate of each width, by format.
	modes    map[float64]map[float64]float64
	settings map[gocv.VideoCaptureProperties]float64
	// fault is "", "unplugged", "frozen", "hung" or "irregular".
	fault        atomic.Value
	number, open atomic.Int32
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
	camera := linuxWebcam("the fake", "")
	camera.open = func() (driver, error) {
		if f.fault.Load() == "unplugged" {
			return nil, errors.New("the fake is not there")
		}
		f.open.Add(1)
		f.settings = map[gocv.VideoCaptureProperties]float64{
			gocv.VideoCaptureFOURCC: fourCCYUYV, gocv.VideoCaptureFrameWidth: 640, gocv.VideoCaptureConvertRGB: 1,
		}
		return f, nil
	}
	live, err := openWebcam(f.t.Context(), camera)
	check(f.t, err)
	return read(f.t, live)
}

func (f *fakeWebcam) Set(property gocv.VideoCaptureProperties, value float64) {
	switch property {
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
	for fault, saying := range map[string]string{"unplugged": "not there", "frozen": "frozen", "hung": "no pictures"} {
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

func TestLinuxCamerasAreListedOnceByALastingName(t *testing.T) {
	root := t.TempDir()
	for path, text := range map[string]string{
		"sys/class/video4linux/video0/index": "0\n", "sys/class/video4linux/video0/name": "Table Cam\n", "dev/video0": "",
		"sys/class/video4linux/video1/index": "1\n", "sys/class/video4linux/video1/name": "Table Cam\n", "dev/video1": "",
		"sys/class/video4linux/video2/index": "0\n", "sys/class/video4linux/video2/name": "OBS\n", "dev/video2": "",
		"sys/class/video4linux/video4/index": "0\n", "dev/v4l/by-id/other": "",
	} {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(root, path)), 0o700))
		check(t, os.WriteFile(filepath.Join(root, path), []byte(text), 0o600))
	}
	link := filepath.Join(root, "dev/v4l/by-id/usb-Table_Cam")
	check(t, os.Symlink("../../video0", link))
	want := []Device{{link, "Table Cam"}, {filepath.Join(root, "dev/video2"), "OBS"}}
	if got := linuxCameras(root); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

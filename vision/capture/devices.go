package capture

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/webcam"
)

// Device is a webcam on this machine.
type Device struct {
	// Source is what Open takes. It stays the same when other cameras are plugged in.
	Source string `json:"source"`
	Name   string `json:"name"`
}

// Cameras lists this machine's webcams.
func Cameras() []Device {
	var devices []Device
	for _, device := range webcam.List() {
		devices = append(devices, Device{Source: device.Source, Name: device.Name})
	}
	return devices
}

// A stalled read holds a Linux camera for 10 s otherwise.
func init() { setDefault("OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT", "1") }

func setDefault(variable, value string) {
	if os.Getenv(variable) == "" {
		_ = os.Setenv(variable, value)
	}
}

// system is how one operating system's cameras are found and opened.
type system struct {
	name  string
	list  func() []webcam.Device
	modes func(index int) []webcam.Mode
	// open takes an index or a device's path.
	open func(which any, api gocv.VideoCaptureAPI) (driver, error)
}

var thisSystem = system{runtime.GOOS, webcam.List, webcam.Modes, openDriver}

// permissionPatience is how long the user has to answer when macOS asks whether the camera may be used.
const permissionPatience = 30 * time.Second

func (s system) camera(source string) camera {
	c := camera{name: "camera " + strings.TrimPrefix(source, webcam.Prefix), patience: openPatience}
	c.cure = "check its cable, and close any other program that uses it"
	if device, found := webcam.Find(s.list(), source); found {
		source, c.name = device.Source, device.Name
		if device.IsVirtual() {
			c.cure = "press Start Virtual Camera in OBS. Its picture has the output size in OBS's Settings, Video, which should be 1920×1080 or more"
		}
	}
	switch s.name {
	case "linux":
		c.undecoded = true
		c.open = func(context.Context) (driver, error) { return s.openV4L2(c, webcam.Node(source)) }
	case "darwin":
		c.patience += permissionPatience
		c.open = func(ctx context.Context) (driver, error) { return s.openAVFoundation(ctx, c, source) }
	default:
		c.patience *= 2 // DirectShow starts the camera afresh for each setting.
		c.open = func(context.Context) (driver, error) { return s.openDirectShow(c, source) }
	}
	return c
}

func (s system) openV4L2(c camera, path string) (driver, error) {
	// OpenCV does not say why it fails, so the file is tried first.
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, s.missing(c)
	}
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("you may not use %s; join the video group (sudo usermod -aG video $USER) and log in again, "+
			"or in Docker add --group-add with the device's group number", c.name)
	}
	_ = file.Close()
	device, err := s.open(path, gocv.VideoCaptureV4L2)
	if err != nil {
		return nil, fmt.Errorf("%s is busy or gives no video; %s", c.name, c.cure)
	}
	askForLargest(device)
	return device, nil
}

// openAVFoundation keeps trying, because the first attempt only makes macOS ask the user, and fails at once.
func (s system) openAVFoundation(ctx context.Context, c camera, source string) (driver, error) {
	index, found := s.indexOf(source)
	if !found {
		return nil, s.missing(c)
	}
	for began := time.Now(); ; {
		if device, err := s.open(index, gocv.VideoCaptureAVFoundation); err == nil {
			askForLargest(device)
			return device, nil
		}
		if time.Since(began) > permissionPatience || !sleep(ctx, retryEvery) {
			return nil, fmt.Errorf("%s cannot be opened; allow Terminal to use it in System Settings, Privacy & Security, Camera, or %s", c.name, c.cure)
		}
	}
}

func (s system) openDirectShow(c camera, source string) (driver, error) {
	index, found := s.indexOf(source)
	if !found {
		return nil, s.missing(c)
	}
	mode, known := webcam.Best(s.modes(index))
	if !known {
		mode = webcam.Mode{Width: 1920, Height: 1080, MJPG: true}
	}
	device, err := s.open(index, gocv.VideoCaptureDshow)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be opened; let desktop apps use it in Settings, Privacy, Camera, or %s", c.name, c.cure)
	}
	// DirectShow forgets the format whenever the size or the rate is set, so the format comes last.
	device.Set(gocv.VideoCaptureFrameWidth, float64(mode.Width))
	device.Set(gocv.VideoCaptureFrameHeight, float64(mode.Height))
	if mode.MJPG {
		device.Set(gocv.VideoCaptureFOURCC, fourCCMJPG)
	}
	return device, nil
}

// indexOf looks afresh each time, since numbers shift. A number is tried even if the list lacks it.
func (s system) indexOf(source string) (index int, found bool) {
	if device, found := webcam.Find(s.list(), source); found {
		return device.Index, true
	}
	index, err := strconv.Atoi(source)
	return index, err == nil
}

func (s system) missing(c camera) error {
	var choices []string
	for _, device := range s.list() {
		choices = append(choices, fmt.Sprintf("--source %q", webcam.Prefix+device.Name))
	}
	if len(choices) == 0 {
		return fmt.Errorf("%s is not there; plug in a webcam (in Docker, pass it with --device), choose a phone in the page, or try --source demo", c.name)
	}
	return fmt.Errorf("%s is not there; plug it in, or try %s", c.name, strings.Join(choices, " or "))
}

func openDriver(which any, api gocv.VideoCaptureAPI) (driver, error) {
	capture, err := gocv.OpenVideoCaptureWithAPI(which, api)
	if err != nil {
		if capture != nil {
			_ = capture.Close()
		}
		return nil, err
	}
	return capture, nil
}

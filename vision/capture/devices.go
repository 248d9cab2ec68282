package capture

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"gocv.io/x/gocv"
)

// Device is a webcam on this machine.
type Device struct {
	// Source is what Open takes. On Linux it stays the same whichever socket the camera is plugged into.
	Source string `json:"source"`
	Name   string `json:"name"`
}

// Cameras lists this machine's webcams.
func Cameras() []Device {
	if runtime.GOOS == "linux" {
		return linuxCameras("/")
	}
	// Elsewhere OpenCV has no list, and numbers the cameras without gaps.
	const mostCameras = 8
	var devices []Device
	for index := range mostCameras {
		device, err := openDriver(index, gocv.VideoCaptureAny)
		if err != nil {
			break
		}
		_ = device.Close()
		devices = append(devices, Device{Source: strconv.Itoa(index), Name: fmt.Sprintf("Camera %d", index)})
	}
	return devices
}

// linuxCameras reads the kernel's list under root, without opening anything.
func linuxCameras(root string) []Device {
	var devices []Device
	entries, _ := filepath.Glob(filepath.Join(root, "sys/class/video4linux/video*"))
	for _, entry := range entries {
		read := func(name string) string {
			text, _ := os.ReadFile(filepath.Join(entry, name))
			return strings.TrimSpace(string(text))
		}
		path := filepath.Join(root, "dev", filepath.Base(entry))
		// A webcam's later nodes carry only metadata, and a container sees nodes that it was not given.
		if _, err := os.Stat(path); err == nil && read("index") == "0" {
			devices = append(devices, Device{Source: lastingPath(path), Name: read("name")})
		}
	}
	return devices
}

// lastingPath is udev's link to a device, if there is one. A camera that is plugged in again may get a
// new number, but keeps that link.
func lastingPath(device string) string {
	links, _ := filepath.Glob(filepath.Join(filepath.Dir(device), "v4l/by-id/*"))
	wanted, _ := os.Stat(device)
	for _, link := range links {
		if found, err := os.Stat(link); err == nil && os.SameFile(found, wanted) {
			return link
		}
	}
	return device
}

func webcamAt(index int) webcam {
	name := fmt.Sprintf("camera %d", index)
	if runtime.GOOS == "linux" {
		return linuxWebcam(name, fmt.Sprintf("/dev/video%d", index))
	}
	// macOS stretches the picture to whatever is asked, so asking for 4K would only add blur.
	return webcam{name: name, sizes: []image.Point{{1920, 1080}}, open: func() (driver, error) {
		device, err := openDriver(index, gocv.VideoCaptureAny)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be opened; plug it in, and allow your terminal to use it "+
				"(on a Mac: System Settings, Privacy & Security, Camera)", name)
		}
		return device, nil
	}}
}

func linuxWebcam(name, path string) webcam {
	path = lastingPath(path)
	sizes := []image.Point{{3840, 2160}, {2560, 1440}, {1920, 1080}, {1280, 720}}
	return webcam{name: name, sizes: sizes, undecoded: true, open: func() (driver, error) {
		// OpenCV does not say why it fails, so the file is tried first.
		file, err := os.OpenFile(path, os.O_RDWR, 0)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s is not there; %s", name, otherChoices())
		}
		if errors.Is(err, fs.ErrPermission) {
			return nil, fmt.Errorf("you may not use %s; join the video group (sudo usermod -aG video $USER) and log in again, "+
				"or in Docker add --group-add with the device's group number", name)
		}
		_ = file.Close()
		device, err := openDriver(path, gocv.VideoCaptureV4L2)
		if err != nil {
			return nil, fmt.Errorf("%s is busy or gives no video; close any other program that uses it (OBS, a browser, a call), or %s", name, otherChoices())
		}
		return device, nil
	}}
}

func otherChoices() string {
	var choices []string
	for _, device := range Cameras() {
		choices = append(choices, fmt.Sprintf("--source %s (%s)", device.Source, device.Name))
	}
	if len(choices) == 0 {
		return "plug in a webcam (in Docker, pass it with --device), choose the browser's camera in the page, or try --source demo"
	}
	return "plug it in, or try " + strings.Join(choices, " or ")
}

// openDriver takes an index or a device's path.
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

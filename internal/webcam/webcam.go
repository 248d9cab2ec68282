// Package webcam lists this machine's cameras without opening them, under names that last. It needs no OpenCV.
package webcam

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Prefix begins a source that names a camera, as in "camera:HD Pro Webcam C920".
const Prefix = "camera:"

// Device is a camera that is plugged in.
type Device struct {
	// Source finds it again after other cameras have come and gone.
	Source string
	Name   string
	// Index is OpenCV's number for it at this moment.
	Index int
}

// List returns the cameras in the order of their numbers.
func List() []Device {
	switch runtime.GOOS {
	case "linux":
		return linuxDevices("/")
	case "darwin":
		return named(macNames())
	default:
		return named(directShowNames())
	}
}

// named tells cameras of the same make apart by their order.
func named(names []string) []Device {
	var devices []Device
	seen := map[string]int{}
	for index, name := range names {
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s (%d)", name, seen[name])
		}
		devices = append(devices, Device{Source: Prefix + name, Name: name, Index: index})
	}
	return devices
}

// IsSource reports whether source is a camera's number, name or device, whether or not that is plugged in.
func IsSource(source string) bool {
	if _, err := strconv.Atoi(source); err == nil || strings.HasPrefix(source, Prefix) {
		return true
	}
	info, err := os.Stat(source)
	if err != nil {
		return strings.HasPrefix(source, "/dev/v")
	}
	return info.Mode()&os.ModeDevice != 0
}

// Find picks out the camera that a source means.
func Find(devices []Device, source string) (Device, bool) {
	number, err := strconv.Atoi(strings.TrimPrefix(source, linuxNode))
	name, byName := strings.CutPrefix(source, Prefix)
	i := slices.IndexFunc(devices, func(device Device) bool {
		return device.Source == source || err == nil && device.Index == number || byName && strings.EqualFold(device.Name, strings.TrimSpace(name))
	})
	if i < 0 {
		return Device{}, false
	}
	return devices[i], true
}

// Lasting turns a camera's number, which shifts when another is plugged in, into its Source. Anything else is left alone.
func Lasting(source string) string {
	if !IsSource(source) {
		return source
	}
	if device, found := Find(List(), source); found {
		return device.Source
	}
	return source
}

// IsVirtual reports whether the camera is OBS's, or one like it.
func (d Device) IsVirtual() bool {
	name := strings.ToLower(d.Name)
	return strings.Contains(name, "virtual") || strings.HasPrefix(name, "obs ")
}

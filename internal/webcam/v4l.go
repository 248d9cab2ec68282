package webcam

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// linuxNode and a camera's number make its device.
const linuxNode = "/dev/video"

// linuxDevices reads the kernel's list under root.
func linuxDevices(root string) []Device {
	var devices []Device
	entries, _ := filepath.Glob(filepath.Join(root, "sys/class/video4linux/video*"))
	for _, entry := range entries {
		read := func(name string) string {
			text, _ := os.ReadFile(filepath.Join(entry, name))
			return strings.TrimSpace(string(text))
		}
		node := filepath.Base(entry)
		path := filepath.Join(root, "dev", node)
		index, _ := strconv.Atoi(strings.TrimPrefix(node, "video"))
		// A webcam's later nodes carry only metadata, and a container sees nodes that it was not given.
		if _, err := os.Stat(path); err == nil && read("index") == "0" {
			devices = append(devices, Device{Source: lastingPath(path), Name: read("name"), Index: index})
		}
	}
	slices.SortFunc(devices, func(a, b Device) int { return cmp.Compare(a.Index, b.Index) })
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

// Node is the Linux device that a number or a path means, for a camera that is not in the list.
func Node(source string) string {
	if _, err := strconv.Atoi(source); err == nil {
		return linuxNode + source
	}
	return source
}

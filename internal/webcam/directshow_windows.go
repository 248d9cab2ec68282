package webcam

/*
#cgo LDFLAGS: -lstrmiids -lole32 -loleaut32
#include "directshow.h"
*/
import "C"

import (
	"syscall"
	"unsafe"
)

func directShowNames() (names []string) {
	for index := C.int(0); ; index++ {
		var name [256]uint16
		if C.cameraName(index, (*C.wchar_t)(unsafe.Pointer(&name[0])), C.int(len(name))) == 0 {
			return names
		}
		names = append(names, syscall.UTF16ToString(name[:]))
	}
}

// Modes lists what a camera offers. Only Windows has such a list.
func Modes(index int) (modes []Mode) {
	var found [512]C.CameraMode
	for _, m := range found[:C.cameraModes(C.int(index), &found[0], C.int(len(found)))] {
		modes = append(modes, Mode{Width: int(m.width), Height: int(m.height), FPS: float64(m.fps), MJPG: m.mjpg != 0})
	}
	return modes
}

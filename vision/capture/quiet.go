package capture

/*
#cgo !customenv pkg-config: opencv4
#cgo CXXFLAGS: --std=c++11
void tapelessQuiet(void);
*/
import "C"

import "os"

// OpenCV, FFmpeg, libjpeg and libpng each print their own complaints, some of them on every frame of a
// cheap webcam. Every fault that matters comes back as an error, so they are silenced unless asked for.
func init() {
	if os.Getenv("TAPELESS_DEBUG") == "" {
		C.tapelessQuiet()
	}
}

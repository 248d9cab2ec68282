package webcam

import (
	"cmp"
	"slices"
)

// LeastFPS is the slowest rate at which a hand can be followed.
const LeastFPS = 10

// Mode is a size, rate and format that a camera offers.
type Mode struct {
	Width, Height int
	FPS           float64
	MJPG          bool
}

// Best picks the largest mode, up to 4K, that is fast enough; or else the fastest. Of two alike it takes the one in MJPG.
func Best(modes []Mode) (best Mode, found bool) {
	const mostPixels = 4096 * 2160
	modes = slices.DeleteFunc(slices.Clone(modes), func(m Mode) bool { return m.Width*m.Height > mostPixels })
	if len(modes) == 0 {
		return Mode{}, false
	}
	compressed := map[bool]int{true: 1}
	return slices.MaxFunc(modes, func(a, b Mode) int {
		// A rate is given as the time of a frame, so 10 a second may come out just under.
		return cmp.Or(cmp.Compare(min(a.FPS, LeastFPS-0.1), min(b.FPS, LeastFPS-0.1)),
			cmp.Compare(a.Width*a.Height, b.Width*b.Height), cmp.Compare(compressed[a.MJPG], compressed[b.MJPG]))
	}), true
}

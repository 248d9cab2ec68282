package stream

import (
	"slices"
	"sync"
	"time"

	"tapeless/internal/broadcast"
)

// mostHistoryBytes is half a minute of busy play from a 1080p camera.
const mostHistoryBytes = 64 << 20

// History is the camera's latest frames as JPEGs, for replays. Any goroutine may use it.
type History struct {
	mu     sync.Mutex
	frames []pastFrame
	bytes  int
}

type pastFrame struct {
	at   time.Time
	jpeg []byte
}

// Add keeps a frame, and forgets the oldest.
func (h *History) Add(jpeg []byte, at time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.frames, h.bytes = append(h.frames, pastFrame{at, jpeg}), h.bytes+cap(jpeg)
	old := 0
	for ; old < len(h.frames)-1 && (h.bytes > mostHistoryBytes || at.Sub(h.frames[old].at) > broadcast.Remembered); old++ {
		h.bytes -= cap(h.frames[old].jpeg)
	}
	h.frames = slices.Delete(h.frames, 0, old)
}

// At returns the frame that was showing at a moment, or else the oldest. It is nil if every frame is later than until.
func (h *History) At(at, until time.Time) []byte {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.frames) == 0 || h.frames[0].at.After(until) {
		return nil
	}
	after, _ := slices.BinarySearchFunc(h.frames, at, func(frame pastFrame, at time.Time) int { return frame.at.Compare(at) })
	return h.frames[max(0, after-1)].jpeg
}

// Forget frees every frame.
func (h *History) Forget() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.frames, h.bytes = nil, 0
}

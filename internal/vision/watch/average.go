package watch

import (
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
)

const (
	// Under dimLevel, a webcam's noise hides dark models from a search of one frame.
	dimLevel = 60
	// framesStacked leaves about a third of the noise.
	framesStacked = 8
)

// stack adds up the frames of a dim table while nothing on it changes.
type stack struct {
	// due is the part of the table that has been searched only in single frames.
	due    locate.Area
	sums   []uint16
	frames int
}

func (s *stack) searched(area locate.Area) {
	s.due, s.sums, s.frames = s.due.With(area.Low).With(area.High), nil, 0
}

// searchAverage searches a dim table again, in the mean of several frames.
func (w *Watcher) searchAverage() (worked bool, err error) {
	s := &w.stack
	if s.due.Empty() {
		return false, nil
	}
	if w.picture.Level() >= dimLevel {
		*s = stack{due: locate.Nowhere()}
		return false, nil
	}
	if w.busy {
		s.sums, s.frames = nil, 0
		return false, nil
	}
	if s.sums == nil {
		s.sums = make([]uint16, len(w.picture.BGR))
	}
	for i, level := range w.picture.BGR {
		s.sums[i] += uint16(level)
	}
	if s.frames++; s.frames < framesStacked {
		return false, nil
	}
	w.picture = raster.Image{W: w.picture.W, H: w.picture.H, BGR: make([]byte, len(s.sums))}
	for i, sum := range s.sums {
		w.picture.BGR[i] = byte((sum + framesStacked/2) / framesStacked)
	}
	err = w.search(search{area: s.due, afresh: true})
	*s = stack{due: locate.Nowhere()}
	return true, err
}

package rig

import (
	"sync/atomic"
	"time"

	"gocv.io/x/gocv"
)

// frame is a picture that the watcher and the encoders read at the same time. Nobody writes to it.
type frame struct {
	mat gocv.Mat
	// jpeg is the picture as the camera sent it, if it did so.
	jpeg []byte
	at   time.Duration
	// repeat is set when the source is only giving its one picture again.
	repeat  bool
	holders atomic.Int32
	spares  *spares
}

func (f *frame) hold() *frame {
	f.holders.Add(1)
	return f
}

// asJPEG is the camera's own, if it sent one, and otherwise is made at a quality.
func (f *frame) asJPEG(quality int) ([]byte, error) {
	if f.jpeg != nil {
		return f.jpeg, nil
	}
	return encode(f.mat, fullSize, quality, nil)
}

func (f *frame) release() {
	if f != nil && f.holders.Add(-1) == 0 {
		f.spares.put(f.mat)
	}
}

// spares keeps one Mat between frames, since fresh megabytes cost a page fault each 4 KiB.
type spares struct {
	mat atomic.Pointer[gocv.Mat]
}

func (s *spares) frame() *frame {
	made := &frame{spares: s}
	if spare := s.mat.Swap(nil); spare != nil {
		made.mat = *spare
	} else {
		made.mat = gocv.NewMat()
	}
	return made.hold()
}

func (s *spares) put(mat gocv.Mat) { closeMat(s.mat.Swap(&mat)) }

func (s *spares) close() { closeMat(s.mat.Swap(nil)) }

func closeMat(mat *gocv.Mat) {
	if mat != nil {
		_ = mat.Close()
	}
}

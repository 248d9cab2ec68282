package rig

import (
	"bytes"
	"context"
	"image"
	"math"
	"sync"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/game/view"
	"tapeless/internal/latest"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sketch"
)

const (
	previewWidth   = 1920
	evidenceWidth  = 1280
	fullSize       = math.MaxInt
	previewQuality = 75
	shortestFrame  = time.Second / 30
	// restsPerEncode keeps each feed under a third of a core, whatever the picture's size.
	restsPerEncode = 2
)

// marks are what is drawn on the annotated picture.
type marks struct {
	game    view.Game
	project sketch.Projection
}

// screen holds the newest frame for viewers, and encodes it once for all of them.
type screen struct {
	plain, annotated rigstate.Feed
	marks            latest.Value[marks]
	shown            latest.Value[struct{}]
	spares           spares

	mu    sync.Mutex
	frame *frame
}

// Plain is the picture as the camera gives it.
func (r *Rig) Plain() *rigstate.Feed { return &r.screen.plain }

// Annotated is the picture with the game drawn on it.
func (r *Rig) Annotated() *rigstate.Feed { return &r.screen.annotated }

// Annotate sets the game that the annotated picture shows, and how it maps into the picture.
func (r *Rig) Annotate(game view.Game, project sketch.Projection) {
	r.screen.marks.Set(marks{game, project})
}

// Snapshot returns the plain picture now, as a JPEG at full size.
func (r *Rig) Snapshot() ([]byte, error) { return r.screen.encode(fullSize, nil) }

// Evidence returns the annotated picture now, as a JPEG small enough to keep.
func (r *Rig) Evidence() ([]byte, error) {
	drawn, _ := r.screen.marks.Get()
	return r.screen.encode(evidenceWidth, &drawn)
}

func (s *screen) show(next *frame) {
	if next != nil {
		next.hold()
	}
	s.mu.Lock()
	previous := s.frame
	s.frame = next
	s.mu.Unlock()
	previous.release()
	s.shown.Set(struct{}{})
}

// hold returns the newest frame, which the caller releases, or nil.
func (s *screen) hold() *frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.frame == nil {
		return nil
	}
	return s.frame.hold()
}

func (s *screen) close() {
	s.show(nil)
	s.spares.close()
}

// serve encodes for feed whenever there is something new and someone to see it.
func (s *screen) serve(ctx context.Context, feed *rigstate.Feed, annotated bool) {
	for ctx.Err() == nil {
		watched, watchersChanged := feed.Watched()
		var newFrame, newMarks <-chan struct{}
		if watched {
			var drawn *marks
			_, newFrame = s.shown.Get()
			if annotated {
				drawn = new(marks)
				*drawn, newMarks = s.marks.Get()
			}
			began := time.Now()
			if jpeg, err := s.encode(previewWidth, drawn); err == nil {
				feed.Publish(jpeg)
			}
			took := time.Since(began)
			time.Sleep(max(shortestFrame-took, restsPerEncode*took))
		}
		select {
		case <-newFrame:
		case <-newMarks:
		case <-watchersChanged:
		case <-ctx.Done():
		}
	}
}

// encode with marks works without a frame too, so that a stream says why it has no picture.
func (s *screen) encode(mostWidth int, drawn *marks) ([]byte, error) {
	if frame := s.hold(); frame != nil {
		defer frame.release()
		return encode(frame.mat, mostWidth, previewQuality, drawn)
	}
	if drawn == nil {
		return nil, errNoPicture
	}
	blank := gocv.Zeros(720, 1280, gocv.MatTypeCV8UC3)
	defer blank.Close()
	return encode(blank, mostWidth, previewQuality, drawn)
}

func encode(picture gocv.Mat, mostWidth, quality int, drawn *marks) ([]byte, error) {
	full := sizeOf(picture)
	if full.X > mostWidth || drawn != nil {
		width := min(full.X, mostWidth)
		size := image.Pt(width, max(1, full.Y*width/full.X))
		scaled := gocv.NewMat()
		defer scaled.Close()
		if err := gocv.Resize(picture, &scaled, size, 0, 0, gocv.InterpolationArea); err != nil {
			return nil, err
		}
		picture = scaled
	}
	if drawn != nil {
		bgr, err := picture.DataPtrUint8()
		if err != nil {
			return nil, err
		}
		sketch.On(bgr, picture.Cols(), picture.Rows(), full.X, drawn.project).Game(drawn.game)
	}
	jpeg, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, picture, []int{gocv.IMWriteJpegQuality, quality})
	if err != nil {
		return nil, err
	}
	defer jpeg.Close()
	return bytes.Clone(jpeg.GetBytes()), nil
}

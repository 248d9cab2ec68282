package rig

import (
	"context"
	"image"
	"math"
	"slices"
	"sync"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/latest"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sketch"
	"tapeless/internal/stream"
	"tapeless/models"
)

const (
	evidenceWidth  = 960
	fullSize       = math.MaxInt
	previewQuality = 75
	// The smaller feeds are for phones, which are sent only a few frames a second.
	smallQuality, shortestSmallFrame = 60, time.Second / 8
	shortestFrame                    = time.Second / 30
	// restsPerEncode keeps each feed under a third of a core, whatever the picture's size.
	restsPerEncode = 2
)

// marks are what is drawn on the annotated picture.
type marks struct {
	game      view.Game
	broadcast broadcast.View
	project   sketch.Projection
}

// screen holds the newest frame for viewers, and encodes it once for all of them.
type screen struct {
	plain     [len(rigstate.Widths)]rigstate.Feed
	annotated rigstate.Feed
	directed  [rigstate.Outputs]rigstate.Feed
	history   stream.History
	marks     latest.Value[marks]
	shown     latest.Value[struct{}]
	spares    spares

	mu    sync.Mutex
	frame *frame
}

// Plain is the picture as the camera gives it, at one of rigstate.Widths at most.
func (r *Rig) Plain(width int) *rigstate.Feed {
	return &r.screen.plain[slices.Index(rigstate.Widths[:], width)]
}

// Annotated is the picture with the game drawn on it.
func (r *Rig) Annotated() *rigstate.Feed { return &r.screen.annotated }

// Annotate sets what the annotated and the directed pictures show, and how the table maps into the camera's.
func (r *Rig) Annotate(game view.Game, shown broadcast.View, project sketch.Projection) {
	r.screen.marks.Set(marks{game, shown, project})
}

// Snapshot returns the plain picture now, as a JPEG at full size.
func (r *Rig) Snapshot() ([]byte, error) { return r.screen.encode(fullSize, previewQuality, nil) }

// Evidence returns a close-up of a call's fault as it is now, as a JPEG.
func (r *Rig) Evidence(game view.Game, call view.Call, project sketch.Projection) ([]byte, error) {
	frame := r.screen.hold()
	defer frame.release()
	if frame == nil || project == nil {
		return nil, errNoPicture
	}
	part := sketch.CloseUp(game, call, project, sizeOf(frame.mat))
	region, picture := frame.mat.Region(part), gocv.NewMat()
	defer region.Close()
	defer picture.Close()
	size := image.Pt(evidenceWidth, max(1, evidenceWidth*part.Dy()/part.Dx()))
	if err := gocv.Resize(region, &picture, size, 0, 0, gocv.InterpolationCubic); err != nil {
		return nil, err
	}
	bgr, err := picture.DataPtrUint8()
	if err != nil {
		return nil, err
	}
	sketch.On(bgr, size.X, size.Y, part.Dx(), func(p models.Point, height models.Inches) models.Pixel {
		px := project(p, height)
		return models.Pixel{px[0] - float64(part.Min.X), px[1] - float64(part.Min.Y)}
	}).Enlarged(1.6).Call(game, call)
	return encode(picture, fullSize, previewQuality, nil)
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

// widestWatched is the width of the largest feed that has a viewer, or 0.
func (s *screen) widestWatched() (widest int) {
	if watched, _ := s.annotated.Watched(); watched {
		return rigstate.FullWidth
	}
	for i, width := range rigstate.Widths {
		if watched, _ := s.plain[i].Watched(); watched {
			widest = width
		}
	}
	return widest
}

func (s *screen) close() {
	s.show(nil)
	s.spares.close()
}

// serve encodes for feed whenever there is something new and someone to see it.
func (s *screen) serve(ctx context.Context, feed *rigstate.Feed, width int, annotated bool) {
	quality, shortest := previewQuality, shortestFrame
	if width < rigstate.FullWidth {
		quality, shortest = smallQuality, shortestSmallFrame
	}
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
			if jpeg, err := s.encode(width, quality, drawn); err == nil {
				feed.Publish(jpeg)
			}
			took := time.Since(began)
			time.Sleep(max(shortest-took, restsPerEncode*took))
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
func (s *screen) encode(mostWidth, quality int, drawn *marks) ([]byte, error) {
	if frame := s.hold(); frame != nil {
		defer frame.release()
		return encode(frame.mat, mostWidth, quality, drawn)
	}
	if drawn == nil {
		return nil, errNoPicture
	}
	blank := gocv.Zeros(720, 1280, gocv.MatTypeCV8UC3)
	defer blank.Close()
	return encode(blank, mostWidth, quality, drawn)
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
	return stream.JPEG(picture, quality)
}

package tabletest

import (
	"context"
	"fmt"
	"sync"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/demo"
	"tapeless/internal/rig"
	"tapeless/internal/scene"
	"tapeless/vision/capture"
)

// CameraName is the source under which the film is listed among the cameras.
const CameraName = "film"

// restingFrame is the time between frames while nothing happens, which spares the CPU for the browser.
const restingFrame = 150 * time.Millisecond

// projector is a camera that shows a film, and holds each rest until it is let go on.
type projector struct {
	film    *scene.Film
	markers func() *scene.Picture

	mu           sync.Mutex
	frame, rest  int
	showsMarkers bool
	unplugged    bool
}

func (p *projector) Cameras() []capture.Device {
	return []capture.Device{{Source: CameraName, Name: "Table camera"}}
}

func (p *projector) Open(ctx context.Context, address string) (rig.Frames, error) {
	if address == CameraName {
		return p, nil
	}
	live, err := capture.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	return live, nil
}

func (p *projector) Next(ctx context.Context, into *gocv.Mat) (time.Duration, error) {
	wait := p.film.Time(1)
	if p.resting() {
		wait = restingFrame
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	p.mu.Lock()
	rest := p.film.Rests()[p.rest]
	if p.frame++; p.frame > rest.To {
		p.frame = rest.From
	}
	frame, showsMarkers, unplugged := p.frame, p.showsMarkers, p.unplugged
	p.mu.Unlock()
	switch {
	case unplugged:
		return 0, fmt.Errorf("%w: it has been unplugged; plug it in again", capture.ErrLost)
	case showsMarkers:
		return 0, demo.CopyTo(into, p.markers())
	default:
		return 0, demo.CopyTo(into, p.film.Frame(frame))
	}
}

func (p *projector) resting() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.frame >= p.film.Rests()[p.rest].From
}

func (p *projector) set(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

func (p *projector) Name() string     { return CameraName }
func (p *projector) Still() bool      { return false }
func (p *projector) SetMirrored(bool) {}
func (p *projector) HoldFocus(bool)   {}
func (p *projector) Close() error     { return nil }

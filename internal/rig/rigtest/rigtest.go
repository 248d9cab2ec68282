// Package rigtest stands in for the camera rig, so that the table and the site are tested without OpenCV.
package rigtest

import (
	"context"
	"fmt"
	"image"
	"slices"
	"sync"
	"time"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/sight"
	"tapeless/internal/sketch"
	"tapeless/internal/wrongcall"
	"tapeless/models"
)

// Picture is what the rig gives for every JPEG.
const Picture = "\xff\xd8\xff a picture \xff\xd9"

// Rig reports what the test tells it to, and notes what it is asked.
type Rig struct {
	updates   chan rigstate.Update
	plain     [len(rigstate.Widths)]rigstate.Feed
	annotated rigstate.Feed
	directed  [rigstate.Outputs]rigstate.Feed

	mu    sync.Mutex
	asked []string
}

// New returns a rig that has reported nothing.
func New() *Rig { return &Rig{updates: make(chan rigstate.Update)} }

// Row is a line of 25 mm bases with IDs from 1, two inches apart along y = 5.
func Row(count int) []sight.Spot {
	row := make([]sight.Spot, count)
	for i := range row {
		row[i] = sight.Spot{ID: i + 1, Odds: 8, Footprint: models.Footprint{
			Centre: models.Point{X: models.Inches(2 * (i + 1)), Y: 5}, Base: models.Round(25), Error: 0.02,
		}}
	}
	return row
}

// Live is the update of a measuring camera that sees those bases.
func Live(spots []sight.Spot) rigstate.Update {
	status := rigstate.Status{
		State: rigstate.Live, Live: true, Source: rigstate.Source{Kind: rigstate.Camera}, Calibration: &rigstate.Calibration{},
	}
	return rigstate.Update{Status: status, Scene: &sight.Scene{Spots: slices.Clone(spots)}}
}

// Report returns once the table has taken the update.
func (r *Rig) Report(update rigstate.Update) { r.updates <- update }

// Asked lists what the rig has been asked to do.
func (r *Rig) Asked() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return append([]string{}, r.asked...)
}

func (r *Rig) note(format string, args ...any) (rigstate.Status, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.asked = append(r.asked, fmt.Sprintf(format, args...))
	return rigstate.Status{}, nil
}

// Updates gives what Report is given.
func (r *Rig) Updates() <-chan rigstate.Update { return r.updates }

// Wish is noted when there are outlines to follow.
func (r *Rig) Wish(wishes sight.Wishes) {
	if asked := fmt.Sprint("follow ", len(wishes.Outlines)); len(wishes.Outlines) > 0 && !slices.Contains(r.Asked(), asked) {
		_, _ = r.note("%s", asked)
	}
}

// SetHeight is noted.
func (r *Rig) SetHeight(_ context.Context, height models.Inches) error {
	_, err := r.note("height %g", height)
	return err
}

// Annotate does nothing.
func (r *Rig) Annotate(view.Game, broadcast.View, sketch.Projection) {}

// Photograph gives a black picture of a table of 44 by 30 inches.
func (r *Rig) Photograph([]models.Point) (album.Entry, error) {
	jpeg, err := r.CloseUp(nil)
	return album.Entry{Frame: album.Frame{Width: 44, Depth: 30}, Picture: jpeg}, err
}

// CloseUp gives a black picture.
func (r *Rig) CloseUp([]byte) ([]byte, error) { return sketch.NewPicture(image.Pt(44, 30)).JPEG(50) }

// Directed is a feed for the test to publish to.
func (r *Rig) Directed(output rigstate.Output) *rigstate.Feed { return &r.directed[output] }

// Evidence gives Picture.
func (r *Rig) Evidence(view.Game, view.Call, sketch.Projection) ([]byte, error) { return r.Snapshot() }

// Snapshot gives Picture.
func (r *Rig) Snapshot() ([]byte, error) { return []byte(Picture), nil }

// Thumbnail gives Picture.
func (r *Rig) Thumbnail(context.Context, string) ([]byte, error) { return r.Snapshot() }

// Devices lists one camera.
func (r *Rig) Devices() []rigstate.Device { return []rigstate.Device{{Source: "a&b", Name: "Webcam"}} }

// Choose is noted.
func (r *Rig) Choose(_ context.Context, address string) (rigstate.Status, error) {
	return r.note("choose %s", address)
}

// PushFrame is noted.
func (r *Rig) PushFrame(upload rigstate.Upload) error {
	_, err := r.note("%s frame of %d bytes", upload.From, len(upload.Picture))
	return err
}

// ShowPhoto is noted, or refused as it is while the source is a camera.
func (r *Rig) ShowPhoto(_ context.Context, picture []byte, mayChoose bool) (rigstate.Status, error) {
	if !mayChoose {
		return rigstate.Status{}, rigstate.ErrPhotosOff
	}
	return r.note("photo of %d bytes", len(picture))
}

// Calibrate is noted.
func (r *Rig) Calibrate(_ context.Context, step rigstate.CalibrationStep) (rigstate.Status, error) {
	return r.note("calibrate %s", step.Method)
}

// Pause is noted.
func (r *Rig) Pause(_ context.Context, paused bool) (rigstate.Status, error) {
	return r.note("pause %t", paused)
}

// Map gives an empty map.
func (r *Rig) Map() (rigstate.Map, error) { return rigstate.Map{}, nil }

// Plain is a feed for the test to publish to.
func (r *Rig) Plain(width int) *rigstate.Feed {
	return &r.plain[slices.Index(rigstate.Widths[:], width)]
}

// Annotated is a feed for the test to publish to.
func (r *Rig) Annotated() *rigstate.Feed { return &r.annotated }

// Footage has no frames.
func (r *Rig) Footage(_ context.Context, _ time.Time, use func(wrongcall.Footage) error) error {
	return use(wrongcall.Footage{})
}

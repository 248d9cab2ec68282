// Package stream makes a broadcast's pictures: it frames the director's shot, eases from one to the next, and draws
// the marks and the scoreboard. It also flattens the table, and remembers frames for replays.
package stream

import (
	"image"
	"reflect"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/broadcast"
	"tapeless/internal/sketch"
)

// Source is a picture of the table. Project is nil if it is not known where the table is in it.
type Source struct {
	// Name changes when there is a cut to another kind of picture.
	Name    string
	Picture gocv.Mat
	Project sketch.Projection
}

// Mixer makes one run of pictures. It is for one goroutine, which closes it.
type Mixer struct {
	// words is set if it draws the scoreboard and the captions, which the overlay otherwise does.
	words       bool
	size        image.Point
	out, scaled gocv.Mat
	source      string
	easing      easing
	// band is the scoreboard as last drawn, from bandView. It is kept because it seldom changes.
	band     sketch.Picture
	bandView broadcast.View
}

// SizeFor is the stream's size for a camera of the given width.
func SizeFor(cameraWidth int) image.Point {
	if cameraWidth > 1280 {
		return image.Pt(1920, 1080)
	}
	return image.Pt(1280, 720)
}

// NewMixer makes pictures of a size.
func NewMixer(size image.Point, words bool) *Mixer {
	return &Mixer{words: words, size: size, out: gocv.NewMatWithSize(size.Y, size.X, gocv.MatTypeCV8UC3), scaled: gocv.NewMat()}
}

// Size is the size of the pictures that Mix returns.
func (m *Mixer) Size() image.Point { return m.size }

// Close frees its pictures. The mixer may be nil.
func (m *Mixer) Close() {
	if m != nil {
		_, _ = m.out.Close(), m.scaled.Close()
	}
}

// Mix returns the picture, which lasts until the next call, and whether the shot is still on its way.
// A source with no picture gives the words alone.
func (m *Mixer) Mix(source *Source, shown broadcast.View, now time.Time) (picture gocv.Mat, easing bool, err error) {
	bgr, err := m.out.DataPtrUint8()
	if err != nil {
		return m.out, false, err
	}
	window := image.Rectangle{Max: m.size}
	if shown.Scoreboard != nil {
		window.Min.Y = sketch.ScoreboardHeight(m.size.X)
	}
	out := sketch.Picture{Size: m.size, BGR: bgr}
	canvas := out.Canvas(nil)
	var project sketch.Projection
	if source == nil {
		canvas.Box(window, broadcast.Dark.RGB(), 1)
	} else {
		whole := image.Pt(source.Picture.Cols(), source.Picture.Rows())
		wanted := CropFor(shown.Shot.Outline, shown.Edge, source.Project, whole, window.Size())
		if source.Name != m.source {
			m.source = source.Name
			m.easing.cut(wanted)
		}
		var crop Crop
		crop, easing = m.easing.towards(wanted, now)
		if err := Show(source.Picture, crop, &m.out, window, &m.scaled); err != nil {
			return m.out, false, err
		}
		project = crop.Projection(source.Project, window)
	}
	if project != nil {
		// A stream is often watched on a phone.
		const larger = 1.25
		out.Canvas(project).Enlarged(larger).Marks(shown.Marks, window)
	}
	if shown.Replay != nil {
		canvas.Tag("REPLAY", window, shown.Style.Accent)
	}
	if m.words && shown.Caption != nil {
		canvas.Caption(shown.Caption.Text, shown.Caption.Colour)
	}
	m.drawBand(bgr, shown, window.Min.Y)
	return m.out, easing, nil
}

func (m *Mixer) drawBand(bgr []byte, shown broadcast.View, height int) {
	if height == 0 {
		return
	}
	if last := m.bandView; shown.Style != last.Style || shown.Logo != last.Logo || !reflect.DeepEqual(shown.Scoreboard, last.Scoreboard) {
		m.band, m.bandView = sketch.NewPicture(image.Pt(m.size.X, height)), shown
		if canvas, box := m.band.Canvas(nil), (image.Rectangle{Max: m.band.Size}); m.words {
			canvas.Scoreboard(shown, box)
		} else {
			canvas.Box(box, shown.Style.Ground.RGB(), 1)
		}
	}
	copy(bgr, m.band.BGR)
}

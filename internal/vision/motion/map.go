// Package motion watches a thumbnail of the picture, to say cheaply where the table has changed and come to rest.
package motion

import (
	"image"
	"math"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// finestPxPerIn is the most detail that the thumbnail keeps: a base is still several pixels wide.
	finestPxPerIn = 9
	blockSide     = raster.BlockSide
	// quietestNoise is the least difference of level that counts, however clean the picture.
	quietestNoise = 6
	// For a while after something has passed, a video codec corrects its picture in small steps, which are not movement.
	codecSettling, codecStep = 700 * time.Millisecond, 8
	// handSquareInches is the least area that a moving hand changes.
	handSquareInches = 1.5
	longAgo          = -time.Hour
)

// block is a square of the thumbnail, about half an inch of table.
type block struct {
	movedAt time.Duration
	// changedAt is when it began to differ from the accepted picture.
	changedAt time.Duration
	// changed is set while it differs from the accepted picture, and examined once that has been looked into.
	changed, examined bool
	// intruder is set while it is part of something large that reaches in from the picture's edge.
	// touched stays set from then for as long as it differs from the accepted picture.
	intruder, touched bool
}

// Map is the state of every block. It is for one goroutine, which closes it.
type Map struct {
	halves []gocv.Mat
	// scale is the picture's pixels to a block's side, and blockInches the table's inches.
	scale, blockInches float64
	// All three thumbnails are kept at one exposure. anchor is each block as it was when it last moved.
	now, anchor, accepted raster.Image
	changes               raster.Changes
	columns, rows         int
	blocks                []block
	at                    time.Duration
	blobs                 []Blob
	// gain brought the latest frame to the thumbnails' exposure.
	gain [3]float64
	// armUntil holds, for each block, until when an arm that was accepted there is still taken for one.
	armUntil []time.Duration
}

// New makes a map for pictures of about the given detail.
func New(pxPerIn float64) *Map {
	m := &Map{scale: blockSide, changes: raster.NewChanges()}
	for ; pxPerIn > finestPxPerIn; pxPerIn /= 2 {
		m.halves, m.scale = append(m.halves, gocv.NewMat()), m.scale*2
	}
	m.blockInches = blockSide / pxPerIn
	return m
}

// Close frees the thumbnails.
func (m *Map) Close() {
	for _, half := range m.halves {
		_ = half.Close()
	}
	m.halves = nil
	m.changes.Close()
}

// shrink halves the frame repeatedly, which OpenCV does far faster than any other reduction.
func (m *Map) shrink(frame gocv.Mat) (raster.Image, error) {
	for i := range m.halves {
		size := image.Pt(max(frame.Cols()/2, 1), max(frame.Rows()/2, 1))
		if err := gocv.Resize(frame, &m.halves[i], size, 0, 0, gocv.InterpolationLinear); err != nil {
			return raster.Image{}, err
		}
		frame = m.halves[i]
	}
	return raster.View(frame)
}

// Update takes in the next frame. The first is accepted whole.
func (m *Map) Update(frame gocv.Mat, at time.Duration) error {
	thumbnail, err := m.shrink(frame)
	if err != nil {
		return err
	}
	if m.at = at; m.blocks == nil {
		m.now, m.anchor, m.accepted = thumbnail.Clone(), thumbnail.Clone(), thumbnail.Clone()
		m.columns, m.rows = thumbnail.W/blockSide, thumbnail.H/blockSide
		m.blocks = slices.Repeat([]block{{movedAt: longAgo}}, m.columns*m.rows)
		m.gain, m.armUntil = [3]float64{1, 1, 1}, make([]time.Duration, len(m.blocks))
		return nil
	}
	m.gain = gains(thumbnail, m.accepted)
	raster.Amplify(m.now, thumbnail, m.gain)
	least := max(quietestNoise, 4*noise(m.now, m.anchor))
	if err := m.changes.Mark(m.now, m.anchor, least); err != nil {
		return err
	}
	for i := range m.blocks {
		if area := m.area(i); m.changes.InBlock(area.Min) && raster.Differs(m.now, m.anchor, area, least) {
			b := block{movedAt: m.blocks[i].movedAt, changedAt: at, changed: raster.Differs(m.now, m.accepted, area, least)}
			if m.blocks[i].changed {
				b.changedAt, b.touched = m.blocks[i].changedAt, m.blocks[i].touched
			}
			if at-b.movedAt > codecSettling || raster.Differs(m.now, m.anchor, area, least+codecStep) {
				b.movedAt = at
			}
			raster.Copy(m.anchor, m.now, area)
			m.blocks[i] = b
		}
	}
	m.findBlobs()
	return nil
}

// Restart accepts the next frame whole, after the view or the light has changed everywhere.
func (m *Map) Restart() { m.blocks, m.blobs = nil, nil }

func (m *Map) area(i int) image.Rectangle {
	x, y := i%m.columns*blockSide, i/m.columns*blockSide
	return image.Rect(x, y, x+blockSide, y+blockSide)
}

const samples = 400

// gains is what brings each channel of a picture to another's exposure, going by most of the picture.
func gains(from, to raster.Image) (gains [3]float64) {
	var ratios [samples]float64
	for channel := range gains {
		for i := range ratios {
			at := i*7919%(from.W*from.H)*3 + channel
			ratios[i] = (float64(to.BGR[at]) + 0.5) / (float64(from.BGR[at]) + 0.5)
		}
		slices.Sort(ratios[:])
		for _, ratio := range ratios[samples*3/8 : samples*5/8] {
			gains[channel] += ratio / (samples / 4)
		}
		gains[channel] = min(max(gains[channel], 0.2), 5)
	}
	return gains
}

// noise is the usual difference of level between two pictures, up to what a bad camera in a dim hall gives.
func noise(a, b raster.Image) int {
	var steps [samples]int
	for i := range steps {
		at := i * 7919 % len(a.BGR)
		steps[i] = max(int(a.BGR[at])-int(b.BGR[at]), int(b.BGR[at])-int(a.BGR[at]))
	}
	slices.Sort(steps[:])
	return min(steps[samples*6/10], 4)
}

// Shares is how much of the picture has moved within a span, and how much differs from what was accepted.
func (m *Map) Shares(span time.Duration) (moving, changed float64) {
	for _, b := range m.blocks {
		if m.at-b.movedAt < span {
			moving++
		}
		if b.changed {
			changed++
		}
	}
	return moving / float64(max(len(m.blocks), 1)), changed / float64(max(len(m.blocks), 1))
}

// Place is the state of a part of the picture.
type Place struct {
	Changed, Intruder bool
	// Still is how long it has been since anything there moved.
	Still time.Duration
	// ChangedFor is how long the earliest of what has changed there has been so.
	ChangedFor time.Duration
}

// Near is the state of the square that reaches some inches from a pixel.
func (m *Map) Near(px models.Pixel, reach models.Inches) Place {
	place := Place{Still: m.at - longAgo}
	if math.IsNaN(px[0] + px[1]) {
		return place
	}
	x, y, blocks := px[0]/m.scale, px[1]/m.scale, float64(reach)/m.blockInches
	area := image.Rect(int(x-blocks), int(y-blocks), int(x+blocks)+1, int(y+blocks)+1).Intersect(image.Rect(0, 0, m.columns, m.rows))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for _, b := range m.blocks[row*m.columns+area.Min.X : row*m.columns+area.Max.X] {
			place.Intruder, place.Still = place.Intruder || b.intruder, min(place.Still, m.at-b.movedAt)
			if b.changed {
				place.Changed, place.ChangedFor = true, max(place.ChangedFor, m.at-b.changedAt)
			}
		}
	}
	return place
}

// HandMoving reports whether as much as a hand has moved within a span, at pixels that matter.
func (m *Map) HandMoving(span time.Duration, matters func(models.Pixel) bool) bool {
	squareInches := 0.0
	for i, b := range m.blocks {
		if m.at-b.movedAt < span && matters(m.middle(i)) {
			if squareInches += m.blockInches * m.blockInches; squareInches > handSquareInches {
				return true
			}
		}
	}
	return false
}

func (m *Map) middle(i int) models.Pixel {
	return models.Pixel{(float64(i%m.columns) + 0.5) * m.scale, (float64(i/m.columns) + 0.5) * m.scale}
}

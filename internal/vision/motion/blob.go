package motion

import (
	"time"

	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// An arm covers at least intruderSquareInches; a model set down at the picture's edge covers less.
// The smallest base, with its shadow, covers more than speckSquareInches.
const intruderSquareInches, speckSquareInches = 8, 0.7

// wristInches is the least width at which an arm crosses the picture's edge. A model that leans there is narrower.
const wristInches = 1.7

// Blob is a connected patch of change.
type Blob struct {
	// Intruder is set for an arm, a player or a shadow: something large that reaches the picture's edge.
	Intruder bool
	// Speck is set when it is too small to be a model that has come or gone.
	Speck bool
	// Still is how long it has been since any of it moved.
	Still  time.Duration
	blocks []int
}

// Blobs are the patches of change in the latest frame.
func (m *Map) Blobs() []Blob { return m.blobs }

func (m *Map) findBlobs() {
	m.blobs = nil
	var taken []bool
	for first, b := range m.blocks {
		if !b.changed {
			continue
		}
		if taken == nil {
			taken = make([]bool, len(m.blocks))
		}
		if !taken[first] {
			m.blobs = append(m.blobs, m.flood(first, taken))
		}
	}
}

// flood gathers the changed blocks round one. It steps over gaps of one block, where a sleeve matches the mat.
func (m *Map) flood(first int, taken []bool) Blob {
	const edgeDepth = 2
	blob, alongEdge := Blob{Still: m.at - longAgo, blocks: []int{first}}, 0.0
	taken[first] = true
	for next := 0; next < len(blob.blocks); next++ {
		column, row := blob.blocks[next]%m.columns, blob.blocks[next]/m.columns
		if min(column, row, m.columns-1-column, m.rows-1-row) < edgeDepth {
			alongEdge += m.blockInches / edgeDepth
		}
		for y := max(row-2, 0); y <= min(row+2, m.rows-1); y++ {
			for x := max(column-2, 0); x <= min(column+2, m.columns-1); x++ {
				i := y*m.columns + x
				blob.Still = min(blob.Still, m.at-m.blocks[i].movedAt)
				if m.blocks[i].changed && !taken[i] {
					taken[i], blob.blocks = true, append(blob.blocks, i)
				}
			}
		}
	}
	squareInches := float64(len(blob.blocks)) * m.blockInches * m.blockInches
	blob.Intruder, blob.Speck = alongEdge > wristInches && squareInches > intruderSquareInches, squareInches < speckSquareInches
	for _, i := range blob.blocks {
		m.blocks[i].intruder, m.blocks[i].touched = blob.Intruder, m.blocks[i].touched || blob.Intruder
	}
	return blob
}

// Pixels are the middles of a blob's blocks.
func (m *Map) Pixels(blob Blob) []models.Pixel {
	pixels := make([]models.Pixel, len(blob.blocks))
	for n, i := range blob.blocks {
		pixels[n] = m.middle(i)
	}
	return pixels
}

// Untouched returns the blocks of a blob that have changed plainly, though no arm has come near them.
func (m *Map) Untouched(blob Blob) (pixels []models.Pixel) {
	const plainly = 22
	for _, i := range blob.blocks {
		if !m.blocks[i].touched && raster.Differs(m.now, m.accepted, m.area(i), plainly) {
			pixels = append(pixels, m.middle(i))
		}
	}
	return pixels
}

// TakeCalm returns the part of a blob that has been still for a span, with the inch round it, and has not been taken
// since it last moved. It lets the table be read under a shadow that never quite settles.
func (m *Map) TakeCalm(blob Blob, span time.Duration) (pixels []models.Pixel) {
	for _, i := range blob.blocks {
		if b := &m.blocks[i]; !b.examined && m.at-b.movedAt >= span && m.Near(m.middle(i), 1).Still >= span {
			b.examined, pixels = true, append(pixels, m.middle(i))
		}
	}
	return pixels
}

// Accept makes a blob part of the table's picture.
func (m *Map) Accept(blob Blob) {
	for _, i := range blob.blocks {
		raster.Copy(m.accepted, m.now, m.area(i))
		m.blocks[i] = block{movedAt: m.blocks[i].movedAt}
		// The second change at a place where an arm came to rest is that arm leaving.
		if leaving := m.armUntil[i] > m.at; blob.Intruder && !leaving {
			m.armUntil[i] = m.at + longestArmRest
		} else {
			m.armUntil[i] = 0
		}
	}
}

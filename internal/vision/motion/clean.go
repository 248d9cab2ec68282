package motion

import (
	"image"
	"sync"
	"time"

	"tapeless/internal/vision/raster"
)

const (
	// cleanMargin is how many blocks round a change are left as they were, for a sleeve's soft edge and its shadow.
	cleanMargin = 2
	// wholeEvery is how often a table with nothing over it is copied whole, to follow the light.
	wholeEvery = 2 * time.Second
	// longestArmRest is how long an arm that rests on the table is kept out of the clean picture.
	longestArmRest = 2 * time.Minute
)

// Clean is the table with the arms taken out: wherever something is in the way, it shows what was last there.
// Any goroutine may read it.
type Clean struct {
	mu       sync.Mutex
	picture  raster.Image
	revision int

	// The rest belongs to Refresh. stale are the blocks that have been covered since they were copied.
	stale   []bool
	wholeAt time.Duration
	// gain was the map's when the picture was last copied whole.
	gain [3]float64
}

// Read passes use the picture, which is empty before the first frame, and a number that changes whenever it does.
// The camera waits for it, so use should only copy.
func (c *Clean) Read(use func(picture raster.Image, revision int)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	use(c.picture, c.revision)
}

// Forget makes the next frame the whole picture, for a camera that has been moved or replaced.
func (c *Clean) Forget() { c.stale = nil }

// Refresh copies into a clean picture what is settled in the frame that the map last took.
func (m *Map) Refresh(c *Clean, frame raster.Image) {
	if len(m.blocks) == 0 {
		return
	}
	covered, anyCovered := m.covered()
	var uncovered []image.Rectangle
	fits := len(c.stale) == len(covered) && c.picture.W == frame.W && c.picture.H == frame.H
	for i := 0; fits && i < len(covered); i++ {
		if c.stale[i] && !covered[i] {
			uncovered = append(uncovered, m.inFrame(i, frame))
		}
	}
	c.stale = covered
	whole := !fits || !anyCovered && (len(uncovered) > 0 || m.at-c.wholeAt >= wholeEvery)
	if !whole && len(uncovered) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.revision++; whole {
		c.picture = raster.Image{W: frame.W, H: frame.H, BGR: append(c.picture.BGR[:0], frame.BGR...)}
		c.wholeAt, c.gain = m.at, m.gain
		return
	}
	// An arm changes a webcam's exposure, and the patches must not show it.
	raster.AmplifyAreas(c.picture, frame, [3]float64{m.gain[0] / c.gain[0], m.gain[1] / c.gain[1], m.gain[2] / c.gain[2]}, uncovered...)
}

func (m *Map) covered() (covered []bool, anyCovered bool) {
	covered = make([]bool, len(m.blocks))
	for i, b := range m.blocks {
		if !b.changed && m.armUntil[i] <= m.at {
			continue
		}
		anyCovered = true
		column, row := i%m.columns, i/m.columns
		for y := max(row-cleanMargin, 0); y <= min(row+cleanMargin, m.rows-1); y++ {
			for x := max(column-cleanMargin, 0); x <= min(column+cleanMargin, m.columns-1); x++ {
				covered[y*m.columns+x] = true
			}
		}
	}
	return covered, anyCovered
}

// inFrame is a block's part of the frame. The last column and row take what is left over.
func (m *Map) inFrame(i int, frame raster.Image) image.Rectangle {
	side, column, row := int(m.scale), i%m.columns, i/m.columns
	area := image.Rect(column*side, row*side, (column+1)*side, (row+1)*side)
	if column == m.columns-1 {
		area.Max.X = frame.W
	}
	if row == m.rows-1 {
		area.Max.Y = frame.H
	}
	return area.Intersect(image.Rect(0, 0, frame.W, frame.H))
}

package marker

import (
	"fmt"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

const (
	// stillFor is how long a sheet must lie still to count. A hand cannot hold one within stillPx for that long.
	stillFor = 700 * time.Millisecond
	stillPx  = 0.6
)

// Collector gathers markers from a live camera, so that one sheet laid in several places counts as several.
// The camera must not move meanwhile. It is for one goroutine.
type Collector struct {
	spec          Spec
	width, height int
	kept          []calibrate.Marker
	waiting       []sighting
}

// sighting is a marker in a new place, and when it was first seen there.
type sighting struct {
	corners [4]models.Pixel
	since   time.Duration
}

// NewCollector returns an empty Collector.
func NewCollector(spec Spec) (*Collector, error) {
	if err := spec.Check(); err != nil {
		return nil, err
	}
	return &Collector{spec: spec}, nil
}

// Add looks at a frame taken at the given time, and returns the number of placements that it kept from it.
// A few frames a second are enough. A frame of another size starts the collection again.
func (c *Collector) Add(frame gocv.Mat, at time.Duration) (added int, err error) {
	s, err := newSearch(frame, c.spec)
	if err != nil {
		return 0, err
	}
	defer s.close()
	if frame.Cols() != c.width || frame.Rows() != c.height {
		*c = Collector{spec: c.spec, width: frame.Cols(), height: frame.Rows()}
	}
	var waiting []sighting
	for _, marker := range s.findAll() {
		if !canAdd(c.kept, marker) {
			continue
		}
		if seen := c.firstSeen(marker, at); at-seen.since < stillFor {
			waiting = append(waiting, seen)
			continue
		}
		c.kept = append(c.kept, marker)
		added++
	}
	c.waiting = waiting
	return added, nil
}

func (c *Collector) firstSeen(marker calibrate.Marker, now time.Duration) sighting {
	for _, earlier := range c.waiting {
		shift := 0.0
		for i, corner := range marker.Corners {
			shift = max(shift, distance(corner, earlier.corners[i]))
		}
		if shift < stillPx*max(1, float64(c.width)/1920) {
			return earlier
		}
	}
	return sighting{corners: marker.Corners, since: now}
}

// Waiting reports whether the last frame showed a marker in a new place, which has yet to lie still.
func (c *Collector) Waiting() bool { return len(c.waiting) > 0 }

// Outlines are the corners of each placement kept so far.
func (c *Collector) Outlines() [][4]models.Pixel {
	outlines := make([][4]models.Pixel, len(c.kept))
	for i, marker := range c.kept {
		outlines[i] = marker.Corners
	}
	return outlines
}

// Camera fits a camera to the placements kept so far. With none, the error is ErrNotFound.
func (c *Collector) Camera() (calibrate.Camera, error) {
	if len(c.kept) == 0 {
		return calibrate.Camera{}, fmt.Errorf("%w yet; lay a sheet flat on the table and take your hand away", ErrNotFound)
	}
	return calibrate.FromMarkers(c.width, c.height, c.kept)
}

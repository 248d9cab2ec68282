package watch

import (
	"slices"

	"tapeless/internal/sight"
	"tapeless/internal/vision/motion"
)

// noteCover marks the spots that something has come over, and those that it has left as they were.
func (w *Watcher) noteCover() {
	for _, s := range slices.Clone(w.spots) {
		place := w.near(s.reading.Centre, s.reading.Diameter/3)
		if place.Still < 2*restTime {
			cover(&s.Spot, place, w.likeness(s))
		}
		// A search would miss this base leaving, if its place is back as it was last accepted or adjoins a moving arm.
		if s.Unseen && place.Still >= 2*restTime && w.now-s.checkedAt >= 2*restTime {
			if s.checkedAt = w.now; w.hasLeft(s) {
				w.end(s)
			}
		}
	}
	for _, h := range w.hulls {
		if place := w.near(h.Centre, h.Base.Width.Inches()/2); h.known() && h.ID != 0 && place.Still < 2*restTime {
			cover(&h.Spot, place, w.hullLikeness(h, h.Footprint))
		}
	}
}

// hasLeft reports whether a spot's place plainly shows the empty table.
func (w *Watcher) hasLeft(s *spot) bool {
	likeness := w.likeness(s)
	bareness, _ := w.bareness(s.reading.Centre, s.reading.Diameter)
	return bareness > bareLikeness && bareness > likeness || bareness > mostlyBareLikeness && likeness < partlyBareLikeness
}

func cover(s *sight.Spot, place motion.Place, likeness float64) {
	if likeness > presentLikeness {
		s.Unseen = false
	} else if likeness < hiddenLikeness && place.Changed {
		s.Unseen = true
	}
}

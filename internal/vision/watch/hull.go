package watch

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// mostHulls is as many models as a game may have.
	mostHulls   = 2000
	hullSamples = 400
	// foundLikeness is the correlation at which a hull has been found somewhere new, in other light and at another lean.
	foundLikeness = 0.55
	// hullError is for the player's outline and the match. Parallax adds to it as the hull moves.
	hullError models.Inches = 0.1
)

// hull is a vehicle or a square-based model, which is followed by the look of what a player outlined.
type hull struct {
	// The spot's ID is 0 while the hull is nowhere to be found.
	sight.Spot
	// drawn is the outline as the player gave it.
	drawn models.Footprint
	// places are spread over the hull, about its centre and before it is turned, and colours are how they looked.
	places  []models.Point
	colours []float32
	// resting is the likeness where it stands now.
	resting float64
}

func (h *hull) inView() bool { return h.ID != 0 && !h.Unseen }

func (h *hull) known() bool { return h.colours != nil }

// deck is about how high the hull's upper surface is.
func (h *hull) deck() models.Inches { return min(0.9, 0.3*h.Base.Width.Inches()) }

// followOutlines starts on those that are newly wished for, and lets go of those that no longer are.
func (w *Watcher) followOutlines(outlines []sight.Outline) (err error) {
	sameKey := func(a, b sight.Outline) bool { return a.Key == b.Key }
	if slices.EqualFunc(outlines, w.wishes.Outlines, sameKey) {
		return nil
	}
	has := func(list []sight.Outline, key int) bool {
		return slices.ContainsFunc(list, func(o sight.Outline) bool { return o.Key == key })
	}
	w.hulls = slices.DeleteFunc(w.hulls, func(h *hull) bool { return !has(outlines, h.Outline) })
	for _, outline := range outlines {
		if !has(w.wishes.Outlines, outline.Key) {
			err = cmp.Or(err, w.follow(outline))
		}
	}
	return err
}

// CheckOutline refuses an outline that cannot be followed beside so many others.
func CheckOutline(outline models.Footprint, others int) error {
	switch {
	case outline.Base.Shape == models.Ellipse || len(models.Footprint{Base: outline.Base}.Corners()) < 3:
		return errors.New("only a hull or a rectangle can be followed by its outline")
	case others >= mostHulls:
		return errors.New("too many outlines are being followed; remove one first")
	case len(placesOn(outline.Base)) < hullSamples/10:
		return errors.New("the outline is too thin to follow; draw round the whole hull")
	}
	return nil
}

// placesOn follows a sunflower's spiral, which spreads places evenly, as any leading part of a shuffle of it does too.
func placesOn(base models.Base) (places []models.Point) {
	const tried = 4 * hullSamples
	corners := models.Footprint{Base: base}.Corners()
	for i := range tried {
		n := float64(i * 611 % tried)
		place := models.Point{X: base.Radius()}.Scale(math.Sqrt(n / tried)).Turn(n * 137.508)
		if corners.Contains(place) && len(places) < hullSamples {
			places = append(places, place)
		}
	}
	return places
}

func (w *Watcher) follow(outline sight.Outline) error {
	if err := CheckOutline(outline.Footprint, len(w.hulls)); err != nil {
		return err
	}
	h := &hull{drawn: outline.Footprint, places: placesOn(outline.Base), resting: 1}
	h.Spot = sight.Spot{ID: w.newID(), Footprint: outline.Footprint, Odds: plainOdds, After: w.now, By: w.now, Outline: outline.Key}
	h.Error = max(outline.Error, hullError)
	w.hulls = append(w.hulls, h)
	w.clearHulls()
	return nil
}

// clearHulls drops the bases that were found on a hull, since they are its hatches and turrets.
func (w *Watcher) clearHulls() {
	w.spots = slices.DeleteFunc(w.spots, func(s *spot) bool { return w.onHull(s.reading.Centre) })
}

func (w *Watcher) onHull(p models.Point) bool {
	return slices.ContainsFunc(w.hulls, func(h *hull) bool {
		return h.inView() && h.Centre.Distance(p) <= h.Base.Radius() && h.Corners().Contains(p)
	})
}

// learnHulls takes the picture of each new hull, once no hand is on it.
func (w *Watcher) learnHulls() {
	for _, h := range w.hulls {
		if place := w.near(h.Centre, h.Base.Radius()); h.known() || place.Intruder || place.Still < restTime {
			continue
		}
		h.colours = w.hullColours(h, h.Footprint)
		for channel := range h.Paint {
			level, _ := raster.Spread(h.colours[(2-channel)*len(h.places):][:len(h.places)])
			h.Paint[channel] = uint8(level)
		}
	}
}

func (w *Watcher) hullColours(h *hull, at models.Footprint) []float32 {
	camera, count := w.Camera(), len(h.places)
	colours := make([]float32, 3*count)
	for i, place := range h.places {
		px := camera.ToPixel(at.Centre.Add(place.Turn(at.AngleDeg)), h.deck())
		colours[i], colours[count+i], colours[2*count+i] = w.picture.At(float32(px[0]), float32(px[1]))
	}
	return colours
}

func (w *Watcher) hullMatch(h *hull, at models.Footprint) float64 {
	patch := func(colours []float32) raster.Patch { return raster.Patch{W: len(h.places), H: 1, Levels: colours} }
	return raster.Likeness(patch(h.colours), patch(w.hullColours(h, at)))
}

// hullLikeness is 1 while a hull looks as it did when it came to rest.
func (w *Watcher) hullLikeness(h *hull, at models.Footprint) float64 {
	return w.hullMatch(h, at) / h.resting
}

// searchForHulls checks the hulls in an area, and looks there for any that are missing.
func (w *Watcher) searchForHulls(s search) {
	for _, h := range w.hulls {
		radius := h.Base.Radius()
		wasHere := h.ID != 0 && s.area.Grown(radius).Holds(h.Centre)
		if !h.known() || (h.inView() && !wasHere) {
			continue
		}
		if wasHere && w.hullLikeness(h, h.Footprint) > untouchedLikeness {
			h.Unseen = false
			continue
		}
		area := s.area.Within(w.locator.Field())
		if wasHere {
			area = area.With(h.Centre)
		}
		found, likeness := w.searchHull(h, area.Grown(0.3))
		switch {
		case likeness > foundLikeness:
			w.land(h, found, likeness)
		case wasHere && s.clear && w.hullLikeness(h, h.Footprint) < hiddenLikeness:
			h.ID = 0
		}
	}
}

// findHullsAmong looks for each missing hull where the detector sees a vehicle of its size. A poorer match will do there.
func (w *Watcher) findHullsAmong(readings []locate.Reading) {
	const leastLikeness, sizeSlack = 0.3, 0.25
	for _, r := range locate.Likely(readings) {
		for _, h := range w.hulls {
			alike := r.SizeGap(locate.ReadingOf(h.Footprint)) < sizeSlack
			if r.Kind() != locate.Vehicle || !alike || !h.known() || h.inView() || w.onHull(r.Centre) {
				continue
			}
			if found, likeness := w.searchHull(h, locate.Nowhere().With(r.Centre).Grown(0.5)); likeness > leastLikeness {
				w.land(h, found, likeness)
			}
		}
	}
}

func (w *Watcher) land(h *hull, found models.Footprint, likeness float64) {
	swing := models.Inches(math.Abs(math.Remainder(found.AngleDeg-h.AngleDeg, 360))*math.Pi/180) * found.Base.Radius()
	if h.ID == 0 || found.Centre.Distance(h.Centre)+swing > 2*leastNudge {
		h.ID, h.Footprint = w.newID(), found
		h.After, h.By = w.landingTime(found.Centre, found.Base.Width.Inches()/4)
		// The deck's height is a guess, and the lean changes as the hull moves and turns.
		lean := models.Inches(0.5)
		if eye := w.Camera().Eye(); eye.Height > 0 {
			was := h.drawn.Centre.Sub(eye.Foot).Turn(found.AngleDeg - h.drawn.AngleDeg)
			lean = found.Centre.Sub(eye.Foot).Distance(was) / eye.Height
		}
		h.Error = max(h.drawn.Error, hullError) + 0.6*h.deck()*lean + w.Camera().ErrorAt(found.Centre)
		likeness = w.hullMatch(h, found)
	}
	h.resting = max(min(likeness, w.hullMatch(h, h.Footprint)), foundLikeness)
	h.Unseen = false
	w.clearHulls()
}

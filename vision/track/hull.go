package track

import (
	"errors"
	"math"
	"slices"

	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	mostHulls   = 64
	hullSamples = 400
	// foundLikeness is the correlation at which a hull has been found somewhere new, in other light and at another lean.
	foundLikeness = 0.55
	// hullError is for the player's outline and the match. Parallax adds to it as the hull moves.
	hullError models.Inches = 0.1
)

// hull is a vehicle or a square-based model, which is followed by the look of what a player outlined.
type hull struct {
	presence
	id      int
	outline models.Footprint
	// drawn is the outline as the player gave it.
	drawn models.Footprint
	// places are spread over the hull, about its centre and before it is turned, and colours are how they looked.
	places  []models.Point
	colours []float32
	// resting is the likeness where it stands now.
	resting float64
	paint   [3]uint8
}

func (h *hull) known() bool { return h.colours != nil }

// deck is about how high the hull's upper surface is.
func (h *hull) deck() models.Inches { return min(0.9, 0.3*h.outline.Base.Width.Inches()) }

// Follow starts to follow a hull or a rectangular base, which stands at outline now. Bases found on it are dropped.
func (t *Tracker) Follow(outline models.Footprint) (id int, err error) {
	corners := models.Footprint{Base: outline.Base}.Corners()
	if outline.Base.Shape == models.Ellipse || len(corners) < 3 {
		return 0, errors.New("only a hull or a rectangle can be followed by its outline")
	}
	if len(t.hulls) >= mostHulls {
		return 0, errors.New("too many outlines are being followed; remove one first")
	}
	t.lastID++
	h := &hull{id: t.lastID, outline: outline, drawn: outline, resting: 1}
	h.outline.Error = max(outline.Error, hullError)
	// A sunflower's spiral spreads places evenly, and any leading part of a shuffle of it does too.
	const tried = 4 * hullSamples
	for i := range tried {
		n := float64(i * 611 % tried)
		place := models.Point{X: outline.Base.Radius()}.Scale(math.Sqrt(n / tried)).Turn(n * 137.508)
		if corners.Contains(place) && len(h.places) < hullSamples {
			h.places = append(h.places, place)
		}
	}
	if len(h.places) < hullSamples/10 {
		return 0, errors.New("the outline is too thin to follow; draw round the whole hull")
	}
	t.hulls = append(t.hulls, h)
	t.models = slices.DeleteFunc(t.models, func(m *model) bool { return m.onTable() && t.onHull(m.reading.Centre) })
	return h.id, nil
}

// Unfollow forgets a hull.
func (t *Tracker) Unfollow(id int) {
	t.hulls = slices.DeleteFunc(t.hulls, func(h *hull) bool { return h.id == id })
}

func (t *Tracker) onHull(p models.Point) bool {
	return slices.ContainsFunc(t.hulls, func(h *hull) bool { return h.state == standing && h.outline.Corners().Contains(p) })
}

// learnHulls takes the picture of each new hull, once no hand is on it.
func (t *Tracker) learnHulls() {
	for _, h := range t.hulls {
		if spot := t.spot(h.outline.Centre, h.outline.Base.Radius()); h.known() || spot.Intruder || spot.Still < restTime {
			continue
		}
		h.colours = t.hullColours(h, h.outline)
		for channel := range h.paint {
			level, _ := raster.Spread(h.colours[(2-channel)*len(h.places):][:len(h.places)])
			h.paint[channel] = uint8(level)
		}
	}
}

func (t *Tracker) hullColours(h *hull, at models.Footprint) []float32 {
	camera, count := t.Camera(), len(h.places)
	colours := make([]float32, 3*count)
	for i, place := range h.places {
		px := camera.ToPixel(at.Centre.Add(place.Turn(at.AngleDeg)), h.deck())
		colours[i], colours[count+i], colours[2*count+i] = t.picture.At(float32(px[0]), float32(px[1]))
	}
	return colours
}

func (t *Tracker) hullMatch(h *hull, at models.Footprint) float64 {
	patch := func(colours []float32) raster.Patch { return raster.Patch{W: len(h.places), H: 1, Levels: colours} }
	return raster.Likeness(patch(h.colours), patch(t.hullColours(h, at)))
}

// hullLikeness is 1 while a hull looks as it did when it came to rest.
func (t *Tracker) hullLikeness(h *hull, at models.Footprint) float64 {
	return t.hullMatch(h, at) / h.resting
}

// lookForHulls checks the hulls in an area, and looks there for any that are missing.
func (t *Tracker) lookForHulls(s search) {
	for _, h := range t.hulls {
		radius := h.outline.Base.Radius()
		wasHere := h.state <= covered && s.area.Grown(radius).Holds(h.outline.Centre)
		if !h.known() || (h.state == standing && !wasHere) {
			continue
		}
		if wasHere && t.hullLikeness(h, h.outline) > untouchedLikeness {
			t.enter(&h.presence, standing)
			continue
		}
		area := s.area.Within(t.locator.Field())
		if wasHere {
			area = area.With(h.outline.Centre)
		}
		found, likeness := t.searchHull(h, area.Grown(0.3))
		switch {
		case likeness > foundLikeness:
			t.land(h, found, likeness)
		case wasHere && s.clear && t.hullLikeness(h, h.outline) < hiddenLikeness:
			t.enter(&h.presence, lifted)
		}
	}
}

func (t *Tracker) land(h *hull, found models.Footprint, likeness float64) {
	swing := models.Inches(math.Abs(math.Remainder(found.AngleDeg-h.outline.AngleDeg, 360))*math.Pi/180) * found.Base.Radius()
	if found.Centre.Distance(h.outline.Centre)+swing > 2*leastNudge {
		h.outline = found
		// The deck's height is a guess, and the lean changes as the hull moves and turns.
		lean := models.Inches(0.5)
		if eye := t.Camera().Eye(); eye.Height > 0 {
			was := h.drawn.Centre.Sub(eye.Foot).Turn(found.AngleDeg - h.drawn.AngleDeg)
			lean = found.Centre.Sub(eye.Foot).Distance(was) / eye.Height
		}
		h.outline.Error = max(h.drawn.Error, hullError) + 0.5*h.deck()*lean + t.Camera().ErrorAt(found.Centre)
		likeness = t.hullMatch(h, found)
	}
	h.resting = max(min(likeness, t.hullMatch(h, h.outline)), foundLikeness)
	t.enter(&h.presence, standing)
	t.models = slices.DeleteFunc(t.models, func(m *model) bool { return m.id == 0 && t.onHull(m.reading.Centre) })
}

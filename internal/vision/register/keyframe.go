// Package register notices when a camera has been knocked, and finds its new pose from the table's own texture.
package register

import (
	"errors"
	"math"
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	gridColumns, gridRows = 12, 7
	fewestLandmarks       = 8
	// steadyPx is the shift that most landmarks stay under while the camera has not moved.
	steadyPx = 0.35
	// agreedPx is how closely a landmark must fit a new pose. Tall scenery and the floor do not.
	agreedPx = 0.8
	// blurredBelow is the share of its fine detail that a picture keeps when it is still fit to measure.
	blurredBelow = 0.68
)

// The reasons why a picture cannot be measured.
var (
	ErrLost    = errors.New("the table is not recognised in the picture")
	ErrBlurred = errors.New("the picture is out of focus")
)

// Keyframe is a picture for which a camera was right, with landmarks spread over it.
type Keyframe struct {
	camera    calibrate.Camera
	picture   raster.Image
	landmarks []landmark
	// found is how many landmarks the last check found in place.
	found int
}

// NewKeyframe keeps a copy of a picture. It prefers landmarks at places that are not crowded, since models move.
func NewKeyframe(camera calibrate.Camera, picture raster.Image, crowded func(models.Point) bool) *Keyframe {
	k := &Keyframe{camera: camera, picture: picture.Clone()}
	edge := models.Polygon(camera.Table())
	for cell := range gridColumns * gridRows {
		var best landmark
		bestScore := 0.0
		for corner := range 4 {
			px := models.Pixel{
				(float64(cell%gridColumns) + 0.75 + 0.5*float64(corner%2)) * float64(picture.W) / (gridColumns + 1),
				(float64(cell/gridColumns) + 0.75 + 0.5*float64(corner/2)) * float64(picture.H) / (gridRows + 1),
			}
			centre := camera.ToTable(px, 0)
			pitch := centre.Distance(camera.ToTable(models.Pixel{px[0] + max(1.2, float64(picture.W)/1600), px[1]}, 0))
			if math.IsNaN(float64(pitch)) || (edge != nil && !edge.Contains(centre)) {
				continue
			}
			candidate := newLandmark(camera, picture, centre, pitch)
			// Beyond a point, more texture only means scenery, which stands above the table.
			score := min(candidate.texture(), 2*leastTexture)
			if crowded != nil && crowded(centre) {
				score /= 4
			}
			if candidate.texture() > leastTexture && score > bestScore {
				best, bestScore = candidate, score
			}
		}
		if bestScore > 0 {
			k.landmarks = append(k.landmarks, best)
		}
	}
	k.found = len(k.landmarks)
	return k
}

// Featureless reports whether the picture had too little texture to notice a knock by.
func (k *Keyframe) Featureless() bool { return len(k.landmarks) < fewestLandmarks }

// Stale reports whether the table has changed so much that a new keyframe is due.
func (k *Keyframe) Stale() bool { return k.found < k.quorum()*3/2 }

func (k *Keyframe) quorum() int { return max(fewestLandmarks-2, len(k.landmarks)/4) }

// match is where a landmark shows.
type match struct {
	table models.Point
	pixel models.Pixel
}

func (m match) missPx(camera calibrate.Camera) float64 {
	expected := camera.ToPixel(m.table, 0)
	return math.Hypot(expected[0]-m.pixel[0], expected[1]-m.pixel[1])
}

// follow finds every so many of the landmarks near where a camera expects them, and their median sharpness.
func (k *Keyframe) follow(camera calibrate.Camera, picture raster.Image, every int) (matches []match, sharpness float64) {
	var each []float64
	for i := 0; i < len(k.landmarks); i += every {
		l := &k.landmarks[i]
		if shift, sharp, found := l.find(camera, picture); found {
			matches, each = append(matches, match{l.centre, camera.ToPixel(l.centre.Add(shift), 0)}), append(each, sharp)
		}
	}
	if len(each) == 0 {
		return nil, 0
	}
	slices.Sort(each)
	return matches, each[len(each)/2]
}

func within(camera calibrate.Camera, matches []match, px float64) []match {
	return slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return m.missPx(camera) > px || math.IsNaN(m.missPx(camera)) })
}

// Check returns the camera that is right for a picture: the one given, unless it has moved.
func (k *Keyframe) Check(camera calibrate.Camera, picture raster.Image) (right calibrate.Camera, moved bool, err error) {
	if k.Featureless() {
		return camera, false, nil
	}
	scale := max(1, float64(picture.W)/1920)
	var matches []match
	for _, every := range []int{5, 1} { // a few landmarks nearly always settle it
		var sharpness float64
		matches, sharpness = k.follow(camera, picture, every)
		// Landmarks do not stay in place by chance, so a few will do when the rest are gone, as the marker sheets go.
		enough := len(matches) >= fewestLandmarks-2 && (every == 1 || len(matches) >= 2*k.quorum()/every)
		steady := len(within(camera, matches, steadyPx*scale))
		switch {
		case enough && every == 1 && sharpness < blurredBelow:
			return camera, false, ErrBlurred
		case enough && sharpness >= blurredBelow && steady*10 >= len(matches)*7:
			k.found = steady * every
			return camera, false, nil
		}
	}
	if right, err = k.refine(camera, picture, matches, scale); errors.Is(err, ErrLost) {
		if right, err = k.search(picture); err == nil {
			matches, _ = k.follow(right, picture, 1)
			right, err = k.refine(right, picture, matches, scale)
		}
	}
	if err != nil {
		return camera, false, err
	}
	if k.apart(camera, right) < steadyPx*scale {
		return camera, false, nil // the landmarks were only noisy
	}
	return right, true, nil
}

// apart is the furthest, in pixels, that two cameras disagree about a landmark.
func (k *Keyframe) apart(a, b calibrate.Camera) (most float64) {
	for _, l := range k.landmarks {
		most = max(most, match{l.centre, a.ToPixel(l.centre, 0)}.missPx(b))
	}
	return most
}

// refine fits a pose to the landmarks, looks for them again from there, and fits once more.
func (k *Keyframe) refine(camera calibrate.Camera, picture raster.Image, matches []match, scale float64) (calibrate.Camera, error) {
	camera, err := fit(camera, matches, agreedPx*scale)
	if err != nil {
		return camera, err
	}
	matches, sharpness := k.follow(camera, picture, 1)
	if camera, err = fit(camera, matches, agreedPx*scale/2); err != nil {
		return camera, err
	}
	switch k.found = len(within(camera, matches, agreedPx*scale)); {
	case k.found < k.quorum():
		return camera, ErrLost
	case sharpness < blurredBelow:
		return camera, ErrBlurred
	}
	return camera, nil
}

// fit poses the camera on the matches, dropping the worst until the rest agree.
func fit(camera calibrate.Camera, matches []match, px float64) (calibrate.Camera, error) {
	for len(matches) >= fewestLandmarks-2 {
		table, pixels := make([]models.Point, len(matches)), make([]models.Pixel, len(matches))
		for i, m := range matches {
			table[i], pixels[i] = m.table, m.pixel
		}
		posed, _, err := camera.Moved(table, pixels)
		if err != nil {
			break
		}
		worst := 0.0
		for _, m := range matches {
			worst = max(worst, m.missPx(posed))
		}
		if worst <= px {
			return posed, nil
		}
		matches = within(posed, matches, max(px, worst*0.7))
	}
	return camera, ErrLost
}

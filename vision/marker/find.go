package marker

import (
	"cmp"
	"errors"
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

// Markers are searched for in a shrunken copy, which bounds the time and memory on any texture, and then
// measured at full size. These are the copy's longer side in pixels.
const (
	quickSearch = 960
	closeSearch = 1920
)

// Calibrate fits a camera to the markers in an 8-bit picture. When it finds none, the error is ErrNotFound
// and says why, as far as the picture shows.
func Calibrate(picture gocv.Mat, spec Spec) (calibrate.Camera, error) {
	s, err := newSearch(picture, spec)
	if err != nil {
		return calibrate.Camera{}, err
	}
	defer s.close()
	markers := s.findAll()
	if len(markers) == 0 {
		return calibrate.Camera{}, s.diagnose()
	}
	return calibrate.FromMarkers(s.grey.Cols(), s.grey.Rows(), markers)
}

// search is a picture in grey, and what to look for in it.
type search struct {
	grey       gocv.Mat
	side       models.Inches
	dictionary *dictionary
}

func newSearch(picture gocv.Mat, spec Spec) (search, error) {
	if err := spec.Check(); err != nil {
		return search{}, err
	}
	if err := checkPicture(picture); err != nil {
		return search{}, err
	}
	s := search{grey: gocv.NewMat(), side: spec.side(), dictionary: spec.dictionary()}
	var err error
	if picture.Channels() == 1 {
		err = picture.CopyTo(&s.grey)
	} else {
		err = gocv.CvtColor(picture, &s.grey, gocv.ColorBGRToGray)
	}
	if err != nil {
		s.close()
	}
	return s, err
}

func checkPicture(picture gocv.Mat) error {
	if picture.Closed() || picture.Empty() || (picture.Type() != gocv.MatTypeCV8UC3 && picture.Type() != gocv.MatTypeCV8UC1) {
		return errors.New("calibrating takes an 8-bit colour or grey picture")
	}
	return nil
}

func (s search) close() { _ = s.grey.Close() }

func (s search) longer() int { return max(s.grey.Cols(), s.grey.Rows()) }

// shrink makes a new copy of a picture with at most longer pixels on its longer side.
func shrink(picture gocv.Mat, longer int) gocv.Mat {
	scale := min(1, float64(longer)/float64(max(picture.Cols(), picture.Rows())))
	size := image.Pt(max(1, int(scale*float64(picture.Cols()))), max(1, int(scale*float64(picture.Rows()))))
	small := gocv.NewMat()
	if gocv.Resize(picture, &small, size, 0, 0, gocv.InterpolationArea) != nil {
		_ = small.Close()
		return picture.Clone()
	}
	return small
}

// carry finds a pixel of one picture in a resized copy.
func carry(px models.Pixel, from, to gocv.Mat) models.Pixel {
	return models.Pixel{
		(px[0]+0.5)*float64(to.Cols())/float64(from.Cols()) - 0.5,
		(px[1]+0.5)*float64(to.Rows())/float64(from.Rows()) - 0.5,
	}
}

// candidate is what ArUco takes for a marker, in the pixels of the full picture.
type candidate struct {
	id      int
	corners [4]models.Pixel
}

func (s search) candidates(longer int) []candidate {
	small := shrink(s.grey, longer)
	defer small.Close()
	if longer > quickSearch {
		// Grain that survives the shrinking would make contours by the hundred thousand.
		_ = gocv.GaussianBlur(small, &small, image.Pt(3, 3), 0, 0, gocv.BorderReplicate)
	}
	quads, ids, _ := s.dictionary.detector().DetectMarkers(small)
	found := make([]candidate, len(ids))
	for i, id := range ids {
		found[i].id = id
		for j, corner := range quads[i] {
			found[i].corners[j] = carry(models.Pixel{float64(corner.X), float64(corner.Y)}, small, s.grey)
		}
	}
	return found
}

// findAll searches closely only when the quick search leaves a doubt.
func (s search) findAll() []calibrate.Marker {
	markers := s.find(quickSearch)
	// Where there are small markers, the quick search may have missed smaller ones.
	const comfortable, usualCount = 1.0 / 24, 5
	small := func(m calibrate.Marker) bool { return sideOf(m.Corners) < comfortable*float64(s.longer()) }
	if s.longer() > quickSearch && (len(markers) < usualCount || slices.ContainsFunc(markers, small)) {
		for _, marker := range s.find(closeSearch) {
			markers = withNew(markers, marker)
		}
	}
	return markers
}

func withNew(markers []calibrate.Marker, marker calibrate.Marker) []calibrate.Marker {
	if canAdd(markers, marker) {
		return append(markers, marker)
	}
	return markers
}

// canAdd reports whether there is room for a marker, and it is in a new place.
func canAdd(markers []calibrate.Marker, marker calibrate.Marker) bool {
	return len(markers) < calibrate.MostMarkers && !slices.ContainsFunc(markers, func(m calibrate.Marker) bool { return overlap(m, marker) })
}

// find returns the markers whose edges could be measured, largest first.
func (s search) find(longer int) []calibrate.Marker {
	picture := shadingOf(s.grey)
	candidates := s.candidates(longer)
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(sideOf(b.corners), sideOf(a.corners)) })
	var markers []calibrate.Marker
	for _, c := range candidates {
		cells, err := s.dictionary.pattern(c.id)
		if err != nil || len(markers) == calibrate.MostMarkers {
			break
		}
		// Where the margin is thin, ArUco gives the paper's corners for the square's.
		for _, share := range []float64{1, 0.9, 0.85} {
			if marker, ok := trace(picture, cells, shrunk(c.corners, share), s.side); ok {
				markers = withNew(markers, marker)
				break
			}
		}
	}
	return markers
}

// shrunk draws each corner in towards the opposite one, leaving a share of the diagonal.
func shrunk(corners [4]models.Pixel, share float64) (inner [4]models.Pixel) {
	for i, px := range corners {
		opposite := corners[(i+2)%4]
		inner[i] = models.Pixel{px[0] + (opposite[0]-px[0])*(1-share)/2, px[1] + (opposite[1]-px[1])*(1-share)/2}
	}
	return inner
}

func sideOf(corners [4]models.Pixel) float64 {
	perimeter := 0.0
	for i := range corners {
		perimeter += distance(corners[i], corners[(i+1)%4])
	}
	return perimeter / 4
}

// overlap reports whether two markers' centres are within half a side of each other.
func overlap(a, b calibrate.Marker) bool {
	return distance(middle(a.Corners[0], a.Corners[2]), middle(b.Corners[0], b.Corners[2])) < sideOf(a.Corners)/2
}

func middle(a, b models.Pixel) models.Pixel {
	return models.Pixel{(a[0] + b[0]) / 2, (a[1] + b[1]) / 2}
}

func distance(a, b models.Pixel) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

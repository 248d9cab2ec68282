package marker

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"gocv.io/x/gocv"

	"tapeless/models"
)

var (
	// ErrNotFound is in every error that means that the picture has no usable marker.
	ErrNotFound = errors.New("no marker was found")
	// ErrMirrored is the ErrNotFound of a picture whose markers can be read only in a mirror.
	ErrMirrored = fmt.Errorf("%w, because the picture is mirrored; turn off mirroring (or \"flip horizontal\") "+
		"in the camera's settings or in OBS, or flip the picture back", ErrNotFound)
)

// diagnose tries the usual mistakes one by one, and names the first whose undoing shows a marker.
func (s search) diagnose() error {
	mirrored := s.with(shrink(s.grey, closeSearch))
	defer mirrored.close()
	if gocv.Flip(mirrored.grey, &mirrored.grey, 1) == nil && len(mirrored.find(quickSearch)) > 0 {
		return ErrMirrored
	}
	if name := s.otherDictionary(); name != "" {
		return fmt.Errorf("%w from the dictionary %s, but there are markers from %s; add --dictionary %s, "+
			"or print the sheets from \"tapeless marker\"", ErrNotFound, s.dictionary.name, name, name)
	}
	if s.borderless() {
		return fmt.Errorf("%w, because the markers have no white border; leave an inch of white paper round the black square, "+
			"or lay each on a white sheet", ErrNotFound)
	}
	if side := s.tooSmall(); side > 0 {
		return fmt.Errorf("%w that is large enough: one is %.0f pixels across, and 60 or more is best; print the sheets at "+
			"full size, bring the camera closer, or use a higher resolution", ErrNotFound, side)
	}
	const dark = 16
	if s.grey.Mean().Val1 < dark {
		return fmt.Errorf("%w, because the picture is nearly black; uncover the lens, and light the table", ErrNotFound)
	}
	return fmt.Errorf("%w in the picture; print the sheets from \"tapeless marker\" and lay one or more flat on the table, "+
		"wholly in view, uncovered and free of glare; or calibrate with --markers, --corners or --px-per-in", ErrNotFound)
}

func (s search) with(grey gocv.Mat) search {
	s.grey = grey
	return s
}

// otherDictionary tries only the largest of each family, since it holds the smaller ones.
func (s search) otherDictionary() string {
	other := s.with(shrink(s.grey, closeSearch))
	defer other.close()
	for _, name := range []string{"4x4_1000", "5x5_1000", "6x6_1000", "7x7_1000", "aruco_original", "apriltag_36h11", "apriltag_25h9", "apriltag_16h5"} {
		other.dictionary = dictionaries[name]
		if len(other.find(quickSearch)) > 0 {
			return name
		}
	}
	return ""
}

// tooSmall is the side of a marker that can be read but not measured, or 0.
func (s search) tooSmall() float64 {
	enlarged := s.with(gocv.NewMat())
	defer enlarged.close()
	zoom := min(2, closeSearch/float64(s.longer()))
	if gocv.Resize(s.grey, &enlarged.grey, image.Point{}, zoom, zoom, gocv.InterpolationCubic) != nil {
		return 0
	}
	for _, c := range enlarged.candidates(closeSearch) {
		if side := sideOf(c.corners) / zoom; side < float64(fewestPixelsPerCell*s.dictionary.cells) {
			return side
		}
	}
	return 0
}

// borderless looks for a marker trimmed to its black square and lost against a dark mat. Only its white
// cells show, so it paints a border round each bright, squarish clump and looks again.
func (s search) borderless() bool {
	small := s.with(shrink(s.grey, quickSearch))
	defer small.close()
	bright := gocv.NewMat()
	defer bright.Close()
	_, brightest, _, _ := gocv.MinMaxLoc(small.grey)
	gocv.Threshold(small.grey, &bright, brightest*0.6, 255, gocv.ThresholdBinary)
	for _, gap := range []int{5, 13, 29} {
		framed := s.with(small.grey.Clone())
		for _, clump := range clumps(bright, gap) {
			s.frame(&framed.grey, clump, uint8(brightest))
		}
		found := len(framed.find(quickSearch)) > 0
		framed.close()
		if found {
			return true
		}
	}
	return false
}

// clumps are the boxes round the squarish groups of bright pixels that lie within gap of each other.
func clumps(bright gocv.Mat, gap int) []gocv.RotatedRect2f {
	const leastSide, mostClumps = 16, 64
	kernel, joined := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(gap, gap)), gocv.NewMat()
	defer kernel.Close()
	defer joined.Close()
	if gocv.MorphologyEx(bright, &joined, gocv.MorphClose, kernel) != nil {
		return nil
	}
	contours := gocv.FindContours(joined, gocv.RetrievalList, gocv.ChainApproxSimple)
	defer contours.Close()
	var boxes []gocv.RotatedRect2f
	for i := 0; i < contours.Size() && len(boxes) < mostClumps; i++ {
		box := gocv.MinAreaRect2f(contours.At(i))
		shorter, longer := min(box.Width, box.Height), max(box.Width, box.Height)
		if shorter >= leastSide && longer < 1.25*shorter && longer < quickSearch/3 {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// frame paints the white border that a marker would have if clump were its inner cells.
func (s search) frame(picture *gocv.Mat, clump gocv.RotatedRect2f, white uint8) {
	inner := models.Inches(s.dictionary.cells - 2)
	var rings [][]image.Point
	for _, cells := range []models.Inches{inner + 2, inner + 4} {
		// gocv misreads the box's own Points, floats as integers, so they are worked out again.
		x, y := models.Inches(clump.Width)/2*cells/inner, models.Inches(clump.Height)/2*cells/inner
		var ring []image.Point
		for _, corner := range []models.Point{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}} {
			corner = corner.Turn(clump.Angle)
			ring = append(ring, image.Pt(int(clump.Center.X+float32(corner.X)+0.5), int(clump.Center.Y+float32(corner.Y)+0.5)))
		}
		rings = append(rings, ring)
	}
	outline := gocv.NewPointsVectorFromPoints(rings)
	defer outline.Close()
	_ = gocv.FillPoly(picture, outline, color.RGBA{R: white, G: white, B: white})
}

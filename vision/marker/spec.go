// Package marker prints the ArUco sheets, finds them in a picture and measures their edges for calibrate.
// Where there are no markers, it measures the mat's sides in their place.
package marker

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"gocv.io/x/gocv"

	"tapeless/models"
)

const (
	standardSide       models.Inches = 6
	standardDictionary               = "4x4_50"
)

// Spec says which markers to look for. The zero Spec is the sheet that WriteSheets prints.
type Spec struct {
	// Side is the black square's side; 0 means 6 in.
	Side models.Inches
	// Dictionary is an ArUco dictionary's name, such as "5x5_100"; empty means "4x4_50".
	Dictionary string
}

// Check reports what is wrong with s, if anything.
func (s Spec) Check() error {
	if side := s.side(); !(side >= 0.5 && side <= 48) {
		return fmt.Errorf("a marker of %g in is not possible; give the side of its black square with a unit, such as 6in or 150mm", side)
	}
	if s.dictionary() == nil {
		return fmt.Errorf("there is no marker dictionary called %q; use one of %s",
			s.Dictionary, strings.Join(slices.Sorted(maps.Keys(dictionaries)), ", "))
	}
	return nil
}

func (s Spec) side() models.Inches { return cmp.Or(s.Side, standardSide) }

// dictionary also knows OpenCV's spelling, DICT_4X4_50.
func (s Spec) dictionary() *dictionary {
	name := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(s.Dictionary)), "dict_")
	return dictionaries[cmp.Or(name, standardDictionary)]
}

// dictionary is a family of markers.
type dictionary struct {
	name string
	code gocv.ArucoDictionaryCode
	// cells is the number along the black square's side, its border included.
	cells int
	// detector is made once and kept, because gocv cannot free a dictionary or a set of parameters.
	detector func() *gocv.ArucoDetector
}

var dictionaries = listDictionaries()

func listDictionaries() map[string]*dictionary {
	all := map[string]*dictionary{}
	add := func(name string, code gocv.ArucoDictionaryCode, bits int) {
		detector := sync.OnceValue(func() *gocv.ArucoDetector { return newDetector(code) })
		all[name] = &dictionary{name: name, code: code, cells: bits + 2, detector: detector}
	}
	code := gocv.ArucoDict4x4_50
	for bits := 4; bits <= 7; bits++ {
		for _, count := range []int{50, 100, 250, 1000} {
			add(fmt.Sprintf("%dx%d_%d", bits, bits, count), code, bits)
			code++
		}
	}
	add("aruco_original", gocv.ArucoDictArucoOriginal, 5)
	add("apriltag_16h5", gocv.ArucoDictAprilTag_16h5, 4)
	add("apriltag_25h9", gocv.ArucoDictAprilTag_25h9, 5)
	add("apriltag_36h10", gocv.ArucoDictAprilTag_36h10, 6)
	add("apriltag_36h11", gocv.ArucoDictAprilTag_36h11, 6)
	return all
}

func newDetector(code gocv.ArucoDictionaryCode) *gocv.ArucoDetector {
	parameters := gocv.NewArucoDetectorParameters()
	// OpenCV's smallest window turns every grain of flock into a contour, and finds no marker of a useful size.
	parameters.SetAdaptiveThreshWinSizeMin(11)
	parameters.SetAdaptiveThreshWinSizeMax(31)
	parameters.SetAdaptiveThreshWinSizeStep(20)
	parameters.SetMinMarkerPerimeterRate(0.04)
	// By default the black square is taken for a double of the sheet's own outline, and dropped.
	parameters.SetMinMarkerDistanceRate(0.04)
	return new(gocv.NewArucoDetectorWithParams(gocv.GetPredefinedDictionary(code), parameters))
}

// pattern is a marker's cells, row by row.
type pattern struct {
	cells  int
	shades []byte
}

func (d *dictionary) pattern(id int) (pattern, error) {
	drawn := gocv.NewMat()
	defer drawn.Close()
	if err := gocv.ArucoGenerateImageMarker(d.code, id, d.cells, drawn, 1); err != nil {
		return pattern{}, fmt.Errorf("drawing marker %d of %s: %w", id, d.name, err)
	}
	return pattern{cells: d.cells, shades: drawn.ToBytes()}, nil
}

// white counts the paper round the black square as cells too.
func (p pattern) white(column, row int) bool {
	return p.outside(column, row) || p.shades[row*p.cells+column] != 0
}

func (p pattern) outside(column, row int) bool {
	return min(column, row) < 0 || max(column, row) >= p.cells
}

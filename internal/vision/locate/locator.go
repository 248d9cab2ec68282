// Package locate finds and measures bases with four small networks. The finder looks over the flattened table and
// proposes places. The gauge looks at each at full resolution and fits its rim, and the judge says whether that is a
// miniature's. The outliner fits vehicles and square bases. All are shown how the picture differs from the empty table.
package locate

import (
	"cmp"
	"fmt"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// roughMiss is the expected error over which a base is measured again from its new centre.
	roughMiss models.Inches = 0.025
	// mostProposals bounds the work on a picture of nothing but circles.
	mostProposals = 3000
	// smallestBase and largestBase leave room for a scale that is only rough.
	smallestBase, largestBase models.Inches = 0.68, 8.5
)

// effort is how unpromising a place may be and still be looked at: the finder's least log odds, and then the gauge's.
type effort struct {
	proposal, firstLook float64
	// wanted, if set, picks the proposals that are worth gauging.
	wanted func(Reading) bool
}

var leastEffort, usualEffort = effort{proposal: -1.3, firstLook: -2}, effort{proposal: -1.9, firstLook: -3.5}

// Locator holds the networks and what is known of the rig. It is for one goroutine.
type Locator struct {
	Sizer
	camera                         calibrate.Camera
	field                          Area
	finder, gauge, judge, outliner *pool
	empty                          *EmptyTable
}

// New makes a locator. sizes are the bases in play, or nil. empty may be nil.
func New(camera calibrate.Camera, sizes []models.Base, empty *EmptyTable) (*Locator, error) {
	l := &Locator{Sizer: newSizer(sizes), empty: empty}
	l.finder = &pool{weights: finderONNX, leastEach: 2}
	l.gauge = &pool{weights: gaugeONNX, leastEach: 8}
	l.judge, l.outliner = &pool{weights: judgeONNX}, &pool{weights: outlinerONNX}
	if l.SetCamera(camera); l.field.Empty() {
		return nil, fmt.Errorf("the table is too small in the picture to find bases: it needs over %d pixels an inch, so bring the camera closer or check the calibration", leastPxPerIn)
	}
	return l, nil
}

// SpareMemory runs the finder on one core. That slows a search of the whole table, and saves each other core's copy.
func (l *Locator) SpareMemory() { l.finder.leastEach = 0 }

// Close frees the networks. It may be called more than once.
func (l *Locator) Close() {
	l.finder.close()
	l.gauge.close()
	l.judge.close()
	l.outliner.close()
}

// Camera is the camera in use.
func (l *Locator) Camera() calibrate.Camera { return l.camera }

// SetCamera follows a knock. The table's coordinates must stay the same.
func (l *Locator) SetCamera(camera calibrate.Camera) { l.camera, l.field = camera, FieldOf(camera) }

// Field is all of the table that can be searched.
func (l *Locator) Field() Area { return l.field }

// View checks that a frame is one that the camera describes, and returns its pixels.
func (l *Locator) View(frame gocv.Mat) (raster.Image, error) { return viewFor(l.camera, frame) }

func viewFor(camera calibrate.Camera, frame gocv.Mat) (raster.Image, error) {
	picture, err := raster.View(frame)
	if width, height := camera.Size(); err == nil && (picture.W != width || picture.H != height) {
		err = fmt.Errorf("the picture is %d×%d but the calibration is for %d×%d; calibrate again at this size", picture.W, picture.H, width, height)
	}
	return picture, err
}

// exposed is a picture, with what the networks' inputs are scaled by.
type exposed struct {
	raster.Image
	level float64
	// gain brings each channel to the empty table's exposure.
	gain [3]float32
}

func (l *Locator) expose(picture raster.Image) exposed {
	e := exposed{Image: picture, level: picture.Exposure()}
	if l.empty != nil {
		e.gain = l.empty.gainFor(l.camera, picture)
	}
	return e
}

// vetEmptyTable searches its picture, once, for models that were on the table when it was taken.
func (l *Locator) vetEmptyTable() error {
	if l.empty == nil || l.empty.vetted {
		return nil
	}
	withoutEmpty := *l
	withoutEmpty.empty, l.empty.vetted = nil, true
	withoutEmpty.SetCamera(l.empty.camera)
	readings, err := withoutEmpty.search(l.empty.picture, withoutEmpty.field, nil, leastEffort)
	l.empty.forgetModels(readings)
	return err
}

// Search returns the likely bases in an area, the likeliest first. Those whose Odds are under 0 are probably not
// miniatures, but may confirm one that is expected there. The knownBases are not read again.
func (l *Locator) Search(picture raster.Image, area Area, knownBases []Reading) ([]Reading, error) {
	return l.search(picture, area, knownBases, usualEffort)
}

// SearchHarder is Search for an area that is known to hold a model which Search did not find.
// It makes many more proposals, and gauges only those that are wanted.
func (l *Locator) SearchHarder(picture raster.Image, area Area, knownBases []Reading, wanted func(Reading) bool) ([]Reading, error) {
	return l.search(picture, area, knownBases, effort{proposal: -3.3, firstLook: -6, wanted: wanted})
}

func (l *Locator) search(picture raster.Image, area Area, knownBases []Reading, effort effort) ([]Reading, error) {
	if area = area.Within(l.field); area.Empty() {
		return nil, nil
	}
	if err := l.vetEmptyTable(); err != nil {
		return nil, err
	}
	exposed := l.expose(picture)
	proposals, err := l.propose(exposed, area, effort.proposal)
	if err != nil {
		return nil, err
	}
	proposals = slices.DeleteFunc(proposals, func(proposal Reading) bool {
		known := slices.ContainsFunc(knownBases, func(r Reading) bool { return r.Centre.Distance(proposal.Centre) < r.Diameter/3 })
		return known || effort.wanted != nil && !effort.wanted(proposal)
	})
	readings, err := l.examine(exposed, likeliest(proposals, func(a, b Reading) bool { return a.Centre.Distance(b.Centre) < 0.15 }), effort.firstLook)
	if err == nil {
		readings, err = l.fillRanks(exposed, area, readings, knownBases)
	}
	if err != nil {
		return nil, err
	}
	for i := range readings {
		readings[i].Odds -= l.misfit(readings[i], l.camera.Rough())
	}
	readings = likeliest(withoutTrays(readings), Reading.Clashes)
	weighNeighbours(readings, knownBases, l.camera.Rough())
	slices.SortStableFunc(readings, byOdds)
	return readings, nil
}

// examine gauges each proposal once to centre it, and those with any hope twice more.
func (l *Locator) examine(picture exposed, proposals []Reading, hopeless float64) ([]Reading, error) {
	first, err := l.measure(l.gauge, picture, proposals, 0)
	if err != nil {
		return nil, err
	}
	var hopeful []Reading
	var finderOdds []float64
	for i, reading := range first {
		if reading.Odds > hopeless && reading.Diameter > smallestBase && reading.Diameter < largestBase {
			hopeful, finderOdds = append(hopeful, reading), append(finderOdds, finderWeight*l.fairOdds(proposals[i], reading))
		}
	}
	readings, err := l.measure(l.gauge, picture, hopeful, 0, 1)
	if err != nil {
		return nil, err
	}
	for i := range readings {
		readings[i].Odds = finderOdds[i] + gaugeWeight*readings[i].Odds + l.placeOdds(readings[i])
	}
	if err := l.consultJudge(picture, readings); err != nil {
		return nil, err
	}
	return readings, l.remeasure(picture, readings)
}

// remeasure looks again at each reading that was only roughly measured, or has corners.
func (l *Locator) remeasure(picture exposed, readings []Reading) error {
	lookCloser := func(chosen []Reading) ([]Reading, error) { return l.measure(l.gauge, picture, chosen, 2, 3, 4, 5) }
	rough := func(r Reading) bool { return r.Odds > 0 && r.CentreMiss > roughMiss && !r.hasCorners() }
	err := revise(readings, rough, lookCloser, func(r, closer Reading) Reading {
		closer.Odds = r.Odds
		return Mean(r, closer, closer) // four looks, beside the first two
	})
	if err == nil {
		err = l.outline(picture, readings, 0)
	}
	if err == nil {
		err = l.outline(picture, readings, 0, 1, 2, 3)
	}
	return err
}

func byOdds(a, b Reading) int { return cmp.Compare(b.Odds, a.Odds) }

// likeliest sorts readings, and drops each that is the same as a likelier one.
func likeliest(readings []Reading, same func(a, b Reading) bool) (kept []Reading) {
	slices.SortStableFunc(readings, byOdds)
	for _, reading := range readings[:min(len(readings), mostProposals)] {
		if !slices.ContainsFunc(kept, func(better Reading) bool { return same(better, reading) }) {
			kept = append(kept, reading)
		}
	}
	return kept
}

// Likely keeps the readings that are more likely miniatures than not.
func Likely(readings []Reading) []Reading {
	return slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool { return r.Odds < 0 })
}

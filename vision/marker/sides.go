package marker

import (
	"math"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

const (
	// stations are the places along a side at which it is looked for.
	stations = 40
	// cornerSlip is how many pixels a corner tapped with a finger may be from the mat's side.
	cornerSlip = 18
	// mostBulge is how far a fisheye bows a side, as a part of its length.
	mostBulge = 0.15
)

// CalibrateMat is calibrate.FromCorners, helped by whichever of the mat's sides show in the picture.
func CalibrateMat(picture gocv.Mat, corners [4]models.Pixel, across, down models.Inches) (calibrate.Camera, error) {
	if err := checkPicture(picture); err != nil {
		return calibrate.Camera{}, err
	}
	small := shrink(picture, closeSearch)
	defer small.Close()
	var channels []shading
	for _, channel := range gocv.Split(small) {
		defer channel.Close()
		channels = append(channels, shadingOf(channel))
	}
	sides := make([][]models.Pixel, len(corners))
	for i := range corners {
		for _, px := range traceSide(channels, carry(corners[i], picture, small), carry(corners[(i+1)%4], picture, small)) {
			sides[i] = append(sides[i], carry(px, small, picture))
		}
	}
	return calibrate.FromCorners(picture.Cols(), picture.Rows(), corners, across, down, sides...)
}

// colourStep is how each channel changes across a side.
type colourStep [3]float64

func (a colourStep) dot(b colourStep) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// strip is the picture along a line between two corners, as colour steps at each station and offset.
type strip struct {
	from, to models.Pixel
	normal   [2]float64
	reach    int
	steps    [stations][]colourStep
}

// traceSide returns pixels along the change of colour that runs from one corner to the next, or nil if
// there is none for most of the way.
func traceSide(channels []shading, from, to models.Pixel) []models.Pixel {
	length := distance(from, to)
	if !(length > 4*stations && length < 2*closeSearch) {
		return nil
	}
	s := strip{from: from, to: to, reach: int(mostBulge*length) + 2*cornerSlip}
	s.normal = [2]float64{(to[1] - from[1]) / length, (from[0] - to[0]) / length}
	for station := range stations {
		s.steps[station] = s.sample(channels, station)
	}
	const leastStep = 4
	if side := s.follow(leastStep); side != nil {
		return side
	}
	// A mottled mat is lighter than the table in one place and darker in the next.
	return s.follow(max(leastStep, s.forgetColours()))
}

// forgetColours keeps of each step only how far it stands out from the usual one, whose size it returns.
func (s *strip) forgetColours() (usual float64) {
	var sizes []float64
	for _, steps := range s.steps {
		for _, step := range steps {
			sizes = append(sizes, math.Sqrt(step.dot(step)))
		}
	}
	slices.Sort(sizes)
	usual = sizes[len(sizes)*3/4]
	for _, steps := range s.steps {
		for i, step := range steps {
			steps[i] = colourStep{math.Sqrt(max(0, math.Sqrt(step.dot(step))-usual) * usual)}
		}
	}
	return usual
}

// follow returns pixels along the strongest curve, if it has a step of at least some size for most of the way.
func (s *strip) follow(leastStep float64) []models.Pixel {
	offsets, usual := s.strongestCurve()
	var side []models.Pixel
	for station, offset := range offsets {
		if exact, ok := peakNear(s.steps[station], offset, usual); ok {
			side = append(side, s.pixel(partOf(station), exact-float64(s.reach)))
		}
	}
	if 10*len(side) < 7*stations || usual.dot(usual) < leastStep*leastStep {
		return nil
	}
	return side
}

// partOf is how far along the side a station is, from 0 to 1. The very corners are often rounded.
func partOf(station int) float64 { return 0.03 + 0.94*float64(station)/(stations-1) }

func (s *strip) pixel(part, offset float64) models.Pixel {
	return models.Pixel{
		s.from[0] + part*(s.to[0]-s.from[0]) + offset*s.normal[0],
		s.from[1] + part*(s.to[1]-s.from[1]) + offset*s.normal[1],
	}
}

// sample averages a short stretch of the side. Outside the picture there is no step.
func (s *strip) sample(channels []shading, station int) []colourStep {
	const lines, halfStretch = 9, 0.25 / stations
	colours := make([]colourStep, 2*s.reach+1)
	for i := range colours {
		for line := range lines {
			px := s.pixel(partOf(station)+halfStretch*(2*float64(line)/(lines-1)-1), float64(i-s.reach))
			for c, channel := range channels {
				colours[i][c] += channel.at(px[0], px[1]) / lines
			}
		}
	}
	steps := make([]colourStep, len(colours))
	for i := 1; i < len(colours)-1; i++ {
		for c := range channels {
			steps[i][c] = colours[i+1][c] - colours[i-1][c]
		}
		if math.IsNaN(steps[i].dot(steps[i])) {
			steps[i] = colourStep{}
		}
	}
	return steps
}

// strongestCurve tries every parabola that ends near the corners, for the one along which the steps agree
// most. It returns its index at each station, and its mean step.
func (s *strip) strongestCurve() (best [stations]int, usual colourStep) {
	widest, strongest := s.reach-2*cornerSlip, -1.0
	for start := -cornerSlip; start <= cornerSlip; start += 2 {
		for end := -cornerSlip; end <= cornerSlip; end += 2 {
			for bulge := -widest; bulge <= widest; bulge++ {
				var curve [stations]int
				var mean colourStep
				for station := range curve {
					t := partOf(station)
					curve[station] = int(float64(s.reach) + 0.5 + float64(start)*(1-t) + float64(end)*t + float64(bulge)*4*t*(1-t))
					for c, step := range s.steps[station][curve[station]] {
						mean[c] += step / stations
					}
				}
				// The table's own edge may run just beyond the mat's, so the nearer of two is preferred.
				nearness := 1 / (1 + float64(start*start+end*end)/(cornerSlip*cornerSlip))
				if strength := nearness * mean.dot(mean); strength > strongest {
					best, usual, strongest = curve, mean, strength
				}
			}
		}
	}
	return best, usual
}

// peakNear finds, between samples, the top of a step like usual within two samples of near.
func peakNear(steps []colourStep, near int, usual colourStep) (at float64, ok bool) {
	strength := func(i int) float64 { return steps[i].dot(usual) }
	top := near
	for i := near - 2; i <= near+2; i++ {
		if strength(i) > strength(top) {
			top = i
		}
	}
	before, peak, after := strength(top-1), strength(top), strength(top+1)
	if peak <= before || peak <= after || peak < usual.dot(usual)/2 {
		return 0, false
	}
	return float64(top) + (after-before)/(2*(2*peak-before-after)), true
}

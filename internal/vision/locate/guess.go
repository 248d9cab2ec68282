package locate

import (
	"math"
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// GuessOdds are those of a place where part of something new shows, and no base can be made out.
	GuessOdds = -7
	// LeastNewShare is the share of a base's area that must show.
	LeastNewShare = 0.06

	speckStep models.Inches = 0.1
	// A figure is about figureHeight tall, and its limbs reach overhang past its base.
	figureHeight, overhang models.Inches = 1.2, 0.15
	mostGuesses                          = 3
)

// speck is a point at which the picture is not the empty table's.
type speck struct {
	at     models.Point
	colour [3]float32
}

// GuessHidden guesses where bases of one size stand behind walls, from what is neither the empty table nor a known model.
func (l *Locator) GuessHidden(picture raster.Image, area Area, diameter models.Inches, knownBases []Reading) (guesses []Reading) {
	if area = area.Within(l.field); area.Empty() || l.empty == nil {
		return nil
	}
	specks := l.empty.specks(l.camera, picture, area)
	for _, r := range knownBases {
		specks = l.withoutFigure(specks, r)
	}
	for range mostGuesses {
		guess, shown := l.bestCover(specks, diameter, slices.Concat(knownBases, guesses))
		if shown < LeastNewShare*specksIn(diameter) {
			break
		}
		guesses, specks = append(guesses, guess), l.withoutFigure(specks, guess)
	}
	return guesses
}

func specksIn(diameter models.Inches) float64 {
	return math.Pi / 4 * math.Pow(float64(diameter/speckStep), 2)
}

// NewShare is how much of a reading's place shows neither the empty table nor the known figures round it.
func (l *Locator) NewShare(picture raster.Image, r Reading, knownBases []Reading) (share float64, known bool) {
	if !l.empty.knows(r.Centre) {
		return 0, false
	}
	specks := l.empty.specks(l.camera, picture, Nowhere().With(r.Centre).Grown(r.Diameter/2))
	specks = slices.DeleteFunc(specks, func(s speck) bool { return s.at.Distance(r.Centre) > r.Diameter/2 })
	for _, other := range knownBases {
		if other.Centre.Distance(r.Centre) < r.Diameter+other.Diameter+figureHeight {
			specks = l.withoutFigure(specks, other)
		}
	}
	return float64(len(specks)) / specksIn(r.Diameter), true
}

// lean is how far a figure's head appears from the middle of its base.
func (l *Locator) lean(centre models.Point) models.Point {
	return l.camera.ToTable(l.camera.ToPixel(centre, figureHeight), 0).Sub(centre)
}

func (l *Locator) withoutFigure(specks []speck, r Reading) []speck {
	head, reach := r.Centre.Add(l.lean(r.Centre)), r.Diameter/2+overhang
	return slices.DeleteFunc(specks, func(s speck) bool { return s.at.Distance(r.Centre) < reach || s.at.Distance(head) < reach })
}

// bestCover is the free place whose figure would cover the most specks, and about how many.
func (l *Locator) bestCover(specks []speck, diameter models.Inches, taken []Reading) (best Reading, most float64) {
	const mostTried = 200
	for i := 0; i < len(specks); i += 1 + len(specks)/mostTried {
		chest := specks[i].at
		guess := Reading{Centre: chest.Sub(l.lean(chest).Scale(0.5)), Diameter: diameter, CentreMiss: diameter / 4, DiameterMiss: diameter / 10, Odds: GuessOdds}
		for _, other := range taken { // Bases do not overlap.
			if apart, least := guess.Centre.Distance(other.Centre), (diameter+other.Diameter)/2; apart < least && apart > 0 {
				guess.Centre = other.Centre.Add(guess.Centre.Sub(other.Centre).Scale(float64(least / apart)))
			}
		}
		var shown float64
		var colour [3]float64
		for _, s := range specks {
			if off := float64(s.at.Distance(chest) / (diameter / 2)); off < 1 {
				weight := 1 - off*off/2
				shown += weight
				for channel, level := range s.colour {
					colour[channel] += weight * float64(level)
				}
			}
		}
		if shown > most && !slices.ContainsFunc(taken, guess.Clashes) {
			guess.Paint = [3]uint8{uint8(colour[2] / shown), uint8(colour[1] / shown), uint8(colour[0] / shown)}
			best, most = guess, shown
		}
	}
	return best, most
}

// specks samples an area for what differs from the empty table by more than a shadow or a pixel's sway would explain.
func (e *EmptyTable) specks(camera calibrate.Camera, picture raster.Image, area Area) (specks []speck) {
	gain := e.gainFor(camera, picture)
	for y := area.Low.Y; y <= area.High.Y; y += speckStep {
		for x := area.Low.X; x <= area.High.X; x += speckStep {
			at := models.Point{X: x, Y: y}
			if !e.knows(at) {
				continue
			}
			now, then := camera.ToPixel(at, 0), e.camera.ToPixel(at, 0)
			blue, green, red := picture.At(float32(now[0]), float32(now[1]))
			explained := slices.ContainsFunc([][2]float64{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}, func(sway [2]float64) bool {
				wasBlue, wasGreen, wasRed := e.picture.At(float32(then[0]+sway[0]), float32(then[1]+sway[1]))
				return onlyShaded([3]float32{blue * gain[0], green * gain[1], red * gain[2]}, [3]float32{wasBlue, wasGreen, wasRed})
			})
			if !explained {
				specks = append(specks, speck{at, [3]float32{blue, green, red}})
			}
		}
	}
	return specks
}

// onlyShaded reports whether every channel of a colour has changed by about the same factor, and one that light could.
func onlyShaded(now, then [3]float32) bool {
	const noise, darkest, brightest, mostTint = 15, 0.35, 1.4, 1.4
	var factors [3]float32
	for channel := range factors {
		factors[channel] = (now[channel] + noise) / (then[channel] + noise)
	}
	least, most := slices.Min(factors[:]), slices.Max(factors[:])
	return least > darkest && most < brightest && most < least*mostTint
}

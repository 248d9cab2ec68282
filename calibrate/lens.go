package calibrate

import "math"

// Focal lengths in half diagonals: a webcam's or phone's, 77° across the diagonal, and a fisheye's, 135°.
const usualFocal, fisheyeFocal = 1.25, 0.85

// lensKind is a belief about the lens: the spread of each distortion term, and of the principal point.
type lensKind struct {
	k1, k2, axis float64
	fisheye      bool
}

var (
	// plainLens bends little. It is all that one marker or four corners can support.
	plainLens = lensKind{k1: 0.015, k2: 0.003, axis: 0.004}
	// croppedLens is a plain one whose picture has been cut down, as photographs often are.
	croppedLens = lensKind{k1: plainLens.k1, k2: plainLens.k2, axis: 0.3}
	// bentLens is a wide lens, or one whose correction overshoots towards the corners.
	bentLens = lensKind{k1: 0.12, k2: 0.06, axis: 0.01}
	// offsetLens is badly centred, or its picture has been cropped.
	offsetLens = lensKind{k1: 0.12, k2: 0.06, axis: 0.15}
	// fisheyeLens squeezes the edges of its view. Its distortion terms span the usual designs.
	fisheyeLens = lensKind{k1: 0.06, k2: 0.02, axis: 0.01, fisheye: true}
	// offsetFisheye is one that is badly centred.
	offsetFisheye = lensKind{k1: fisheyeLens.k1, k2: fisheyeLens.k2, axis: 0.1, fisheye: true}
)

// usual is the likeliest lens of the kind, looking straight down, and seeing an inch as scale half diagonals.
func (l lensKind) usual(scale float64) terms {
	if l.fisheye {
		return terms{termLogFocal: math.Log(fisheyeFocal), termLogScale: math.Log(scale), termFisheye: 1}
	}
	return terms{termLogFocal: math.Log(usualFocal), termLogScale: math.Log(scale)}
}

// prior holds the picture's turn and place on the table where they start.
func (l lensKind) prior() prior {
	return prior{
		mean: l.usual(1),
		spread: terms{
			termLeanX: 1, termLeanY: 1, termLogFocal: 0.3, termLogScale: 100,
			termK1: l.k1, termK2: l.k2, termAxisX: l.axis, termAxisY: l.axis,
		},
	}
}

// placed also frees the picture's place, for points whose table coordinates are known.
func (p prior) placed() prior {
	p.spread[termTurn], p.spread[termAimX], p.spread[termAimY] = 100, 1e4, 1e4
	return p
}

// firstGuesses are level and tilted each way, because a small square looks much the same tilted towards
// the camera as away from it, and a fit cannot cross from one to the other.
func (l lensKind) firstGuesses(scale float64) []terms {
	var guesses []terms
	for _, lean := range [][2]float64{{0, 0}, {0, -0.4}, {0, 0.4}, {-0.4, 0}, {0.4, 0}} {
		guess := l.usual(scale)
		guess[termLeanX], guess[termLeanY] = lean[0], lean[1]
		guesses = append(guesses, guess)
	}
	return guesses
}

package board

import (
	"math"
	"slices"

	"tapeless/internal/list"
	"tapeless/internal/sight"
)

const (
	// A piece keeps its first look, which is the one that the players named, and its latest few.
	mostLooks = 4
	// The evidence of a look is held within these. A model can be in shadow, or half behind a wall.
	leastEvidence, mostEvidence = -12, 5
	// unlikeItself is the log of how often a model looks no more like itself than its squadmates do.
	unlikeItself = -2.5
)

// learnLook keeps the look of the spot that a piece is leaving, unless that may have been another's.
func (b *Board) learnLook(p *Piece) {
	doubted := slices.ContainsFunc(b.doubts, func(d Doubt) bool { return d.Matters && d.Names(p.ID) })
	if p.spot.Look == nil || !p.spot.Believed() || doubted || slices.Contains(p.looks, p.spot.Look) {
		return
	}
	if p.looks = list.With(p.looks, p.spot.Look); len(p.looks) > mostLooks {
		p.looks = slices.Delete(p.looks, 1, 2)
	}
}

// knownLooks are a piece's looks, with that of the place where it last stood.
func (p *Piece) knownLooks(last *Whereabouts) []*sight.Look {
	if last.spot.Look == nil || slices.Contains(p.looks, last.spot.Look) {
		return p.looks
	}
	return list.With(p.looks, last.spot.Look)
}

// likeness is the evidence in a spot's look that it is the piece. One that has never been seen looks like its squad.
func (b *Board) likeness(p *Piece, last *Whereabouts, spot *sight.Spot, squad []*Piece) float64 {
	if spot.Fallen { // It shows the side that the camera has never seen, but is still in its army's colours.
		return min(paintEvidence(last, spot, squad), 0)
	}
	if spot.Look == nil {
		return paintEvidence(last, spot, squad)
	}
	looks, model, kind := p.knownLooks(last), math.Inf(-1), math.Inf(-1)
	for _, look := range looks {
		found := b.compare(look, spot.Look)
		model, kind = max(model, found.model), max(kind, found.kind+unlikeItself)
	}
	if len(looks) == 0 || !last.spot.Believed() {
		for _, mate := range squad {
			if mate != p && mate.spot.Look != nil && mate.spot.Look != spot.Look {
				kind = max(kind, b.compare(mate.spot.Look, spot.Look).kind-1)
			}
		}
	}
	if len(looks) == 0 && (last.Paint != (sight.Paint{}) || math.IsInf(kind, -1)) {
		return paintEvidence(last, spot, squad)
	}
	// The weights are fitted on armies that are hard to tell apart, and say too little of those in other colours.
	otherPaint := max(0, last.Paint.Distance(spot.Paint)-1.25*sight.Alike) / (0.25 * sight.Alike)
	evidence := max(min(max(model, kind), mostEvidence)-otherPaint, leastEvidence)
	switch { // Much of a faint base is hidden, so its look says less.
	case spot.Odds < guessedOdds:
		return 0.3 * evidence
	case !spot.Believed():
		return 0.7 * evidence
	default:
		return evidence
	}
}

// comparison is the evidence that two looks are of one model, and of one kind.
type comparison struct{ model, kind float64 }

// compare remembers its answers, since the same pairs are weighed in scene after scene.
func (b *Board) compare(one, other *sight.Look) comparison {
	const mostKept = 50_000
	pair := [2]*sight.Look{one, other}
	found, known := b.camera.compared[pair]
	if !known {
		if len(b.camera.compared) > mostKept {
			clear(b.camera.compared)
		}
		found = comparison{one.SameModel(other), one.SameKind(other)}
		b.camera.compared[pair] = found
	}
	return found
}

// paintEvidence is for a piece whose looks are not known, as after a restart.
func paintEvidence(last *Whereabouts, spot *sight.Spot, squad []*Piece) float64 {
	paint := last.Paint
	if paint == (sight.Paint{}) {
		paint = sight.MeanPaint(list.Map(squad, func(mate *Piece) sight.Paint { return mate.Paint }))
	}
	if paint == (sight.Paint{}) {
		return 0
	}
	off := paint.Distance(spot.Paint) / sight.Alike
	return max(1.5-2*off*off, leastEvidence)
}

// Resembles reports whether the camera is likely to take one piece for the other.
func Resembles(a, b *Piece) bool {
	sameSize := sight.SimilarSize(a.Found, b.Found) || sight.SimilarSize(a.Size(), b.Found)
	if looks := a.knownLooks(&a.Whereabouts); len(looks) > 0 && b.spot.Look != nil {
		return sameSize && slices.ContainsFunc(looks, func(look *sight.Look) bool { return look.SameKind(b.spot.Look) > -1 })
	}
	return sameSize && a.Paint.Distance(b.Paint) <= sight.Alike
}

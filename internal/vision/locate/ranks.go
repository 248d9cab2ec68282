package locate

import (
	"slices"

	"tapeless/models"
)

const (
	// rankOdds stand for the finder's, at a place beside a square base.
	rankOdds = 1.2
	// rankPitch is the step to a neighbour, in sides. The gauge makes up the rest, whether they touch or not.
	rankPitch = 1.08
	// longestRank bounds the search.
	longestRank = 12
)

// fillRanks adds the square bases that stand beside likely ones. The finder misses many, since ranks hide each other's edges.
func (l *Locator) fillRanks(picture exposed, area Area, readings, knownBases []Reading) ([]Reading, error) {
	latest := Likely(readings)
	taken := slices.Concat(knownBases, latest)
	for range longestRank {
		var proposals []Reading
		for _, r := range latest {
			for _, beside := range r.rankNeighbours() {
				if area.Holds(beside.Centre) && !slices.ContainsFunc(taken, beside.Clashes) {
					proposals, taken = append(proposals, beside), append(taken, beside)
				}
			}
		}
		if len(proposals) == 0 {
			break
		}
		found, err := l.examine(picture, proposals, usualEffort.firstLook)
		if err != nil {
			return nil, err
		}
		latest = slices.DeleteFunc(found, func(r Reading) bool {
			return r.Odds < 0 || r.Kind() != Square || !slices.ContainsFunc(proposals, r.isMuchLike)
		})
		readings = append(readings, latest...)
	}
	return readings, nil
}

// rankNeighbours are the proposals on each side of a square base.
func (r Reading) rankNeighbours() (beside []Reading) {
	if r.Kind() != Square {
		return nil
	}
	length, width := r.axes()
	for _, step := range []models.Point{{X: length}, {X: -length}, {Y: width}, {Y: -width}} {
		next := r
		next.Centre, next.Odds = r.Centre.Add(step.Scale(rankPitch).Turn(r.AngleDeg(models.Rectangle))), rankOdds
		beside = append(beside, next)
	}
	return beside
}

func (r Reading) isMuchLike(proposal Reading) bool {
	return r.Centre.Distance(proposal.Centre) < 0.3*proposal.Diameter && r.SizeGap(proposal) < 0.2
}

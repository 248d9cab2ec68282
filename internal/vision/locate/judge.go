package locate

import "math"

const (
	// The log odds of a miniature are the sum of the three networks', by these weights.
	finderWeight, gaugeWeight, judgeWeight = 1.5, 0.4, 0.9
	// knownTableOdds are added where the empty table is known, since scenery then draws far fewer proposals than in training.
	knownTableOdds = 0.3
	// Where it is not, the stones on a dark mat pass for black models. The penalty fades out at twice lowContrast.
	lowContrastPenalty, lowContrast = 3, 6
	// inDoubt is how near to even the odds must be for more of the judge's looks to be worth their time.
	inDoubt = 3
)

// fairOdds are the finder's for a proposal, but no worse than even for the kinds of base that were rare in its training.
// That holds only where the empty table is known, since scenery passes for those kinds too easily.
func (l *Locator) fairOdds(proposal, gauged Reading) float64 {
	const largeBase = 2.5
	kind := gauged.Kind()
	if rare := kind == Square || kind == Fallen || kind == Round && gauged.Diameter > largeBase; rare && l.empty.knows(gauged.Centre) {
		return max(proposal.Odds, 0)
	}
	return proposal.Odds
}

// placeOdds are what a reading gains or loses by where it is.
func (l *Locator) placeOdds(r Reading) float64 {
	if l.empty.knows(r.Centre) {
		return knownTableOdds
	}
	return -lowContrastPenalty * min(max(2-r.Contrast/lowContrast, 0), 1)
}

// consultJudge adds the judge's odds to each reading's.
func (l *Locator) consultJudge(picture exposed, readings []Reading) error {
	first, err := l.measure(l.judge, picture, readings, 0)
	if err != nil {
		return err
	}
	var doubted []Reading
	var places []int
	for i := range readings {
		if readings[i].Odds += judgeWeight * first[i].Odds; math.Abs(readings[i].Odds) < inDoubt {
			doubted, places = append(doubted, readings[i]), append(places, i)
		}
	}
	looks := []int{1, 2, 3}
	if l.camera.Rough() { // Nothing says which way figures lean, so it looks from every side.
		looks = append(looks, 4, 5, 6, 7)
	}
	more, err := l.measure(l.judge, picture, doubted, looks...)
	for k, later := range more {
		readings[places[k]].Odds += judgeWeight * (later.Odds - first[places[k]].Odds) * float64(len(looks)) / float64(len(looks)+1)
	}
	return err
}

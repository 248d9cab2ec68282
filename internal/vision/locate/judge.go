package locate

import "math"

const (
	// The log odds of a miniature are the sum of the three networks', by these weights.
	finderWeight, gaugeWeight, judgeWeight = 1.5, 0.4, 0.9
	// vouchedOdds are added where the empty table is known, since scenery then draws far fewer proposals than in training.
	vouchedOdds = 0.7
	// inDoubt is how near to even the odds must be for more of the judge's looks to be worth their time.
	inDoubt = 3
)

// consultJudge adds the judge's odds to each reading's.
func (l *Locator) consultJudge(picture exposed, readings []Reading) error {
	first, err := l.look(l.judge, picture, readings, 0)
	if err != nil {
		return err
	}
	var doubted []Reading
	var places []int
	for i := range readings {
		if l.empty != nil && l.empty.knows(readings[i].Centre) {
			readings[i].Odds += vouchedOdds
		}
		if readings[i].Odds += judgeWeight * first[i].Odds; math.Abs(readings[i].Odds) < inDoubt {
			doubted, places = append(doubted, readings[i]), append(places, i)
		}
	}
	more, err := l.look(l.judge, picture, doubted, 1, 2, 3)
	for k, later := range more {
		readings[places[k]].Odds += judgeWeight * 0.75 * (later.Odds - first[places[k]].Odds)
	}
	return err
}

// Package rules takes positions and gives verdicts: Check for a table as it stands, Referee for a move,
// Advise for the help that comes before one, and OptionsOf for what a unit could reach.
// It is pure, and never changes what it is given.
package rules

// Verdict says whether a rule holds.
type Verdict string

// A test is OK or Broken only when it holds or fails over the whole range of the measuring error.
const (
	OK     Verdict = "ok"
	Close  Verdict = "close"
	Broken Verdict = "broken"
)

// Answer is a Verdict on a question where no is not a fault, such as whether a model is engaged.
type Answer string

// The answers. Maybe is too close to call.
const (
	Yes   Answer = "yes"
	Maybe Answer = "close"
	No    Answer = "no"
)

// level orders verdicts so that "and" is the least, "or" the greatest, and "not" the mirror image.
type level uint8

const (
	fails level = iota
	doubtful
	holds
)

// truth is how a statement stands on the last known positions (now),
// and at worst and at best if the unseen models could be anywhere.
type truth struct{ worst, now, best level }

var (
	always = truth{holds, holds, holds}
	never  = truth{fails, fails, fails}
	// onlyIfMoved is false as things were last seen, but an unseen model could have made it true.
	onlyIfMoved = truth{fails, fails, holds}
)

func known(fact bool) truth {
	if fact {
		return always
	}
	return never
}

func (t truth) and(u truth) truth {
	return truth{min(t.worst, u.worst), min(t.now, u.now), min(t.best, u.best)}
}

func (t truth) or(u truth) truth {
	return truth{max(t.worst, u.worst), max(t.now, u.now), max(t.best, u.best)}
}

func (t truth) not() truth { return truth{holds - t.best, holds - t.now, holds - t.worst} }

// choose is ifSo where t holds and ifNot where it fails. A doubt about t is no doubt if both come to the same.
func (t truth) choose(ifSo, ifNot truth) truth {
	return t.and(ifSo).or(t.not().and(ifNot)).or(ifSo.and(ifNot))
}

// unseen reports whether the outcome depends on a model that is out of sight.
func (t truth) unseen() bool { return t.worst != t.best }

func (t truth) verdict() Verdict { return [...]Verdict{Broken, Close, OK}[t.now] }

func (t truth) answer() Answer { return [...]Answer{No, Maybe, Yes}[t.now] }

// tally counts statements by level, for rules that ask for so many of them to hold.
type tally struct{ worst, now, best [3]int32 }

func (t *tally) add(u truth, times int) {
	t.worst[u.worst] += int32(times)
	t.now[u.now] += int32(times)
	t.best[u.best] += int32(times)
}

func (t *tally) atLeast(needed int) truth {
	reached := func(counts [3]int32) level {
		return grade(int(counts[holds]) >= needed, int(counts[holds]+counts[doubtful]) >= needed)
	}
	return truth{reached(t.worst), reached(t.now), reached(t.best)}
}

func grade(surely, possibly bool) level {
	switch {
	case surely:
		return holds
	case possibly:
		return doubtful
	default:
		return fails
	}
}

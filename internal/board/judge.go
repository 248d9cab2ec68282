package board

import (
	"math"
	"slices"
	"time"

	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

// judge says what it is worth to suppose that a piece stands on a spot. A gain is roughly the log of the odds against
// the alternative: that the piece is still missing, and the spot is a stranger or nothing at all.
type judge struct {
	*Board
	seekers []*Piece
	spots   []*sight.Spot
	// trips are the seekers' own, or those that they would have made.
	trips []trip
	// alone is the part of each gain that does not depend on where squadmates are.
	alone, gains [][]float64
	squads       map[*Unit][]*Piece
	// movers have lately made moves that are surely their own.
	movers []*Piece
	// stands are where each unit's models are supposed to be.
	stands map[*Unit][]stand
}

type stand struct {
	piece *Piece
	spot  *sight.Spot
	// landed is zero for a model that has not just moved.
	landed time.Time
}

// never is the gain of an impossible match. A gainAlone under hopeless is too low for tripGain to rescue.
const never, hopeless = -1000, -12

// What a match is worth, or costs. They were set on games that internal/evening makes.
const (
	// A base is there to be explained, by up to mostToExplain, and so is a piece that has just been lifted.
	toExplain, mostToExplain, liftedToExplain = 5, 11, 3
	// A stranger is less of a surprise while a unit is still to come on.
	reservesCost = 2
	// A piece that is found just where it was, or where a player said, is worth more than any trip.
	inPlaceGain = 30
	// A piece under an arm, one that was out of sight, and one that was thought dead each need a better case.
	coveredCost, hiddenCost, deadCost = 8, 4, 10
	// Each of those is likelier to have moved while its squadmates were moving.
	movingGain = 3.5
	// A faint base is seldom the piece of a unit that is standing still, and hardly ever one that has just been shot.
	faintStillCost, faintShotCost = 5, 9
	// Squadmates are sometimes taken for each other, so one may land before it is thought to have left.
	outOfOrderCost = 4
	// A player moves one unit at a time, so a piece is seldom held while another unit moves.
	interruptedCost = 6
)

const (
	// A unit is moving for this long before and after one of its models lands. Players stop to think.
	moveLasts = 25 * time.Second
	// A place that was typed or dragged may be this far from its base.
	typedReach, placedReach models.Inches = 2, 0.8
	// longestMove is about the furthest that a model goes in play.
	longestMove models.Inches = 14
)

func (b *Board) newJudge(seekers []*Piece, spots []*sight.Spot) *judge {
	j := &judge{Board: b, seekers: seekers, spots: spots, squads: b.living()}
	current := make([]int, len(seekers))
	for i, p := range seekers {
		t := p.trip
		if !t.open() {
			t = b.tripFrom(p)
		}
		if j.trips = append(j.trips, t); t.stage == confirmed && p.hasSpot() {
			j.movers = append(j.movers, p)
		}
		current[i] = slices.IndexFunc(spots, func(s *sight.Spot) bool { return s.ID == p.spot.ID })
	}
	j.suppose(current)
	for i, p := range seekers {
		j.alone, j.gains = append(j.alone, make([]float64, len(spots))), append(j.gains, make([]float64, len(spots)))
		for k, spot := range spots {
			j.alone[i][k] = j.gainAlone(p, &j.trips[i], spot)
		}
	}
	return j
}

// suppose puts each seeker on its partner, and every other piece where it is.
func (j *judge) suppose(partners []int) {
	j.stands = make(map[*Unit][]stand, len(j.squads))
	for unit, squad := range j.squads {
		for _, p := range squad {
			at := stand{piece: p, spot: j.spot(p.spot.ID)}
			if p.travelled() >= Bump {
				at.landed = p.trip.landed
			}
			if i := slices.Index(j.seekers, p); i >= 0 && partners[i] != match.None {
				at = stand{piece: p, spot: j.spots[partners[i]]}
				if j.trips[i].from.At.Distance(at.spot.Centre) >= Bump {
					at.landed = j.when(at.spot.By)
				}
			} else if i >= 0 && p.trip.open() {
				continue
			}
			if at.spot != nil && j.OnField(at.spot.Centre) {
				j.stands[unit] = append(j.stands[unit], at)
			}
		}
	}
}

// gainAlone weighs what does not depend on squadmates' places: the spot's own odds, its size and look, and the time.
func (j *judge) gainAlone(p *Piece, t *trip, spot *sight.Spot) float64 {
	if gain := j.gainInPlace(p, t, spot); gain > 0 || p.Presence == Dismissed {
		return max(gain, never)
	}
	if j.earlyBy(t, spot) > moveLasts || p.Pinned && !t.from.spot.Believed() {
		return never
	}
	size := sizeCost(p, &t.from, spot)
	if size < 0 {
		return never
	}
	// The faintest bases are only guesses at where a model is, and a poor guess is better than none.
	worth := max(toExplain+spot.Odds, toExplain+guessedOdds+0.2*(spot.Odds-guessedOdds))
	return min(worth, mostToExplain-reservesCost*oneIf(j.roster.Reserves)) - size + j.likeness(p, &t.from, spot, j.squads[j.member(p).unit])
}

// earlyBy is how long before a trip began the spot was already there.
func (j *judge) earlyBy(t *trip, spot *sight.Spot) time.Duration {
	const slack = 300 * time.Millisecond
	if t.unwatched {
		return 0
	}
	return t.after.Sub(j.when(spot.By).Add(slack))
}

// gainInPlace is for a spot that is just where the piece was, or was said to be. For any other it returns never.
func (j *judge) gainInPlace(p *Piece, t *trip, spot *sight.Spot) float64 {
	shift, paint := t.from.At.Distance(spot.Centre), t.from.Paint.Distance(spot.Paint)
	sameSize := sight.SimilarSize(t.from.Found, spot.Base) || sight.SimilarSize(p.Size(), spot.Base)
	switch {
	case spot.ID == t.from.spot.ID:
		return 2 * inPlaceGain
	case p.Presence == Dismissed:
		// A model put down where a phantom was dismissed must not vanish with it.
		if shift <= SameSpot && sameSize && paint <= sight.Alike {
			return mostToExplain - float64(shift)
		}
	case t.missing == Stated && j.isWhereStated(p, spot):
		return inPlaceGain - 5*float64(shift) + 2*min(spot.Odds, 0)
	case t.missing == Lifted && shift <= SameSpot && sameSize && j.earlyBy(t, spot) > lateAfter:
		// Nothing has moved there, so it is the same base, read again.
		return inPlaceGain
	case t.unwatched && t.missing != Gone && shift <= SameSpot && sameSize && paint <= sight.Akin:
		return inPlaceGain - 20*float64(shift) + 2*min(spot.Odds, 0)
	}
	return never
}

// isWhereStated reports whether a spot is near enough to the place that a player or a file gave to be that model.
func (b *Board) isWhereStated(p *Piece, spot *sight.Spot) bool {
	from, reach := &p.trip.from, typedReach
	if from.Placed != nil {
		reach = placedReach
	}
	if !spot.Believed() {
		reach = SameSpot
	}
	return from.At.Distance(spot.Centre) <= reach && from.Paint.Distance(spot.Paint) <= sight.Akin
}

// sizeCost is negative for a spot that cannot be of the piece's size.
func sizeCost(p *Piece, from *Whereabouts, spot *sight.Spot) float64 {
	diameter := func(base models.Base) models.Inches {
		return models.Millimetres(math.Sqrt(float64(base.Length * base.Width))).Inches()
	}
	was, miss := from.spot.Diameter, from.spot.DiameterMiss
	if was == 0 || p.Base != nil && !from.spot.Believed() {
		was, miss = diameter(p.Size()), 0.03
	}
	now := spot.Diameter
	if now == 0 {
		now = diameter(spot.Base)
	}
	const furthestOff = 0.3
	if math.Abs(math.Log(float64(now/was))) > furthestOff {
		return -1
	}
	off := float64((now - was) / (1.5*(miss+spot.DiameterMiss) + 0.02))
	return 2 * math.Log1p(off*off/2)
}

// weigh completes the gains, with squadmates where they are now supposed to be.
func (j *judge) weigh() {
	for i, p := range j.seekers {
		for k, spot := range j.spots {
			gain := j.alone[i][k]
			if gain > hopeless && j.gainInPlace(p, &j.trips[i], spot) < 0 {
				gain += j.tripGain(p, &j.trips[i], spot)
				if j.trips[i].missing == Gone && !j.trips[i].unwatched && j.OnField(spot.Centre) { // The dead get only what none of the living wants.
					gain /= 10
				}
			}
			j.gains[i][k] = gain
		}
	}
}

// tripGain is how well it fits the game that the piece went to the spot: in one trip, or from somewhere out of sight.
func (j *judge) tripGain(p *Piece, t *trip, spot *sight.Spot) float64 {
	member, landed := j.member(p), j.when(spot.By)
	inPlay, moving := j.OnField(spot.Centre), j.landedWithin(p, landed, moveLasts)
	carried := max(0, j.when(spot.After).Sub(t.by).Seconds()-1.5)
	// A unit that comes back from off the table is arriving, and the game says which unit that is.
	offTable := member.Status == Away || member.Status == Scooped && t.from.At.Distance(spot.Centre) > longestMove
	if offTable && !t.unwatched && inPlay && j.OnField(t.from.At.Point) && t.from.At.Distance(spot.Centre) > SameSpot {
		return never
	}
	outOfOrder := j.earlyBy(t, spot) > 0
	if outOfOrder && (!inPlay || !j.landedWithin(p, landed, lateAfter)) {
		return never
	}
	gain := float64(never)
	if t.missing != Stated && t.from.Presence != Hidden && (t.unwatched || carried < moveLasts.Seconds()) {
		gain = liftedToExplain - j.travelCost(t, spot) - j.leaderCost(p, t, spot)
		if !t.unwatched {
			gain -= 0.5*carried + interruptedCost*oneIf(inPlay && j.anotherMoved(member.unit, t.by, landed))
		}
		if left := j.spot(t.from.spot.ID); left != nil {
			// With no hand at work, a place that still does not look right has more likely been left.
			gain -= liftedToExplain + coveredCost*(1-0.5*oneIf(j.QuietFor(handGone))) - movingGain*oneIf(moving)
		}
		if inPlay {
			gain -= j.companyCost(p, spot, spot.Odds < weakOdds || moving && carried > lateAfter.Seconds()/2)
		}
		if inPlay && t.missing == Gone && t.from.At.Distance(spot.Centre) < shotAsideGap {
			gain -= liftedToExplain + deadCost*oneIf(t.shot)
		}
	}
	outOfSight := t.missing == Hidden || t.missing == Stated || t.missing == Lifted && t.from.spot.Odds < weakOdds
	switch {
	case t.missing == Gone && member.unit == nil:
		gain = max(gain, -deadCost)
	case t.missing == Gone && member.Status == Dead && inPlay && spot.Believed() && len(j.stands[member.unit]) > 0:
		gain = max(gain, -deadCost+movingGain*oneIf(moving)-j.companyCost(p, spot, true))
	case t.missing == Gone && !inPlay:
		gain = max(gain, -2)
	case outOfSight && inPlay:
		gain = max(gain, -hiddenCost+movingGain*oneIf(moving)-deadCost*oneIf(j.roster.Reserves && !moving && spot.Believed())-j.companyCost(p, spot, true))
	case outOfSight && spot.Believed() && j.isLosingModels(member.unit, landed):
		gain = max(gain, -hiddenCost)
	}
	if !spot.Believed() && !moving && !t.unwatched && t.from.At.Distance(spot.Centre) > SameSpot && t.missing != Hidden && member.unit != nil {
		gain -= faintStillCost + (faintShotCost-faintStillCost)*oneIf(j.wasShot(j.squads[member.unit], landed))
	}
	return gain - outOfOrderCost*oneIf(outOfOrder)
}

// oneIf switches a cost on or off.
func oneIf(fact bool) float64 {
	if fact {
		return 1
	}
	return 0
}

// landedWithin reports whether a squadmate of the piece made a move at about some time.
func (j *judge) landedWithin(p *Piece, at time.Time, span time.Duration) bool {
	from, to := at.Add(-span), at.Add(span)
	return slices.ContainsFunc(j.stands[j.member(p).unit], func(s stand) bool {
		return s.piece != p && s.spot.Believed() && !s.landed.Before(from) && !s.landed.After(to)
	})
}

// anotherMoved reports whether some other unit surely made a move between two times.
func (j *judge) anotherMoved(unit *Unit, from, to time.Time) bool {
	to = to.Add(time.Second)
	return slices.ContainsFunc(j.movers, func(p *Piece) bool {
		return p.trip.by.After(from) && !p.trip.landed.After(to) && j.member(p).unit != unit
	})
}

// travelCost makes a nudge likelier than a move, and a move than a leap. It grows faster than the distance,
// so that look-alikes are taken to have kept their formation.
func (j *judge) travelCost(t *trip, spot *sight.Spot) float64 {
	distance := t.from.At.Distance(spot.Centre)
	nudge := 3 * math.Exp(-float64(distance)/0.4)
	if !j.OnField(spot.Centre) || !j.OnField(t.from.At.Point) {
		return 1.5 + float64(distance)/60 - nudge
	}
	const usualMove, leapCost = 9, 6
	within := float64(min(distance, longestMove)) / usualMove
	return min(within*within+0.4*float64(max(0, distance-longestMove)), leapCost) + math.Pow(float64(distance)/(4*usualMove), 2) - nudge
}

// companyCost is for a spot that is out of coherency with the piece's unit. A player may have left it so,
// but a piece that is not known to have gone there is not put there on a guess.
func (j *judge) companyCost(p *Piece, spot *sight.Spot, guessing bool) float64 {
	unit, gap := j.member(p).unit, models.Inches(math.Inf(1))
	for _, s := range j.stands[unit] {
		if s.spot != spot && (s.piece != p || !guessing) {
			gap = min(gap, s.spot.Centre.Distance(spot.Centre)-s.piece.radius()-p.radius())
		}
	}
	if math.IsInf(float64(gap), 1) {
		if guessing {
			return 2 + float64(max(0, p.At.Distance(spot.Centre)-longestMove))
		}
		return 0
	}
	beyond := float64(max(0, gap-unit.Link-0.2))
	if guessing {
		return 0.3*float64(max(0, min(gap, unit.Link))) + min(2*beyond, 20)
	}
	// The first of a unit to move is far from the rest. The last is not, or not by much.
	const strayReach = 3
	if beyond > strayReach && j.roster.Playing && j.hasMostlyMoved(unit, spot) {
		return 2.5 + min(beyond-strayReach, 8)
	}
	return min(1.2*beyond, 2.5)
}

// hasMostlyMoved reports whether most of a unit landed at about the time that a spot did.
func (j *judge) hasMostlyMoved(unit *Unit, spot *sight.Spot) bool {
	from, to, moved := j.when(spot.By-3*moveLasts), j.when(spot.By+3*moveLasts), 0.0
	for _, s := range j.stands[unit] {
		moved += oneIf(s.spot != spot && s.landed.After(from) && s.landed.Before(to))
	}
	return moved > 0.6*float64(len(j.stands[unit]))
}

// leaderCost is negative for a spot where a leader would be, and positive for one that was filled after a trooper's,
// is further than a leader goes, or leaves troopers out of command.
func (j *judge) leaderCost(p *Piece, t *trip, spot *sight.Spot) float64 {
	unit := j.member(p).unit
	if unit == nil || unit.Leader != p.ID || t.unwatched || !j.OnField(spot.Centre) {
		return 0
	}
	earlier, outOfCommand := 0.0, 0.0
	for _, s := range j.stands[unit] {
		if s.spot != spot && !s.landed.IsZero() && s.landed.Sub(j.when(spot.By)).Abs() <= 2*moveLasts {
			earlier += oneIf(s.spot.By+300*time.Millisecond < spot.After)
			outOfCommand += oneIf(s.spot.Centre.Distance(spot.Centre)-2*p.radius() > unit.Command)
		}
	}
	doubled := t.from.At.Distance(spot.Centre) > unit.Move
	return min(1.5*earlier, 3) + min(outOfCommand, 3) + oneIf(doubled) - 2
}

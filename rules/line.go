package rules

import (
	"slices"

	"tapeless/models"
)

// cornerRoom is how wide of a footprint's corner a line must pass, so that none slips between two that touch.
const cornerRoom = 0.02

// segment is a straight line between two points.
type segment [2]models.Point

func (s segment) crosses(other segment) bool {
	splits := func(line, ends segment) bool {
		along := line[1].Sub(line[0])
		return (cross(along, ends[0].Sub(line[0])) > 0) != (cross(along, ends[1].Sub(line[0])) > 0)
	}
	return splits(s, other) && splits(other, s)
}

// blocker is a terrain footprint, with a circle that holds it.
type blocker struct {
	outline models.Polygon
	centre  models.Point
	radius  models.Inches
	// corners lie just outside the outline's.
	corners []models.Point
}

// lines finds out which bases have a line between them that crosses no terrain footprint.
type lines struct {
	blockers []blocker
	// lastCut is the edge that last blocked a pair by itself. It usually blocks the next pair too.
	lastCut     segment
	lastBlocker *blocker
	near        []*blocker
	pivots      []pivot
}

func newLines(terrain []models.Terrain) *lines {
	l := &lines{}
	for _, piece := range terrain {
		b, count := blocker{outline: piece.Outline, centre: models.Mean(piece.Outline)}, len(piece.Outline)
		for i, corner := range piece.Outline {
			b.radius = max(b.radius, corner.Distance(b.centre))
			outwards := direction(piece.Outline[(i+1)%count], corner).Add(direction(piece.Outline[(i+count-1)%count], corner))
			b.corners = append(b.corners, corner.Add(direction(models.Point{}, outwards).Scale(cornerRoom)))
		}
		l.blockers = append(l.blockers, b)
	}
	return l
}

// direction has length 1, or 0 between two points that are the same.
func direction(from, to models.Point) models.Point {
	if from == to {
		return models.Point{}
	}
	return to.Sub(from).Scale(float64(1 / from.Distance(to)))
}

// stance is a base, with the footprints that it stands in or may. Those hide nothing from it, nor it from others.
type stance struct {
	*models.Footprint
	in, mayBeIn []*blocker
	// An ellipse has two half axes, and any other base has corners.
	major, minor models.Point
	corners      models.Polygon
}

func (l *lines) stancesOf(all []models.Model) []stance {
	stances := make([]stance, len(all))
	for i := range all {
		s := &stances[i]
		s.Footprint, s.corners = &all[i].Footprint, all[i].Corners()
		axis := models.Point{X: 0.5}.Turn(s.AngleDeg)
		s.major, s.minor = axis.Scale(float64(s.Base.Length.Inches())), leftOf(axis).Scale(float64(s.Base.Width.Inches()))
		for j := range l.blockers {
			if b := &l.blockers[j]; couldBeWithin(s.Footprint, &models.Footprint{Centre: b.centre}, b.radius+s.Error) {
				switch gapToArea(s.Footprint, b.outline).within(0).now {
				case holds:
					s.in = append(s.in, b)
					fallthrough
				case doubtful:
					s.mayBeIn = append(s.mayBeIn, b)
				}
			}
		}
	}
	return stances
}

func leftOf(ahead models.Point) models.Point { return models.Point{X: -ahead.Y, Y: ahead.X} }

// extreme is the point of the base, grown by some length, that lies furthest in a direction of length 1.
func (s *stance) extreme(way models.Point, grown models.Inches) models.Point {
	best := s.Centre
	if s.corners == nil {
		along, across := dot(s.major, way), dot(s.minor, way)
		share := direction(models.Point{}, models.Point{X: along, Y: across})
		best = best.Add(s.major.Scale(float64(share.X))).Add(s.minor.Scale(float64(share.Y)))
	}
	for _, corner := range s.corners {
		if dot(corner.Sub(best), way) > 0 {
			best = corner
		}
	}
	return best.Add(way.Scale(float64(max(grown, -s.Base.Width.Inches()/2))))
}

// pivot is something that a line can rest on: a footprint's corner, or one side of a base.
type pivot struct {
	at   models.Point
	base *stance
	// side is 1 for the left of the base and -1 for its right.
	side float64
}

// resting is the line that rests on two pivots. Each turn of Newton's method doubles the digits of a tangent.
func resting(p, q pivot, ahead models.Point, grown models.Inches) segment {
	const turns = 3
	for way, turn := ahead, 0; turn < turns && (p.base != nil || q.base != nil); turn++ {
		if p.base != nil {
			p.at = p.base.extreme(leftOf(way).Scale(p.side), grown)
		}
		if q.base != nil {
			q.at = q.base.extreme(leftOf(way).Scale(q.side), grown)
		}
		if way = direction(p.at, q.at); dot(way, ahead) < 0 {
			way = way.Scale(-1)
		}
	}
	return segment{p.at, q.at}
}

// meeting is a point of the grown base on an endless line, if there is one.
func (s *stance) meeting(line segment, grown models.Inches) (models.Point, bool) {
	const grazing = 1e-3
	left := leftOf(direction(line[0], line[1]))
	from, to := s.extreme(left, grown), s.extreme(left.Scale(-1), grown)
	part := dot(from.Sub(line[0]), left) / dot(from.Sub(to), left)
	return from.Add(to.Sub(from).Scale(float64(part))), part >= -grazing && part <= 1+grazing
}

// between reports whether some base of one group has a clear line to some base of the other.
func (l *lines) between(these, those []stance) (best level) {
	for i := range these {
		for j := range those {
			if best = max(best, l.betweenPair(&these[i], &those[j])); best == holds {
				return best
			}
		}
	}
	return best
}

func (l *lines) betweenPair(a, b *stance) level {
	doubt := a.Error + b.Error
	if !l.open(a, b, doubt, a.mayBeIn, b.mayBeIn) {
		return fails
	}
	return grade(l.open(a, b, -doubt, a.in, b.in), true)
}

// open reports whether any line between two grown bases is clear.
// If one is, it can be slid and turned until it rests on two pivots, so only those lines are tried.
func (l *lines) open(a, b *stance, grown models.Inches, ignored, alsoIgnored []*blocker) bool {
	counts := func(piece *blocker) bool {
		return !slices.Contains(ignored, piece) && !slices.Contains(alsoIgnored, piece)
	}
	ahead := direction(a.Centre, b.Centre)
	l.pivots = append(l.pivots[:0], pivot{base: a, side: 1}, pivot{base: b, side: 1}, pivot{base: a, side: -1}, pivot{base: b, side: -1})
	sides := [2]segment{resting(l.pivots[0], l.pivots[1], ahead, grown), resting(l.pivots[2], l.pivots[3], ahead, grown)}
	if l.lastBlocker != nil && l.lastCut.crosses(sides[0]) && l.lastCut.crosses(sides[1]) && counts(l.lastBlocker) {
		return false
	}
	corridor := models.Polygon{sides[0][0], sides[0][1], sides[1][1], sides[1][0]}
	width := max(a.Base.Radius(), b.Base.Radius()) + grown
	l.near = l.near[:0]
	for i := range l.blockers {
		piece := &l.blockers[i]
		if piece.centre.Distance(nearestOnSegment(piece.centre, a.Centre, b.Centre)) > piece.radius+width || !counts(piece) {
			continue
		}
		for j, corner := range piece.outline {
			if edge := (segment{corner, piece.outline[(j+1)%len(piece.outline)]}); edge.crosses(sides[0]) && edge.crosses(sides[1]) {
				l.lastCut, l.lastBlocker = edge, piece
				return false
			}
			if corridor.Contains(piece.corners[j]) {
				l.pivots = append(l.pivots, pivot{at: piece.corners[j]})
			}
		}
		l.near = append(l.near, piece)
	}
	if l.clear(segment{a.Centre, b.Centre}) {
		return true
	}
	for i, p := range l.pivots {
		for _, q := range l.pivots[:i] {
			if p.base != nil && p.base == q.base {
				continue
			}
			line := resting(p, q, ahead, grown)
			if first, leaves := a.meeting(line, grown); leaves {
				if last, arrives := b.meeting(line, grown); arrives && l.clear(segment{first, last}) {
					return true
				}
			}
		}
	}
	return false
}

func (l *lines) clear(line segment) bool {
	for _, b := range l.near {
		for i, corner := range b.outline {
			if line.crosses(segment{corner, b.outline[(i+1)%len(b.outline)]}) {
				return false
			}
		}
	}
	return true
}

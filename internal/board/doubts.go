package board

import (
	"math"
	"slices"

	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/models"
)

// How much worse another answer must be, as the log of the odds, for the board's to be trusted.
const (
	// WorthAsking is the margin under which the players are asked.
	WorthAsking = 1.0
	// noDoubtMargin is the margin from which no doubt is reported.
	noDoubtMargin = 4.0
)

// A group this far from the rest of its unit is a mistake of ours, and not a player's.
const misplacedGap models.Inches = 18

// Doubt is two pieces that may each be the other.
type Doubt struct {
	A, B string
	// Margin is the log of the odds that they are not.
	Margin float64
	// Matters is set when they are of different units or ranks.
	Matters bool
}

// Names reports whether the doubt is about a piece.
func (d Doubt) Names(id string) bool { return d.A == id || d.B == id }

// Doubts are those about the pieces that have lately landed.
func (b *Board) Doubts() []Doubt { return b.doubts }

// doubts finds the pairs of seekers that could nearly as well be matched the other way round.
func (j *judge) doubts(partners []int) (doubts []Doubt) {
	gain := func(i, k int) float64 {
		if k == match.None {
			return 0
		}
		return j.gains[i][k]
	}
	for i, p := range j.seekers {
		for k, other := range j.seekers[:i] {
			landed := partners[i] != match.None && p.trip.stage >= announced || partners[k] != match.None && other.trip.stage >= announced
			margin := gain(i, partners[i]) + gain(k, partners[k]) - gain(i, partners[k]) - gain(k, partners[i])
			if mine, theirs := j.member(p), j.member(other); landed && margin < noDoubtMargin && j.inPlayOrHand(p) && j.inPlayOrHand(other) {
				matters := mine.Role != theirs.Role && mine.livesInUnit() && theirs.livesInUnit()
				doubts = append(doubts, Doubt{other.ID, p.ID, margin, matters})
			}
		}
	}
	return doubts
}

func (b *Board) inPlayOrHand(p *Piece) bool {
	return p.Presence == Lifted || p.hasSpot() && p.trip.open() && b.InPlay(p)
}

// Unsure reports whether a piece's place is more likely the board's mistake than a player's doing.
func (b *Board) Unsure(p *Piece) bool {
	unit := b.member(p).unit
	return b.misplaced[p.ID] || slices.ContainsFunc(b.doubts, func(d Doubt) bool {
		return d.Matters && d.Margin < 2*WorthAsking && d.Names(p.ID) && (b.roster.members[d.A].unit != unit || b.roster.members[d.B].unit != unit)
	})
}

func (b *Board) findMisplaced() {
	b.misplaced = map[string]bool{}
	if !b.roster.Playing {
		return
	}
	for unit, squad := range b.living() {
		standing := list.Without(squad, func(p *Piece) bool { return !b.InPlay(p) || !p.hasSpot() })
		_, strays := mainGroup(standing, unit.Link+Remeasured)
		if len(strays) == 0 {
			continue
		}
		_, farOff := mainGroup(standing, misplacedGap)
		for _, p := range strays {
			b.misplaced[p.ID] = slices.Contains(farOff, p) || !p.spot.Believed() && !p.spot.Filled || b.landedWithTwins(p)
		}
	}
}

// landedWithTwins reports whether a piece was set down among look-alikes that are not of its unit, at the same time.
func (b *Board) landedWithTwins(p *Piece) bool {
	own := b.member(p).unit
	return p.travelled() >= Bump && slices.ContainsFunc(b.Pieces, func(other Piece) bool {
		together := other.hasSpot() && b.when(other.spot.By).Sub(p.trip.landed).Abs() <= lateAfter
		moved := other.travelled() >= Bump || b.isLoose(&other)
		return together && moved && b.member(&other).unit != own && gap(p, &other) <= own.Link && Resembles(&other, p)
	})
}

// mainGroup splits some pieces into the largest group that gaps of up to link join, and the rest.
func mainGroup(pieces []*Piece, link models.Inches) (main, rest []*Piece) {
	for left := slices.Clone(pieces); len(left) > len(main); {
		group := []*Piece{left[0]}
		left = left[1:]
		for next := 0; next < len(group); next++ {
			left = slices.DeleteFunc(left, func(p *Piece) bool {
				linked := gap(p, group[next]) <= link
				if linked {
					group = append(group, p)
				}
				return linked
			})
		}
		if len(group) > len(main) {
			main = group
		}
	}
	if len(main) == len(pieces) {
		return main, nil
	}
	return main, list.Without(pieces, func(p *Piece) bool { return slices.Contains(main, p) })
}

// gap treats every base as round, which is near enough for a guess.
func gap(a, b *Piece) models.Inches {
	return a.Apparent().Distance(b.Apparent()) - a.radius() - b.radius()
}

// gapTo is the gap to the nearest of some others, which is infinite if there is none.
func gapTo(p *Piece, others []*Piece) models.Inches {
	least := models.Inches(math.Inf(1))
	for _, other := range others {
		if other != p {
			least = min(least, gap(p, other))
		}
	}
	return least
}

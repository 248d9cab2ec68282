package ask

import (
	"cmp"
	"math"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/internal/sight"
)

const (
	// A party is a whole unit if it is short, or over, by no more than this share. The camera may have missed a few.
	wholeUnit = 0.34
	// unlikeCost is for a unit whose models the party does not look like.
	unlikeCost = 2
	// oddCost is for a party that is far from the unit's transport, or in the other side's colours.
	oddCost = 0.6
	// A unit must beat every other by this much to be taken without asking.
	clearLead = 0.3
)

// Party is some newcomers that seem to be one unit, with the units off the table that they could be.
type Party struct {
	Pieces []*board.Piece
	claims []claim
}

type claim struct {
	unit *state.Unit
	// cost is how unlikely it is.
	cost float64
	// short is the share by which the party is short of the unit, or over.
	short float64
}

// Complete reports whether the party is about as large as a unit that it could be.
func (p Party) Complete() bool {
	return p.claims[0].short <= wholeUnit && p.claims[0].cost < unlikeCost-clearLead
}

// Owner is the unit that the party must be, or nil if that cannot be told.
func (p Party) Owner() *state.Unit {
	if !p.Complete() || p.claims[0].cost > wholeUnit || len(p.claims) > 1 && p.claims[1].cost < p.claims[0].cost+clearLead {
		return nil
	}
	return p.claims[0].unit
}

// Parties groups the newcomers that some unit could claim. Groups that together suit one unit better are one.
func Parties(s *state.State, newcomers []state.Newcomer) (parties []Party) {
	for _, group := range groupsOf(s, s.PiecesOf(list.Map(newcomers, func(n state.Newcomer) string { return n.ID }))) {
		claims := claimsOn(s, group)
		if len(claims) == 0 {
			continue
		}
		joined := false
		for i, other := range parties {
			together := list.With(other.Pieces, group...)
			if better := claimsOn(s, together); !joined && len(better) > 0 && better[0].cost < min(other.claims[0].cost, claims[0].cost) {
				parties[i], joined = Party{together, better}, true
			}
		}
		if !joined {
			parties = append(parties, Party{group, claims})
		}
	}
	return parties
}

// claimsOn are the units that some new bases could belong to, the likeliest first.
func claimsOn(s *state.State, group []*board.Piece) (claims []claim) {
	for i := range s.Units {
		u := &s.Units[i]
		absent, status := s.Pieces(s.Members(u.ID, state.Withdrawn)), s.Status(u)
		expected, alike := len(absent), slices.ContainsFunc(absent, func(p *board.Piece) bool { return board.Resembles(p, group[len(group)/2]) })
		if status == state.Waiting {
			// One odd base is more likely a token than a unit of which nothing is known.
			expected, alike = u.Size, u.Base == nil && len(group) > 1 || u.Base != nil && sight.SimilarSize(*u.Base, group[len(group)/2].Found)
		}
		if status == state.Destroyed || expected == 0 || !alike && (len(group) == 1 || status == state.OnTable) {
			continue
		}
		short := math.Abs(float64(expected-len(group))) / float64(expected)
		cost := short + oddness(s, u, group[len(group)/2])
		if !alike {
			cost += unlikeCost
		}
		claims = append(claims, claim{u, cost, short})
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.cost, b.cost) })
	return claims[:min(mostChoices, len(claims))]
}

// oddness is the cost of what tells against a unit besides its size and its bases.
func oddness(s *state.State, u *state.Unit, newcomer *board.Piece) float64 {
	const besideTransport = 8
	if transport := s.Pieces(s.Members(u.Transport, state.Alive)); len(transport) > 0 {
		if transport[0].Apparent().Distance(newcomer.Apparent()) > besideTransport+transport[0].Size().Radius() {
			return oddCost
		}
		return -clearLead
	}
	var own, other []sight.Paint
	for _, m := range list.Filter(s.Models, s.AliveInPlay) {
		if s.Unit(m.Unit).Side == u.Side {
			own = append(own, s.Piece(m).Paint)
		} else {
			other = append(other, s.Piece(m).Paint)
		}
	}
	toOwn, toOther := newcomer.Paint.Distance(sight.MeanPaint(own)), newcomer.Paint.Distance(sight.MeanPaint(other))
	if len(other) > 0 && toOther < sight.Alike && toOwn > 2*toOther {
		return oddCost
	}
	return 0
}

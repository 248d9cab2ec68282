package ask

import (
	"cmp"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/list"
	"tapeless/internal/sight"
)

// formerUnit is the waiting unit of which a model stood just there when the last game ended, or nil.
func formerUnit(waiting []*state.Unit, p *board.Piece) *state.Unit {
	i := slices.IndexFunc(waiting, func(u *state.Unit) bool {
		return slices.ContainsFunc(u.LastGame, func(was state.Likeness) bool {
			return was.At != nil && was.At.Distance(p.At.Point) <= board.SameSpot/2 && looksLike(was, p)
		})
	})
	if i < 0 {
		return nil
	}
	return waiting[i]
}

func looksLike(was state.Likeness, p *board.Piece) bool {
	return sight.SimilarSize(was.Base, p.Size()) && was.Paint.Distance(p.Paint) <= sight.Alike
}

// leftStanding takes out of some groups the models that have not moved since the last game, and any that have been put
// back beside them. It returns each waiting unit's, and the groups that are left.
func leftStanding(waiting []*state.Unit, groups [][]*board.Piece) (own map[*state.Unit][]*board.Piece, rest [][]*board.Piece) {
	own = map[*state.Unit][]*board.Piece{}
	for _, group := range groups {
		standing := list.Without(group, func(p *board.Piece) bool { return formerUnit(waiting, p) == nil })
		if len(standing) == 0 {
			rest = append(rest, group)
			continue
		}
		for _, p := range group {
			nearest := slices.MinFunc(standing, func(a, b *board.Piece) int { return cmp.Compare(a.At.Distance(p.At.Point), b.At.Distance(p.At.Point)) })
			if u := formerUnit(waiting, nearest); nearest == p || unlikeness(u, []*board.Piece{p}) == 0 {
				own[u] = append(own[u], p)
			}
		}
	}
	return own, rest
}

// unlikeness is the share of a group that looks like none of a unit's models in the last game.
func unlikeness(u *state.Unit, group []*board.Piece) float64 {
	strangers := list.Without(group, func(p *board.Piece) bool {
		return len(u.LastGame) == 0 || slices.ContainsFunc(u.LastGame, func(was state.Likeness) bool { return looksLike(was, p) })
	})
	return float64(len(strangers)) / float64(len(group))
}

// ruledOut reports whether a group looks too unlike a unit to be it. Only looks from this evening can say so:
// by next week the light has changed, or the paint.
func ruledOut(u *state.Unit, group []*board.Piece) bool {
	return slices.ContainsFunc(u.LastGame, func(was state.Likeness) bool { return was.At != nil }) && unlikeness(u, group) > 0.5
}

// paintDistance is how far a group's colour is from a unit's in the last game, where Alike is 1.
// It is 1 for a unit with no last game.
func paintDistance(u *state.Unit, group []*board.Piece) float64 {
	if len(u.LastGame) == 0 {
		return 1
	}
	then := sight.MeanPaint(list.Map(u.LastGame, func(was state.Likeness) sight.Paint { return was.Paint }))
	return then.Distance(sight.MeanPaint(list.Map(group, func(p *board.Piece) sight.Paint { return p.Paint }))) / sight.Alike
}

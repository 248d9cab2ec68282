package ask

import (
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/game/suggest"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/sight"
	"tapeless/models"
)

// A base on its own is offered as a unit only from this size: a smaller one is more often a token than a hero.
const smallestLoner models.Millimetres = 50

func groupsOf(s *state.State, loose []*board.Piece) [][]*board.Piece {
	return list.Map(suggest.Groups(s.BasesOf(loose), s.Link(nil)), func(indexes []int) []*board.Piece {
		return list.Map(indexes, func(i int) *board.Piece { return loose[i] })
	})
}

// Suggestions are the groups of loose bases that look like units.
func Suggestions(s *state.State) []view.Suggestion {
	groups := groupsOf(s, list.Filter(s.Board.Pieces, s.IsLoose))
	if len(groups) == 0 {
		return []view.Suggestion{}
	}
	listed := list.Filter(s.Units, func(u *state.Unit) bool { return s.Status(u) == state.Waiting && u.ID != s.Deploying })
	own, groups := leftStanding(listed, groups)
	free := list.Without(listed, func(u *state.Unit) bool { return own[u] != nil })
	paired, sides := pairWithLists(s, groups, free)
	partners := make([]*state.Unit, len(groups))
	for i, j := range paired {
		if j != match.None {
			partners[i] = free[j]
		}
	}
	for _, u := range listed {
		for i := 0; i < len(paired) && own[u] == nil && !slices.Contains(partners, u); i++ {
			if hero := heroIn(groups[i], partners[i], u); hero != nil {
				own[u], groups[i] = []*board.Piece{hero}, list.Without(groups[i], func(p *board.Piece) bool { return p == hero })
			}
		}
		if own[u] != nil {
			groups, sides, partners = append(groups, own[u]), append(sides, u.Side), append(partners, u)
		}
	}
	suggestions := []view.Suggestion{}
	var names []string
	for i, group := range groups {
		bases := s.BasesOf(group)
		suggestion := view.Suggestion{
			ID: group[0].ID, Models: board.IDs(group), Side: sides[i], Leader: group[suggest.Leader(bases)].ID, Area: around(bases),
		}
		switch {
		case partners[i] != nil:
			u := partners[i]
			suggestion.Unit, suggestion.Name, suggestion.Side = u.ID, u.Name, u.Side
		case len(group) > 1 || group[0].Size().Length >= smallestLoner:
			suggestion.Name = s.FreshName(sides[i], names)
		default:
			continue
		}
		names = append(names, suggestion.Name)
		suggestions = append(suggestions, suggestion)
	}
	return suggestions
}

// AlreadyDown are the loose bases that are a unit's, when a player has only now said that it is being placed:
// the group that is suggested for it, or else the last to be set down that could be part of it.
func AlreadyDown(s *state.State, u *state.Unit) (down []*board.Piece) {
	if s.Status(u) != state.Waiting {
		for _, party := range Parties(s, s.Newcomers) {
			if slices.ContainsFunc(party.claims, func(c claim) bool { return c.unit.ID == u.ID && c.cost < unlikeCost }) {
				down = party.Pieces
			}
		}
		return down
	}
	const fewest = 3 // Two bases are as often tokens.
	landed := func(group []*board.Piece) int {
		return slices.Max(append(list.Map(group, (*board.Piece).LandingOrder), 0))
	}
	for _, offered := range Suggestions(s) {
		group := s.PiecesOf(offered.Models)
		if offered.Unit == u.ID {
			return group
		}
		sized := u.Base == nil || sight.SimilarSize(*u.Base, group[len(group)/2].Size())
		if offered.Unit == "" && len(group) >= fewest && len(group) <= u.Size && sized && !ruledOut(u, group) && landed(group) >= landed(down) {
			down = group
		}
	}
	return down
}

// LikelySides guesses each group's side from its paint and its place, and from the units that there are.
func LikelySides(s *state.State, groups [][]*board.Piece) []string {
	if len(groups) == 0 {
		return nil
	}
	var bands []suggest.Band
	for _, group := range groups {
		bands = append(bands, suggest.BandOf(s.BasesOf(group), match.None))
	}
	two := s.Players()[:2]
	for i := range s.Units {
		side := slices.Index(two, s.Units[i].Side)
		if living := s.Members(s.Units[i].ID, state.Alive); side >= 0 && len(living) > 0 {
			bands = append(bands, suggest.BandOf(s.BasesOf(s.Pieces(living)), side))
		}
	}
	sides := make([]string, len(groups))
	for i, side := range suggest.Sides(bands)[:len(groups)] {
		sides[i] = two[side]
	}
	return sides
}

// around returns a loop about some bases.
func around(bases []suggest.Base) view.Area {
	const corners, margin = 24, 0.3
	middle := suggest.Middle(bases)
	area := view.Area{X: board.Rounded(middle.X), Y: board.Rounded(middle.Y)}
	for i := range corners {
		outwards := models.Point{X: 1}.Turn(360 * float64(i) / corners)
		reach := func(p models.Point) models.Inches { return p.X*outwards.X + p.Y*outwards.Y }
		var furthest models.Point
		for j, base := range bases {
			if rim := base.Centre.Add(outwards.Scale(float64(base.Base.Radius() + margin))); j == 0 || reach(rim) > reach(furthest) {
				furthest = rim
			}
		}
		area.Outline = append(area.Outline, board.RoundedPoint(furthest))
	}
	return area
}

package show

import (
	"fmt"
	"math"

	"tapeless/internal/board"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/mission"
	"tapeless/internal/sight"
	"tapeless/models"
)

// landedWithin is how near its ghost a base must stand, which is about as well as a hand can do from a screen.
const landedWithin models.Inches = 0.4

// UnitGhosts are the places of the unit that is being put back, or nil.
func UnitGhosts(s *state.State) *view.PutBack {
	u := s.Unit(s.PutBack.Unit)
	if u == nil {
		return nil
	}
	owners := list.Map(s.PutBack.Places, func(place state.Step) *state.Model { return s.Model(place.Model) })
	places := list.Map(s.PutBack.Places, func(place state.Step) models.Footprint { return s.Board.Piece(place.Model).FootprintAt(place.From) })
	return builder{s}.ghosts("Put "+u.Name+" back", owners, places, list.Map(s.Pieces(s.Company(u)), s.Board.Footprint))
}

// TableGhosts are the places of a held game's models and terrain, on the mat as it now lies.
func TableGhosts(s *state.State, scene sight.Scene) *view.PutBack {
	motion := matMotion(s.Board.Mat, scene.Mat)
	owners := list.Filter(s.Models, s.AliveInPlay)
	places := list.Map(owners, func(m *state.Model) models.Footprint { return s.Piece(m).FootprintAt(s.PlaceOf(m).Carried(motion)) })
	var standing []models.Footprint
	for _, spot := range scene.Spots {
		if spot.Believed() {
			standing = append(standing, spot.Footprint)
		}
	}
	shown := builder{s}.ghosts("Set the saved game out again", owners, places, standing)
	for _, zone := range list.Filter(s.Zones, (*board.Zone).IsTerrain) {
		shown.Terrain = append(shown.Terrain, areaWithin(list.Map(zone.Outline, motion.Apply)))
	}
	return shown
}

// matMotion takes one mat onto another by the smaller turn, since both ends of a mat look alike.
func matMotion(then, now models.Polygon) match.Motion {
	if len(then) < 3 || len(now) < 3 {
		return match.Motion{}
	}
	from, to := mission.MatOf(then), mission.MatOf(now)
	turn := math.Remainder(to.AngleDeg-from.AngleDeg, 180)
	return match.Motion{TurnDeg: turn, Shift: to.Centre.Sub(from.Centre.Turn(turn))}
}

// ghosts lets any base of the right size land on a ghost, since players cannot tell a squad's models apart either.
func (s builder) ghosts(task string, owners []*state.Model, places, standing []models.Footprint) *view.PutBack {
	partners := match.Nearest(len(places), len(standing), func(i, j int) float64 {
		miss := places[i].Centre.Distance(standing[j].Centre)
		if miss > landedWithin || !sight.SimilarSize(places[i].Base, standing[j].Base) {
			return match.Never
		}
		return float64(miss)
	})
	shown, landed := &view.PutBack{Ghosts: []view.Ghost{}, Terrain: []view.Area{}}, 0
	for i, m := range owners {
		ghost := view.Ghost{Area: areaAround(places[i], 0), Name: s.NameOf(m.ID), Unit: m.Unit, Side: s.Unit(m.Unit).Side, Landed: partners[i] != match.None}
		if shown.Ghosts = append(shown.Ghosts, ghost); ghost.Landed {
			landed++
		}
	}
	shown.Text = fmt.Sprintf("%s: %d of %d in place.", task, landed, len(owners))
	return shown
}

package game

import (
	"cmp"
	"time"

	"tapeless/internal/game/view"
	"tapeless/internal/gamefile"
	"tapeless/models"
)

// FromFile starts a game in its first movement phase. Each model takes the base nearest to it in the first survey.
func FromFile(file gamefile.Game, options Options, now time.Time) (*Game, error) {
	state := newState(now)
	state.Turn, state.Phase = 1, movement
	state.Settings.Ruleset, state.Settings.CameraHeight, state.Edge = file.Set, file.CameraHeight, file.Edge
	if err := checkFileSize(file); err != nil {
		return nil, err
	}
	// The file's own IDs go in first, so that none that the game makes up is one of them.
	for _, listed := range file.Units {
		for _, m := range listed.Models {
			at := place{Point: m.Centre, AngleDeg: m.AngleDeg, Error: m.Error}
			state.Models = append(state.Models, model{
				ID: m.ID, Name: m.Name, sight: sight{At: at, Found: m.Base}, Base: &m.Base, Rest: at, Typed: true, Kept: true,
			})
		}
	}
	state.readLayout(file)
	state.readUnits(file)
	state.tidy()
	if err := state.checkCounts(); err != nil {
		return nil, err
	}
	g := Resume(state, options)
	g.now = now
	g.note(kindTurn, "A new game, from a file")
	g.commit()
	return g, nil
}

func checkFileSize(file gamefile.Game) error {
	total := 0
	for _, listed := range file.Units {
		total += len(listed.Models)
	}
	if total > maxModels || len(file.Units) > maxUnits {
		return errTooMany
	}
	return nil
}

func (s *State) readLayout(file gamefile.Game) {
	for _, zone := range file.OutOfPlay {
		s.Zones = append(s.Zones, view.Zone{ID: s.newID("z"), Kind: deadPile, Name: zone.Name, Outline: zone.Outline})
	}
	for _, piece := range file.Terrain {
		zone := view.Zone{ID: s.newID("z"), Kind: ruin, Name: piece.Name, Outline: piece.Outline, Floors: piece.Floors}
		if piece.Hill {
			zone.Kind = hill
		}
		s.Zones = append(s.Zones, zone)
	}
	for _, marker := range file.Objectives {
		s.Objectives = append(s.Objectives, objective{
			ID: s.newID("o"), Name: marker.Name, Point: marker.Centre,
			Z: marker.Height, Error: marker.Error, Marker: marker.Marker, Range: marker.Range,
		})
	}
}

func (s *State) readUnits(file gamefile.Game) {
	ids := map[string]string{}
	for _, listed := range file.Units {
		u := s.addUnit()
		ids[listed.Key()] = u.ID
		u.Name, u.Side, u.Overrides = listed.Name, s.sideFor(cmp.Or(listed.Side, s.Sides[0].ID)), listed.Overrides
		u.Kind, u.Ld, u.Mv = cmp.Or(listed.Kind, u.Kind), cmp.Or(listed.Ld, u.Ld), listed.Mv
		u.Size, u.Listed, u.Status = len(listed.Models), true, string(listed.Status)
		u.Leader, u.LeaderChosen = listed.Leader, true
		for i, m := range listed.Models {
			s.readModel(m, u, i+1, file.Floors[m.ID])
		}
		if s.model(u.Leader) == nil {
			u.Leader = ""
		}
	}
	for i, listed := range file.Units {
		s.Units[i].AttachedTo, s.Units[i].Transport = ids[listed.AttachedTo], ids[listed.Transport]
	}
	// A file that names its own two sides has no use for the usual ones.
	used := without(s.Sides, func(side view.Side) bool {
		return find(s.Units, func(u *unit) bool { return u.Side == side.ID }) == nil
	})
	if len(used) >= 2 {
		s.Sides = used
	}
}

func (s *State) readModel(listed models.Model, u *unit, number, floor int) {
	m := s.model(listed.ID)
	m.Unit, m.Number = u.ID, number
	u.Tray = u.Tray || listed.Tray != ""
	if u.Status != "" {
		m.Fate, m.Away, m.Typed, m.Kept = withdrawn, true, false, false
	}
	terrain := s.zoneAt(m.At.Point, hill, ruin)
	switch {
	case terrain != nil && (floor > 0 || listed.Height == 0):
		m.Terrain, m.Floor = terrain.ID, floor
	case terrain == nil:
		m.At.Z = listed.Height
	}
}

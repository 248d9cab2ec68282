// Package show turns a game's state into the view that pages, the overlay and reports draw.
package show

import (
	"cmp"
	"fmt"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/ask"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// Focus is what the players are looking at. It is neither saved nor undone.
type Focus struct {
	// Chosen are the units whose help is shown.
	Chosen []string
	// Tapped are those of them that a player chose, whose options are shown too.
	Tapped []string
	// Tape is the IDs at the ends of the tape.
	Tape [2]string
}

// builder makes the parts of a view from one state.
type builder struct{ *state.State }

// Live is the running game. Its bases have no place in the picture.
func Live(s *state.State, focus Focus) view.Game {
	shown := builder{s}.game()
	shown.Stale, shown.Busy = s.Board.Stale(), s.Board.Busy()
	shown.Live = shown.Stale == ""
	shown.Help, shown.Measure = builder{s}.help(focus.Chosen), builder{s}.measureView(focus.Tape)
	if shown.Live {
		shown.Options = builder{s}.optionViews(focus.Tapped)
	} else {
		blur(&shown)
	}
	return shown
}

// Replay is a saved step as it was shown at the time.
func Replay(s state.State) view.Game {
	shown := builder{&s}.game()
	shown.Stale = "This is a replay."
	shown.Bases = list.Without(shown.Bases, func(base view.Base) bool { return !s.IsAlive(base.ID) })
	if s.HeightForRig != nil {
		shown.Settings.CameraHeight = *s.HeightForRig
	}
	return shown
}

func (s builder) game() view.Game {
	report := judge.CheckAll(s.State)
	shown := view.Game{
		ID: s.GameID, Title: s.Title, Started: s.Started, Turn: s.turnView(), Score: s.scoreView(), Mission: s.missionView(), Options: []view.Options{},
		Settings: s.settingsView(), Sides: s.sideViews(), Bases: s.baseViews(), Units: s.unitViews(report.Units),
		Suggestions: ask.Suggestions(s.State), Questions: ask.Questions(s.State), Move: s.moveView(report.Units),
		Calls: s.callViews(), Help: []view.Help{},
		Rings: s.ringViews(), Objectives: s.objectiveViews(report.Objectives), Edge: list.Copy(s.Board.Edge()),
		Zones: list.Map(s.Zones, func(zone board.Zone) view.Zone {
			return view.Zone{ID: zone.ID, Kind: zone.Kind, Name: zone.Name, Outline: zone.Outline, Floors: zone.Floors}
		}),
	}
	if u := s.Unit(s.Deploying); u != nil {
		progress := s.Progress(u)
		shown.Deploying = &view.Deploying{Unit: u.ID, Placed: progress.Placed, Size: progress.Size, Text: progress.Text}
	}
	return shown
}

func (s builder) sideViews() []view.Side {
	sides := make([]view.Side, len(s.Sides))
	for i, side := range s.Sides {
		sides[i] = view.Side{ID: side.ID, Name: side.Name, Army: cmp.Or(side.Army, s.ListName(side.ID)), Look: i % view.Looks}
	}
	// A game file may list its sides in any order, and a side called blue should still be blue.
	if sides[0].ID == "blue" || sides[1].ID == "red" {
		sides[0].Look, sides[1].Look = 1, 0
	}
	return sides
}

// correctable are the figures that the settings command changes. The game's rules page marks the other unsure ones.
var correctable = []string{"link", "neighbours", "connected", "engagement", "objective_range", "objective_marker_mm", "called_after"}

func (s builder) settingsView() view.Settings {
	set := s.Ruleset()
	_, lengthUnit := s.InUnit(0)
	return view.Settings{
		Ruleset: set.Name, RulesetName: set.Title, Commanded: set.Command != nil, Leaders: s.UsesLeaders(),
		LengthUnit: lengthUnit, MoveEndsAfterS: s.Settings.MoveEndsAfterS,
		Link: set.Link, Neighbours: set.Neighbours, Engagement: set.Engagement, Connected: set.Connected,
		ObjectiveRange: set.ObjectiveRange, ObjectiveMarker: set.ObjectiveMarker, CalledAfter: list.Copy(set.CalledAfter),
		Unsure:  list.Copy(list.Without(set.Unsure, func(key string) bool { return !slices.Contains(correctable, key) })),
		AskGame: !s.Settings.RulesetChosen && s.Phase == state.Deployment, ManualTurns: s.Settings.ManualTurns,
		MoveKinds: list.Map(set.Movement.Kinds(), func(kind rules.MoveKind) view.Choice {
			return view.Choice{ID: string(kind), Label: set.Movement.Name(kind)}
		}),
	}
}

func (s builder) missionView() *view.Mission {
	if s.Mission.Title == "" {
		return nil
	}
	return &view.Mission{
		Name: s.Mission.Name, Layout: s.Mission.Layout, Title: s.Mission.Title,
		Zones: list.Map(s.Mission.Zones, func(zone rules.DeploymentZone) view.DeploymentZone {
			return view.DeploymentZone{Side: zone.Side, Outline: zone.Outline}
		}),
	}
}

func (s builder) baseViews() []view.Base {
	bases := make([]view.Base, 0, len(s.Board.Pieces))
	for i := range s.Board.Pieces {
		p := &s.Board.Pieces[i]
		m := s.Model(p.ID)
		fallen := m != nil && m.Fate != state.Alive
		if fallen && p.Presence != board.Seen || m == nil && (!p.OnTable() || s.Board.IsScenery(p)) {
			continue
		}
		footprint := s.Board.Footprint(p)
		base := view.Base{
			ID: p.ID, Area: areaAround(footprint, 0), Size: view.SizeOf(footprint.Base), Shape: shapeName(footprint.Base),
			Error: board.Rounded(footprint.Error), Unseen: footprint.Unseen, Name: s.NameOf(p.ID), Paint: fmt.Sprintf("#%x", p.Paint[:]),
			OutOfPlay: fallen || !s.Board.InPlay(p), Pinned: p.Pinned, Doubtful: judge.Doubtful(s.State, p.ID),
		}
		if !footprint.Base.IsRound() {
			base.AngleDeg = new(footprint.AngleDeg)
		}
		if m != nil {
			u := s.Unit(m.Unit)
			base.Number, base.Unit, base.Side = m.Number, m.Unit, u.Side
			base.Leader = u.Leader == m.ID && !fallen && s.UsesLeaders() && s.Body(u) == u
		}
		if terrain, floor, _ := s.Board.Storey(p); terrain != nil {
			base.Terrain, base.Floor = terrain.ID, floor
		}
		bases = append(bases, base)
	}
	return bases
}

func shapeName(base models.Base) string {
	switch {
	case base.IsRound():
		return "round"
	case base.Shape == models.Rectangle:
		return "rectangle"
	case base.Shape == models.Hull:
		return "hull"
	default:
		return "oval"
	}
}

// blur turns every verdict into one that says that nobody can tell, so that no viewer can show it as live.
func blur(shown *view.Game) {
	for i := range shown.Bases {
		shown.Bases[i].Unseen = true
	}
	for _, u := range list.Filter(shown.Units, func(u *view.Unit) bool { return u.Status == state.OnTable }) {
		u.Coherency, u.Unseen, u.Text, u.Engaged, u.RemoveToMend = view.Close, true, "Waiting for the camera.", "", []string{}
		if u.LeaderMayMove != "" {
			u.LeaderMayMove, u.LeaderUnseen = view.Close, true
		}
		for i, m := range u.Models {
			u.Models[i] = view.Model{ID: m.ID, Name: m.Name, Coherency: view.Close, Unseen: true}
			if m.Command != "" {
				u.Models[i].Command, u.Models[i].CommandUnseen = view.Close, true
			}
		}
		u.Links, u.InZone = []view.Link{}, ""
	}
	for i := range shown.Rings {
		shown.Rings[i].Within, shown.Rings[i].Close = []string{}, list.With(shown.Rings[i].Within, shown.Rings[i].Close...)
	}
	for i := range shown.Objectives {
		marker := &shown.Objectives[i]
		marker.Within, marker.Close, marker.Sides, marker.Text = []string{}, list.With(marker.Within, marker.Close...), map[string]int{}, ""
		marker.Holder, marker.Doubtful = "", true
	}
	shown.Move, shown.Measure = nil, nil
}

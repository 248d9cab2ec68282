package game

import (
	"fmt"
	"math"

	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

// View is the game as viewers are shown it. toPixel may be nil, and bases then have no place in the picture.
func (g *Game) View(toPixel func(models.Point, models.Inches) models.Pixel) view.Game {
	shown := g.draw(toPixel)
	shown.Stale, shown.Busy = g.stale(), g.busy
	shown.Live = shown.Stale == ""
	shown.Help, shown.Measure = g.help(), g.measureView(g.tape)
	if len(g.history) > 0 {
		shown.Undo = g.history[len(g.history)-1].what
	}
	if !shown.Live {
		blur(&shown)
	}
	return shown
}

// Replay is a saved step as it was shown at the time.
func Replay(state State) view.Game {
	state = state.clone()
	for _, m := range filter(state.Models, func(m *model) bool { return m.Fate == alive }) {
		m.track = -1
	}
	shown := state.draw(nil)
	shown.Stale = "This is a replay."
	return shown
}

func (s *State) draw(toPixel func(models.Point, models.Inches) models.Pixel) view.Game {
	report := rules.Check(s.table(nil))
	shown := view.Game{
		ID: s.GameID, Title: s.Title, Started: s.Started, Turn: view.Turn{Number: s.Turn, Phase: s.Phase, Phases: phases},
		Settings: s.settingsView(), Sides: listOf(s.Sides), Bases: s.baseViews(toPixel), Units: s.unitViews(report.Units),
		Suggestions: s.suggestions(), Questions: s.questions(), Move: s.moveView(report.Units),
		Calls: listOf(s.Calls[max(0, len(s.Calls)-callsShown):]), Help: []view.Help{},
		Rings: s.ringViews(), Objectives: s.objectiveViews(report.Objectives), Zones: listOf(s.Zones), Edge: listOf(s.Edge),
	}
	if u := s.unit(s.Deploying); u != nil {
		shown.Deploying = s.deploying(u)
	}
	return shown
}

func (s *State) baseViews(toPixel func(models.Point, models.Inches) models.Pixel) []view.Base {
	bases := make([]view.Base, 0, len(s.Models))
	for i := range s.Models {
		m := &s.Models[i]
		standing := m.Fate == alive && (m.Unit != "" || m.tracked() || m.Kept) && !s.isScenery(m)
		lyingAbout := m.Fate != alive && m.Unit != "" && m.visible()
		if !standing && !lyingAbout {
			continue
		}
		footprint := s.footprint(m)
		base := view.Base{
			ID: m.ID, Area: areaAround(footprint, 0), Size: view.SizeOf(footprint.Base), Shape: shapeName(footprint.Base),
			Error: rounded(footprint.Error), Unseen: m.Unseen, Name: s.nameOf(m), Number: m.Number, Unit: m.Unit,
			Paint:     fmt.Sprintf("#%x", m.Paint[:]),
			OutOfPlay: lyingAbout || !s.inPlay(m), Pinned: m.Pinned, Doubtful: s.doubtful(m.ID),
		}
		if !footprint.Base.IsRound() {
			base.AngleDeg = new(footprint.AngleDeg)
		}
		if u := s.unit(m.Unit); u != nil {
			base.Side, base.Leader = u.Side, u.Leader == m.ID && m.Fate == alive && s.usesLeaders() && s.body(u) == u
		}
		if terrain, floor, _ := s.storey(m); terrain != nil {
			base.Terrain, base.Floor = terrain.ID, floor
		}
		if toPixel != nil {
			if px := toPixel(footprint.Centre, footprint.Height); math.Abs(px[0]+px[1]) < maxNumber {
				base.Pixel = &models.Pixel{math.Round(px[0]*100) / 100, math.Round(px[1]*100) / 100}
			}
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
	for _, u := range filter(shown.Units, func(u *view.Unit) bool { return u.Status == onTable }) {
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
		u.Links = []view.Link{}
	}
	for i := range shown.Rings {
		shown.Rings[i].Within, shown.Rings[i].Close = []string{}, with(shown.Rings[i].Within, shown.Rings[i].Close...)
	}
	for i := range shown.Objectives {
		marker := &shown.Objectives[i]
		marker.Within, marker.Close, marker.Sides, marker.Text = []string{}, with(marker.Within, marker.Close...), map[string]int{}, ""
	}
	shown.Move, shown.Measure = nil, nil
}

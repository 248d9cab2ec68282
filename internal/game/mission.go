package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/command"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/internal/mission"
	"tapeless/models"
	"tapeless/rules"
)

var errNoMat = errors.New("the mat has not been found; calibrate the camera, or mark the table's edge")

func (g *Game) mat() (mission.Mat, error) {
	if edge := g.Board.Edge(); len(edge) >= 3 {
		return mission.MatOf(edge), nil
	}
	return mission.Mat{}, errNoMat
}

func (g *Game) setMission(c *command.SetMission) error {
	if c.Mission == nil && c.Layout == nil {
		return errors.New("set_mission needs a mission or a layout")
	}
	name, layoutName := g.Mission.Name, g.Mission.Layout
	assign(&layoutName, c.Layout)
	layout := list.Find(slices.Concat(g.clubLayouts(), mission.Layouts()), func(layout *mission.Layout) bool { return layout.Name == layoutName })
	switch {
	case layout == nil && c.Layout != nil && layoutName != "":
		return fmt.Errorf("there is no layout %.40q; pick one from the list", layoutName)
	case layout == nil:
		layout = &mission.Layout{}
	case c.Layout != nil:
		name = cmp.Or(layout.Mission, name)
	}
	assign(&name, c.Mission)
	mat, err := g.mat()
	if err != nil && name+layout.Name != "" {
		return err
	}
	plan := list.Find(slices.Concat(mission.Missions(), mission.Plain(mat.Width, mat.Depth)), func(plan *mission.Mission) bool { return plan.Name == name })
	if plan == nil && name != "" {
		return fmt.Errorf("there is no mission %.40q; pick one from the list", name)
	}
	if c.Layout != nil {
		g.layTerrain(mat, layout)
	}
	g.layMission(mat, cmp.Or(plan, &mission.Mission{}), layout)
	g.log.Note(timeline.Command, cmp.Or(g.Mission.Title, "No mission")+" is set")
	return nil
}

// layTerrain puts a layout in place of all the terrain. An empty one takes away only what was laid.
func (g *Game) layTerrain(mat mission.Mat, layout *mission.Layout) {
	g.Zones = list.Without(g.Zones, func(zone board.Zone) bool {
		return zone.IsTerrain() && (layout.Name != "" || slices.Contains(g.Mission.Laid, zone.ID))
	})
	lay := func(kind, name string, outline []models.Point, floors []models.Inches) {
		zone := board.Zone{ID: g.NewID("z"), Kind: kind, Name: cmp.Or(name, zoneNames[kind]), Floors: floors}
		zone.Outline = board.RoundedPoints(mat.Lay(layout.Width, layout.Depth, outline))
		g.Zones, g.Mission.Laid = append(g.Zones, zone), list.With(g.Mission.Laid, zone.ID)
	}
	for _, piece := range layout.Terrain {
		lay(terrainKind(piece), piece.Name, piece.Outline, piece.Floors)
	}
	for _, wall := range layout.Walls {
		lay(board.Wall, "", wall, nil)
	}
}

func terrainKind(piece models.Terrain) string {
	if piece.Hill {
		return board.Hill
	}
	return board.Ruin
}

// layMission lays the deployment zones, and the objectives: the layout's, if it was drawn for this mission.
func (g *Game) layMission(mat mission.Mat, plan *mission.Mission, layout *mission.Layout) {
	places := mat.Lay(plan.Width, plan.Depth, plan.Objectives)
	drawnFor := func(other *mission.Layout) bool { return plan.Name != "" && other.Mission == plan.Name }
	if len(layout.Objectives) > 0 && (layout.Mission == plan.Name || len(places) == 0) {
		places = mat.Lay(layout.Width, layout.Depth, layout.Objectives)
	} else if usual := list.Find(mission.Layouts(), drawnFor); len(places) == 0 && usual != nil { // Some missions leave them to the layout.
		places = mat.Lay(usual.Width, usual.Depth, usual.Objectives)
	}
	g.Objectives = list.Without(g.Objectives, func(o state.Objective) bool { return len(places) > 0 || slices.Contains(g.Mission.Laid, o.ID) })
	laid := state.Mission{Name: plan.Name, Layout: layout.Name, Laid: list.Without(g.Mission.Laid, func(id string) bool { return g.Zone(id) == nil })}
	for _, place := range board.RoundedPoints(places) {
		id := g.NewID("o")
		g.Objectives = append(g.Objectives, state.Objective{ID: id, Name: g.freshObjectiveName(), Point: place, Error: board.HandError})
		laid.Laid = list.With(laid.Laid, id)
	}
	for _, zone := range list.Without(plan.Zones[:], func(zone models.Polygon) bool { return len(zone) == 0 }) {
		laid.Zones = append(laid.Zones, rules.DeploymentZone{Outline: board.RoundedPoints(mat.Lay(plan.Width, plan.Depth, zone))})
	}
	laid.Title = strings.Join(list.Without([]string{plan.Title, layout.Title}, func(title string) bool { return title == "" }), ", ")
	if plan.Name != "" && mat.Scale(plan.Width, plan.Depth) < 1 || layout.Name != "" && mat.Scale(layout.Width, layout.Depth) < 1 {
		laid.Title += " (shrunk to fit the mat)"
	}
	g.Mission = laid
}

// claimZones gives each deployment zone to the army of which most stands in it.
func (g *Game) claimZones() {
	if g.Phase != state.Deployment || len(g.Mission.Zones) == 0 {
		return
	}
	zones := slices.Clone(g.Mission.Zones)
	for i := range zones {
		zones[i].Side = ""
		most := 0
		for _, side := range g.Players() {
			army := list.Filter(g.Models, func(m *state.Model) bool { return g.AliveInPlay(m) && g.Unit(m.Unit).Side == side })
			inside := len(list.Without(army, func(m *state.Model) bool { return !zones[i].Outline.Contains(g.PlaceOf(m).Point) }))
			if 2*inside > len(army) && inside > most {
				zones[i].Side, most = side, inside
			}
		}
	}
	g.Mission.Zones = zones
}

func (g *Game) clubLayouts() []mission.Layout {
	if g.options.Club == nil {
		return nil
	}
	return g.options.Club.Layouts()
}

// Layout is the table's terrain and objectives, for a club to keep under a name.
func (g *Game) Layout(name string) (mission.Layout, error) {
	mat, err := g.mat()
	if err != nil {
		return mission.Layout{}, err
	}
	plan := func(places []models.Point) []models.Point { return board.RoundedPoints(mat.Plan(places)) }
	layout := mission.Layout{Name: name, Title: name, Mission: g.Mission.Name, Width: board.Rounded(mat.Width), Depth: board.Rounded(mat.Depth)}
	terrain, walls := g.Footprints()
	for _, piece := range terrain {
		piece.Outline = plan(piece.Outline)
		layout.Terrain = append(layout.Terrain, piece)
	}
	layout.Walls = list.Map(walls, plan)
	layout.Objectives = plan(list.Map(g.Objectives, func(o state.Objective) models.Point { return o.Point }))
	if len(terrain)+len(walls)+len(g.Objectives) == 0 {
		return mission.Layout{}, errors.New("there is nothing to save; mark some terrain or objectives first")
	}
	return layout, nil
}

package game

import (
	"errors"
	"fmt"
	"time"

	"tapeless/models"
)

// Result is what a command made.
type Result struct {
	ID string `json:"id,omitempty"`
}

// handler is one type of command: its fields, and what it does.
type handler struct {
	required, optional string
	run                func(*Game, *command) error
}

const profileFields = " name side kind ld mv link_in connected leader_rim tray size base_mm shape leader_name points role"

var handlers = map[string]handler{
	"new_game":   {"", "keep_units", (*Game).newGame},
	"settings":   {"", "title ruleset length_unit move_ends_after_s camera_height_in" + figureFields, (*Game).changeSettings},
	"name_side":  {"side name", "", (*Game).nameSide},
	"next_phase": {"", "", (*Game).nextPhase},
	"set_turn":   {"", "turn phase", (*Game).setTurn},
	"undo":       {"", "", (*Game).undo},

	"accept_suggestions": {"", "suggestions side name start", (*Game).acceptSuggestions},
	"make_unit":          {"", "models outline" + profileFields, (*Game).makeUnit},
	"edit_unit":          {"unit", profileFields, (*Game).editUnit},
	"delete_unit":        {"unit", "", (*Game).deleteUnit},
	"assign":             {"unit", "models outline", (*Game).assignModels},
	"set_leader":         {"model", "", (*Game).setLeader},
	"attach":             {"unit to", "", (*Game).attach},
	"add_units":          {"units", "side", (*Game).addUnits},
	"deploy":             {"", "unit" + profileFields, (*Game).deploy},
	"finish_deploy":      {"", "", (*Game).finishDeploy},
	"set_status":         {"unit status", "transport", (*Game).setStatus},
	"answer":             {"question choice", "", (*Game).answer},

	"choose":   {"unit", "chosen", (*Game).chooseUnit},
	"declare":  {"unit", "pace assault limit_in keep_out_in", (*Game).declare},
	"end_move": {"", "", (*Game).done},
	"waive":    {"call", "", (*Game).waive},
	"agree":    {"unit", "", (*Game).agree},

	"add_model":    {"x y", "base_mm shape angle_deg unit", (*Game).addModel},
	"dismiss":      {"models", "", (*Game).dismiss},
	"place":        {"model x y", "angle_deg", (*Game).placeModel},
	"pin":          {"models", "pinned", (*Game).pin},
	"set_base":     {"models base_mm", "shape angle_deg", (*Game).setBase},
	"outline_hull": {"outline", "model unit", (*Game).outlineHull},
	"swap":         {"models", "", (*Game).swap},
	"remove":       {"models", "", (*Game).remove},
	"restore":      {"models", "", (*Game).restore},
	"set_floor":    {"models", "floor", (*Game).setFloor},

	"measure":          {"", "from to", (*Game).measure},
	"set_rings":        {"model ranges_in", "", (*Game).setRings},
	"set_objective":    {"x y", "objective name", (*Game).setObjective},
	"delete_objective": {"objective", "", (*Game).deleteObjective},
	"set_zone":         {"", "zone kind outline name floors_in", (*Game).setZone},
	"delete_zone":      {"zone", "", (*Game).deleteZone},
	"set_edge":         {"outline", "", (*Game).setEdge},
}

// Apply carries out a command, given as JSON, and saves the outcome. After an error the game is as it was.
func (g *Game) Apply(commandJSON []byte, host bool, now time.Time) (Result, error) {
	c, h, err := parseCommand(commandJSON)
	if err != nil {
		return Result{}, err
	}
	if c.Type == "new_game" && !host {
		return Result{}, ErrHostOnly
	}
	before := *g
	g.State, g.now, g.applying = g.clone(), now, true
	err = g.carryOut(c, h, before.State)
	g.applying = false
	if err != nil {
		*g = before
		return Result{}, err
	}
	return Result{ID: c.made}, nil
}

func (g *Game) carryOut(c *command, h handler, before State) error {
	if err := h.run(g, c); err != nil {
		return err
	}
	if len(g.notes) == 0 {
		return nil // It changed only what the players are looking at.
	}
	if c.Type != "undo" && c.Type != "new_game" {
		g.remember(before, g.notes[0].Text)
		g.excuseShifts(&before)
	}
	if g.surveyed {
		g.layAfterCommand()
	}
	g.settle()
	if err := g.checkCounts(); err != nil {
		return err
	}
	g.commit()
	if err := g.Save(); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}

// excuseShifts sees to it that a correction, such as a new floor or a drag, is not taken for a move.
func (g *Game) excuseShifts(before *State) {
	was := make(map[string]models.Point, len(before.Models))
	for _, m := range filter(before.Models, func(m *model) bool { return m.Fate == alive }) {
		was[m.ID] = before.placeOf(m).Point
	}
	for _, m := range filter(g.Models, g.fights) {
		if at := g.placeOf(m); at.Point != was[m.ID] {
			m.Rest = at
		}
	}
}

func (s *State) checkCounts() error {
	owned := filter(s.Models, func(m *model) bool { return m.Unit != "" || m.Placed != nil })
	switch {
	case len(owned) > maxModels || len(s.Units) > maxUnits:
		return errTooMany
	case find(s.Units, func(u *unit) bool { return u.Size > maxUnitSize }) != nil:
		return fmt.Errorf("a unit has at most %d models; make two", maxUnitSize)
	case len(s.Sides) > maxSides:
		return fmt.Errorf("a game has at most %d sides; use one that it has", maxSides)
	case len(s.Zones) > maxZones || len(s.Objectives) > maxObjectives:
		return fmt.Errorf("a table has at most %d zones and %d objectives; delete some first", maxZones, maxObjectives)
	default:
		return nil
	}
}

func (s *State) namedUnit(id string) (*unit, error) {
	if u := s.unit(id); u != nil {
		return u, nil
	}
	return nil, unknown("unit", id)
}

func (s *State) namedModel(id string) (*model, error) {
	if m := s.model(id); m != nil {
		return m, nil
	}
	return nil, unknown("model", id)
}

// namedModels returns the command's models, each once: those that it lists, or those in play within its outline.
func (s *State) namedModels(c *command) ([]*model, error) {
	var group []*model
	listed := map[string]bool{}
	for _, id := range c.Models {
		m, err := s.namedModel(id)
		if err != nil {
			return nil, err
		}
		if !listed[id] {
			group, listed[id] = append(group, m), true
		}
	}
	if len(c.Outline) > 0 {
		group = append(group, filter(s.Models, func(m *model) bool {
			return !listed[m.ID] && (s.fights(m) || s.isLoose(m)) && models.Polygon(c.Outline).Contains(m.apparent())
		})...)
	}
	if len(group) == 0 {
		return nil, errors.New("no model was chosen; tap some, or draw round them")
	}
	return group, nil
}

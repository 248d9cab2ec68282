package game

import (
	"errors"
	"fmt"
	"strings"

	"tapeless/internal/game/view"
	"tapeless/models"
	"tapeless/rules"
)

func (g *Game) newGame(c *command) error {
	old := g.State
	g.State = newState(g.now)
	g.Settings, g.Sides, g.Edge, g.Eye, g.Serial = old.Settings, old.Sides, old.Edge, old.Eye, old.Serial
	g.history, g.chosen, g.tape, g.newCalls = nil, nil, [2]string{}, nil
	// The dead pile and the dice tray belong to the table; terrain changes from game to game.
	g.Zones = without(old.Zones, func(zone view.Zone) bool { return zone.Kind == hill || zone.Kind == ruin })
	if c.KeepUnits {
		for _, u := range old.Units {
			u.Listed, u.Leader, u.LeaderChosen, u.Status, u.Transport = true, "", false, "", ""
			u.Slots, u.Declared, u.Due, u.Doubled, u.Called = nil, declaration{}, false, false, nil
			g.Units = append(g.Units, u)
		}
	}
	g.note(kindTurn, "A new game")
	return nil
}

func (g *Game) changeSettings(c *command) error {
	set := &g.Settings
	text := "The settings are changed"
	if c.Ruleset != nil {
		chosen, err := g.namedRuleset(*c.Ruleset)
		if err != nil {
			return err
		}
		if chosen.Name != set.Ruleset.Name {
			set.Overrides = models.Overrides{}
		}
		set.Ruleset, text = chosen, "The rules are "+chosen.Title
	}
	if c.LengthUnit != nil {
		if *c.LengthUnit != "in" && *c.LengthUnit != "cm" {
			return errors.New("length_unit is in or cm")
		}
		set.Centimetres = *c.LengthUnit == "cm"
	}
	const longestWait, lowestCamera = 600, 12
	if c.MoveEndsAfterS != nil && (*c.MoveEndsAfterS < 0 || *c.MoveEndsAfterS > longestWait) {
		return fmt.Errorf("a move ends after at most %d seconds; 0 waits for Done", longestWait)
	}
	if c.CameraHeight != nil && *c.CameraHeight > 0 && *c.CameraHeight < lowestCamera {
		return fmt.Errorf("a camera hangs at least %d in above the table; give its height in inches", lowestCamera)
	}
	assign(&g.Title, c.Title)
	assign(&set.MoveEndsAfterS, c.MoveEndsAfterS)
	assign(&set.CameraHeight, c.CameraHeight)
	g.note(kindCommand, text)
	return set.changeFigures(c)
}

func (g *Game) namedRuleset(name string) (rules.Set, error) {
	sets := rules.Builtin()
	if g.options.Rulesets != nil {
		sets = g.options.Rulesets()
	}
	var names []string
	for _, set := range with(sets, g.Settings.Ruleset) {
		if strings.EqualFold(set.Name, strings.TrimSpace(name)) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return rules.Set{}, fmt.Errorf("there is no rule set %.40q; choose from %s", name, strings.Join(names[:len(sets)], ", "))
}

func (g *Game) nameSide(c *command) error {
	if *c.Side == "" || *c.Name == "" {
		return errors.New("a side needs a name; type one")
	}
	id := g.sideFor(*c.Side)
	g.note(kindCommand, g.sideName(id)+" is now "+*c.Name)
	find(g.Sides, func(side *view.Side) bool { return side.ID == id }).Name = *c.Name
	return nil
}

func (s *State) settingsView() view.Settings {
	set := s.ruleset()
	_, lengthUnit := s.inUnit(0)
	return view.Settings{
		Ruleset: set.Name, RulesetName: set.Title, Commanded: set.Command != nil, Leaders: s.usesLeaders(),
		LengthUnit: lengthUnit, MoveEndsAfterS: s.Settings.MoveEndsAfterS, CameraHeight: s.Settings.CameraHeight,
		Link: set.Link, Neighbours: set.Neighbours, Engagement: set.Engagement, Connected: set.Connected,
		ObjectiveRange: set.ObjectiveRange, ObjectiveMarker: set.ObjectiveMarker, CalledAfter: listOf(set.CalledAfter),
		Unsure: listOf(set.Unsure),
	}
}

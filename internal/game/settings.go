package game

import (
	"errors"
	"fmt"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/command"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/timeline"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

func (g *Game) newGame(c *command.NewGame) {
	old := g.State
	g.State, g.focus = state.New(g.now), show.Focus{}
	g.Settings, g.Sides, g.Serial = old.Settings, old.Sides, old.Serial
	g.Board, g.Terrain, g.Memo = old.Board, old.Terrain, state.Memo{}
	g.Board.Clear(c.KeepUnits)
	g.log.Forget()
	// The dead pile and the dice tray belong to the table; terrain changes from game to game.
	g.Zones = list.Without(g.Zones, func(zone board.Zone) bool { return zone.Kind == board.Hill || zone.Kind == board.Ruin })
	if c.KeepUnits {
		for _, u := range old.Units {
			u.Listed, u.Leader, u.LeaderChosen, u.Status, u.Transport = true, "", false, "", ""
			u.Declared, u.Due, u.Doubled, u.TurnEnded = state.Declaration{}, false, false, false
			if members := old.AllMembers(u.ID); len(members) > 0 {
				u.LastGame = list.Map(members, old.LikenessOf)
			}
			g.Units = append(g.Units, u)
		}
	}
	g.log.Note(timeline.Turn, "A new game")
	g.Tidy()
	g.admit()
}

func (g *Game) changeSettings(c *command.Settings) error {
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
	g.HeightForRig = c.CameraHeight
	g.log.Note(timeline.Command, text)
	return changeFigures(set, c)
}

func (g *Game) namedRuleset(name string) (rules.Set, error) {
	sets := rules.Builtin()
	if g.options.Rulesets != nil {
		sets = g.options.Rulesets()
	}
	var names []string
	for _, set := range list.With(sets, g.Settings.Ruleset) {
		if strings.EqualFold(set.Name, strings.TrimSpace(name)) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return rules.Set{}, fmt.Errorf("there is no rule set %.40q; choose from %s", name, strings.Join(names[:len(sets)], ", "))
}

func (g *Game) nameSide(c *command.NameSide) error {
	if c.Side == "" || c.Name == "" {
		return errors.New("a side needs a name; type one")
	}
	id := g.SideFor(c.Side)
	g.log.Note(timeline.Command, g.SideName(id)+" is now "+c.Name)
	list.Find(g.Sides, func(side *state.Side) bool { return side.ID == id }).Name = c.Name
	return nil
}

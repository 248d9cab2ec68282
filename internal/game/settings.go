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
	g.rememberArmies()
	old := g.State
	g.State, g.focus, g.puttingBack = state.New(g.now), show.Focus{}, puttingBack{}
	g.Settings, g.Sides, g.Serial = old.Settings, old.Sides, old.Serial
	g.Board, g.Terrain, g.Memo = old.Board, old.Terrain, state.Memo{}
	g.Clock.Minutes = old.Clock.Minutes
	g.Board.Clear(c.KeepUnits)
	g.log.Forget()
	// The dead pile and the dice tray belong to the table; terrain changes from game to game.
	g.Zones = list.Without(g.Zones, func(zone board.Zone) bool { return zone.IsTerrain() })
	if c.KeepUnits {
		for _, u := range old.Units {
			g.Units = append(g.Units, old.ForNextGame(u))
		}
	} else {
		g.Sides = list.Map(g.Sides, func(side state.Side) state.Side { return state.Side{ID: side.ID, Name: side.Name} })
	}
	g.log.Note(timeline.Turn, "A new game")
	g.Tidy()
	g.acceptWithheldScene()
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
		former := g.Turns()
		set.Ruleset, set.RulesetChosen, text = chosen, true, "The rules are "+chosen.Title
		g.keepPhase(former)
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
	assign(&set.ManualTurns, c.ManualTurns)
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
	side := list.Find(g.Sides, func(side *state.Side) bool { return side.ID == id })
	if c.Army != nil && side.Name == c.Name {
		g.log.Note(timeline.Command, c.Name+"’s army is renamed")
	} else {
		g.log.Note(timeline.Command, side.Name+" is now "+c.Name)
	}
	side.Name = c.Name
	assign(&side.Army, c.Army)
	return nil
}

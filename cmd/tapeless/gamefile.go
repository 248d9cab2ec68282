package main

import (
	"tapeless/internal/gamefile"
	"tapeless/rules"
)

// gameFileFlags are shared by the commands that judge a game file.
type gameFileFlags struct {
	Game  string   `arg:"" help:"A game file, in YAML or JSON."`
	Rules []string `placeholder:"FILE" sep:"none" help:"A club's own rule set, which the game file may then name."`
	CM    bool     `name:"cm" help:"Explain in centimetres."`
	JSON  bool     `help:"Print JSON."`
}

func (f gameFileFlags) read(term console) (gamefile.Game, error) {
	var clubSets []rules.Set
	for _, path := range f.Rules {
		set, err := gamefile.ReadSet(path)
		if err != nil {
			return gamefile.Game{}, err
		}
		clubSets = append(clubSets, set)
	}
	return readGameFile(term, f.Game, clubSets)
}

// readGameFile tells the user whatever the reader assumed or ignored.
func readGameFile(term console, path string, clubSets []rules.Set) (gamefile.Game, error) {
	game, err := gamefile.Read(path, clubSets...)
	for _, note := range game.Notes {
		term.notef("%s: %s", path, note)
	}
	return game, err
}

// finish prints a result as JSON or as its text, and ends with exitBroken if there is an alarm.
func (f gameFileFlags) finish(term console, result any, text string, alarm bool) error {
	if !f.JSON {
		term.printf("%s", text)
	} else if err := term.printJSON(result); err != nil {
		return err
	}
	if alarm {
		return errRuleBroken
	}
	return nil
}

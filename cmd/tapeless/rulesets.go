package main

import (
	"path/filepath"

	"tapeless/internal/gamefile"
	"tapeless/internal/printout"
	"tapeless/rules"
)

func init() {
	register[rulesetsCommand]("rulesets", "List the rule sets, or show one, or check a club's own.", "Rules")
}

type rulesetsCommand struct {
	Name string `arg:"" optional:"" help:"A built-in rule set, or a rule-set file."`
	JSON bool   `help:"Print JSON. One rule set's JSON is a rule-set file, ready to edit."`
}

func (c rulesetsCommand) Run(term console) error {
	sets := rules.Builtin()
	var result any = map[string]any{"rulesets": sets}
	if c.Name != "" {
		find := rules.Named
		if filepath.Ext(c.Name) != "" {
			find = gamefile.ReadSet
		}
		set, err := find(c.Name)
		if err != nil {
			return err
		}
		sets, result = []rules.Set{set}, set
	}
	if c.JSON {
		return term.printJSON(result)
	}
	term.printf("%s", printout.Sets(sets))
	return nil
}

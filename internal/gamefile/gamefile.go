// Package gamefile reads a game, and perhaps a move in it, from YAML or JSON.
package gamefile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tapeless/internal/list"
	"tapeless/internal/textfile"
	"tapeless/internal/yamlfile"
	"tapeless/models"
	"tapeless/rules"
)

// The limits on a file.
const (
	MaxBytes   = 2 << 20
	maxUnits   = 1000
	maxModels  = 5000
	maxPieces  = 200
	maxWalls   = 1000
	maxCorners = 256
	maxFloors  = 20
)

const version = 1

// Game is what a file holds.
type Game struct {
	rules.Table
	// Move is nil if the file has none.
	Move *rules.Move
	// Excuses holds the faults that are never called on a unit, by its index in Units.
	Excuses map[int][]rules.Code
	// Floors holds, by model ID, the floor of each model that starts on terrain above the table.
	Floors map[string]int
	// CameraHeight is 0 if the file does not give it.
	CameraHeight models.Inches
	// Notes are what the reader assumed or ignored, for the user to see.
	Notes []string
}

// Check judges the table as it stands, and lets a unit with the excuse stand outside its deployment zone.
func (g Game) Check() rules.Report {
	report := rules.Check(g.Table)
	for i, excuses := range g.Excuses {
		if unit := &report.Units[i]; slices.Contains(excuses, rules.OutsideZone) {
			unit.InZone, unit.InZoneUnseen, unit.ZoneCalls = "", false, nil
		}
	}
	return report
}

// Read reads a game file. Its ruleset may be a built-in one, one of clubSets, or a file beside it.
func Read(path string, clubSets ...rules.Set) (Game, error) {
	data, err := textfile.ReadBytes(path, MaxBytes)
	if err != nil {
		return Game{}, err
	}
	game, err := (&reader{clubSets: clubSets, folder: filepath.Dir(path)}).parse(data)
	if err != nil {
		return Game{}, fmt.Errorf("%s: %w", path, err)
	}
	return game, nil
}

// Parse reads a game from memory. It opens no file, so it is safe for what others send.
func Parse(data []byte, clubSets ...rules.Set) (Game, error) {
	return (&reader{clubSets: clubSets}).parse(data)
}

// ReadSet reads a club's own rule set.
func ReadSet(path string) (rules.Set, error) {
	data, err := textfile.ReadBytes(path, rules.MaxSetBytes)
	if err != nil {
		return rules.Set{}, err
	}
	set, err := rules.ParseSet(data)
	if err != nil {
		return rules.Set{}, fmt.Errorf("%s: %w", path, err)
	}
	return set, nil
}

type reader struct {
	Game
	clubSets []rules.Set
	// folder is where a rule-set file is looked for. It is empty when no file may be opened.
	folder string
	// idLines holds the line on which each model's or tray's id was first given.
	idLines map[string]int
	trays   map[string]tray
}

func (r *reader) parse(data []byte) (Game, error) {
	file, err := yamlfile.Parse(data, MaxBytes)
	if err != nil {
		return Game{}, err
	}
	r.idLines, r.trays, r.Floors = map[string]int{}, map[string]tray{}, map[string]int{}
	r.Excuses, r.Held = map[int][]rules.Code{}, map[string]string{}
	file.Version(version)
	file.Keys(yamlfile.WithOverrideKeys(
		"ruleset", "units", "move", "version", "table", "out_of_play", "terrain", "walls", "objectives", "deployment", "camera_height", "agreed")...)
	r.Set = r.ruleSet(file.Get("ruleset")).With(file.Overrides())
	r.readLayout(file)
	units := file.Get("units").Required("[{name: Guard, base_mm: 25, models: [{id: g1, x: 10, y: 12}]}]").Items(maxUnits)
	r.readUnits(units)
	r.readAgreed(file.Get("agreed"))
	r.readDeployment(file.Get("deployment"))
	r.readHolders(file.Get("objectives"))
	if move := file.Get("move"); move.Given() {
		r.readMove(move, units)
	}
	if err := file.Err(); err != nil {
		return Game{}, err
	}
	return r.Game, nil
}

func (r *reader) notef(at yamlfile.Node, format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf("line %d: %s", at.Line(), fmt.Sprintf(format, args...)))
}

func (r *reader) ruleSet(node yamlfile.Node) rules.Set {
	name := node.Text()
	sets := slices.Concat(r.clubSets, rules.Builtin())
	if name == "" {
		return sets[0]
	}
	var names []string
	for _, set := range sets {
		if yamlfile.Fold(set.Name) == yamlfile.Fold(name) {
			return set
		}
		names = append(names, set.Name)
	}
	switch {
	case !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
		node.Failf("there is no rule set called %q; %s", name, yamlfile.Suggest(name, names))
	case r.folder == "":
		node.Failf("a rule-set file cannot be opened from here; add the rule set first, and give its name")
	default:
		if !filepath.IsAbs(name) {
			name = filepath.Join(r.folder, name)
		}
		set, err := ReadSet(name)
		if err != nil {
			node.Failf("%v", err)
		}
		return set
	}
	return rules.Set{}
}

// UnitCalled gives the name, as the file spells it, of the unit that somebody has typed.
func (g Game) UnitCalled(typed string) (string, error) {
	i, err := find(typed, "unit", g.unitNames())
	if err != nil {
		return "", err
	}
	return g.Units[i].Name, nil
}

// lookUp returns the index of the name that a node refers to, or -1 after complaining.
func lookUp(node yamlfile.Node, what string, names []string) int {
	if node.Err() != nil {
		return -1
	}
	i, err := find(node.Text(), what, names)
	if err != nil {
		node.Failf("%v", err)
	}
	return i
}

// find lets letter case matter only where it tells two names apart.
func find(typed, what string, names []string) (int, error) {
	for _, same := range []func(string) bool{
		func(name string) bool { return name == typed },
		func(name string) bool { return strings.EqualFold(name, typed) },
	} {
		if i := slices.IndexFunc(names, same); i >= 0 {
			if slices.ContainsFunc(names[i+1:], same) {
				return -1, fmt.Errorf("more than one %s is called %q; give each a name of its own", what, typed)
			}
			return i, nil
		}
	}
	return -1, fmt.Errorf("there is no %s called %q; %s", what, typed, yamlfile.Suggest(typed, names))
}

func idsOf(all []models.Model) []string {
	return list.Map(all, func(model models.Model) string { return model.ID })
}

func (g Game) unitNames() []string {
	return list.Map(g.Units, func(unit models.Unit) string { return unit.Name })
}

func (r *reader) readAgreed(node yamlfile.Node) {
	var ids []string
	for _, unit := range r.Units {
		ids = append(ids, idsOf(unit.Models)...)
	}
	for _, item := range node.Items(maxModels) {
		pair := item.Items(2)
		if len(pair) < 2 {
			item.Failf("agreed holds pairs of models, as in agreed: [[g1, g2]]")
			return
		}
		if a, b := lookUp(pair[0], "model", ids), lookUp(pair[1], "model", ids); a >= 0 && b >= 0 {
			r.Agreed = append(r.Agreed, [2]string{ids[a], ids[b]})
		}
	}
}

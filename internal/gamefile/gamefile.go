// Package gamefile reads a game, and perhaps a move in it, from YAML or JSON.
package gamefile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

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
	maxCorners = 256
	maxFloors  = 20
)

const version = 1

// Game is what a file holds.
type Game struct {
	rules.Table
	// Move is nil if the file has none.
	Move    *rules.Move
	Terrain []models.Terrain
	// Floors holds, by model ID, the floor of each model that starts on terrain above the table.
	Floors map[string]int
	// CameraHeight is 0 if the file does not give it.
	CameraHeight models.Inches
	// Notes are what the reader assumed or ignored, for the user to see.
	Notes []string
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
	file.Version(version)
	file.Keys(yamlfile.WithOverrideKeys(
		"ruleset", "units", "move", "version", "table", "out_of_play", "terrain", "objectives", "camera_height", "agreed")...)
	r.Set = r.ruleSet(file.Get("ruleset")).With(file.Overrides())
	r.readLayout(file)
	units := file.Get("units").Required("[{name: Guard, base_mm: 25, models: [{id: g1, x: 10, y: 12}]}]").Items(maxUnits)
	r.readUnits(units)
	r.readAgreed(file.Get("agreed"))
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

// lookUp returns the index of the name that a node refers to, or -1 after complaining.
// Letter case matters only where it tells two names apart.
func lookUp(node yamlfile.Node, what string, names []string) int {
	typed := node.Text()
	for _, same := range []func(string) bool{
		func(name string) bool { return name == typed },
		func(name string) bool { return strings.EqualFold(name, typed) },
	} {
		if i := slices.IndexFunc(names, same); i >= 0 {
			if slices.ContainsFunc(names[i+1:], same) {
				node.Failf("more than one %s is called %q; give each a name of its own", what, typed)
			}
			return i
		}
	}
	if node.Err() == nil {
		node.Failf("there is no %s called %q; %s", what, typed, yamlfile.Suggest(typed, names))
	}
	return -1
}

func idsOf(all []models.Model) []string {
	ids := make([]string, len(all))
	for i := range all {
		ids[i] = all[i].ID
	}
	return ids
}

func (r *reader) unitNames() []string {
	names := make([]string, len(r.Units))
	for i := range r.Units {
		names[i] = r.Units[i].Name
	}
	return names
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

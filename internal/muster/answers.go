package muster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"tapeless/internal/roster"
)

// maxAnswers bounds the names remembered. The longest unused go first.
const maxAnswers = 5000

// answer is what players have told of the units with one name. Its Models are those of a unit that is not reinforced.
type answer struct {
	Facts
	At time.Time `json:"at"`
}

// answers are kept by roster.Key of the unit's name.
type answers map[string]answer

// Draft is an imported list, with what is remembered and what is known of its units filled in.
type Draft struct {
	Name     string         `json:"name"`
	Format   string         `json:"format"`
	About    []string       `json:"about,omitempty"`
	Points   *float64       `json:"points"`
	Units    []Unit         `json:"units"`
	Extras   []roster.Extra `json:"extras,omitempty"`
	Warnings []string       `json:"warnings,omitempty"`
	// Unasked holds the IDs of the units whose names no player has been asked about.
	Unasked []int `json:"unasked"`
}

// Import reads a list in any known format.
func (m *Muster) Import(file []byte) (Draft, error) {
	list, err := roster.Read(file)
	if err != nil {
		return Draft{}, fmt.Errorf("that list was not read: %w", err)
	}
	known, err := load[answers](m.saved, armiesKind, answersName)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{
		Name: list.Name, Format: list.Format, About: list.About, Points: list.Points,
		Units: unitsOf(list), Extras: list.Extras, Warnings: list.Warnings(), Unasked: []int{},
	}
	for i := range draft.Units {
		unit := &draft.Units[i]
		if told, asked := known[roster.Key(unit.Name)]; asked {
			unit.Told = unit.fill(told.Facts)
		} else {
			draft.Unasked = append(draft.Unasked, unit.ID)
		}
	}
	lookUp(draft.Units, describe(list))
	return draft, nil
}

// fill fills the unit's gaps from the facts of one that is not reinforced, and names them. What it has already stands.
func (u *Unit) fill(from Facts) (filled []string) {
	if u.Reinforced {
		from.Models *= 2
	}
	for _, fact := range facts {
		if !fact.known(u.Facts) && fact.known(from) {
			fact.copy(&u.Facts, from)
			filled = append(filled, fact.name)
		}
	}
	return filled
}

// remember keeps what a player has told of the units, and that they were asked.
func (m *Muster) remember(units []Unit) error {
	known, err := load[answers](m.saved, armiesKind, answersName)
	if err != nil {
		return err
	}
	if known == nil {
		known = answers{}
	}
	for _, unit := range units {
		kept := known[roster.Key(unit.Name)]
		if unit.Reinforced {
			unit.Models = (unit.Models + 1) / 2
		}
		for _, fact := range facts {
			if slices.Contains(unit.Told, fact.name) {
				fact.copy(&kept.Facts, unit.Facts)
			}
		}
		kept.At = m.now()
		known[roster.Key(unit.Name)] = kept
	}
	newestFirst := slices.SortedFunc(maps.Keys(known), func(a, b string) int {
		return cmp.Or(known[b].At.Compare(known[a].At), cmp.Compare(a, b))
	})
	for _, name := range newestFirst[min(len(newestFirst), maxAnswers):] {
		delete(known, name)
	}
	return save(m.saved, armiesKind, answersName, known)
}

// facts lists the fields of Facts by their names in JSON.
var facts = []struct {
	name  string
	known func(Facts) bool
	copy  func(to *Facts, from Facts)
}{
	{"models", func(f Facts) bool { return f.Models != 0 }, func(to *Facts, from Facts) { to.Models = from.Models }},
	{"role", func(f Facts) bool { return f.Role != "" }, func(to *Facts, from Facts) { to.Role = from.Role }},
	{"mv", func(f Facts) bool { return f.Move != 0 }, func(to *Facts, from Facts) { to.Move = from.Move }},
	{"ld", func(f Facts) bool { return f.Ld != 0 }, func(to *Facts, from Facts) { to.Ld = from.Ld }},
	{"base_mm", func(f Facts) bool { return f.Base.Length != 0 || f.Hull }, func(to *Facts, from Facts) { to.Base, to.Hull = from.Base, from.Hull }},
	{"kind", func(f Facts) bool { return f.Kind != "" }, func(to *Facts, from Facts) { to.Kind = from.Kind }},
}

package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// scribeRoster is BattleScribe's XML, which New Recruit's JSON mirrors.
type scribeRoster struct {
	Name   scalar        `xml:"name,attr" json:"name"`
	System scalar        `xml:"gameSystemName,attr" json:"gameSystemName"`
	Points *number       `xml:"points,attr" json:"-"`
	Costs  []scribeCost  `xml:"costs>cost" json:"costs"`
	Forces []scribeForce `xml:"forces>force" json:"forces"`
}

type scribeForce struct {
	Catalogue  scalar           `xml:"catalogueName,attr" json:"catalogueName"`
	Selections []selection      `xml:"selections>selection" json:"selections"`
	Categories []scribeCategory `xml:"categories>category" json:"categories"`
	Forces     []scribeForce    `xml:"forces>force" json:"forces"`
}

type scribeCategory struct {
	Name    scalar `xml:"name,attr" json:"name"`
	Primary scalar `xml:"primary,attr" json:"primary"`
	// Selections stand under their category up to BattleScribe 2.00.
	Selections []selection `xml:"selections>selection" json:"-"`
}

type scribeCost struct {
	Name  scalar `xml:"name,attr" json:"name"`
	Value number `xml:"value,attr" json:"value"`
}

// selection is anything picked in a list: a unit, a model, a weapon or a setting.
type selection struct {
	Name       scalar  `xml:"name,attr" json:"name"`
	CustomName scalar  `xml:"customName,attr" json:"customName"`
	Type       scalar  `xml:"type,attr" json:"type"`
	Group      scalar  `xml:"group,attr" json:"group"`
	Number     *number `xml:"number,attr" json:"number"`
	// Points is BattleScribe 1's only cost.
	Points     number           `xml:"points,attr" json:"-"`
	Costs      []scribeCost     `xml:"costs>cost" json:"costs"`
	Categories []scribeCategory `xml:"categories>category" json:"categories"`
	Profiles   []profile        `xml:"profiles>profile" json:"profiles"`
	Selections []selection      `xml:"selections>selection" json:"selections"`
}

var (
	pointsName     = regexp.MustCompile(`(?i)^\s*(pts?\.?|points?|point\(s\)|punkte|puntos|punti)\s*$`)
	settingLabel   = regexp.MustCompile(`(?i)configuration|army composition|game options|^reference|^allegiance|^stratagem`)
	transportLabel = regexp.MustCompile(`(?i)dedicated transport`)
)

func pointsIn(costs []scribeCost) (float64, bool) {
	for _, cost := range costs {
		if pointsName.MatchString(string(cost.Name)) {
			return float64(cost.Value), true
		}
	}
	return 0, false
}

func (r scribeRoster) list(format string) List {
	list := List{Format: format, Name: string(r.Name), System: string(r.System), Points: (*float64)(r.Points)}
	if points, stated := pointsIn(r.Costs); stated {
		list.Points = &points
	}
	for _, force := range r.Forces {
		list.addForce(force)
	}
	return list
}

func (l *List) addForce(force scribeForce) {
	if force.Catalogue != "" && len(l.Factions) < MaxUnits {
		l.Factions = append(l.Factions, string(force.Catalogue))
	}
	for _, entry := range force.Selections {
		l.addEntry(entry, entry.label())
	}
	for _, category := range force.Categories {
		for _, entry := range category.Selections {
			l.addEntry(entry, string(category.Name))
		}
	}
	for _, inner := range force.Forces {
		l.addForce(inner)
	}
}

// addEntry adds one of a force's selections: a unit, a platoon of them, or something that is no unit.
func (l *List) addEntry(entry selection, label string) {
	if settingLabel.MatchString(label) && !slices.ContainsFunc(entry.members(nil), func(m member) bool { return m.hasProfile }) {
		l.addExtra(entry)
		return
	}
	var transports []selection
	if !transportLabel.MatchString(label) {
		entry, transports = entry.withoutTransports()
	}
	if squads, rest := entry.squads(); squads != nil {
		l.addPlatoon(squads, label, rest.points())
	} else {
		l.addUnit(entry, label)
	}
	for _, transport := range transports {
		l.addUnit(transport, "Dedicated Transport")
	}
}

func (l *List) addPlatoon(squads []selection, label string, ownPoints float64) {
	first := len(l.Units)
	for _, squad := range squads {
		l.addUnit(squad, label)
	}
	l.Units[first].Points += ownPoints
	for i := first + 1; i < len(l.Units); i++ {
		l.Units[i].InSlotOf = first + 1
	}
}

func (l *List) addUnit(entry selection, label string) {
	unit := Unit{Name: string(entry.Name), Nickname: string(entry.CustomName), Label: label, Points: entry.points()}
	members := entry.members(nil)
	if len(members) == 0 && (unit.Points == 0 || !fillsASlot(unit)) {
		l.addExtra(entry)
		return
	}
	unit.setModels(members)
	if size := statedSize(unit.Name); size > 0 && size != unit.Models {
		l.noticef("%s has %d models in the list, whatever its name says.", CleanName(unit.Name), unit.Models)
	}
	l.Units = append(l.Units, unit)
}

func (l *List) addExtra(entry selection) {
	if points := entry.points(); points != 0 {
		l.Extras = append(l.Extras, Extra{Name: string(entry.Name), Points: points})
	}
}

// label is the selection's primary category.
func (s selection) label() string {
	for _, category := range s.Categories {
		if category.Primary == "true" {
			return string(category.Name)
		}
	}
	return ""
}

// points adds up the selection and all under it. Each cost is already multiplied by its number.
func (s selection) points() float64 {
	own, _ := pointsIn(s.Costs)
	total := cmp.Or(own, float64(s.Points))
	for _, child := range s.Selections {
		total += child.points()
	}
	return total
}

// withoutTransports takes out the vehicles that some games nest in their squad, since they need not stay beside it.
func (s selection) withoutTransports() (rest selection, transports []selection) {
	rest = s
	rest.Selections = nil
	for _, child := range s.Selections {
		if child.isTransport() {
			transports = append(transports, child)
			continue
		}
		child, inner := child.withoutTransports()
		rest.Selections = append(rest.Selections, child)
		transports = append(transports, inner...)
	}
	return rest, transports
}

func (s selection) isTransport() bool {
	words := []string{string(s.Name), string(s.Group)}
	for _, category := range s.Categories {
		words = append(words, string(category.Name))
	}
	carries := slices.ContainsFunc(s.Profiles, profile.carriesModels) ||
		s.Type == "unit" && slices.ContainsFunc(s.Selections, func(child selection) bool {
			return slices.ContainsFunc(child.Profiles, profile.carriesModels)
		})
	named := transportLabel.MatchString(strings.Join(words, " "))
	return (named || carries && s.Type == "unit") && len(s.members(nil)) > 0
}

// squads splits a platoon, which has no models but those of two or more whole units. It is nil for anything else.
func (s selection) squads() (squads []selection, rest selection) {
	rest = s
	rest.Selections = nil
	crowded, platoon := false, s.holder()
	for _, child := range s.Selections {
		switch count := headcount(child.members(platoon)); {
		case count == 0:
			rest.Selections = append(rest.Selections, child)
		case child.Type != "unit":
			return nil, s
		default:
			squads = append(squads, child)
			crowded = crowded || count > child.number()
		}
	}
	if len(squads) < 2 || !crowded {
		return nil, s
	}
	return squads, rest
}

func (s selection) number() int {
	if s.Number == nil {
		return 1
	}
	return int(*s.Number)
}

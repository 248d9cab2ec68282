package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tapeless/models"
)

// profile is a row of statistics, for a model, a weapon or an ability.
type profile struct {
	Name     scalar `xml:"name,attr" json:"name"`
	TypeName scalar `xml:"typeName,attr" json:"typeName"`
	// OldTypeName is the type up to BattleScribe 2.01.
	OldTypeName     scalar           `xml:"profileTypeName,attr" json:"profileTypeName"`
	Characteristics []characteristic `xml:"characteristics>characteristic" json:"characteristics"`
}

type characteristic struct {
	Name     scalar `xml:"name,attr" json:"name"`
	Text     scalar `xml:",chardata" json:"$text"`
	OldValue scalar `xml:"value,attr" json:"value"`
}

var (
	modelType = regexp.MustCompile(`(?i)^(unit|model|operative|profile|vehicle|walker|fighter|warrior|hero|knights? and titans?)s?$`)
	otherType = regexp.MustCompile(`(?i)damage|track|table|remaining|weapon|abilit|manifestation`)
	// laterBracket is a profile for a model that has lost wounds.
	laterBracket = regexp.MustCompile(`(?i)\[[2-9]\]|[(\[]\d+ ?- ?\d+ ?(w\b|wounds)`)
	// moveText is 6", 7, a range of which the last figure is the most, or Kill Team's count of shapes.
	moveText = regexp.MustCompile(`^(?:\d+ ?["”″]? ?[-–] ?)?(\d{1,2}(?:\.\d+)?) ?(["”″]|''|in|[▲⬤●■⬟]|)$`)

	shapeInches = map[string]float64{"⬤": 2, "●": 2, "■": 3, "⬟": 6}
)

func (p profile) kind() string { return strings.TrimSpace(string(cmp.Or(p.TypeName, p.OldTypeName))) }

func (p profile) isWeapon() bool { return strings.Contains(strings.ToLower(p.kind()), "weapon") }

func (p profile) isManifestation() bool { return strings.EqualFold(p.kind(), "manifestation") }

func (p profile) isModel() bool {
	if modelType.MatchString(p.kind()) {
		return true
	}
	moves := p.statedMove() != ""
	return moves && p.value("t", "toughness", "sv", "save") != "" && !otherType.MatchString(p.kind())
}

func (p profile) carriesModels() bool {
	capacity, _ := strconv.Atoi(p.value("transport capacity"))
	return capacity > 0
}

// value is the first characteristic with one of the names.
func (p profile) value(names ...string) string {
	for _, c := range p.Characteristics {
		if slices.Contains(names, strings.ToLower(strings.TrimSpace(string(c.Name)))) {
			return cmp.Or(strings.TrimSpace(string(c.Text)), strings.TrimSpace(string(c.OldValue)))
		}
	}
	return ""
}

func (p profile) statedMove() string { return p.value("m", "move", "movement") }

// move is 0 for *, - and 20+", none of which says how far the model may go.
func (p profile) move() models.Inches {
	match := moveText.FindStringSubmatch(p.statedMove())
	if match == nil {
		return 0
	}
	figure, _ := strconv.ParseFloat(match[1], 64)
	return models.Inches(figure * cmp.Or(shapeInches[match[2]], 1))
}

// unhurtMove is the best row of a damage table, which is where a Move of * is found.
func (s selection) unhurtMove() models.Inches {
	var best models.Inches
	for _, p := range s.Profiles {
		if otherType.MatchString(p.kind()) {
			best = max(best, p.move())
		}
	}
	for _, child := range s.Selections {
		best = max(best, child.unhurtMove())
	}
	return best
}

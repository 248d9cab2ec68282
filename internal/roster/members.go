package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tapeless/models"
	"tapeless/rules/fod"
)

// member is a number of like models in a unit.
type member struct {
	name  string
	count int
	move  models.Inches
	// champion is set when the list marks the model as the unit's leader.
	champion bool
	// hasProfile and typed are a BattleScribe list's two ways of saying that this is a model.
	hasProfile, typed bool
	// batch is set when the count was read from the name.
	batch bool
}

var leaderTitle = regexp.MustCompile(`(?i)\b(serge[ae]nt|sgt|champion|leader|superior|exarch|nob|alpha|princeps|justicar|shas'ui|shas'vre|aspiring)\b`)

var bracketedSize = regexp.MustCompile(`(?i)\((\d{1,3}) models?\)`)

// statedSize reads a name such as "Riders (2 models)", and is 0 for any other.
func statedSize(name string) int {
	match := bracketedSize.FindStringSubmatch(name)
	if match == nil {
		return 0
	}
	size, _ := strconv.Atoi(match[1])
	return size
}

func headcount(members []member) int {
	total := 0
	for _, m := range members {
		total += m.count
	}
	return total
}

// setModels gives the unit its size, the Move that most of its models have, and its leader.
func (u *Unit) setModels(members []member) {
	u.Models = headcount(members)
	withMove := map[models.Inches]int{}
	for _, m := range members {
		if m.move == 0 {
			continue
		}
		if withMove[m.move] += m.count; withMove[m.move] > withMove[u.Move] {
			u.Move = m.move
		}
	}
	if u.Models > 1 {
		u.Leader = leaderOf(members)
	}
}

// leaderOf is the one model that is marked or titled as a leader, or else the only one unlike all the rest.
func leaderOf(members []member) string {
	alike := map[string]int{}
	for _, m := range members {
		alike[modelKey(m.name)] += m.count
	}
	var titled, unlike []string
	for _, m := range members {
		switch {
		case m.champion:
			return "Champion"
		case alike[modelKey(m.name)] != 1:
		case leaderTitle.MatchString(m.name):
			titled = append(titled, m.name)
		default:
			unlike = append(unlike, m.name)
		}
	}
	switch {
	case len(titled) == 1:
		return titled[0]
	case len(titled) == 0 && len(unlike) == 1:
		return unlike[0]
	}
	return ""
}

func fillsASlot(u Unit) bool { return u.Role() != "" && u.Role() != fod.NoSlot }

// stems are a name's words in lower case, without their plural endings or the model's loadout.
func stems(name string) []string {
	name = strings.ToLower(loadout.ReplaceAllString(CleanName(name), ""))
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		for _, ending := range [][2]string{{"ies", "y"}, {"ves", "f"}, {"men", "man"}, {"s", ""}, {"z", ""}} {
			if stem, ok := strings.CutSuffix(word, ending[0]); ok {
				words[i] = stem + ending[1]
				break
			}
		}
	}
	return words
}

func modelKey(name string) string { return strings.Join(stems(name), " ") }

func sameModel(a, b string) bool { return modelKey(a) == modelKey(b) }

// related reports whether one name holds all the words of the other, as "Legion Centurion" does "Centurion".
func related(a, b string) bool {
	short, long := stems(a), stems(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	return len(short) > 0 && !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
}

package rules

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"tapeless/models"
)

const (
	dieSides = 6
	maxDice  = 6
	maxMoves = 9
)

// Reach is how far a kind of move goes: so many times the unit's Move, some inches and some six-sided dice.
// It is written as text, such as "Move + D6", "2D6", "2 x Move" or "Move + 3".
type Reach struct {
	Moves  int
	Inches models.Inches
	Dice   int
}

var reachTerm = regexp.MustCompile(`^([1-9]?)\s*[x×*]?\s*(move|m|d6)$`)

// UnmarshalText reads a reach as people type it. "none" is the zero Reach.
func (r *Reach) UnmarshalText(text []byte) error {
	*r = Reach{}
	for term := range strings.SplitSeq(strings.ToLower(string(text)), "+") {
		term = strings.TrimSpace(term)
		if parts := reachTerm.FindStringSubmatch(term); parts != nil {
			times, _ := strconv.Atoi(parts[1])
			if parts[2] == "d6" {
				r.Dice += max(1, times)
			} else {
				r.Moves += max(1, times)
			}
		} else if inches, err := models.ParseInches(term); err == nil && inches >= 0 && inches <= longestRange {
			r.Inches += inches
		} else if term != "none" {
			return fmt.Errorf("%.40q is not a distance; write one such as Move + D6, 2D6, 2 x Move or Move + 3", text)
		}
	}
	if r.Dice > maxDice || r.Moves > maxMoves || r.Inches > longestRange {
		return fmt.Errorf("%.40q is too far; the most is %v", text, Reach{maxMoves, longestRange, maxDice})
	}
	return nil
}

// MarshalText writes what String does.
func (r Reach) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// String writes the reach as UnmarshalText reads it.
func (r Reach) String() string {
	var terms []string
	if r.Moves == 1 {
		terms = append(terms, "Move")
	} else if r.Moves > 1 {
		terms = append(terms, fmt.Sprint(r.Moves, " x Move"))
	}
	if r.Dice == 1 {
		terms = append(terms, "D6")
	} else if r.Dice > 1 {
		terms = append(terms, fmt.Sprint(r.Dice, "D6"))
	}
	if r.Inches > 0 {
		terms = append(terms, strconv.FormatFloat(float64(r.Inches), 'f', -1, 64))
	}
	if terms == nil {
		return "none"
	}
	return strings.Join(terms, " + ")
}

func (r Reach) exists() bool { return r != Reach{} }

func (r Reach) withoutDice(mv models.Inches) models.Inches {
	return models.Inches(r.Moves)*mv + r.Inches
}

// furthest is the reach with the best roll.
func (r Reach) furthest(mv models.Inches) models.Inches {
	return r.withoutDice(mv) + models.Inches(r.Dice*dieSides)
}

// Roll is what the dice must show. It is Least or Most, which differ when the distance is too near a whole inch to tell.
type Roll struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

// rollFor is the roll that covers a distance.
func (r Reach) rollFor(distance Distance, mv models.Inches) Roll {
	covers := func(length models.Inches) int {
		return max(r.Dice, int(math.Ceil(float64(length-r.withoutDice(mv)-tolerance))))
	}
	return Roll{covers(distance.Length - distance.Error), covers(distance.Length + distance.Error)}
}

func (r Roll) orWorse(other Roll) Roll {
	return Roll{max(r.Least, other.Least), max(r.Most, other.Most)}
}

// words gives "a 7", "an 8" or "a 7 or 8", with a suffix after each number. It names no roll that the dice cannot show.
func (r Roll) words(dice int, suffix string) string {
	text := fmt.Sprint("a ", r.Least, suffix)
	if r.Least == 8 || r.Least == 11 || r.Least == 18 {
		text = fmt.Sprint("an ", r.Least, suffix)
	}
	if most := min(r.Most, dice*dieSides); most > r.Least {
		text += fmt.Sprint(" or ", most, suffix)
	}
	return text
}

// Needs puts a roll of so many dice to an audience, such as "Needs an 8: 42%".
func (r Roll) Needs(dice int) string { return "Needs " + r.words(dice, "") + ": " + r.chance(dice) }

// chance has two figures where the roll is too close to call.
func (r Roll) chance(dice int) string {
	text := fmt.Sprintf("%.0f%%", 100*odds(dice, r.Least))
	if worst := odds(dice, r.Most); r.Most > r.Least && worst > 0 {
		text += fmt.Sprintf(" or %.0f%%", 100*worst)
	}
	return text
}

// odds is the chance that so many dice add up to at least a total.
func odds(dice, total int) float64 {
	if total <= dice {
		return 1
	}
	if total > dice*dieSides {
		return 0
	}
	sum := 0.0
	for face := 1; face <= dieSides; face++ {
		sum += odds(dice-1, total-face)
	}
	return sum / dieSides
}

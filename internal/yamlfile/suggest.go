package yamlfile

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const maxChoicesListed = 24

var folder = strings.NewReplacer(" ", "_", "-", "_", "ü", "u")

// Fold gives the one spelling of a key or a choice: lower case, with underscores between its words.
func Fold(text string) string {
	return folder.Replace(strings.ToLower(strings.TrimSpace(norm.NFKC.String(text))))
}

// otherWords are the keys that people mean by words which look nothing like them.
var otherWords = map[string]string{
	"leadership": "ld", "move": "mv", "movement": "mv", "m": "mv", "size": "base_mm", "diameter": "base_mm",
	"type": "kind", "team": "side", "army": "side", "player": "side", "rotation": "angle_deg", "facing": "angle_deg",
	"height": "z", "coherency": "link", "name": "id", "model": "id",
}

func suggestKey(key string, known []string) string {
	if before, _, joined := strings.Cut(key, ":"); joined && slices.Contains(known, before) {
		return fmt.Sprintf("put a space after %q", before+":")
	}
	if key != "" && strings.Trim(key, `0123456789"`) == "" {
		return "if it is the end of a number, write the number with a point, as in 2.5"
	}
	if meant := otherWords[key]; slices.Contains(known, meant) {
		key = meant
	}
	return Suggest(key, known)
}

// Suggest names the choice that was probably meant, or lists the choices if none is near.
func Suggest(typed string, choices []string) string {
	word := Fold(typed)
	best, fewest := "", 2+len(word)/4
	for _, choice := range choices {
		folded := Fold(choice)
		edits := editDistance(word, folded[:min(len(folded), maxTextLength)])
		if len(word) >= 3 && strings.HasPrefix(folded, word) {
			edits = min(edits, 1)
		}
		if edits < fewest && edits < len(word) {
			best, fewest = choice, edits
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("did you mean %q?", best)
	case len(choices) == 0:
		return "there is none to choose from"
	case len(choices) > maxChoicesListed:
		return "use one of " + strings.Join(choices[:maxChoicesListed], ", ") + " …"
	default:
		return "use one of " + strings.Join(choices, ", ")
	}
}

// editDistance counts the letters to add, drop, change or swap to make one word of the other.
func editDistance(a, b string) int {
	if len(a) > 2*len(b)+2 {
		return len(a)
	}
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = 1 + min(row[j], previous[j], previous[j+1])
			if a[i] == b[j] {
				row[j+1] = min(row[j+1], previous[j])
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

package roster

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

func readXML(text string) (List, error) {
	source := xml.NewDecoder(strings.NewReader(text))
	// The text is already decoded, whatever its declaration says.
	source.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var document struct {
		XMLName xml.Name
		scribeRoster
	}
	err := xml.NewTokenDecoder(&boundedXML{source: source}).Decode(&document)
	switch {
	case document.XMLName.Local != "" && document.XMLName.Local != "roster":
		return List{}, fmt.Errorf("it holds <%s>, not an army's <roster>: save the army itself as .ros or .rosz", CleanName(document.XMLName.Local))
	case errors.Is(err, errTooDeep), errors.Is(err, errTooManyElements):
		return List{}, err
	case err != nil:
		return List{}, fmt.Errorf("it is damaged or cut off (%w): export the list again", err)
	}
	return document.list("BattleScribe"), nil
}

// boundedXML stops a document that is too deep or too long before it is held in memory.
type boundedXML struct {
	source          *xml.Decoder
	depth, elements int
}

func (b *boundedXML) Token() (xml.Token, error) {
	token, err := b.source.Token()
	switch token.(type) {
	case xml.StartElement:
		b.depth++
		b.elements++
	case xml.EndElement:
		b.depth--
	}
	switch {
	case b.depth > maxDepth:
		return nil, errTooDeep
	case b.elements > maxElements:
		return nil, errTooManyElements
	}
	return token, err
}

func readJSON(text string) (List, error) {
	if err := boundJSON(text); err != nil {
		return List{}, err
	}
	var document struct {
		Roster *scribeRoster `json:"roster"`
		// Army Forge's saved file wraps its list.
		List *forgeList `json:"list"`
		forgeList
	}
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal([]byte(text), &document); {
	case errors.As(err, &syntax):
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return List{}, fmt.Errorf("it is damaged or cut off at line %d (%w): export the list again", line, err)
	case errors.As(err, &mismatch):
		return List{}, fmt.Errorf("its %q is not what an army list has there. %s", mismatch.Field, knownFormats)
	case err != nil:
		return List{}, fmt.Errorf("it is damaged (%w): export the list again", err)
	case document.Roster != nil:
		return document.Roster.list("New Recruit"), nil
	case document.List != nil && document.List.Units != nil:
		return document.List.list()
	case document.isForge():
		return document.list()
	}
	return List{}, errors.New("it is JSON, but not an army list. " + knownFormats)
}

func boundJSON(text string) error {
	depth, elements, inString := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			depth++
			elements++
		case c == '}' || c == ']':
			depth--
		case c == ',':
			elements++
		}
		switch {
		case depth > maxDepth:
			return errTooDeep
		case elements > maxElements:
			return errTooManyElements
		}
	}
	return nil
}

// scalar is text that JSON may have written as a number or a boolean.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	if string(data) != "null" {
		*s = scalar(data)
	}
	return nil
}

// number is a figure that may be written as text.
type number float64

func (n *number) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return n.UnmarshalText([]byte(strings.Trim(string(data), `"`)))
}

func (n *number) UnmarshalText(text []byte) error {
	trimmed := strings.TrimSpace(string(text))
	if trimmed == "" {
		return nil
	}
	value, err := strconv.ParseFloat(trimmed, 64)
	if err != nil || !(math.Abs(value) <= MaxPoints) {
		return fmt.Errorf("%q is not a number up to %d", CleanName(trimmed), MaxPoints)
	}
	*n = number(value)
	return nil
}

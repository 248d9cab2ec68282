// Package yamlfile reads YAML or JSON as people type it, and says on which line it is wrong.
//
// Reading a Node never fails on the spot. The first complaint is kept and later reads yield zero values,
// so a reader asks for everything and then checks Err once.
package yamlfile

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"tapeless/internal/textfile"
)

const maxDepth = 32

// comments are the lines that people add to JSON, which has none.
var comments = regexp.MustCompile(`(?m)^[ \t]*//.*$`)

type shape uint8

const (
	absent shape = iota
	scalar
	list
	mapping
)

// Node is a value in a file, or the place where one is missing.
type Node struct {
	shape shape
	line  int
	// key is the name that the value, or the list that holds it, stands under.
	key      string
	text     string
	children []Node
	failure  *error
}

// Parse reads a file of at most limit bytes, in any encoding that textfile knows.
func Parse(data []byte, limit int) (Node, error) {
	text, err := textfile.Decode(data, limit)
	if err != nil {
		return Node{}, err
	}
	text = comments.ReplaceAllString(text, "")
	var root Node
	if json.Valid([]byte(text)) {
		root, err = fromJSON(text)
	} else {
		root, err = fromYAML(text)
	}
	root.failure = new(error)
	root.line = max(1, root.line)
	root.key = "the file"
	return root, err
}

func lineError(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

func tooDeep(line int) error {
	return lineError(line, "lists are nested more than %d deep; check the brackets and the indentation", maxDepth)
}

// jsonReader exists because a YAML parser is slow on large JSON, and stumbles on its tabs and escapes.
type jsonReader struct {
	tokens     *json.Decoder
	text       string
	read, line int
}

func fromJSON(text string) (Node, error) {
	reader := jsonReader{tokens: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	reader.tokens.UseNumber()
	return reader.value(0)
}

func (r *jsonReader) value(depth int) (Node, error) {
	token, err := r.tokens.Token()
	offset := int(r.tokens.InputOffset())
	r.line += strings.Count(r.text[r.read:offset], "\n")
	r.read = offset
	switch {
	case err != nil:
		return Node{}, lineError(r.line, "%v", err)
	case depth > maxDepth:
		return Node{}, tooDeep(r.line)
	case token == nil:
		return Node{line: r.line}, nil
	case token == json.Delim('['):
		return r.collection(list, depth)
	case token == json.Delim('{'):
		return r.collection(mapping, depth)
	default:
		return Node{shape: scalar, line: r.line, text: fmt.Sprint(token)}, nil
	}
}

func (r *jsonReader) collection(shape shape, depth int) (Node, error) {
	node := Node{shape: shape, line: r.line}
	for r.tokens.More() {
		child, err := r.value(depth + 1)
		if err == nil && shape == mapping {
			key := child
			child, err = r.value(depth + 1)
			child.key, child.line = key.text, key.line
		}
		if err != nil {
			return Node{}, err
		}
		node.children = append(node.children, child)
	}
	_, err := r.tokens.Token()
	return node, err
}

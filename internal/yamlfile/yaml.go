package yamlfile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxMergedKeys stops merges of merges from doubling for ever.
const maxMergedKeys = 200

var (
	leadingTabs = regexp.MustCompile(`(?m)^ *\t[ \t]*`)
	syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
)

func fromYAML(text string) (Node, error) {
	root, err := decodeYAML(text)
	if err == nil {
		return root, nil
	}
	tab := leadingTabs.FindStringIndex(text)
	if tab == nil {
		return Node{}, err
	}
	// YAML forbids indenting with tabs, but editors put them in.
	spaced := leadingTabs.ReplaceAllStringFunc(text, func(indent string) string {
		return strings.ReplaceAll(indent, "\t", "  ")
	})
	if root, err = decodeYAML(spaced); err != nil && !strings.HasPrefix(strings.TrimSpace(text), "{") {
		err = errors.Join(err, lineError(1+strings.Count(text[:tab[0]], "\n"), "this line is indented with a tab; use spaces"))
	}
	return root, err
}

func decodeYAML(text string) (Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return Node{}, explainSyntax(err)
		}
		next, err := anchors{}.convert(document.Content[0], 0)
		switch {
		case err != nil:
			return Node{}, err
		case next.Given() && root.Given():
			return Node{}, lineError(document.Line, "a second document starts here; keep one to a file, or remove the ---")
		case next.Given():
			root = next
		}
	}
}

func explainSyntax(err error) error {
	parts := syntaxError.FindStringSubmatch(err.Error())
	if parts == nil {
		return err
	}
	line, _ := strconv.Atoi(parts[1])
	// The library counts lines from 0 in the errors of its grammar, and from 1 in those of its scanner.
	if strings.HasPrefix(parts[2], "did not find expected") && line > 0 {
		line++
	}
	return lineError(max(1, line), "this is not YAML or JSON (%s); from this line on, check the indentation, commas, brackets and quotes", parts[2])
}

// anchors holds each anchored value once, so that aliases share it however often they repeat it.
type anchors map[*yaml.Node]Node

func (a anchors) convert(source *yaml.Node, depth int) (node Node, err error) {
	node.line = source.Line
	switch {
	case depth > maxDepth:
		return node, tooDeep(source.Line)
	case source.Kind == yaml.AliasNode:
		return a[source.Alias], nil
	case source.Kind == yaml.MappingNode:
		node.shape = mapping
		node.children, err = a.entries(source.Content, depth)
	case source.Kind == yaml.SequenceNode:
		node.shape = list
		node.children = make([]Node, len(source.Content))
		for i := 0; i < len(source.Content) && err == nil; i++ {
			node.children[i], err = a.convert(source.Content[i], depth+1)
		}
	case source.Tag != "!!null":
		node.shape, node.text = scalar, source.Value
	}
	if source.Anchor != "" {
		a[source] = node
	}
	return node, err
}

func (a anchors) entries(pairs []*yaml.Node, depth int) ([]Node, error) {
	var own, merged []Node
	for pair := range slices.Chunk(pairs, 2) {
		value, err := a.convert(pair[1], depth+1)
		if err != nil {
			return nil, err
		}
		if pair[0].Tag != "!!merge" {
			value.key, value.line = pair[0].Value, pair[0].Line
			own = append(own, value)
			continue
		}
		sources := []Node{value}
		if value.shape == list {
			sources = value.children
		}
		for _, source := range sources {
			if source.shape != mapping || len(merged)+len(source.children) > maxMergedKeys {
				return nil, lineError(pair[0].Line, "<< takes an alias of at most %d keys and values", maxMergedKeys)
			}
			merged = append(merged, source.children...)
		}
	}
	for _, entry := range merged {
		if !slices.ContainsFunc(own, func(other Node) bool { return Fold(other.key) == Fold(entry.key) }) {
			own = append(own, entry)
		}
	}
	return own, nil
}

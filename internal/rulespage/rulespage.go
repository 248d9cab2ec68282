// Command rulespage makes the rules page that Tapeless serves from the one in the manual, so that they say the same.
//
//go:generate go run .
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
)

const (
	manualPath = "../../docs/rules.md"
	pagePath   = "../../webui/static/rules.html"
)

const frame = `<!doctype html>
<!-- Made from docs/rules.md by "go generate ./internal/rulespage". Edit that file, not this one. -->
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The rules · Tapeless</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/style.css">
<link rel="stylesheet" href="/static/rules.css">
</head>
<body>
<header class="topbar"><a class="brand" href="/">Tapeless</a><nav><a href="/">Table</a><a href="/armies">Armies</a><a href="/rules" aria-current="page">Rules</a></nav></header>
<main class="page rules">
<nav class="contents" aria-label="Contents">%s</nav>
%s</main>
</body>
</html>
`

var (
	section = regexp.MustCompile(`<h2 id="(.+?)">(.+?)</h2>`)
	// A row that starts with a code gets that code as its anchor, so that a call can link to its rule.
	codeRow = regexp.MustCompile(`<tr>(\n<td><code>([\w-]+)</code>)`)
	layout  = strings.NewReplacer(`src="../webui/`, `src="/`, "<table>", `<div class="scrolls"><table>`, "</table>", "</table></div>")
)

func render() (string, error) {
	manual, err := os.ReadFile(manualPath)
	if err != nil {
		return "", err
	}
	var html bytes.Buffer
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	if err := markdown.Convert(manual, &html); err != nil {
		return "", err
	}
	body := layout.Replace(codeRow.ReplaceAllString(html.String(), `<tr id="$2">$1`))
	var contents strings.Builder
	for _, heading := range section.FindAllStringSubmatch(body, -1) {
		fmt.Fprintf(&contents, `<a href="#%s">%s</a>`, heading[1], heading[2])
	}
	return fmt.Sprintf(frame, &contents, body), nil
}

func main() {
	page, err := render()
	if err == nil {
		err = os.WriteFile(pagePath, []byte(page), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

package report

import (
	"archive/zip"
	"bytes"
	_ "embed" // the text's template
	"io"
	"regexp"
	"strings"
	"text/template"

	"tapeless/internal/store"
)

//go:embed report.md.tmpl
var markdownSource string

var (
	// markup is every sign that can mean something within a line, and what begins a list or a rule at the start of one.
	markup    = regexp.MustCompile("[\\\\`*_\\[\\]<>&#|~!$@]")
	lineStart = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// line makes a player's words one line of plain text.
func line(words string) string {
	return lineStart.ReplaceAllString(markup.ReplaceAllString(strings.Join(strings.Fields(words), " "), `\$0`), `$1\$2`)
}

// paragraphs makes each line of a player's words a paragraph.
func paragraphs(words string) string {
	var kept []string
	for text := range strings.Lines(words) {
		if text = line(text); text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, "\n\n")
}

// WriteMarkdown writes a zip of report.md and its pictures, or returns store.ErrNotFound before writing anything.
func WriteMarkdown(w io.Writer, saved *store.Store, id string, options Options) error {
	b, err := read(saved, id, options)
	if err != nil {
		return err
	}
	var pictures []picture
	link := func(p picture) string {
		pictures = append(pictures, picture{"pictures/" + p.Name, p.File})
		return "pictures/" + p.Name
	}
	var text bytes.Buffer
	layout := template.Must(template.New("report").Funcs(template.FuncMap{"line": line, "paragraphs": paragraphs, "link": link}).Parse(markdownSource))
	if err := layout.Execute(&text, b); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, file := range append([]picture{{"report.md", text.Bytes()}}, pictures...) {
		into, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Modified: b.LastStep})
		if err == nil {
			_, err = into.Write(file.File)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

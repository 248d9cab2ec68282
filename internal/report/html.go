package report

import (
	_ "embed" // the page's template
	"encoding/base64"
	"html/template"
	"io"
	"mime"
	"path"

	"tapeless/internal/store"
)

var (
	//go:embed report.html
	pageSource string
	//go:embed report.css
	pageStyle string

	page = template.Must(template.New("report").Funcs(template.FuncMap{
		"styleSheet": func() template.CSS { return template.CSS(pageStyle) },
		"inline": func(p picture) template.URL {
			return template.URL("data:" + mime.TypeByExtension(path.Ext(p.Name)) + ";base64," + base64.StdEncoding.EncodeToString(p.File))
		},
	}).Parse(pageSource))
)

// WriteHTML writes the report of a saved game, or returns store.ErrNotFound before writing anything.
func WriteHTML(w io.Writer, saved *store.Store, id string, options Options) error {
	b, err := read(saved, id, options)
	if err != nil {
		return err
	}
	return page.Execute(w, b)
}

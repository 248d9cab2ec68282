package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tapeless/vision/marker"
)

func init() {
	register[markerCommand]("marker", "Write the marker sheets, to print and lay on the table.", "Camera")
}

type markerCommand struct {
	Out string `default:"markers.pdf" placeholder:"markers.pdf" help:"The PDF to write: eight sheets that fit A4 and Letter. - is standard output."`
}

func (c *markerCommand) Run(term console) error {
	var pdf bytes.Buffer
	if err := marker.WriteSheets(&pdf); err != nil {
		return err
	}
	if c.Out == "-" || c.Out == os.Stdout.Name() {
		_, err := pdf.WriteTo(term.out)
		return err
	}
	if extension := filepath.Ext(c.Out); extension != "" && !strings.EqualFold(extension, ".pdf") {
		return fmt.Errorf("the sheets are a PDF, so that they print at their true size; end %s in .pdf", c.Out)
	}
	if err := os.WriteFile(c.Out, pdf.Bytes(), 0o644); err != nil {
		return fmt.Errorf("%w; choose another place with --out", err)
	}
	term.printf("Wrote %s. Print it at 100%% (actual size) and check the ruler with a tape.\n"+
		"One sheet is enough; five, near the corners and in the middle, are more exact.\n", c.Out)
	return nil
}

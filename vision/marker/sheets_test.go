package marker

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"gocv.io/x/gocv"
)

func TestPrintedSheetsAreTrueToSize(t *testing.T) {
	const dotsPerInch = 50
	if _, err := exec.LookPath("pdftoppm"); err != nil && os.Getenv("CI") == "" {
		t.Skip("pdftoppm is not installed")
	}
	var pdf bytes.Buffer
	check(t, WriteSheets(&pdf))
	pages := filepath.Join(t.TempDir(), "page")
	printer := exec.Command("pdftoppm", "-r", fmt.Sprint(dotsPerInch), "-gray", "-", pages)
	printer.Stdin = &pdf
	check(t, printer.Run())
	for id := range sheetCount {
		page := gocv.IMRead(fmt.Sprintf("%s-%d.pgm", pages, id+1), gocv.IMReadGrayScale)
		defer page.Close()
		s, err := newSearch(page, Spec{})
		check(t, err)
		defer s.close()
		if float64(page.Cols()) > math.Ceil(210/25.4*dotsPerInch) || page.Rows() > 11*dotsPerInch {
			t.Errorf("a page of %d×%d dots does not fit both A4 and Letter", page.Cols(), page.Rows())
		}
		seen, markers := s.candidates(quickSearch), s.findAll()
		if len(seen) != 1 || seen[0].id != id || len(markers) != 1 {
			t.Fatalf("page %d shows %+v", id+1, seen)
		}
		if side := sideOf(markers[0].Corners) / dotsPerInch; math.Abs(side-6) > 0.02 {
			t.Errorf("marker %d is %.3f in across", id, side)
		}
	}
}

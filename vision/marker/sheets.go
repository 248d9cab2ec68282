package marker

import (
	"fmt"
	"io"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

// The page, in inches, is as wide as A4 and as tall as Letter, so it prints unscaled on either.
const (
	pageWidth  = 8.26
	pageHeight = 11.0
	squareSide = float64(standardSide)
	squareLeft = (pageWidth - squareSide) / 2
	// squareTop leaves more than the inch of white that the marker needs.
	squareTop  = 1.4
	rulerTop   = squareTop + squareSide + 1.6
	sheetCount = 8
)

// WriteSheets writes a PDF of the standard markers, ids 0 to 7, one to a page, each with a ruler
// to check the printer's scale.
func WriteSheets(w io.Writer) error {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: fpdf.UnitInch, Size: fpdf.SizeType{Wd: pageWidth, Ht: pageHeight}})
	pdf.SetTitle("Tapeless markers", false)
	pdf.SetAutoPageBreak(false, 0)
	for id := range sheetCount {
		cells, err := dictionaries[standardDictionary].pattern(id)
		if err != nil {
			return err
		}
		pdf.AddPage()
		drawMarker(pdf, cells)
		drawRuler(pdf)
		writeInstructions(pdf, id)
	}
	return pdf.Output(w)
}

// drawMarker fills all the black cells as one path, so that no hairline shows between them.
func drawMarker(pdf *fpdf.Fpdf, cells pattern) {
	cell := squareSide / float64(cells.cells)
	for row := range cells.cells {
		for column := range cells.cells {
			if cells.white(column, row) {
				continue
			}
			x, y := squareLeft+float64(column)*cell, squareTop+float64(row)*cell
			pdf.MoveTo(x, y)
			pdf.LineTo(x+cell, y)
			pdf.LineTo(x+cell, y+cell)
			pdf.LineTo(x, y+cell)
			pdf.ClosePath()
		}
	}
	pdf.DrawPath("F")
}

// drawRuler draws inches above a line as long as the square's side, and centimetres below it.
func drawRuler(pdf *fpdf.Fpdf) {
	pdf.SetLineWidth(0.006)
	pdf.SetFont("Helvetica", "", 8)
	pdf.Line(squareLeft, rulerTop, squareLeft+squareSide, rulerTop)
	scale := func(unit string, inches float64, divisions int, outward float64) {
		for i := 0; float64(i)*inches/float64(divisions) <= squareSide; i++ {
			x, length := squareLeft+float64(i)*inches/float64(divisions), 0.06
			if i%divisions == 0 {
				length = 0.15
				label := strconv.Itoa(i / divisions)
				pdf.Text(x-pdf.GetStringWidth(label)/2, rulerTop+outward*0.23+0.04, label)
			} else if 2*i%divisions == 0 {
				length = 0.1
			}
			pdf.Line(x, rulerTop, x, rulerTop+outward*length)
		}
		pdf.Text(squareLeft+squareSide+0.12, rulerTop+outward*0.23+0.04, unit)
	}
	scale("in", 1, 8, -1)
	scale("cm", 1/2.54, 10, 1)
}

func writeInstructions(pdf *fpdf.Fpdf, id int) {
	const lineHeight = 0.18
	pdf.SetFont("Helvetica", "B", 11)
	pdf.Text(squareLeft, rulerTop+0.62, fmt.Sprintf("Tapeless marker %d", id))
	pdf.SetFont("Helvetica", "", 9.5)
	for i, line := range []string{
		"Print at 100% (actual size) on matt paper. Check the ruler and the square with a tape: 6 in, 152.4 mm.",
		"If the square is another size, print again, or tell Tapeless the size you measured (--marker-size).",
		"Keep the white border. Lay sheets flat near the table's corners and its middle, at any angle.",
	} {
		pdf.Text(squareLeft, rulerTop+0.86+float64(i)*lineHeight, line)
	}
}

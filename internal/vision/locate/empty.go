package locate

import (
	"fmt"
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// A place has changed when its correlation with the empty table is under newLikeness.
	newLikeness = 0.45
	// A marker's sheet hides the mat within about sheetReach of its centre, and its corners reach to paperReach.
	sheetReach, paperReach models.Inches = 4.6, 7.2
	// Scenery seldom reaches plainOdds, and never sureOdds. A picture with fewestInArmy plain bases was taken after deployment.
	plainOdds, sureOdds, fewestInArmy = 5, 7, 5
	// cellPx is the side of the squares in which the picture is learnt and forgotten.
	cellPx = 16
)

// EmptyTable is a picture of the table with no models on it. Parts of it may be unknown.
type EmptyTable struct {
	camera  calibrate.Camera
	picture raster.Image
	cells   []cell
	// sheets are the markers in the picture that have not been taken away yet.
	sheets []models.Point
	// vetted is set once it has been searched for models that were on the table when it was taken.
	vetted   bool
	revision int
}

type cell struct {
	centre  models.Point
	unknown bool
}

// NewEmptyTable copies a picture for which camera was right. It may show the markers, and even the armies.
func NewEmptyTable(camera calibrate.Camera, frame gocv.Mat) (*EmptyTable, error) {
	picture, err := viewFor(camera, frame)
	if err != nil {
		return nil, fmt.Errorf("the picture of the empty table: %w", err)
	}
	e := &EmptyTable{camera: camera, picture: picture.Clone(), cells: make([]cell, (picture.W/cellPx)*(picture.H/cellPx))}
	for i := range e.cells {
		middle := e.middle(i)
		e.cells[i].centre = camera.ToTable(models.Pixel{float64(middle.X), float64(middle.Y)}, 0)
	}
	e.sheets = slices.Clone(camera.Quality().Markers)
	for _, sheet := range e.sheets {
		e.forgetSheet(sheet)
	}
	return e, nil
}

// EmptyTableIn is NewEmptyTable for a picture that may be nil, and then so is the table.
func EmptyTableIn(camera calibrate.Camera, frame *gocv.Mat) (*EmptyTable, error) {
	if frame == nil {
		return nil, nil
	}
	return NewEmptyTable(camera, *frame)
}

// Revision rises whenever Learn changes the picture.
func (e *EmptyTable) Revision() int { return e.revision }

// Picture returns a copy of the picture, which the caller closes, and the camera that it is right for.
func (e *EmptyTable) Picture() (gocv.Mat, calibrate.Camera) { return e.picture.Mat(), e.camera }

func (e *EmptyTable) square(i int) image.Rectangle {
	columns := e.picture.W / cellPx
	return image.Rect(0, 0, cellPx, cellPx).Add(image.Pt(i%columns, i/columns).Mul(cellPx))
}

func (e *EmptyTable) middle(i int) image.Point {
	return e.square(i).Min.Add(image.Pt(cellPx/2, cellPx/2))
}

func (e *EmptyTable) forget(centre models.Point, reach models.Inches) {
	for i := range e.cells {
		e.cells[i].unknown = e.cells[i].unknown || e.cells[i].centre.Distance(centre) < reach
	}
}

// forgetSheet takes out a marker, and the white paper round it.
func (e *EmptyTable) forgetSheet(centre models.Point) {
	whiteness := func(i int) float32 {
		middle := e.middle(i)
		blue, green, red := e.picture.At(float32(middle.X), float32(middle.Y))
		return min(blue, green, red)
	}
	var paper float32
	for i, c := range e.cells {
		if c.centre.Distance(centre) < sheetReach {
			e.cells[i].unknown, paper = true, max(paper, whiteness(i))
		}
	}
	for i, c := range e.cells {
		if distance := c.centre.Distance(centre); distance >= sheetReach/2 && distance < paperReach && whiteness(i) > 0.8*paper {
			e.forget(c.centre, 1)
		}
	}
}

// knows reports whether the picture shows a place as it is when empty. e may be nil.
func (e *EmptyTable) knows(p models.Point) bool {
	if e == nil {
		return false
	}
	px, columns := e.camera.ToPixel(p, 0), e.picture.W/cellPx
	column, row := px[0]/cellPx, px[1]/cellPx
	inside := column >= 0 && row >= 0 && column < float64(columns) && row < float64(e.picture.H/cellPx)
	return inside && !e.cells[int(row)*columns+int(column)].unknown
}

// Cut is a small upright view of the table, a given span wide.
func Cut(camera calibrate.Camera, picture raster.Image, centre models.Point, span models.Inches) raster.Patch {
	const side = 16
	patch := raster.NewPatch(side, side)
	patch.ResampleSquare(picture, camera.ToPixel, centre, span)
	return patch
}

// Cut is the package's Cut of the empty table, if that part of it is known. e may be nil.
func (e *EmptyTable) Cut(centre models.Point, span models.Inches) (patch raster.Patch, known bool) {
	if !e.knows(centre) {
		return patch, false
	}
	return Cut(e.camera, e.picture, centre, span), true
}

// Likeness is how much a square of the table looks as it does when empty, from −1 to 1.
func (e *EmptyTable) Likeness(camera calibrate.Camera, picture raster.Image, centre models.Point, span models.Inches) (likeness float64, known bool) {
	bare, known := e.Cut(centre, span)
	if !known {
		return 0, false
	}
	return raster.Likeness(Cut(camera, picture, centre, span), bare), true
}

// compare writes four planes for a network: how a view differs from the empty table, and where that is known.
// under gives the place that a pixel of the view shows. e may be nil.
func (e *EmptyTable) compare(view raster.Patch, under func(x, y float64) models.Point, gain [3]float32, scale float64, into []float32) {
	plane := view.W * view.H
	if clear(into[:4*plane]); e == nil {
		return
	}
	raster.Patch{W: view.W, H: view.H, Levels: into}.Resample(e.picture, func(x, y float64) models.Pixel { return e.camera.ToPixel(under(x, y), 0) })
	for top := 0; top < view.H; top += raster.Cell {
		for left := 0; left < view.W; left += raster.Cell {
			var known float32
			if e.knows(under(float64(left+raster.Cell/2), float64(top+raster.Cell/2))) {
				known = 1
			}
			weight := known * float32(scale)
			for i := range raster.Cell * raster.Cell {
				at := (top+i/raster.Cell)*view.W + left + i%raster.Cell
				for channel := range 3 {
					into[channel*plane+at] = weight * (view.Levels[channel*plane+at] - into[channel*plane+at]/gain[channel])
				}
				into[3*plane+at] = known
			}
		}
	}
}

// forgetModels takes the places of miniatures out of the picture, given all that looks like a base in it.
func (e *EmptyTable) forgetModels(readings []Reading) {
	plain := slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool { return r.Odds < plainOdds })
	for _, r := range readings {
		inUnit := slices.ContainsFunc(plain, func(other Reading) bool {
			return other.Centre.Distance(r.Centre) < unitReach+r.Diameter && (other.Centre != r.Centre || r.Odds > sureOdds)
		})
		if inUnit || len(plain) >= fewestInArmy && r.Odds > -squadmateWeight {
			e.forget(r.Centre, r.Diameter/2+0.7)
		}
	}
}

// Learn takes in whatever has changed in a still picture, but for the markers and the places where a model may be.
func (e *EmptyTable) Learn(camera calibrate.Camera, picture raster.Image, occupied func(models.Point) bool) {
	const changedBy = 12
	e.sheets = slices.DeleteFunc(e.sheets, func(sheet models.Point) bool {
		return raster.Likeness(Cut(camera, picture, sheet, sheetReach), Cut(e.camera, e.picture, sheet, sheetReach)) < newLikeness
	})
	onSheet := func(p models.Point) bool {
		return slices.ContainsFunc(e.sheets, func(sheet models.Point) bool { return sheet.Distance(p) < paperReach })
	}
	sources, gain := make([][3]models.Pixel, len(e.cells)), e.gainFor(camera, picture)
	for i := range e.cells {
		corner := e.square(i).Min
		for k, step := range []image.Point{{}, {X: cellPx}, {Y: cellPx}} {
			px := corner.Add(step)
			sources[i][k] = camera.ToPixel(e.camera.ToTable(models.Pixel{float64(px.X), float64(px.Y)}, 0), 0)
		}
	}
	for i := range e.cells {
		c := &e.cells[i]
		if (c.unknown || e.picture.Mismatch(e.square(i), picture, sources[i], gain) > changedBy) && !onSheet(c.centre) && !occupied(c.centre) {
			e.picture.Fill(e.square(i), picture, sources[i], gain)
			c.unknown = false
			e.revision++
		}
	}
}

// gainFor is what brings each channel of a picture to the empty table's exposure, going by most of the table.
func (e *EmptyTable) gainFor(camera calibrate.Camera, picture raster.Image) (gain [3]float32) {
	var ratios [3][]float32
	for i := 0; i < len(e.cells); i += 19 {
		now, then := camera.ToPixel(e.cells[i].centre, 0), e.middle(i)
		if math.IsNaN(now[0]) {
			continue
		}
		blue, green, red := picture.At(float32(now[0]), float32(now[1]))
		for channel, level := range [...]float32{blue, green, red} {
			ratios[channel] = append(ratios[channel], (float32(e.picture.BGR[(then.Y*e.picture.W+then.X)*3+channel])+1)/(level+1))
		}
	}
	for channel, all := range ratios {
		if gain[channel] = 1; len(all) > 0 {
			slices.Sort(all)
			gain[channel] = all[len(all)/2]
		}
	}
	return gain
}

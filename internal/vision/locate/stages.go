package locate

import (
	"math"

	"tapeless/internal/vision/raster"
)

// Stage is a picture of one step of the search.
type Stage struct {
	Name    string
	Picture raster.Image
}

// Stages searches the whole table, and shows what each network saw and said.
func (l *Locator) Stages(picture raster.Image) ([]Stage, error) {
	readings, err := l.Search(picture, l.field, nil)
	if err != nil {
		return nil, err
	}
	size := l.field.Size().Scale(flatPxPerIn / 16.0)
	whole := tile{l.field.Low, 16 * int(size.X+1), 16 * int(size.Y+1)}
	flat := l.flatten(picture, whole, make([]float32, 3*whole.width*whole.height))
	stages := []Stage{{"flattened", paste(flat)}}

	var planes []float32
	err = l.finder.each(1, func(finder *network, _ int) (err error) {
		planes, err = l.scan(finder, l.expose(picture), whole)
		return err
	})
	if err != nil {
		return nil, err
	}
	plane := flat.W * flat.H
	raster.Rescale(flat.Levels, flat.Levels, 0.4, 0)
	for i := range plane {
		logit := planes[i/flat.W/finderStride*(flat.W/finderStride)+i%flat.W/finderStride]
		flat.Levels[2*plane+i] += float32(400 / (1 + math.Exp(-float64(logit))))
	}
	accepted := len(Likely(readings))
	return append(stages,
		Stage{"proposals", paste(flat)},
		Stage{"accepted", l.contactSheet(picture, readings[:accepted])},
		Stage{"refused", l.contactSheet(picture, readings[accepted:])},
	), nil
}

func blank(width, height int) raster.Image {
	return raster.Image{W: width, H: height, BGR: make([]byte, 3*width*height)}
}

func paste(patch raster.Patch) raster.Image {
	picture := blank(patch.W, patch.H)
	patch.Paste(picture, 0, 0)
	return picture
}

// contactSheet shows readings as the gauge sees them, the likeliest first.
func (l *Locator) contactSheet(picture raster.Image, readings []Reading) raster.Image {
	const across = 16
	sheet, levels := blank(across*closeUpSide, (len(readings)/across+1)*closeUpSide), raster.NewPatch(closeUpSide, closeUpSide).Levels
	for i, reading := range readings {
		newCloseUp(l.camera, reading, 0).cut(l.camera, picture, levels).Paste(sheet, i%across*closeUpSide, i/across*closeUpSide)
	}
	return sheet
}

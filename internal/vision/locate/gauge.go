package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// These match vision/training/gauge.py.
const (
	closeUpSide       = 64
	closeUpDiameterPx = 34
	closeUpPlanes     = 9
	gaugeOutputs      = 15
	unknownLean       = -1
	outputScale       = 0.1
	usualMiss         = 0.02
)

// worthOutlining is the least log odds at which the outliner is run.
const worthOutlining = -4

// closeUp is a square view of a proposal, scaled to it and turned so that figures lean up the view.
type closeUp struct {
	Reading
	turnDeg, lean float64
	mirrored      bool
}

// newCloseUp chooses the view for one look at a proposal. Different looks have different errors, which average out.
func newCloseUp(camera calibrate.Camera, proposal Reading, look int) closeUp {
	view := closeUp{Reading: proposal, lean: unknownLean, turnDeg: float64(look/2) * 90, mirrored: look%2 == 1}
	if eye := camera.Eye(); !camera.Rough() && eye.Height > 0 {
		away := proposal.Centre.Sub(eye.Foot)
		view.lean, view.turnDeg = float64(away.Length()/eye.Height), math.Atan2(float64(away.Y), float64(away.X))*180/math.Pi+90
	}
	if look >= 2 {
		view.Centre = view.Centre.Add(models.Point{X: proposal.Diameter * 0.025}.Turn(float64(look) * 137))
		view.Diameter *= models.Inches(1 + 0.04*math.Sin(float64(look/2)*2))
	}
	return view
}

// place is where a step from the view's middle, in diameters, leads to.
func (c closeUp) place(right, down float64) models.Point {
	if c.mirrored {
		right = -right
	}
	return c.Centre.Add(models.Point{X: models.Inches(right), Y: models.Inches(down)}.Scale(float64(c.Diameter)).Turn(c.turnDeg))
}

// under is the place that a pixel of the view shows.
func (c closeUp) under(x, y float64) models.Point {
	const middle = (closeUpSide - 1) / 2.0
	return c.place((x-middle)/closeUpDiameterPx, (y-middle)/closeUpDiameterPx)
}

func (c closeUp) cut(camera calibrate.Camera, picture raster.Image, into []float32) raster.Patch {
	patch := raster.Patch{W: closeUpSide, H: closeUpSide, Levels: into[:3*closeUpSide*closeUpSide]}
	patch.Resample(picture, func(x, y float64) models.Pixel { return camera.ToPixel(c.under(x, y), 0) })
	return patch
}

// read turns the gauge's outputs back into table terms. Output 8, the share of the rim in view, serves only in training.
func (c closeUp) read(outputs []float32) Reading {
	output := func(i int) float64 { return float64(outputs[i]) }
	stretch, corners := complex(output(4)*outputScale, output(5)*outputScale), complex(output(9), output(10))
	if c.mirrored {
		stretch, corners = cmplx.Conj(stretch), cmplx.Conj(corners)
	}
	var probabilities [kinds]float64
	for kind := range probabilities {
		probabilities[kind] = math.Exp(output(11+kind) - float64(slices.Max(outputs[11:gaugeOutputs])))
	}
	floats.Scale(1/floats.Sum(probabilities[:]), probabilities[:])
	return Reading{
		Corners:      corners * cmplx.Rect(1, c.turnDeg*math.Pi/45),
		Kinds:        probabilities,
		Odds:         output(0),
		Centre:       c.place(output(1)*outputScale, output(2)*outputScale),
		Diameter:     c.Diameter * models.Inches(math.Exp(min(max(output(3)*outputScale, -0.5), 0.5))),
		Stretch:      stretch * cmplx.Rect(1, c.turnDeg*math.Pi/90),
		CentreMiss:   c.Diameter * models.Inches(usualMiss*math.Exp(output(6))),
		DiameterMiss: c.Diameter * models.Inches(usualMiss*math.Exp(output(7))),
		Contrast:     c.Contrast,
		Paint:        c.Paint,
	}
}

// Gauge looks closely at each proposal. Each number for look gives a slightly different view.
func (l *Locator) Gauge(picture raster.Image, proposals []Reading, looks ...int) ([]Reading, error) {
	exposed := l.expose(picture)
	readings, err := l.measure(l.gauge, exposed, proposals, looks...)
	if err != nil {
		return nil, err
	}
	return readings, l.outline(exposed, readings, looks...)
}

// outline measures again those of the readings that have corners, with the network that is trained on those alone.
func (l *Locator) outline(picture exposed, readings []Reading, looks ...int) error {
	return revise(readings, func(r Reading) bool { return r.hasCorners() && r.Odds > worthOutlining }, func(chosen []Reading) ([]Reading, error) {
		return l.measure(l.outliner, picture, chosen, looks...)
	}, func(r, outlined Reading) Reading {
		outlined.Odds, outlined.Kinds, outlined.Paint = r.Odds, r.Kinds, r.Paint
		return outlined
	})
}

// revise takes another look at some of the readings, all together, and merges each with what it gives.
func revise(readings []Reading, needs func(Reading) bool, look func([]Reading) ([]Reading, error), merge func(first, second Reading) Reading) error {
	seconds, err := look(slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool { return !needs(r) }))
	for i := 0; i < len(readings) && err == nil; i++ {
		if needs(readings[i]) {
			readings[i], seconds = merge(readings[i], seconds[0]), seconds[1:]
		}
	}
	return err
}

// measure runs one of the close-up networks on each proposal, once for each look, and gives the mean of those.
func (l *Locator) measure(networks *pool, picture exposed, proposals []Reading, looks ...int) ([]Reading, error) {
	var views []closeUp
	for _, proposal := range proposals {
		for _, look := range looks {
			views = append(views, newCloseUp(l.camera, proposal, look))
		}
	}
	// OpenCV is no faster for each view in a batch, and a batch of a fixed size would seldom be full.
	readings := make([]Reading, len(views))
	err := networks.each(len(views), func(gauge *network, i int) error {
		l.writeInput(picture, &views[i], gauge.input(1, closeUpPlanes, closeUpSide, closeUpSide))
		outputs, err := gauge.run()
		if err == nil {
			readings[i] = views[i].read(outputs)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	means := make([]Reading, 0, len(proposals))
	for ofOne := range slices.Chunk(readings, len(looks)) {
		means = append(means, Mean(ofOne...))
	}
	return means, nil
}

// writeInput writes a view as the gauge's input, and notes its paint.
func (l *Locator) writeInput(picture exposed, view *closeUp, input []float32) {
	const plane = closeUpSide * closeUpSide
	patch := view.cut(l.camera, picture.Image, input)
	mean, deviation := raster.Spread(patch.Levels)
	view.Paint, view.Contrast = middleColour(patch), deviation
	l.empty.compare(patch, view.under, picture.gain, 1/(deviation+4), input[3*plane:])
	raster.Rescale(patch.Levels, patch.Levels, 1/(deviation+4), -mean/(deviation+4))
	lean, size := float32(view.lean), float32(math.Log(float64(view.Diameter)))
	for i := range plane {
		input[7*plane+i], input[8*plane+i] = lean, size
	}
}

// middleColour is the colour of the part of a close-up where the figure stands. Strong colours count for most,
// since skin, steel and soil are alike in every army.
func middleColour(patch raster.Patch) (rgb [3]uint8) {
	const side, left, top, plane = 18, (closeUpSide - 18) / 2, (closeUpSide-18)/2 - 3, closeUpSide * closeUpSide
	var red, green, blue, total float32
	for i := range side * side {
		at := (top+i/side)*closeUpSide + left + i%side
		b, g, r := patch.Levels[at], patch.Levels[plane+at], patch.Levels[2*plane+at]
		saturation := (max(r, g, b) - min(r, g, b)) / (max(r, g, b) + 30)
		weight := 0.02 + saturation*saturation
		red, green, blue, total = red+weight*r, green+weight*g, blue+weight*b, total+weight
	}
	return [3]uint8{uint8(red / total), uint8(green / total), uint8(blue / total)}
}

package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// These match vision/training/gauge.py.
const (
	closeUpSide       = 64
	closeUpDiameterPx = 34
	closeUpPlanes     = 5
	gaugeOutputs      = 9
	unknownLean       = -1
	outputScale       = 0.1
	usualMiss         = 0.02
)

const gaugeBatch = 4

// From firstBlindLook on, the gauge is not told how figures lean, and each look is turned another way.
const firstBlindLook = 8

// closeUp is a square view of a proposal, scaled to it and turned so that figures lean up the view.
type closeUp struct {
	Reading
	turnDeg, lean float64
	mirrored      bool
}

// frame chooses the view for one look at a proposal. Different looks have different errors, which average out.
func frame(camera calibrate.Camera, proposal Reading, look int) closeUp {
	view := closeUp{Reading: proposal, lean: unknownLean, turnDeg: float64(look/2) * 90, mirrored: look%2 == 1}
	if eye := camera.Eye(); !camera.Rough() && eye.Height > 0 && look < firstBlindLook {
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

func (c closeUp) cut(camera calibrate.Camera, picture raster.Image, into []float32) raster.Patch {
	const middle = (closeUpSide - 1) / 2.0
	patch := raster.Patch{W: closeUpSide, H: closeUpSide, Levels: into[:3*closeUpSide*closeUpSide]}
	patch.Resample(picture, func(x, y float64) models.Pixel {
		return camera.ToPixel(c.place((x-middle)/closeUpDiameterPx, (y-middle)/closeUpDiameterPx), 0)
	})
	return patch
}

// read turns the gauge's outputs back into table terms.
func (c closeUp) read(outputs []float32) Reading {
	output := func(i int) float64 { return float64(outputs[i]) }
	stretch := complex(output(4)*outputScale, output(5)*outputScale)
	if c.mirrored {
		stretch = cmplx.Conj(stretch)
	}
	return Reading{
		Odds:         output(0),
		Centre:       c.place(output(1)*outputScale, output(2)*outputScale),
		Diameter:     c.Diameter * models.Inches(math.Exp(min(max(output(3)*outputScale, -0.5), 0.5))),
		Stretch:      stretch * cmplx.Rect(1, c.turnDeg*math.Pi/90),
		CentreMiss:   c.Diameter * models.Inches(usualMiss*math.Exp(output(6))),
		DiameterMiss: c.Diameter * models.Inches(usualMiss*math.Exp(output(7))),
		RimSeen:      min(max(output(8), 0), 1),
		Paint:        c.Paint,
	}
}

// Gauge looks closely at each proposal. Each number for look gives a slightly different view.
func (l *Locator) Gauge(picture raster.Image, proposals []Reading, looks ...int) ([]Reading, error) {
	var views []closeUp
	for _, proposal := range proposals {
		for _, look := range looks {
			views = append(views, frame(l.camera, proposal, look))
		}
	}
	readings, batches := make([]Reading, len(views)), slices.Collect(slices.Chunk(views, gaugeBatch))
	err := l.gauge.each(len(batches), func(gauge *network, b int) error {
		input := gauge.input(gaugeBatch, closeUpPlanes, closeUpSide, closeUpSide)
		for i := range batches[b] {
			l.present(picture, &batches[b][i], input[i*len(input)/gaugeBatch:])
		}
		outputs, err := gauge.run()
		if err != nil {
			return err
		}
		for i, view := range batches[b] {
			readings[b*gaugeBatch+i] = view.read(outputs[i*gaugeOutputs:])
		}
		return nil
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

// present writes a view as the gauge's input, and notes its paint.
func (l *Locator) present(picture raster.Image, view *closeUp, input []float32) {
	const plane = closeUpSide * closeUpSide
	patch := view.cut(l.camera, picture, input)
	view.Paint = middleColour(patch)
	mean, deviation := raster.Spread(patch.Levels)
	raster.Rescale(patch.Levels, patch.Levels, 1/(deviation+4), -mean/(deviation+4))
	lean, size := float32(view.lean), float32(math.Log(float64(view.Diameter)))
	for i := range plane {
		input[3*plane+i], input[4*plane+i] = lean, size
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

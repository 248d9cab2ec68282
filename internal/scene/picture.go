// Package scene renders tables and whole games with exact truth: for training, for tests and for the demo.
package scene

import (
	"math"

	"tapeless/internal/scene/render"
)

// Picture is 8-bit pixels in rows: blue, green, red.
type Picture struct {
	W, H int
	BGR  []byte
}

func newPicture(width, height int) *Picture {
	return &Picture{W: width, H: height, BGR: make([]byte, width*height*3)}
}

const gammaSteps = 8192

var gamma = func() (table [gammaSteps + 1]byte) {
	for i := range table {
		table[i] = byte(255*math.Pow(float64(i)/gammaSteps, 1/2.2) + 0.5)
	}
	return table
}()

func (p *Picture) set(x, y int, linear render.Vec) {
	pixel := p.BGR[(y*p.W+x)*3:]
	for i, level := range [3]float64{linear.Z, linear.Y, linear.X} {
		pixel[i] = gamma[int(render.Clamp(level)*gammaSteps)]
	}
}

// Package scene renders tables and whole games with exact truth: for training, for tests and for the demo.
package scene

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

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

func (p *Picture) bounds() image.Rectangle { return image.Rect(0, 0, p.W, p.H) }

func (p *Picture) clone() *Picture { return &Picture{W: p.W, H: p.H, BGR: slices.Clone(p.BGR)} }

// overlay draws a shot's solids over the picture, above a shadow that falls an offset away.
func (p *Picture) overlay(shot render.Shot, shadow image.Point) {
	area := shot.Window.Union(shot.Window.Add(shadow)).Intersect(p.bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if _, solid := shot.TagAt(x, y); solid {
				p.set(x, y, shot.Colours[(y-shot.Window.Min.Y)*shot.Window.Dx()+x-shot.Window.Min.X])
			} else if _, shaded := shot.TagAt(x-shadow.X, y-shadow.Y); shaded {
				pixel := p.BGR[(y*p.W+x)*3:][:3]
				for i := range pixel {
					pixel[i] -= pixel[i] / 5
				}
			}
		}
	}
}

// defocused is the picture blurred over a few pixels and enlarged by 1%.
func (p *Picture) defocused() *Picture {
	blurred := newPicture(p.W, p.H)
	for y := range p.H {
		for x := range p.W {
			var sum [3]int
			for tap := range 9 {
				column := min(max(p.W/2+(x-p.W/2)*100/101+2*(tap%3-1), 0), p.W-1)
				row := min(max(p.H/2+(y-p.H/2)*100/101+2*(tap/3-1), 0), p.H-1)
				for i, level := range p.BGR[(row*p.W+column)*3:][:3] {
					sum[i] += int(level)
				}
			}
			copy(blurred.BGR[(y*p.W+x)*3:], []byte{byte(sum[0] / 9), byte(sum[1] / 9), byte(sum[2] / 9)})
		}
	}
	return blurred
}

const grainSize = 1 << 16

var grain = func() (levels [grainSize]int8) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range levels {
		levels[i] = int8(math.Round(2 * random.NormFloat64()))
	}
	return levels
}()

// expose scales the levels and adds a sensor's noise, which differs in each frame.
func (p *Picture) expose(gain float64, frame int) {
	scale, start := int(gain*256), frame*7919
	for i, level := range p.BGR {
		p.BGR[i] = byte(min(max(int(level)*scale>>8+int(grain[(start+i)&(grainSize-1)]), 0), 255))
	}
}

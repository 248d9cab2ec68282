package props

import (
	"image"
	"math"

	"tapeless/internal/scene/render"
)

// Mat is the printed cloth that a game is played on.
type Mat struct {
	// Tone is about its average colour.
	Tone    render.Vec
	pxPerIn float64
	area    image.Rectangle
	texels  [][3]float32
}

// At is the mat's colour at a place. Beyond its edge, the edge's colour goes on.
func (m *Mat) At(x, y float64) render.Vec {
	column := min(max(int(x*m.pxPerIn), 0), m.area.Dx()-1)
	row := min(max(int(y*m.pxPerIn), 0), m.area.Dy()-1)
	texel := m.texels[row*m.area.Dx()+column]
	return v(float64(texel[0]), float64(texel[1]), float64(texel[2]))
}

// stamp repaints the square within reach of centre. The painter is given offsets from the centre.
func (m *Mat) stamp(centre vec, reach float64, painter func(p, colour vec) vec) {
	box := m.texelsNear(centre, reach)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			texel := &m.texels[y*m.area.Dx()+x]
			p := v((float64(x)+0.5)/m.pxPerIn-centre.X, (float64(y)+0.5)/m.pxPerIn-centre.Y, 0)
			colour := painter(p, v(float64(texel[0]), float64(texel[1]), float64(texel[2])))
			*texel = [3]float32{float32(colour.X), float32(colour.Y), float32(colour.Z)}
		}
	}
}

func (m *Mat) texelsNear(centre vec, reach float64) image.Rectangle {
	at := func(inches float64) int { return int(inches * m.pxPerIn) }
	return image.Rect(at(centre.X-reach), at(centre.Y-reach), at(centre.X+reach)+1, at(centre.Y+reach)+1).Intersect(m.area)
}

// Mat invents a mat of a size in inches. prints is how many rings, craters and wrecks it has to a square foot.
func (c Chance) Mat(width, height, pxPerIn, prints float64) *Mat {
	m := c.blankMat(width, height, pxPerIn, Pick(c, c.earth, c.earth, c.earth, c.earth, c.earth, c.colour)())
	everywhere := func(painter func(p, colour vec) vec) { m.stamp(vec{}, width+height, painter) }
	everywhere(c.soil(m.Tone, Pick(c, m.Tone.Scale(c.Scale(0.25, 1)), m.Tone.Mix(c.earth(), c.Range(0.2, 0.9))), c.Scale(0.1, 1.3)))
	if pattern := Pick(c, nil, nil, nil, nil, c.cobbles, c.paving); pattern != nil {
		everywhere(pattern())
	}
	c.strew(m, width, height, Pick(c, 0, 0.5, 2, 10)*c.Float64())
	for range int(prints*width*height/144 + c.Float64()) {
		Pick(c, c.printRound, c.printRound, c.printRound, c.printDisc, c.printDisc, c.printWreck, c.printWreck, c.printLitter, c.printLitter, c.printStripe)(m, v(c.Range(0, width), c.Range(0, height), 0))
	}
	return m
}

// Meadow is a calm green mat.
func (c Chance) Meadow(width, height, pxPerIn float64) *Mat {
	m := c.blankMat(width, height, pxPerIn, hsv(0.24, 0.55, 0.5))
	m.stamp(vec{}, width+height, c.soil(m.Tone, hsv(0.15, 0.5, 0.58), 0.45))
	c.strew(m, width, height, 0.4)
	return m
}

func (c Chance) blankMat(width, height, pxPerIn float64, tone vec) *Mat {
	area := image.Rect(0, 0, int(width*pxPerIn), int(height*pxPerIn))
	return &Mat{Tone: tone, pxPerIn: pxPerIn, area: area, texels: make([][3]float32, area.Dx()*area.Dy())}
}

func (c Chance) soil(first, second vec, grit float64) func(p, colour vec) vec {
	patches, contrast, grain, seed := c.Scale(0.15, 0.9), c.Scale(0.6, 3), c.Scale(2.5, 14), c.Range(0, 200)
	streak := Pick(c, 1, 1, 1, 1, 1, c.Scale(0.1, 0.6))
	return func(p, _ vec) vec {
		colour := first.Mix(second, render.Clamp(0.5+contrast*render.Clouds(p.X*patches+seed, p.Y*patches, 3, 0.6)))
		return colour.Scale(max(0.1, 1+grit*render.Clouds(p.X*grain*streak, p.Y*grain+seed, 2, 0.9)))
	}
}

func (c Chance) cobbles() func(p, colour vec) vec {
	frame, joint, mortar, variety := render.Standing(c.jitter(50), c.Angle(), c.Scale(0.6, 4)), c.Range(0.05, 0.2), c.Scale(0.2, 1.4), c.Range(0.1, 0.8)
	return func(p, colour vec) vec {
		p = frame.Point(p)
		column, row := int(math.Floor(p.X)), int(math.Floor(p.Y))
		nearest, next, shade := 9.0, 9.0, 0.0
		for cell := range 9 {
			x, y := column+cell%3-1, row+cell/3-1
			dx, dy := float64(x)+render.Hash(x, y)-p.X, float64(y)+render.Hash(x+71, y)-p.Y
			if d := dx*dx + dy*dy; d < nearest {
				nearest, next, shade = d, nearest, render.Hash(x, y+37)
			} else if d < next {
				next = d
			}
		}
		if math.Sqrt(next)-math.Sqrt(nearest) < joint {
			return colour.Scale(mortar)
		}
		return colour.Scale(1 + variety*(shade-0.5))
	}
}

func (c Chance) paving() func(p, colour vec) vec {
	size := c.Scale(0.5, 4)
	frame, joint, mortar := render.Standing(c.jitter(50), c.Angle(), 1/size), c.Range(0.03, 0.12)/size, c.Scale(0.2, 1.6)
	stagger, variety := Pick(c, 0, 0, 0.5), c.Range(0, 0.6)
	return func(p, colour vec) vec {
		p = frame.Point(p)
		row := math.Floor(p.Y)
		column := math.Floor(p.X + stagger*row)
		if min(p.X+stagger*row-column, p.Y-row) < joint*(0.5+render.Noise(p.X*9, p.Y*9)) {
			return colour.Scale(mortar)
		}
		return colour.Scale(1 + variety*(render.Hash(int(column), int(row))-0.5))
	}
}

// strew prints pebbles and leaves, so many to a square inch.
func (c Chance) strew(m *Mat, width, height, density float64) {
	largest, lit, other := c.Scale(0.08, 0.35), c.Around(0.5), c.earth()
	for range int(density * width * height) {
		radius, shade, tint := c.Scale(0.03, largest), c.Scale(0.5, 1.8), c.Range(0, 0.3)
		outline := render.Standing(vec{}, c.Angle(), 1/radius)
		outline.X = outline.X.Scale(c.Range(1, 2))
		m.stamp(v(c.Range(0, width), c.Range(0, height), 0), radius, func(p, colour vec) vec {
			if outline.Direction(p).Length() > 1 {
				return colour
			}
			return colour.Mix(other, tint).Scale(shade * (1 + lit.Dot(p)/radius))
		})
	}
}

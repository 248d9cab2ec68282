package render

import (
	"image"
	"math"
)

// Lamp is a distant light. Several close together make a soft one.
type Lamp struct {
	// Towards is the unit direction from the table to the lamp.
	Towards, Colour Vec
}

// Light is the lamps and the even light from the rest of the room.
type Light struct {
	Lamps []Lamp
	Room  Vec
	// Softness is the inches over which a shadow's edge is smeared.
	Softness float64
}

// shadowMap holds, for each place on the table, the height of the highest solid on the way to a lamp.
type shadowMap struct {
	leanX, leanY, texelsPerIn float64
	area                      image.Rectangle
	heights                   []float32
}

// castShadows maps the part of the table from low to high, along one direction.
func castShadows(solids []Solid, inverses []Frame, towards, low, high Vec, texelsPerIn float64) shadowMap {
	m := shadowMap{leanX: towards.X / towards.Z, leanY: towards.Y / towards.Z, texelsPerIn: texelsPerIn}
	texel := func(p Vec) (x, y float64) {
		return (p.X - p.Z*m.leanX) * texelsPerIn, (p.Y - p.Z*m.leanY) * texelsPerIn
	}
	m.area = cover([]Vec{low, high, V(low.X, low.Y, high.Z), V(high.X, high.Y, 0)}, texel)
	m.heights = make([]float32, m.area.Dx()*m.area.Dy())
	for i := range solids {
		corners, toLocal := solids[i].corners(), &inverses[i]
		box := cover(corners[:], texel).Intersect(m.area)
		down, step := toLocal.Direction(V(-m.leanX, -m.leanY, -1)), toLocal.X.Scale(1/texelsPerIn)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			from := toLocal.Point(V((float64(box.Min.X)+0.5)/texelsPerIn, (float64(y)+0.5)/texelsPerIn, 0))
			row := m.heights[(y-m.area.Min.Y)*m.area.Dx()+box.Min.X-m.area.Min.X:]
			for x := range box.Dx() {
				if height := float32(-solids[i].enter(from, down)); height > row[x] {
					row[x] = height
				}
				from = from.Add(step)
			}
		}
	}
	return m
}

// above is how far over p the highest solid towards the lamp is.
func (m *shadowMap) above(p Vec) float64 {
	x := int(math.Floor((p.X-p.Z*m.leanX)*m.texelsPerIn)) - m.area.Min.X
	y := int(math.Floor((p.Y-p.Z*m.leanY)*m.texelsPerIn)) - m.area.Min.Y
	if uint(x) >= uint(m.area.Dx()) || uint(y) >= uint(m.area.Dy()) {
		return 0
	}
	return float64(m.heights[y*m.area.Dx()+x]) - p.Z
}

// scatter is a spiral of offsets within the unit circle, denser at its middle, in no order.
var scatter = func() (offsets [64]Vec) {
	for i := range offsets {
		radius := 0.04 + 0.96*math.Pow(float64(i*27%64)/63, 2)
		sin, cos := math.Sincos(float64(i) * 2.399963)
		offsets[i] = V(radius*cos, radius*sin, 0)
	}
	return offsets
}()

// lighting is a Light with its shadows cast.
type lighting struct {
	Light
	overhead shadowMap
	shadows  []shadowMap
}

// shade returns the light that leaves p towards the eye. Any repeatable number will do for seed.
func (l *lighting) shade(p, normal, toEye, colour Vec, gloss float64, seed int) Vec {
	const skyTaps, skyReach, clearance = 6, 0.7, 0.025
	p = p.Add(normal.Scale(clearance))
	hidden := 0.0
	for tap := range skyTaps {
		offset := scatter[(seed+tap)&63].Scale(skyReach)
		if rise := l.overhead.above(p.Add(offset)); rise > 0 {
			hidden += rise * rise / (rise*rise + offset.Dot(offset))
		}
	}
	diffuse := l.Room.Scale((1 - 0.8*hidden/skyTaps) * (0.7 + 0.3*normal.Z))
	var shine Vec
	for i, lamp := range l.Lamps {
		facing := normal.Dot(lamp.Towards)
		if facing <= 0 || l.shadows[i].above(p.Add(scatter[(seed+i)&63].Scale(l.Softness))) > clearance+2*l.Softness*Clamp(p.Z*4-0.2) {
			continue
		}
		diffuse = diffuse.Add(lamp.Colour.Scale(facing))
		if gloss > 0 {
			glint := normal.Dot(lamp.Towards.Add(toEye).Unit())
			for range 5 {
				glint *= glint
			}
			shine = shine.Add(lamp.Colour.Scale(gloss * glint))
		}
	}
	return colour.Tint(diffuse).Add(shine)
}

// cover is the whole-number rectangle round some projected places.
func cover(places []Vec, project func(Vec) (x, y float64)) image.Rectangle {
	const far = 1e6
	left, top, right, bottom := far, far, -far, -far
	for _, p := range places {
		x, y := project(p)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	return image.Rect(int(math.Floor(left)), int(math.Floor(top)), int(math.Ceil(right))+1, int(math.Ceil(bottom))+1)
}

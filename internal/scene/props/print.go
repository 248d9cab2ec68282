package props

import (
	"math"

	"tapeless/internal/scene/render"
)

// printRound prints a tyre, a manhole cover, a crater or an emblem.
func (c Chance) printRound(m *Mat, centre vec) {
	radius, strength, wear := Pick(c, c.Range(0.35, 0.9), c.Range(0.35, 0.9), c.Range(0.8, 3)), c.Range(0.5, 1), c.Range(0, 0.25)*c.Float64()
	edge, inner, fill := Pick(c, c.black, c.black, c.colour)(), c.Range(0.5, 0.93), Pick(c, 0, 0, 0.5, 0.9)
	face, art := Pick(c, m.Tone.Scale(0.3), c.black(), c.grey(), c.colour()), Pick(c, nil, nil, c.emblem())
	m.stamp(centre, radius*1.2, func(p, colour vec) vec {
		p = p.Scale(1 / radius)
		switch out := p.Length() + wear*(render.Noise(p.X*4+centre.X, p.Y*4)-0.5); {
		case out > 1:
			return colour
		case out > inner:
			return colour.Mix(edge, strength)
		case art != nil:
			return colour.Mix(art(p, colour.Mix(face, fill)), strength)
		}
		return colour.Mix(face, fill)
	})
}

// printDisc prints a plain, dark circle of about a base's size, often with a thin edge.
func (c Chance) printDisc(m *Mat, centre vec) {
	radius, face, strength := c.Range(0.42, 0.95), Pick(c, c.black(), render.Grey(c.Range(0.02, 0.12)), m.Tone.Scale(c.Range(0.3, 0.8))), c.Range(0.6, 1)
	inner, edge := c.Range(0.8, 1.05), c.Range(0.2, 0.9)
	m.stamp(centre, radius, func(p, colour vec) vec {
		switch out := p.Length() / radius; {
		case out > 1:
			return colour
		case out > inner:
			return face.Scale(edge)
		}
		return colour.Mix(face, strength)
	})
}

// printWreck prints a picture of scenery, shadows and all.
func (c Chance) printWreck(m *Mat, centre vec) {
	thing, scale := Pick(c, c.scrap, c.scrap, c.Rocks, c.tyres, c.shrub, c.barrels, c.scrap)(), c.Range(0.3, 0.9)
	reach := thing.Radius*scale*1.3 + 0.5
	window := m.texelsNear(centre, reach)
	if window.Empty() {
		return
	}
	world := render.World{Ground: m.At, Solids: render.Place(thing.Solids, render.Standing(centre, c.Angle(), scale)), Light: c.Lighting()}
	shot := world.Shoot(render.Flat{From: centre.Add(v(0, 0, 100)), PxPerIn: m.pxPerIn}, window, 20)
	strength, next := c.Range(0.5, 1), 0
	m.stamp(centre, reach, func(p, colour vec) vec {
		next++
		return colour.Mix(shot.Colours[next-1], strength*render.Clamp(4*(1-p.Length()/reach)))
	})
}

// printStripe prints a road marking, a seam or the table's edge.
func (c Chance) printStripe(m *Mat, centre vec) {
	across, width, ink, strength := c.Around(1), c.Scale(0.02, 2), c.colour(), c.Range(0.5, 1)
	m.stamp(centre, 9, func(p, colour vec) vec {
		if math.Abs(p.Dot(across)) < width {
			return colour.Mix(ink, strength)
		}
		return colour
	})
}

// printLitter prints a stain with a half-buried grating or some debris in it.
func (c Chance) printLitter(m *Mat, centre vec) {
	radius, seed, stain, ink := c.Scale(0.35, 1.4), c.Range(0, 99), c.Range(0.3, 1), Pick(c, c.grey, c.earth, c.colour)()
	frame, grating, ragged := render.Standing(vec{}, c.Angle(), c.Range(15, 45)), c.Odds(0.4), c.Range(0.2, 1.2)
	m.stamp(centre, radius*1.6, func(p, colour vec) vec {
		out := p.Length()/radius + ragged*render.Clouds(p.X*2+seed, p.Y*2, 2, 0.6)
		colour = colour.Scale(stain + (1-stain)*render.Clamp(2*max(out-0.9, p.Length()/radius-1.1)))
		q := frame.Direction(p)
		relief := render.Noise(q.X/5+seed, q.Y/5) - render.Noise(q.X/5+seed+0.4, q.Y/5+0.3)
		switch {
		case out > 1:
			return colour
		case grating && math.Sin(q.X) > -0.2 && math.Sin(q.Y) > -0.5:
			return colour.Scale(0.3)
		case grating || render.Noise(q.X/9, q.Y/9+seed) > 0.45:
			return ink.Scale(max(0.1, 1+3*relief))
		}
		return colour
	})
}

// PrintObjective prints a ring or a disc, for a model to stand on.
func (c Chance) PrintObjective(m *Mat, centre render.Vec) {
	Pick(c, c.printRound, c.printRound, c.printDisc)(m, centre)
}

package props

import (
	"math"

	"tapeless/internal/scene/render"
)

// Belonging is a thing of a vehicle's size that is put down during a game.
func (c Chance) Belonging() Thing {
	return Pick(c, c.book, c.book, c.book, c.card, c.crate, c.crate, c.building, c.diceTray, c.mug, c.tape)()
}

// Marker is a token that is very like a base.
func (c Chance) Marker() Thing {
	return Pick(c, c.chip, c.chip, c.chip, c.badge, c.badge, c.Token, c.blank, c.Die)()
}

// book is a card, a phone or a rule book: panels of ink on a speckled page.
func (c Chance) book() Thing {
	long := c.Range(1.1, 3.2)
	half := v(long, long*c.Range(0.5, 0.85), Pick(c, 0.006, 0.02, 0.15, c.Range(0.1, 0.5)))
	coat := render.Plain(Pick(c, c.white, c.white, c.white, c.black, c.colour)())
	coat.Second, coat.Grain, coat.Gloss = coat.Colour.Scale(c.Range(0.3, 1)), c.Scale(6, 40), Pick(c, 0, 0, 0.3)
	type panel struct{ middle, half, ink vec }
	panels := make([]panel, 1+c.IntN(3))
	for i := range panels {
		size := v(c.Range(0.1, 0.9), Pick(c, c.Range(0.7, 0.9), c.Range(0.1, 0.9)), 0)
		panels[i] = panel{v((0.92-size.X)*Pick(c, 1, c.Range(-1, 1)), (0.92-size.Y)*c.Range(-1, 1), 0), size, Pick(c, c.black, c.black, c.grey, c.colour)()}
	}
	coat.Decal = func(p, colour vec) vec {
		for _, each := range panels {
			if math.Abs(p.X-each.middle.X) < each.half.X && math.Abs(p.Y-each.middle.Y) < each.half.Y {
				return each.ink
			}
		}
		return colour
	}
	return Thing{[]solid{render.Upright(render.Block, v(0, 0, half.Z), half, coat)}, half.Y}
}

// crate is a plain or corrugated box.
func (c Chance) crate() Thing {
	long := c.Range(1.2, 3)
	half, coat := v(long, long*c.Range(0.35, 0.8), c.Range(0.4, 1.3)), c.mottled(c.colour(), 4)
	coat.Second, coat.Bump = coat.Second.Mix(coat.Colour, 0.7), 0
	parts := []solid{render.Upright(render.Block, v(0, 0, half.Z), half, coat)}
	ribs := Pick(c, 0, 6+c.IntN(14), 6+c.IntN(14))
	for rib := range ribs {
		x := long * (float64(2*rib+1)/float64(ribs) - 1)
		parts = append(parts, render.Upright(render.Block, v(x, 0, half.Z), v(long/float64(2*ribs), half.Y+0.04, half.Z+0.04), coat))
	}
	return Thing{parts, half.Y}
}

func (c Chance) diceTray() Thing {
	half, wall := v(c.Range(1.8, 3.2), c.Range(1.4, 2.4), c.Range(0.2, 0.5)), c.mottled(c.colour(), 3)
	parts := []solid{render.Upright(render.Block, v(0, 0, 0.03), v(half.X, half.Y, 0.03), render.Plain(c.colour()))}
	for _, side := range sides {
		parts = append(parts,
			render.Upright(render.Block, v(side*half.X, 0, half.Z), v(0.1, half.Y, half.Z), wall),
			render.Upright(render.Block, v(0, side*half.Y, half.Z), v(half.X, 0.1, half.Z), wall))
	}
	for range c.IntN(7) {
		parts = append(parts, render.Place(c.Die().Solids, render.Standing(v(half.X*c.Range(-0.7, 0.7), half.Y*c.Range(-0.7, 0.7), 0.06), c.Angle(), 1))...)
	}
	return Thing{parts, half.Y}
}

package props

import (
	"math"

	"tapeless/internal/scene/render"
)

// Terrain is a piece of scenery. Much of it has round parts of a base's size.
func (c Chance) Terrain() Thing {
	return Pick(c, c.Ruin, c.Ruin, c.building, c.building, c.scrap, c.scrap, c.Wood, c.Wood, c.barrels, c.barrels, c.Rocks, c.Rocks, c.tyres, c.fence, c.fence, c.shrub, c.deck, c.deck, c.scrap,
		c.Works, c.Works, c.Works, c.building)()
}

func (c Chance) masonry() *paint {
	coat := c.mottled(Pick(c, c.grey, c.grey, c.earth, c.colour)(), Pick(c, 6.0, 14))
	coat.Gloss = Pick(c, coat.Gloss, c.Range(0.1, 0.6))
	return coat
}

// deck is a raised floor of plates and gratings on girders, which models stand under.
func (c Chance) deck() Thing {
	coat, high := c.masonry(), c.Range(1.5, 3)
	var parts []solid
	for range 4 + c.IntN(8) {
		plate := *coat
		if bars := c.Range(8, 25); c.Odds(0.4) {
			plate.Decal = func(p, colour vec) vec {
				if math.Sin(p.X*bars) > 0 && math.Sin(p.Y*bars) > -0.4 {
					return colour.Scale(0.15)
				}
				return colour
			}
		}
		at := v(c.Range(-1.6, 1.6), c.Range(-0.8, 0.8), high+c.Range(0, 0.15))
		parts = append(parts, render.Upright(render.Block, at, v(c.Range(0.4, 1.1), c.Range(0.4, 0.9), 0.06), &plate))
		if c.Odds(0.3) {
			parts = append(parts, render.Place(c.hatch(coat), render.Standing(at.Add(v(0, 0, 0.1)), c.Angle(), c.Range(0.3, 0.75)))...)
		}
	}
	parts = c.encrust(parts, Pick(c, 40, 150), coat)
	for x := -2.0; x < 2; x += c.Range(0.3, 1) {
		parts = append(parts, render.Between(render.Block, v(x, -1.2, 0), v(x, -1.2, high+c.Range(0, 0.8)), c.Range(0.05, 0.3), 0.08, coat))
	}
	return Thing{Solids: parts}
}

// Ruin is a broken corner of two walls, with what is left of a floor.
func (c Chance) Ruin() Thing {
	coat, high, thick, step := c.masonry(), c.Range(1.2, 4), c.Range(0.08, 0.22), c.Range(0.15, 0.4)
	var parts []solid
	for _, along := range []vec{v(1, 0, 0), v(0, 1, 0)} {
		length := c.Range(2, 5)
		for out := 0.0; out < length; out += 2 * step {
			half := high * (1 - out/length*0.85) * c.Range(0.4, 0.55)
			size := v(thick, thick, half).Add(along.Scale(step - thick))
			parts = append(parts, render.Upright(render.Block, along.Scale(out).Add(v(-1, -1, half)), size, coat))
		}
	}
	floor := c.Range(0.4, 1.1)
	parts = append(parts, render.Upright(render.Block, v(floor-1, floor-1, high*0.7), v(floor, floor, 0.06), coat))
	return Thing{Solids: c.encrust(parts, Pick(c, 0, 0, 30, 80), coat)}
}

// building is a container, a hut or a deck, with ribs, hatches and pipes.
func (c Chance) building() Thing {
	coat, half := c.masonry(), v(c.Range(1, 3), c.Range(0.9, 2), c.Range(0.3, 1.3))
	ribs, tiles := c.Range(10, 60), c.Odds(0.5)
	ribbed := *coat
	ribbed.Decal = func(p, colour vec) vec {
		if math.Sin(p.X*ribs) > 0.7 || (tiles && math.Sin(p.Y*ribs*0.7) > 0.7) {
			return colour.Scale(0.35)
		}
		return colour
	}
	parts := []solid{render.Upright(render.Block, v(0, 0, half.Z), half, Pick(c, coat, &ribbed))}
	for range Pick(c, 0, 1, 2, 4) {
		at := v(c.Range(-0.7, 0.7)*half.X, c.Range(-0.6, 0.6)*half.Y, 2*half.Z)
		parts = append(parts, render.Place(c.hatch(coat), render.Standing(at, c.Angle(), c.Range(0.3, 0.9)))...)
	}
	return Thing{c.encrust(parts, Pick(c, 0, 25, 70), coat), min(half.X, half.Y) * 1.1}
}

// hatch is a round cover, vent, fan or wheel of radius 1.
func (c Chance) hatch(coat *paint) []solid {
	lid := *coat
	if c.Odds(0.4) {
		lid.Decal = c.emblem()
	}
	parts := []solid{render.Upright(render.Drum, vec{}, v(1, 1, c.Range(0.05, 0.3)), &lid).Tapered(c.Range(0.8, 1))}
	if c.Odds(0.6) {
		parts = append(parts, ring(c.Range(0.6, 0.95), c.Range(0.05, 0.18), 0, c.Range(0.2, 0.6), coat)...)
	}
	spokes := Pick(c, 0, 0, 3, 6, 10)
	for i := range spokes {
		tip := heading(2*math.Pi*float64(i)/float64(spokes), 0.85)
		parts = append(parts, render.Between(render.Block, v(0, 0, 0.3), tip.Add(v(0, 0, 0.25)), 0.08, 0.06, coat))
	}
	return c.encrust(parts, Pick(c, 0, 3, 8), coat)
}

// scrap is a heap of machinery or rubble.
func (c Chance) scrap() Thing {
	coat, radius := c.masonry(), c.Scale(0.5, 2.4)
	coats := []*paint{coat, coat, coat, Pick(c, coat, c.masonry()), Pick(c, coat, c.mottled(c.colour(), 9))}
	var parts []solid
	for range 4 + int(radius*radius*9) {
		out := radius * math.Sqrt(c.Float64())
		at := c.Around(out).Add(v(0, 0, (radius-out)*c.Range(0, 0.6)))
		if c.Odds(0.08) {
			parts = append(parts, render.Place(c.hatch(coat), render.Standing(at.Add(v(0, 0, 0.3)), c.Angle(), c.Range(0.25, 0.7)))...)
			continue
		}
		parts = append(parts, render.Between(render.Form(c.IntN(4)), at, at.Add(c.jitter(0.7)), c.Scale(0.06, 0.45), c.Scale(0.06, 0.35), Pick(c, coats...)))
	}
	return Thing{c.encrust(parts, int(radius*c.Range(20, 70)), coat), radius}
}

// encrust adds rivets, plates and pipes to the upper faces of some parts.
func (c Chance) encrust(parts []solid, count int, coat *paint) []solid {
	hosts := len(parts)
	for range count {
		host := parts[Pick(c, 0, c.IntN(hosts), c.IntN(hosts))].Frame
		at, size := host.Point(v(c.Range(-1, 1), c.Range(-1, 1), 1)), c.Scale(0.03, 0.16)
		tip := at.Add(c.Around(size * c.Scale(1, 6))).Add(v(0, 0, c.Range(0, size*2)))
		parts = append(parts, render.Between(render.Form(c.IntN(4)), at, tip, size, size*0.7, coat))
	}
	return parts
}

// Wood is a few trees, often on a round board.
func (c Chance) Wood() Thing {
	radius, leaves := c.Range(1.6, 3.4), c.mottled(Pick(c, c.green, c.green, c.green, c.colour)(), 9)
	leaves.Bump, leaves.Gloss = 0.8, 0
	var parts []solid
	if c.Odds(0.75) {
		parts = append(parts, render.Upright(render.Drum, v(0, 0, 0.05), v(radius, radius*Pick(c, 1, c.Range(0.7, 1)), 0.05), c.mottled(c.earth(), 9)))
	}
	for range 2 + c.IntN(3) {
		foot, crown := c.Around(radius*c.Range(0.3, 0.65)), c.Range(0.6, 1.4)
		top := foot.Add(v(0, 0, c.Range(1.5, 3.5)))
		parts = append(parts, render.Between(render.Drum, foot, top, 0.16, 0.16, render.Plain(c.brown())))
		parts = append(parts, render.Upright(Pick(c, render.Ball, render.Ball, render.Drum), top, render.Grey(crown), leaves).Tapered(0.05))
		for range Pick(c, 0, 0, 8, 20) {
			parts = append(parts, render.Upright(render.Ball, top.Add(c.jitter(crown*0.8)), render.Grey(crown*c.Range(0.2, 0.45)), leaves))
		}
	}
	return Thing{parts, radius * Pick(c, 0.7, 1)}
}

func (c Chance) shrub() Thing {
	radius, leaves := c.Range(0.3, 1), c.mottled(Pick(c, c.green, c.earth)(), 18)
	var parts []solid
	for range 35 {
		root := c.Around(c.Range(0, radius*0.6))
		parts = append(parts, render.Between(render.Ball, root, root.Add(c.Around(radius*0.5)).Add(v(0, 0, c.Range(0.1, radius))), radius*0.16, radius*0.12, leaves))
	}
	return Thing{parts, radius}
}

func (c Chance) barrels() Thing {
	radius, high, coat := c.Range(0.3, 0.62), c.Range(0.35, 0.75), c.mottled(c.colour(), 5)
	var parts []solid
	count, lipped, form := 1+c.IntN(4), c.Odds(0.5), Pick(c, render.Drum, render.Drum, render.Drum, render.Block)
	for i := range count {
		barrel := []solid{
			render.Upright(form, v(0, 0, high), v(radius, radius, high), coat),
			render.Upright(render.Drum, c.Around(radius*c.Range(0, 0.6)).Add(v(0, 0, 2*high)), v(0.06, 0.06, 0.03), render.Plain(coat.Colour.Scale(0.2))),
		}
		if lipped {
			barrel = append(barrel, ring(radius, 0.03, 2*high-0.05, 2*high+0.05, coat)...)
		}
		parts = append(parts, render.Place(barrel, render.Standing(heading(2*math.Pi*float64(i)/float64(count), radius*(0.6+0.2*float64(count))), 0, 1))...)
	}
	return Thing{parts, radius * 2}
}

// Rocks is a few boulders.
func (c Chance) Rocks() Thing {
	size, coat := c.Scale(0.25, 0.9), c.mottled(Pick(c, c.grey, c.earth)(), 7)
	var parts []solid
	for range 1 + c.IntN(4) {
		at := c.Around(size * c.Range(0, 1.3))
		for range 1 + c.IntN(4) {
			lump := at.Add(c.jitter(size * 0.3))
			parts = append(parts, render.Upright(Pick(c, render.Ball, render.Ball, render.Shard), v(lump.X, lump.Y, size*0.3), render.Grey(size*0.75).Add(c.jitter(size*0.2)), coat))
		}
	}
	return Thing{parts, size * 1.6}
}

func (c Chance) tyres() Thing {
	radius, coat := c.Range(0.3, 0.9), c.mottled(Pick(c, c.black, c.black, c.earth)(), 9)
	if c.Odds(0.4) {
		return Thing{render.Place(c.hatch(coat), render.Standing(vec{}, 0, radius)), radius}
	}
	return Thing{ring(radius*0.8, radius*c.Range(0.1, 0.28), 0, c.Range(0.1, 0.7), coat), radius}
}

func (c Chance) fence() Thing {
	coat, high, gap := c.masonry(), c.Range(0.5, 1.5), c.Range(0.2, 0.6)
	parts := []solid{render.Between(render.Drum, v(-3, 0, high*0.6), v(3, 0, high*0.6), Pick(c, 0.05, 0.05, 0.35), 0.2, coat)}
	for x := -3.0; x < 3; x += gap {
		parts = append(parts, render.Between(render.Block, v(x, 0, 0), v(x, 0, high).Add(c.jitter(0.12)), 0.06, 0.08, coat))
	}
	return Thing{Solids: c.encrust(parts, Pick(c, 0, 40), coat)}
}

// Slab is a flat piece with the given half-sizes: a movement tray or a hill.
func (c Chance) Slab(form render.Form, long, wide, height float64) []render.Solid {
	return []solid{render.Upright(form, v(0, 0, height/2), v(long, wide, height/2), c.mottled(c.earth(), 8))}
}

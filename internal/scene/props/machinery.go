package props

import (
	"math"

	"tapeless/internal/scene/render"
)

// Works is a plastic kit of industrial scenery: plates, tanks, wheels and pipes, all in one finely engraved coat.
func (c Chance) Works() Thing {
	radius, high := c.Range(1.2, 3.2), c.Range(0.3, 2)
	coat := c.mottled(Pick(c, c.grey, c.grey, c.grey, c.earth, c.colour)(), 20)
	coat.Second, coat.Gloss, coat.Bump = coat.Colour.Scale(c.Range(0.4, 1)), c.Range(0, 0.7), c.Range(0, 0.9)
	coats := []*paint{coat, c.engraved(coat), c.engraved(coat), c.engraved(coat)}
	var parts []solid
	for range 3 + int(radius*radius*3.5) {
		at := c.Around(radius * math.Sqrt(c.Float64()) * 0.85).Add(v(0, 0, high*c.Range(0.3, 1)))
		build := Pick(c, c.plate, c.plate, c.plate, c.boiler, c.pipes, c.pipes, c.wheel, c.hatch)
		parts = append(parts, render.Place(build(Pick(c, coats...)), render.Standing(at, Pick(c, 0, math.Pi/2, c.Angle()), c.Range(0.35, 0.85)))...)
	}
	return Thing{c.encrust(parts, int(radius*c.Range(20, 60)), coat), radius * Pick(c, 0.6, 1)}
}

// engraved is a coat with panel lines, treads or studs cut into it.
func (c Chance) engraved(coat *paint) *paint {
	cut, kind, pitch, depth := *coat, c.IntN(4), c.Scale(2, 9), c.Range(0.1, 0.6)
	cut.Decal = func(p, colour vec) vec {
		x, y := (p.X+p.Z)*pitch, (p.Y+p.Z*0.5)*pitch
		row := math.Floor(y)
		x += render.Hash(int(row), kind)
		across, down := x-math.Floor(x), y-row
		switch {
		case kind == 0 && min(across, down) < 0.2, kind == 1 && down < 0.4, kind == 2 && math.Hypot(across-0.5, down-0.5) < 0.3:
			return colour.Scale(depth)
		case kind == 3:
			return colour.Scale(depth + 1.4*(1-depth)*render.Hash(int(x*2), int(y*1.3)))
		}
		return colour.Scale(1 + 0.5*(0.5-down))
	}
	return &cut
}

func (c Chance) plate(coat *paint) []solid {
	return c.encrust([]solid{render.Upright(render.Block, vec{}, v(c.Range(0.8, 2.2), c.Range(0.5, 1.5), c.Range(0.05, 0.5)), coat)}, c.IntN(10), coat)
}

func (c Chance) boiler(coat *paint) []solid {
	end := v(c.Range(0.2, 1.2), 0, c.Range(0, 0.6))
	return []solid{
		render.Between(render.Drum, end.Scale(-1), end, 0.9, 0.9, coat), render.Upright(render.Ball, end, render.Grey(0.9), coat),
		render.Upright(render.Drum, end.Add(v(0, 0, 0.85)), v(0.45, 0.45, 0.12), coat),
	}
}

func (c Chance) pipes(coat *paint) (parts []solid) {
	bore, long, rise := c.Range(0.08, 0.25), c.Range(0.6, 2), c.Range(0, 0.8)
	for i := range 2 + c.IntN(4) {
		y := float64(i) * bore * 2.6
		parts = append(parts, render.Between(Pick(c, render.Drum, render.Drum, render.Block), v(-long, y, 0), v(long, y, rise), bore, bore, coat))
	}
	return parts
}

// wheel is a tyre or a cog, lying a little askew.
func (c Chance) wheel(coat *paint) []solid {
	teeth, askew, girth := 12+c.IntN(10), c.Range(0, 0.5), c.Range(0.15, 0.33)
	parts := []solid{render.Upright(render.Drum, v(0, 0, -0.3), v(0.7, 0.7, 0.05), Pick(c, coat, render.Plain(coat.Colour.Scale(0.1))))}
	for i := range teeth {
		at := heading(2*math.Pi*float64(i)/float64(teeth), 1-girth)
		parts = append(parts, render.Upright(render.Ball, at.Add(v(0, 0, at.X*askew)), render.Grey(girth), coat))
	}
	return parts
}

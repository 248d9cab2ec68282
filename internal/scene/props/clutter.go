package props

import (
	"math"

	"tapeless/internal/scene/render"
)

// Thing is something on the table that is no miniature.
type Thing struct {
	Solids []render.Solid
	// Radius is the ground that it takes up; models keep off it. It is 0 for what they may stand on or under.
	Radius float64
}

// Clutter is one of the small things that players leave about.
func (c Chance) Clutter() Thing {
	if c.Odds(0.7) {
		return Pick(c, c.Die, c.Die, c.Token, c.Token, c.badge, c.badge, c.chip, c.chip, c.blank)()
	}
	return Pick(c, c.card, c.tape, c.tape, c.Ruler, c.mug, c.mug, c.counter, c.counter, c.sheet)()
}

// Die is a six-sided die.
func (c Chance) Die() Thing {
	half, body := c.Range(0.22, 0.42), Pick(c, c.bright, c.bright, c.white, c.colour)()
	spot := render.Grey(0.85)
	if body.Y > 0.35 {
		spot = render.Grey(0.02)
	}
	coat, top := render.Plain(body), 1+c.IntN(6)
	coat.Gloss, coat.Second, coat.Grain = c.Range(0, 0.3), body.Scale(Pick(c, 1, 1, 0.4)), 6
	symbol := Pick(c, nil, nil, nil, c.emblem())
	coat.Decal = func(p, colour vec) vec {
		across, down, count := p.X, p.Y, top
		if math.Abs(p.X) > 0.999 {
			across, count = p.Z, top%6+1
		} else if math.Abs(p.Y) > 0.999 {
			down, count = p.Z, (top+2)%6+1
		}
		if symbol != nil {
			return symbol(v(across, down, 0), colour)
		}
		if isPip(across, down, count) {
			return spot
		}
		return colour
	}
	return Thing{[]solid{render.Upright(render.Block, v(0, 0, half), render.Grey(half), coat)}, half * 1.3}
}

func isPip(x, y float64, count int) bool {
	column, row := math.Round(x/0.55), math.Round(y/0.55)
	if math.Hypot(x-column*0.55, y-row*0.55) > 0.19 || math.Abs(column) > 1 || math.Abs(row) > 1 {
		return false
	}
	switch {
	case column == 0 && row == 0:
		return count%2 == 1
	case column == row:
		return count >= 2
	case column == -row:
		return count >= 4
	}
	return row == 0 && count == 6
}

// emblem is flat art for a disc or a card: a border round a bar, a glyph, a star, a grille or a splash.
func (c Chance) emblem() func(p, colour vec) vec {
	ink, second, border := c.colour(), c.colour(), c.colour()
	kind, edge, size := c.IntN(8), Pick(c, 2, 2, c.Range(0.7, 0.92)), c.Range(0.35, 0.8)
	seed, points, fine := c.Range(0, 99), float64(3+c.IntN(9)), c.Range(2, 6)
	return func(p, colour vec) vec {
		radius := math.Hypot(p.X, p.Y)
		var inked bool
		switch kind {
		case 0, 1:
			inked = math.Abs(p.X) < size*0.8 && math.Abs(p.Y) < 0.07
		case 2:
			inked = math.Abs(p.X) < size && math.Abs(p.Y) < size*0.5 && render.Noise(p.X*fine*2+seed, p.Y*fine*1.5) > 0.5
		case 3:
			inked = radius < size*(0.75+0.3*math.Cos(points*math.Atan2(p.Y, p.X)))
		case 4:
			inked = radius < size+0.1 && math.Sin(p.X*fine*3) > -0.3 && math.Sin(p.Y*fine*3) > -0.3
		case 5, 6:
			if blot := render.Clouds(p.X*fine+seed, p.Y*fine, 2, 0.6); radius+blot < size {
				return ink.Mix(second, render.Clamp(0.5+3*blot))
			}
		}
		if inked {
			return ink
		}
		if radius > edge {
			return border
		}
		return colour
	}
}

// Token is a flat disc of a base's size, such as an objective marker.
func (c Chance) Token() Thing {
	radius, half := Pick(c, c.Range(0.35, 0.85), c.Range(0.35, 0.85), 0.79, c.Range(0.8, 1.6)), c.Range(0.015, 0.07)
	coat := render.Plain(c.colour())
	coat.Decal, coat.Gloss = c.emblem(), Pick(c, 0, 0, 0.1)
	form := Pick(c, render.Drum, render.Drum, render.Drum, render.Drum, render.Drum, render.Block)
	return Thing{[]solid{render.Upright(form, v(0, 0, half), v(radius, radius, half), coat)}, radius}
}

// badge is a printed game token: busy art inside a ring of lettering.
func (c Chance) badge() Thing {
	radius, half, seed := c.Range(0.4, 0.85), c.Range(0.01, 0.06), c.Range(0, 99)
	coat := c.mottled(c.colour(), 8)
	coat.Bump = 0
	art, over, ink, glow := c.emblem(), c.emblem(), Pick(c, c.white, c.white, c.colour)(), c.bright()
	inner, letters, splash := c.Range(0.55, 0.8), c.Range(4, 12), Pick(c, 0, c.Range(0.3, 0.8))
	coat.Decal = func(p, colour vec) vec {
		out, angle := math.Hypot(p.X, p.Y), math.Atan2(p.Y, p.X)
		if out > inner && out < 0.92 && math.Sin(2*angle+seed) > -0.3 && render.Noise(angle*letters+seed, out*9) > 0.5 {
			return ink
		}
		if splash > 0 {
			blot := render.Clouds(p.X*4+seed, p.Y*4, 3, 0.7)
			return colour.Mix(glow.Mix(ink, render.Clamp(0.3+2*render.Clouds(p.Y*3, p.X*3+seed, 2, 0.6))), render.Clamp(4*(splash-out+0.6*blot)))
		}
		if out < 0.4 {
			return over(p.Scale(2.5), art(p, colour))
		}
		return art(p, colour)
	}
	form := Pick(c, render.Drum, render.Drum, render.Drum, render.Block, render.Shard)
	return Thing{[]solid{render.Upright(form, v(0, 0, half), v(radius, radius, half), coat)}, radius}
}

// chip is a thick token with a dark, lettered border round a glowing picture. It is very like a base.
func (c Chance) chip() Thing {
	radius, half, seed := c.Range(0.48, 0.85), c.Range(0.02, 0.07), c.Range(0, 99)
	coat, ink, glow := render.Plain(Pick(c, c.black, c.black, c.brown, c.grey)()), c.white(), c.bright()
	inner, letters, ragged, fine := c.Range(0.45, 0.85), c.Range(5, 12), c.Range(0, 0.6), c.Range(2, 6)
	coat.Gloss = Pick(c, 0, 0.3)
	coat.Decal = func(p, colour vec) vec {
		out, angle, blot := math.Hypot(p.X, p.Y), math.Atan2(p.Y, p.X), render.Clouds(p.X*fine+seed, p.Y*fine, 2, 0.6)
		switch {
		case out+ragged*blot < inner:
			return glow.Scale(0.5+out).Mix(ink, render.Clamp(0.6-out+2*blot))
		case out > 0.68 && out < 0.88 && math.Sin(2*angle+seed) > 0 && render.Noise(angle*letters+seed, out*9) > 0.5:
			return ink
		}
		return colour
	}
	return Thing{[]solid{render.Upright(render.Drum, v(0, 0, half), v(radius, radius, half), coat)}, radius}
}

// blank is a plain disc: a coin, a wooden counter or a spare base.
func (c Chance) blank() Thing {
	radius, half := c.Range(0.45, 1), c.Range(0.01, 0.07)
	coat := render.Plain(Pick(c, c.black, c.black, c.grey, c.brown, c.colour)())
	return Thing{[]solid{render.Upright(render.Drum, v(0, 0, half), v(radius, radius, half), coat).Tapered(c.Range(0.9, 1))}, radius}
}

// sheet is a printed marker.
func (c Chance) sheet() Thing {
	coat, ink, pattern := render.Plain(c.white()), c.black(), c.IntN(200)
	coat.Decal = func(p, colour vec) vec {
		ring := max(math.Abs(p.X), math.Abs(p.Y))
		if ring < 0.75 && (ring > 0.5 || render.Hash(pattern+int(p.X*4+4), int(p.Y*4+4)) > 0.5) {
			return ink
		}
		return colour
	}
	return Thing{Solids: []solid{render.Upright(render.Block, v(0, 0, 0.004), v(4, 4, 0.004), coat)}}
}

// counter is a glass bead, a dial or a bottle top.
func (c Chance) counter() Thing {
	radius, coat := c.Range(0.25, 0.7), c.mottled(c.colour(), 3)
	coat.Gloss = c.Range(0.1, 1)
	return Thing{[]solid{render.Upright(Pick(c, render.Ball, render.Drum), v(0, 0, 0.15), v(radius, radius, c.Range(0.1, 0.3)), coat)}, radius}
}

func (c Chance) card() Thing {
	coat, ink := render.Plain(Pick(c, c.white, c.white, c.colour)()), c.black()
	art, half := c.emblem(), v(c.Range(1.2, 3), c.Range(1.2, 2.5), 0.006)
	coat.Decal = func(p, colour vec) vec {
		if p.Y < -0.1 {
			return art(v(p.X*2, p.Y*4+2.2, 0), colour)
		}
		if max(math.Abs(p.X), p.Y) < 0.88 && math.Sin(p.Y*70) > 0 && render.Noise(p.X*40, p.Y*30) > 0.4 {
			return ink
		}
		return colour
	}
	return Thing{[]solid{render.Upright(render.Block, v(0, 0, half.Z), half, coat)}, min(half.X, half.Y)}
}

func (c Chance) tape() Thing {
	radius, high := c.Range(0.8, 1.4), c.Range(0.3, 0.7)
	hub := render.Plain(Pick(c, c.black, c.colour)())
	hub.Decal = c.emblem()
	return Thing{[]solid{
		render.Upright(render.Drum, v(0, 0, high), v(radius, radius, high), render.Plain(c.bright())),
		render.Upright(render.Drum, v(0, 0, 2*high), v(radius*0.55, radius*0.55, 0.02), hub),
	}, radius}
}

// Ruler is a length of measuring tape.
func (c Chance) Ruler() Thing {
	coat := render.Plain(Pick(c, hsv(0.14, 0.85, 0.92), c.white(), c.bright()))
	coat.Decal = func(p, colour vec) vec {
		if math.Sin(p.X*150) > 0.75 && p.Y > 0 {
			return render.Grey(0.02)
		}
		return colour
	}
	return Thing{Solids: []solid{render.Upright(render.Block, v(0, 0, 0.02), v(6, 0.33, 0.012), coat)}}
}

func (c Chance) mug() Thing {
	radius, high, coat := c.Range(0.6, 1.7), c.Range(1, 3.8), c.mottled(c.colour(), 2)
	parts := ring(radius, 0.08, 0, high, coat)
	drink := render.Upright(render.Drum, v(0, 0, high*0.35), v(radius, radius, high*0.35), render.Plain(Pick(c, c.black, c.brown)()))
	return Thing{append(parts, drink), radius}
}

// ring is a hollow, upright cylinder.
func ring(radius, halfThickness, bottom, top float64, coat *paint) (parts []solid) {
	const staves = 20
	for i := range staves {
		stave := render.Upright(render.Block, v(radius, 0, (bottom+top)/2), v(halfThickness, (radius+halfThickness)*math.Pi/staves, (top-bottom)/2), coat)
		parts = append(parts, render.Place([]solid{stave}, render.Standing(vec{}, 2*math.Pi*float64(i)/staves, 1))...)
	}
	return parts
}

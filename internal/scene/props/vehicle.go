package props

import "tapeless/internal/scene/render"

// chassis is a vehicle being built, facing +x. Only a gun's barrel reaches past its half-length and half-width.
type chassis struct {
	Chance
	Livery
	long, wide, deck float64
	armour           *paint
	parts            []solid
}

// Vehicle is a tank, a carrier, a truck or a skimmer with the given half-length and half-width, facing +x.
func Vehicle(livery Livery, long, wide float64, seed uint64) []render.Solid {
	c := &chassis{Chance: NewChance(seed), Livery: livery, long: long, wide: wide}
	armour := *livery.main
	armour.Grain, armour.Bump = c.Scale(1.5, 10), armour.Bump*c.Float64()
	armour.Second = armour.Second.Mix(armour.Colour, c.Float64())
	c.armour, c.deck = Pick(c.Chance, &armour, &armour, c.engraved(&armour)), wide*c.Range(0.55, 1.2)
	Pick(c.Chance, c.tracked, c.tracked, c.tracked, c.wheeled, c.skimmer)()
	c.stow()
	if c.Odds(0.7) {
		c.turret()
	}
	return c.parts
}

func (c *chassis) box(centre, half vec, taper float64, coat *paint) {
	c.parts = append(c.parts, render.Upright(render.Block, centre, half, coat).Tapered(taper))
}

func (c *chassis) tracked() {
	track, high := c.wide*c.Range(0.12, 0.24), c.deck*c.Range(0.45, 1.05)/2
	tread, links := *c.metal, c.Range(8, 25)
	tread.Decal = func(p, colour vec) vec { return colour.Scale(0.4 + 0.8*float64(int((p.X+1)*links)%2)) }
	coat, rounded := Pick(c.Chance, &tread, &tread, c.metal, c.armour), c.Odds(0.5)
	for _, side := range sides {
		middle, straight := v(0, side*(c.wide-track), high), c.long
		if rounded {
			straight -= high
			for _, end := range sides {
				axle := middle.Add(v(end*straight, 0, 0))
				c.parts = append(c.parts, render.Between(render.Drum, axle.Sub(v(0, track, 0)), axle.Add(v(0, track, 0)), high, high, coat))
			}
		}
		c.box(middle, v(straight, track, high), 1, coat)
	}
	half := v(c.long*c.Range(0.8, 1), Pick(c.Chance, c.wide-2*track, c.wide-2*track, c.wide-track, c.wide), c.deck*0.4)
	c.box(v(0, 0, c.deck*0.6), half, Pick(c.Chance, 1, c.Range(0.7, 1)), c.armour)
}

func (c *chassis) wheeled() {
	radius, tyre, axles := min(c.deck*0.45, c.long*0.24), c.wide*c.Range(0.1, 0.2), 2+c.IntN(3)
	rubber := render.Plain(c.black())
	for axle := range axles {
		for _, side := range sides {
			hub := v((c.long-radius)*(2*float64(axle)/float64(axles-1)-1), side*(c.wide-tyre), radius)
			c.parts = append(c.parts, render.Between(render.Drum, hub.Sub(v(0, tyre, 0)), hub.Add(v(0, tyre, 0)), radius, radius, rubber))
		}
	}
	body, cab := c.wide-tyre*c.Range(0, 2), c.long*c.Range(0.2, 0.45)
	c.box(v(0, 0, c.deck*0.65), v(c.long, body, c.deck*0.35), c.Range(0.8, 1), c.armour)
	c.box(v(c.long*0.75-cab, 0, c.deck*1.15), v(cab, body*0.8, c.deck*0.2), c.Range(0.7, 1), Pick(c.Chance, c.armour, c.trim))
}

func (c *chassis) skimmer() {
	pod := c.wide * c.Range(0.2, 0.35)
	for _, side := range sides {
		c.box(v(0, side*(c.wide-pod), c.deck*0.5), v(c.long, pod, c.deck*0.2), c.Range(0.6, 0.95), Pick(c.Chance, c.armour, c.trim))
	}
	c.box(v(0, 0, c.deck*0.5), v(c.long*c.Range(0.5, 0.9), c.wide*0.8, c.deck*0.12), 1, c.metal)
	c.parts = append(c.parts, render.Upright(render.Ball, v(0, 0, c.deck*0.7), v(c.long*c.Range(0.7, 1), c.wide*0.65, c.deck*0.4), c.armour))
}

// stow puts hatches, vents and boxes on the deck.
func (c *chassis) stow() {
	for range Pick(c.Chance, 0, 2, 5, 12, 30) {
		at, size := v(c.long*c.Range(-0.7, 0.7), c.wide*c.Range(-0.55, 0.55), c.deck), c.wide*c.Scale(0.04, 0.28)
		coat := Pick(c.Chance, c.armour, c.armour, c.trim, c.metal)
		form := Pick(c.Chance, render.Block, render.Block, render.Drum)
		c.parts = append(c.parts, render.Upright(form, at, v(size, size*Pick(c.Chance, 1, c.Range(0.3, 1.3)), c.Range(0.03, 0.15)), coat))
	}
}

func (c *chassis) turret() {
	radius, high := c.wide*c.Range(0.25, 0.65), c.wide*c.Range(0.1, 0.25)
	form := Pick(c.Chance, render.Block, render.Drum, render.Drum, render.Ball)
	parts := []solid{
		render.Upright(form, v(0, 0, high), v(radius*c.Range(1, 1.3), radius, high), Pick(c.Chance, c.armour, c.armour, c.trim)).Tapered(c.Range(0.7, 1)),
		render.Upright(render.Drum, v(-radius*0.2, radius*0.3, 2*high), v(radius*0.35, radius*0.35, 0.06), Pick(c.Chance, c.armour, c.metal, c.trim)),
	}
	bore, reach, guns := c.Range(0.05, 0.16), radius+c.long*c.Range(0.2, 0.9), Pick(c.Chance, 1, 1, 2)
	for gun := range guns {
		y := float64(2*gun+1-guns) * bore * 1.6
		parts = append(parts, render.Between(render.Drum, v(0, y, high), v(reach, y, high*c.Range(1, 1.6)), bore, bore, Pick(c.Chance, c.metal, c.armour)))
	}
	mount := render.Standing(v(c.long*c.Range(-0.35, 0.25), 0, c.deck), c.NormFloat64()*Pick(c.Chance, 0, 0.3, 1), 1)
	c.parts = append(c.parts, render.Place(parts, mount)...)
}

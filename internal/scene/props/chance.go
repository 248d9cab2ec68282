// Package props invents what stands on a table: miniatures, terrain, clutter, mats and lamps.
// Each thing is built about its own origin, and the same seed always gives the same thing.
package props

import (
	"math"
	"math/rand/v2"

	"tapeless/internal/scene/render"
)

type (
	vec   = render.Vec
	solid = render.Solid
	paint = render.Paint
)

func v(x, y, z float64) vec { return render.V(x, y, z) }

// Chance is a seeded source of choices.
type Chance struct{ *rand.Rand }

// NewChance makes one.
func NewChance(seed uint64) Chance { return Chance{rand.New(rand.NewPCG(seed, 0x7ab1e))} }

// Range is even between low and high.
func (c Chance) Range(low, high float64) float64 { return low + (high-low)*c.Float64() }

// Scale is between low and high, and as likely to halve as to double.
func (c Chance) Scale(low, high float64) float64 { return low * math.Pow(high/low, c.Float64()) }

// Odds is true with the given probability.
func (c Chance) Odds(probability float64) bool { return c.Float64() < probability }

// Angle is any direction, in radians.
func (c Chance) Angle() float64 { return c.Range(0, 2*math.Pi) }

// Around is a level step of the given length in any direction.
func (c Chance) Around(length float64) render.Vec { return heading(c.Angle(), length) }

func (c Chance) jitter(most float64) vec {
	return v(c.Range(-most, most), c.Range(-most, most), c.Range(-most, most))
}

func heading(angle, length float64) vec { return v(length*math.Cos(angle), length*math.Sin(angle), 0) }

// Pick chooses one of the options.
func Pick[T any](c Chance, options ...T) T { return options[c.IntN(len(options))] }

// hsv returns the linear colour for a hue in turns, a saturation and a value as a screen shows them.
func hsv(hue, saturation, value float64) vec {
	channel := func(shift float64) float64 {
		k := math.Mod(shift+6*(hue+1), 6)
		return math.Pow(value*(1-saturation*render.Clamp(min(k, 4-k))), 2.2)
	}
	return v(channel(5), channel(3), channel(1))
}

func (c Chance) bright() vec { return hsv(c.Float64(), c.Range(0.4, 0.92), c.Range(0.35, 0.95)) }

func (c Chance) black() vec { return hsv(c.Float64(), c.Range(0, 0.2), c.Range(0.07, 0.22)) }

func (c Chance) grey() vec { return hsv(c.Range(0.5, 0.7), c.Range(0, 0.2), c.Range(0.25, 0.7)) }

func (c Chance) white() vec { return hsv(c.Range(0.05, 0.2), c.Range(0, 0.18), c.Range(0.75, 0.95)) }

func (c Chance) brown() vec { return hsv(c.Range(0.03, 0.13), c.Range(0.25, 0.7), c.Range(0.22, 0.82)) }

func (c Chance) green() vec { return hsv(c.Range(0.17, 0.36), c.Range(0.4, 0.8), c.Range(0.22, 0.62)) }

func (c Chance) skin() vec { return hsv(c.Range(0.03, 0.08), c.Range(0.25, 0.5), c.Range(0.4, 0.9)) }

func (c Chance) earth() vec {
	return Pick(c, c.brown, c.brown, c.brown, c.green, c.green, c.grey, c.grey, c.white, c.black)()
}

func (c Chance) colour() vec {
	return Pick(c, c.bright, c.bright, c.bright, c.earth, c.earth, c.black, c.grey)()
}

// mottled is a colour with washes and highlights at about grain blotches an inch.
func (c Chance) mottled(colour vec, grain float64) *paint {
	second := colour.Scale(c.Scale(0.15, 1))
	if c.Odds(0.15) {
		second = colour.Mix(c.colour(), 0.6)
	}
	return &paint{
		Colour: colour, Second: second, Grain: grain * c.Scale(0.5, 2),
		Bump: Pick(c, 0, 0.2, 0.5, 0.9) * c.Float64(), Gloss: Pick(c, 0, 0.03, 0.15, 0.5) * c.Float64(),
	}
}

// Lighting is a room's light, from a dull hall to one hard side lamp.
func (c Chance) Lighting() render.Light {
	room := c.Range(0.2, 0.8)
	light := render.Light{Room: render.Grey(room), Softness: c.Scale(0.02, 0.15)}
	fittings := Pick(c, 1, 1, 2)
	for range fittings {
		towards, size := c.Around(c.Scale(0.15, 1.5)).Add(v(0, 0, 1)), c.Scale(0.03, 0.4)
		tint := render.Grey(1).Add(v(1, 0, -1).Scale(c.Range(-0.1, 0.15)))
		bulbs := 4 / fittings
		for bulb := range bulbs {
			direction := towards.Add(heading(2*math.Pi*float64(bulb)/float64(bulbs), size)).Unit()
			light.Lamps = append(light.Lamps, render.Lamp{Towards: direction, Colour: tint.Scale((1 - room) / 4 / direction.Z)})
		}
	}
	return light
}

// Daylight is an even, soft light.
func Daylight() render.Light {
	light := render.Light{Room: render.Grey(0.6), Softness: 0.08}
	for _, towards := range []vec{v(-0.5, -0.3, 1), v(-0.35, -0.45, 1)} {
		light.Lamps = append(light.Lamps, render.Lamp{Towards: towards.Unit(), Colour: render.Grey(0.28)})
	}
	return light
}

package props

import "tapeless/internal/scene/render"

// Arm reaches from shoulder to a hand whose fingers close on grip.
func Arm(shoulder, grip render.Vec, seed uint64) []render.Solid {
	c := NewChance(seed)
	skin := c.skin()
	f := figure{}
	flesh, sleeve := &paint{Colour: skin, Second: skin.Scale(0.8), Grain: 1}, c.mottled(c.colour(), 1)
	back := v(shoulder.X-grip.X, shoulder.Y-grip.Y, 0).Unit()
	knuckles := grip.Add(back.Scale(0.6)).Add(v(0, 0, 2))
	wrist := knuckles.Add(back.Scale(3)).Add(v(0, 0, 0.8))
	cuff := wrist.Add(shoulder.Sub(wrist).Unit().Scale(6))
	f.add(render.Between(render.Ball, knuckles.Sub(back.Scale(0.7)), wrist.Add(back), 1.7, 0.8, flesh))
	f.limb(1.4, 0.75, flesh, cuff, wrist)
	f.add(render.Between(render.Drum, shoulder, cuff, 2.1, 2.1, sleeve).Tapered(0.85))
	across := back.Cross(v(0, 0, 1))
	for finger := range 5 {
		out := across.Scale(0.68 * float64(finger-2))
		f.limb(0.38, 0.8, flesh, knuckles.Add(out), knuckles.Add(out).Sub(back.Scale(1.3)).Sub(v(0, 0, 0.4)), grip.Add(out.Scale(0.5)))
	}
	return f.parts
}

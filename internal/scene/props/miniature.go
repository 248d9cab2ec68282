package props

import (
	"math"

	"tapeless/internal/scene/render"
	"tapeless/models"
)

// Livery is how an army is painted and based.
type Livery struct {
	main, trim, flesh, metal *paint
	rim, top, tuft           *paint
	baseHeight, bevel, lip   float64
	tufts                    int
}

// Livery invents an army's colours. Its bases often match ground.
func (c Chance) Livery(ground render.Vec) Livery {
	l := Livery{
		main: c.mottled(c.colour(), 12), trim: c.mottled(c.colour(), 14),
		flesh: c.mottled(Pick(c, c.skin, c.skin, c.green, c.white, c.colour)(), 12),
		metal: c.mottled(Pick(c, c.grey, c.black, c.black, c.brown)(), 14),
		rim:   render.Plain(Pick(c, c.black, c.black, c.black, c.black, c.brown, c.brown, c.bright, c.bright, c.earth, c.grey)()),
		top:   c.mottled(Pick(c, c.earth(), c.earth(), ground.Scale(c.Range(0.6, 1.3))), 16),
		tuft:  c.mottled(Pick(c, c.green, c.green, c.earth, c.colour)(), 25),

		baseHeight: c.Range(2.9, 4.1) / 25.4, bevel: c.Range(0.9, 1.6) / 25.4, tufts: Pick(c, 0, 0, 1, 2, 4, 7),
	}
	l.rim.Gloss, l.metal.Gloss, l.top.Gloss = Pick(c, 0, 0.05, 0.3)*c.Float64(), c.Range(0, 0.9), 0
	switch style := c.Float64(); {
	case style < 0.16: // bare plastic or primer
		bare := render.Plain(Pick(c, c.grey, c.grey, c.black, c.black, c.white)())
		bare.Grain, bare.Bump, bare.Gloss = 14, c.Range(0, 0.6), c.Range(0, 0.2)
		l.main, l.trim, l.flesh, l.metal = bare, bare, bare, bare
		if c.Odds(0.75) {
			l.rim = render.Plain(c.black())
			l.top, l.tufts = render.Plain(l.rim.Colour.Scale(c.Range(1, 1.6))), 0
		}
	case style < 0.26:
		l.rim = render.Plain(l.top.Colour.Mix(l.top.Second, 0.5).Scale(c.Range(0.6, 1.1)))
	case style < 0.38:
		l.lip, l.baseHeight = c.Range(0.8, 2.5)/25.4, c.Range(3.5, 4.8)/25.4
	case style > 0.9: // based to vanish into the mat
		l.top = c.mottled(ground.Scale(c.Range(0.7, 1.2)), 16)
		l.top.Second, l.top.Gloss = l.top.Colour.Scale(c.Range(0.6, 1)), 0
		l.rim = render.Plain(l.top.Colour.Scale(c.Range(0.55, 1)))
	case style < 0.42: // a flat disc of board
		l.bevel, l.baseHeight = c.Range(0, 0.5)/25.4, c.Range(2, 3)/25.4
	}
	return l
}

// Camouflage is a Livery whose bases, and often whose models, are hard to tell from the ground.
func (c Chance) Camouflage(ground render.Vec) Livery {
	l := c.Livery(ground)
	if c.Odds(0.35) {
		primer := render.Plain(c.black())
		primer.Gloss = c.Range(0, 0.15)
		l.main, l.trim, l.flesh, l.metal, l.top, l.tufts = primer, primer, primer, primer, render.Plain(primer.Colour.Scale(c.Range(0.6, 1.3))), 0
		l.rim = render.Plain(l.top.Colour.Scale(c.Range(0.6, 1.1)))
		return l
	}
	if c.Odds(0.6) {
		l.top = c.mottled(ground.Scale(c.Range(0.5, 1.3)), 16)
		l.top.Gloss = 0
	}
	l.rim = render.Plain(ground.Mix(c.brown(), c.Range(0, 0.4)).Scale(c.Scale(0.3, 1.2)))
	return l
}

// TintedRim is a Livery whose rims are about as bright as the ground, and differ from it in colour alone.
// A webcam blurs colour more than brightness, so the edge of the base's top is what stands out.
func (c Chance) TintedRim(ground render.Vec) Livery {
	l, tint := c.Livery(ground), ground.Mix(c.bright(), c.Range(0.3, 1))
	brightness := func(colour vec) float64 { return colour.Dot(v(0.21, 0.72, 0.07)) }
	l.rim = render.Plain(tint.Scale(min(brightness(ground)*c.Scale(0.65, 1.25)/brightness(tint), 0.9/max(tint.X, tint.Y, tint.Z))))
	l.top = c.mottled(c.earth(), 16)
	l.top.Gloss = 0
	return l
}

// Team is a livery in one strong colour, on black bases. The hue is in turns from red.
func Team(hue float64) Livery {
	coat := func(colour vec) *paint {
		return &paint{Colour: colour, Second: colour.Scale(0.5), Grain: 12, Bump: 0.3, Gloss: 0.08}
	}
	return Livery{
		main: coat(hsv(hue, 0.85, 0.8)), trim: coat(hsv(hue+0.1, 0.3, 0.9)), flesh: coat(hsv(0.06, 0.4, 0.85)), metal: coat(render.Grey(0.1)),
		rim: render.Plain(render.Grey(0.015)), top: coat(hsv(0.09, 0.45, 0.62)), tuft: coat(hsv(0.25, 0.7, 0.5)),
		baseHeight: 3.5 / 25.4, bevel: 1.25 / 25.4, tufts: 2,
	}
}

// Miniature builds a model on its base, facing +x. Models with one sculpt seed are of one kit, in different poses.
// The first solid is the base.
func Miniature(livery Livery, base models.Base, sculpt, pose uint64) []render.Solid {
	return newFigure(livery, base, sculpt, pose).based((*figure).anyKind)
}

// Trooper is a Miniature that is always a soldier on foot.
func Trooper(livery Livery, base models.Base, sculpt, pose uint64) []render.Solid {
	return newFigure(livery, base, sculpt, pose).based((*figure).soldier)
}

// Monster is a Miniature that is too large for its base, and hides much of the rim.
func Monster(livery Livery, base models.Base, sculpt, pose uint64) []render.Solid {
	f := newFigure(livery, base, sculpt, pose)
	f.oversize = f.kit.Range(1.2, 1.7)
	return f.based((*figure).anyKind)
}

// Toppled lays a model on its side. Its base stands on edge at the origin, and its head points along +x.
func Toppled(model []render.Solid, facing, lean float64) []render.Solid {
	radius := model[0].Frame.Y.Length()
	sin, cos := math.Sincos(lean)
	fall := render.Frame{Origin: v(-radius*cos, 0, radius*sin), X: v(cos, 0, -sin), Y: v(0, 1, 0), Z: v(sin, 0, cos)}
	return render.Place(render.Place(model, render.Standing(vec{}, facing, 1)), fall)
}

func newFigure(livery Livery, base models.Base, sculpt, pose uint64) *figure {
	return &figure{Livery: livery, base: base, oversize: 1, kit: NewChance(sculpt), pose: NewChance(pose)}
}

func (f *figure) based(sculpt func(*figure)) []solid {
	long, short := float64(f.base.Length.Inches())/2, float64(f.base.Width.Inches())/2
	parts := []solid{f.plinth(long, short)}
	for range f.tufts * int(1+short) {
		size, out := f.pose.Scale(0.035, 0.13), f.pose.Around(f.pose.Range(0.3, 0.92))
		at := v(out.X*long, out.Y*short, f.baseHeight)
		parts = append(parts, render.Upright(Pick(f.pose, render.Ball, render.Shard), at, v(size, size*f.pose.Range(0.7, 1.4), size), f.tuft))
	}
	scale := math.Pow(math.Sqrt(long*short)/0.55, f.kit.Range(0.45, 1.05)) * f.kit.Range(0.85, 1.3) * f.oversize
	sculpt(f)
	f.addDetail()
	stand := f.pose.Around(short * f.pose.Range(0, 0.2)).Add(v(0, 0, f.baseHeight))
	return append(parts, render.Place(f.parts, render.Standing(stand, f.pose.Range(-0.2, 0.2), scale))...)
}

// plinth is the base: a bevelled drum with a painted rim and a textured top.
func (f *figure) plinth(long, short float64) solid {
	taper := 1 - f.bevel/short
	inner := taper - f.lip/short
	coat := *f.top
	coat.Gloss, coat.Bump = f.rim.Gloss/2, coat.Bump/3
	rim := f.rim.Colour
	coat.Decal = func(p, colour vec) vec {
		out := math.Hypot(p.X, p.Y)
		if f.base.Shape != models.Ellipse {
			out = max(math.Abs(p.X), math.Abs(p.Y))
		}
		if p.Z < 0.999 || out > inner {
			return rim
		}
		return colour
	}
	form := render.Drum
	if f.base.Shape != models.Ellipse {
		form = render.Block
	}
	return render.Upright(form, v(0, 0, f.baseHeight/2), v(long, short, f.baseHeight/2), &coat).Tapered(taper)
}

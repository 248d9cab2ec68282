package props

import (
	"math"

	"tapeless/internal/scene/render"
	"tapeless/models"
)

// figure is a sculpt being built, about an inch and a quarter tall and facing +x.
// What a unit shares is drawn from kit, and what differs between its models from pose.
type figure struct {
	Livery
	base      models.Base
	oversize  float64
	kit, pose Chance
	parts     []solid
}

var sides = [2]float64{-1, 1}

func (f *figure) add(parts ...solid) { f.parts = append(f.parts, parts...) }

func (f *figure) coat() *paint { return Pick(f.kit, f.main, f.main, f.trim, f.flesh, f.metal) }

// limb joins places with rods that narrow to taper of their thickness by the end.
func (f *figure) limb(thickness, taper float64, coat *paint, joints ...vec) {
	step := math.Pow(taper, 1/float64(len(joints)-1))
	for i := 1; i < len(joints); i++ {
		f.add(render.Between(render.Drum, joints[i-1], joints[i], thickness, thickness, coat).Tapered(step))
		thickness *= step
		if thickness > 0.05 {
			f.add(render.Upright(render.Ball, joints[i], render.Grey(thickness*1.1), coat))
		}
	}
}

func (f *figure) anyKind() {
	if !f.base.IsRound() && f.kit.Odds(0.7) {
		Pick(f.kit, f.rider, f.rider, f.beast, f.machine)()
		return
	}
	Pick(f.kit, f.soldier, f.soldier, f.soldier, f.soldier, f.soldier, f.soldier, f.soldier, f.beast, f.beast, f.raptor, f.crawler, f.horror, f.machine)()
}

func (f *figure) soldier() {
	bulk, tall := f.kit.Range(0.75, 1.6), f.kit.Range(0.7, 1.25)
	hunch := f.kit.Range(0, 0.2) + f.pose.Range(-0.05, 0.1)
	hip, neck := v(0, 0, 0.58*tall), v(hunch, f.pose.Range(-0.06, 0.06), 1.05*tall)
	legs, arms, hands := f.coat(), f.coat(), f.coat()
	for _, side := range sides {
		foot := v(f.pose.Range(-0.2, 0.2), side*f.pose.Range(0.1, 0.28), 0.04)
		f.limb(0.085*bulk, 0.8, legs, hip.Add(v(0, side*0.08, 0)), hip.Mix(foot, 0.5).Add(v(0.08, side*0.04, 0)), foot)
		f.add(render.Upright(render.Ball, foot.Add(v(0.05, 0, 0)), v(0.11, 0.06, 0.06).Scale(bulk), f.metal))
	}
	f.add(render.Between(Pick(f.kit, render.Ball, render.Ball, render.Drum, render.Block), hip.Sub(v(0, 0, 0.08)), neck, 0.16*bulk, 0.14*bulk, f.main))
	f.head(neck, Pick(f.kit, 1, 1, 1, 1, 1.3, 1.8, 2.5)*f.kit.Range(0.09, 0.125))
	pad := Pick(f.kit, 0.07, 0.1, 0.135) * bulk
	for _, side := range sides {
		shoulder := neck.Add(v(0, side*0.19*bulk, -0.1))
		hand := shoulder.Add(v(f.pose.Range(-0.05, 0.4), side*f.pose.Range(-0.15, 0.35), f.pose.Range(-0.35, 0.25)))
		f.add(render.Upright(render.Ball, shoulder, render.Grey(pad), Pick(f.kit, f.main, f.trim)))
		f.limb(0.06*bulk, 0.85, arms, shoulder, shoulder.Mix(hand, 0.5).Add(v(-0.04, side*0.08, -0.08)), hand)
		f.add(render.Upright(render.Ball, hand, render.Grey(0.06*bulk), hands))
		f.weapon(hand, side)
	}
	f.kitBag(neck, bulk)
}

func (f *figure) head(neck vec, size float64) {
	centre := neck.Add(v(0.03, 0, size*0.8))
	f.add(render.Upright(Pick(f.kit, render.Ball, render.Ball, render.Ball, render.Drum), centre, render.Grey(size), Pick(f.kit, f.flesh, f.flesh, f.main, f.trim)))
	switch f.kit.IntN(8) {
	case 0:
		f.add(render.Upright(render.Drum, centre.Add(v(0, 0, size)), v(size*1.6, size*1.6, size*0.6), f.coat()).Tapered(0.1))
	case 1:
		for _, side := range sides {
			f.limb(0.035, 0.2, f.trim, centre, centre.Add(v(0, side*size*1.8, size)), centre.Add(v(0.05, side*size*1.6, size+0.25)))
		}
	case 2, 3:
		f.add(render.Upright(render.Ball, centre.Add(v(-size*0.2, 0, size*0.4)), v(size*1.1, size*f.kit.Range(0.3, 1.15), size*0.85), f.coat()))
	}
}

func (f *figure) weapon(hand vec, side float64) {
	aim := v(f.pose.Range(0, 1), f.pose.Range(-0.7, 0.7)+side*0.2, f.pose.Range(-0.3, 0.8)).Unit()
	along := func(distance float64) vec { return hand.Add(aim.Scale(distance)) }
	length := f.kit.Range(0.35, 0.8)
	switch f.kit.IntN(11) {
	case 0, 1, 2:
		f.add(render.Between(render.Block, along(-0.15), along(length*0.6), 0.04, 0.07, f.metal))
		f.limb(0.028, 1, f.metal, hand, along(length))
	case 3, 4:
		f.add(render.Between(render.Drum, hand, along(length*1.2), 0.065, 0.025, Pick(f.kit, f.metal, f.trim)).Tapered(0.3))
	case 5:
		aim = aim.Add(v(0, 0, f.kit.Range(0, 2))).Unit()
		f.limb(0.025, 1, f.metal, along(-0.5), along(length*1.7))
		f.add(render.Between(render.Shard, along(length*1.4), along(length*2), f.kit.Range(0.05, 0.2), 0.04, f.coat()))
		if f.pose.Odds(0.12) {
			f.add(render.Between(render.Block, along(length), along(length*1.7).Add(f.pose.Around(0.3)), 0.25, 0.015, f.trim))
		}
	case 6, 7:
		f.add(render.Between(Pick(f.kit, render.Drum, render.Ball, render.Block), hand, along(0.07), length*0.35, length*0.42, f.coat()))
	}
}

// kitBag adds what hangs behind: a pack, a cloak, a robe or wings.
func (f *figure) kitBag(neck vec, bulk float64) {
	if f.kit.Odds(0.45) {
		f.add(render.Upright(Pick(f.kit, render.Block, render.Ball), neck.Add(v(-0.2*bulk, 0, -0.15)), v(0.1, 0.16, 0.17).Scale(bulk), f.coat()))
	}
	switch cloth := f.coat(); f.kit.IntN(10) {
	case 0, 1:
		flare := f.kit.Range(0.28, 0.5)
		for fold := range 7 {
			hem := heading(math.Pi+float64(fold-3)*0.42, flare+f.pose.Range(-0.04, 0.04)).Add(v(0, 0, f.pose.Range(0.03, 0.15)))
			f.add(render.Between(render.Drum, hem, v(neck.X+hem.X*0.4, hem.Y*0.55, neck.Z), 0.14, 0.06, cloth).Tapered(0.6))
		}
		f.add(render.Upright(render.Ball, neck.Add(v(-0.08, 0, 0)), v(0.17, 0.3, 0.11), f.coat()))
	case 2:
		hem := f.kit.Range(0.22, 0.4)
		f.add(render.Upright(render.Drum, v(0, 0, 0.4), v(hem, hem*1.1, 0.4), cloth).Tapered(0.45))
	case 3:
		f.wings(neck.Sub(v(0.1, 0, 0.1)))
	}
}

func (f *figure) wings(root vec) {
	span, feathers, coat := f.kit.Range(0.5, 1.15), Pick(f.kit, 1, 1, 3, 4), f.coat()
	for _, side := range sides {
		sweep, lift := f.pose.Range(1.6, 2.6), f.pose.Range(0.1, 0.8)
		for feather := range feathers {
			tip := root.Add(heading(side*(sweep+0.22*float64(feather)), span)).Add(v(0, 0, span*lift-0.12*float64(feather)))
			f.add(render.Between(Pick(f.kit, render.Shard, render.Ball), root, tip, span*0.22, 0.03, coat))
		}
	}
}

// addDetail scatters pouches, spikes and trim over the sculpt.
func (f *figure) addDetail() {
	body := len(f.parts)
	for range Pick(f.kit, 0, 6, 14, 28) {
		host := f.parts[f.pose.IntN(body)].Frame
		at := host.Point(f.pose.jitter(1).Add(v(0, 0, 1e-3)).Unit())
		size := f.pose.Scale(0.025, 0.07)
		tip := at.Add(f.pose.jitter(size * 2.5))
		f.add(render.Between(render.Form(f.pose.IntN(4)), at, tip, size, size, Pick(f.pose, f.trim, f.metal, f.main, f.flesh)))
	}
}

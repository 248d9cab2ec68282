package props

import (
	"math"

	"tapeless/internal/scene/render"
)

func (f *figure) tail(root vec, thickness, length float64) {
	curl := f.pose.Range(-0.4, 0.4)
	f.limb(thickness, 0.12, f.main, root, root.Add(v(-length/2, curl*length/3, 0.03)), root.Add(v(-length, curl*length, f.pose.Range(-0.2, 0.3))))
}

func (f *figure) beast() {
	long, girth, high := f.kit.Range(0.3, 0.6), f.kit.Range(0.13, 0.27), f.kit.Range(0.3, 0.65)
	f.add(render.Upright(render.Ball, v(0, 0, high), v(long, girth, girth*1.1), f.main))
	legs := f.coat()
	for _, end := range sides {
		for _, side := range sides {
			top := v(end*long*0.6, side*girth*0.7, high)
			foot := v(top.X+f.pose.Range(-0.15, 0.15), top.Y*1.3, 0)
			f.limb(girth*0.45, 0.5, legs, top, top.Mix(foot, 0.5).Add(f.pose.jitter(0.07)), foot)
		}
	}
	head := v(long+0.12, f.pose.Range(-0.15, 0.15), high+f.kit.Range(0, 0.4))
	f.limb(girth*0.7, 0.7, f.main, v(long*0.6, 0, high), head)
	f.add(render.Between(render.Ball, head.Sub(v(0.1, 0, 0)), head.Add(v(0.27, head.Y*0.5, -0.08)), girth*0.55, girth*0.55, f.coat()))
	f.tail(v(-long*0.8, 0, high), girth*f.kit.Range(0.2, 0.7), f.kit.Range(0.2, 0.8))
	if f.kit.Odds(0.2) {
		f.wings(v(0.1, 0, high+girth))
	}
}

func (f *figure) rider() {
	f.soldier()
	saddled := render.Place(f.parts, render.Standing(v(0, 0, 0.35), 0, 0.65))
	f.parts = nil
	Pick(f.kit, f.beast, f.beast, f.machine)()
	f.add(saddled...)
}

// raptor runs on two legs, with its head and tail well out over the base's edge.
func (f *figure) raptor() {
	girth, reach := f.kit.Range(0.13, 0.25), f.kit.Range(0.2, 0.55)
	hip, chest := v(-0.15, 0, f.kit.Range(0.4, 0.65)), v(reach*0.6, f.pose.Range(-0.1, 0.1), f.kit.Range(0.55, 1.1))
	f.limb(girth*0.85, 1.2, f.main, hip, chest)
	claws, snout := f.coat(), chest.Add(v(reach+0.15, f.pose.Range(-0.2, 0.2), f.pose.Range(-0.1, 0.3)))
	f.add(render.Between(Pick(f.kit, render.Ball, render.Shard), chest, snout, girth*0.75, girth*0.75, claws))
	for _, side := range sides {
		f.limb(girth*0.6, 0.4, claws, hip, v(0.1, side*0.25, 0.3), v(f.pose.Range(-0.25, 0.2), side*0.22, 0))
		for range Pick(f.kit, 1, 1, 2) {
			elbow := chest.Add(v(f.pose.Range(0, 0.2), side*f.pose.Range(0.2, 0.45), f.pose.Range(-0.2, 0.2)))
			f.limb(0.06, 0.3, claws, chest, elbow, elbow.Add(v(0.3, 0, -0.1)).Add(f.pose.jitter(0.15)))
		}
	}
	f.tail(hip, girth*0.85, f.kit.Range(0.4, 1))
}

func (f *figure) crawler() {
	body, pairs, reach := f.kit.Range(0.14, 0.3), 3+f.kit.IntN(2), f.kit.Range(0.4, 0.85)
	f.add(render.Upright(render.Ball, v(-body*0.7, 0, 0.35), v(body*1.2, body, body), f.main))
	f.add(render.Upright(render.Ball, v(body*0.8, 0, 0.3), render.Grey(body*0.65), f.coat()))
	legs := f.coat()
	for pair := range pairs {
		for _, side := range sides {
			out := heading(side*(math.Pi*(float64(pair)+0.6)/(float64(pairs)+0.2)+f.pose.Range(-0.15, 0.15)), reach)
			f.limb(0.045, 0.4, legs, v(0, 0, 0.3), out.Scale(0.6).Add(v(0, 0, 0.55)), out)
		}
	}
}

// horror is a heap of flesh and tentacles.
func (f *figure) horror() {
	girth, tall := f.kit.Range(0.18, 0.36), f.kit.Range(0.3, 1.1)
	for range 3 + f.kit.IntN(6) {
		at := f.pose.Around(f.pose.Range(0, girth*0.6)).Add(v(0, 0, f.pose.Range(0.15, tall)))
		f.add(render.Upright(Pick(f.kit, render.Ball, render.Ball, render.Shard), at, render.Grey(girth*f.pose.Range(0.6, 1.1)), f.coat()))
	}
	feelers := f.coat()
	for range 2 + f.kit.IntN(9) {
		root := v(0, 0, f.pose.Range(0.4, 1)*tall)
		bend := root.Add(f.pose.Around(girth * 1.3)).Add(v(0, 0, 0.15))
		f.limb(0.07, 0.25, feelers, root, bend, bend.Add(f.pose.jitter(0.3)))
	}
}

// machine is a walker, a bike or a gun carriage.
func (f *figure) machine() {
	half := v(f.kit.Range(0.2, 0.5), f.kit.Range(0.12, 0.3), f.kit.Range(0.12, 0.28))
	hull := v(0, 0, f.kit.Range(0.3, 0.85))
	f.add(render.Upright(Pick(f.kit, render.Block, render.Block, render.Ball, render.Drum), hull, half, f.main))
	f.add(render.Upright(Pick(f.kit, render.Block, render.Ball), hull.Add(v(0.05, 0, half.Z)), half.Scale(0.55), f.trim))
	for _, side := range sides {
		mount := hull.Add(v(0, side*(half.Y+0.07), 0))
		f.add(render.Upright(render.Block, mount, v(0.15, 0.08, 0.12), f.coat()))
		f.limb(0.045, 1, f.metal, mount, mount.Add(v(f.kit.Range(0.3, 0.7), f.pose.Range(-0.15, 0.15), 0)))
		f.limb(0.09, 1.2, f.metal, hull, v(0.1, side*0.25, hull.Z/2), v(f.pose.Range(-0.2, 0.2), side*0.25, 0))
	}
}

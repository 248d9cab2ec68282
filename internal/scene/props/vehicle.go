package props

import "tapeless/internal/scene/render"

// Vehicle is a tank with the given half-length and half-width, facing +x.
func Vehicle(livery Livery, long, wide float64, seed uint64) []render.Solid {
	c := NewChance(seed)
	parts := []solid{
		render.Upright(render.Block, v(0, 0, 0.5), v(long*0.92, wide*0.7, 0.4), livery.main),
		render.Upright(render.Block, v(-long*0.15, 0, 1.05), v(long*0.35, wide*0.45, 0.2), livery.trim),
		render.Between(render.Drum, v(0, 0, 1.1), v(long*0.9, 0, 1.15), 0.11, 0.11, livery.metal),
	}
	for _, side := range sides {
		parts = append(parts, render.Upright(render.Block, v(0, side*wide*0.82, 0.35), v(long, wide*0.18, 0.35), livery.metal))
	}
	return c.encrust(parts, 30, livery.trim)
}

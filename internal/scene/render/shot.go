package render

import "image"

// World is everything that a picture shows.
type World struct {
	// Ground is the colour of the table at a place. Without it, only the solids are drawn.
	Ground      func(x, y float64) Vec
	GroundGloss float64
	Solids      []Solid
	Light       Light
}

// Shot is a rendered part of a picture, in linear light.
type Shot struct {
	Window  image.Rectangle
	Colours []Vec
	solids  []Solid
	nearest []int32 // one more than the index of the solid that each pixel shows
}

// TagAt returns the tag of the solid that a pixel shows, and whether it shows one.
func (s Shot) TagAt(x, y int) (tag int32, solid bool) {
	if !image.Pt(x, y).In(s.Window) {
		return 0, false
	}
	if n := s.nearest[(y-s.Window.Min.Y)*s.Window.Dx()+x-s.Window.Min.X]; n > 0 {
		return s.solids[n-1].Tag, true
	}
	return 0, false
}

// Bounds is the part of a view that some solids cover.
func Bounds(view View, solids []Solid) (bounds image.Rectangle) {
	for i := range solids {
		corners := solids[i].corners()
		bounds = bounds.Union(cover(corners[:], view.Project))
	}
	return bounds
}

// Shoot renders one window of a view. A pixel comes out the same whichever window it is in.
func (w World) Shoot(view View, window image.Rectangle, shadowTexelsPerIn float64) Shot {
	size := window.Dx() * window.Dy()
	shot := Shot{Window: window, Colours: make([]Vec, size), solids: w.Solids, nearest: make([]int32, size)}
	eye, rays, depths := view.Eye(), make([]Vec, size), make([]float64, size)
	for i := range rays {
		rays[i] = view.Ray(float64(window.Min.X+i%window.Dx()), float64(window.Min.Y+i/window.Dx()))
		depths[i] = eye.Z / max(-rays[i].Z, 1e-3)
	}
	inverses := make([]Frame, len(w.Solids))
	for i := range w.Solids {
		inverses[i] = w.Solids[i].Frame.inverse()
		solid, toLocal := &w.Solids[i], &inverses[i]
		from, box := toLocal.Point(eye), Bounds(view, w.Solids[i:i+1]).Intersect(window)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			first := (y-window.Min.Y)*window.Dx() + box.Min.X - window.Min.X
			for at := first; at < first+box.Dx(); at++ {
				if depth := solid.enter(from, toLocal.Direction(rays[at])); depth < depths[at] {
					depths[at], shot.nearest[at] = depth, int32(i+1)
				}
			}
		}
	}
	light := w.lightUp(inverses, eye, rays, depths, shadowTexelsPerIn)
	for i, ray := range rays {
		p, toEye := eye.Add(ray.Scale(depths[i])), ray.Unit().Scale(-1)
		seed := int(64 * Hash(window.Min.X+i%window.Dx(), window.Min.Y+i/window.Dx()))
		if n := shot.nearest[i]; n > 0 {
			solid, toLocal := &w.Solids[n-1], &inverses[n-1]
			local := toLocal.Point(p)
			out := solid.normal(local)
			colour, normal := solid.surface(local, V(toLocal.X.Dot(out), toLocal.Y.Dot(out), toLocal.Z.Dot(out)).Unit())
			shot.Colours[i] = light.shade(p, normal, toEye, colour, solid.Paint.Gloss, seed)
		} else if w.Ground != nil {
			shot.Colours[i] = light.shade(p, V(0, 0, 1), toEye, w.Ground(p.X, p.Y), w.GroundGloss, seed)
		}
	}
	return shot
}

// lightUp casts shadows over the part of the world that the rays reached.
func (w World) lightUp(inverses []Frame, eye Vec, rays []Vec, depths []float64, texelsPerIn float64) *lighting {
	const reach = 100 // inches; rays near the horizon go on for ever
	low, high := V(reach, reach, 0), V(-reach, -reach, 0)
	for i := 0; i < len(rays); i += 7 {
		p := eye.Add(rays[i].Scale(depths[i]))
		low, high = V(min(low.X, p.X), min(low.Y, p.Y), 0), V(max(high.X, p.X), max(high.Y, p.Y), max(high.Z, p.Z))
	}
	low, high = V(max(low.X-0.8, -reach), max(low.Y-0.8, -reach), 0), V(min(high.X+0.8, reach), min(high.Y+0.8, reach), high.Z)
	light := &lighting{Light: w.Light, overhead: castShadows(w.Solids, inverses, V(0, 0, 1), low, high, texelsPerIn*1.5)}
	for _, lamp := range w.Light.Lamps {
		light.shadows = append(light.shadows, castShadows(w.Solids, inverses, lamp.Towards, low, high, texelsPerIn))
	}
	return light
}

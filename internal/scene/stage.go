package scene

import (
	"cmp"
	"hash/fnv"
	"math"
	"slices"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
	"tapeless/models"
)

// stage is what never changes in a film: the mat, the light, the scenery, and each piece about its own origin.
type stage struct {
	script  Script
	world   render.World
	scenery [][]render.Solid
	pieces  [][]render.Solid
	sheets  []render.Frame
	pxPerIn float64
}

func vector(p models.Point, height models.Inches) render.Vec {
	return render.V(float64(p.X), float64(p.Y), float64(height))
}

func newStage(script Script) *stage {
	chance, size := props.NewChance(script.Seed), vector(script.Table, 0)
	margins := 2 * float64(cmp.Or(script.Margin, 1))
	s := &stage{script: script, pxPerIn: min(float64(script.Width)/(size.X+margins), float64(script.Height)/(size.Y+margins))}
	var mat *props.Mat
	if script.Varied {
		mat, s.world.Light = chance.Mat(size.X, size.Y, s.pxPerIn*1.5, 2), chance.Lighting()
	} else {
		mat, s.world.Light = chance.Meadow(size.X, size.Y, s.pxPerIn*1.5), props.Daylight()
	}
	s.world.Ground = func(x, y float64) render.Vec {
		switch beyond := max(-x, -y, x-size.X, y-size.Y); {
		case beyond > 2.5:
			return render.Grey(0.03 + 0.02*render.Noise(x*3, y*3))
		case beyond > 0:
			return render.V(0.3, 0.16, 0.07).Scale(0.8 + 0.4*render.Noise(x*0.3, y*5))
		}
		return mat.At(x, y)
	}
	for _, piece := range script.Pieces {
		s.pieces = append(s.pieces, s.build(piece, mat.Tone))
	}
	s.furnish(chance, size)
	return s
}

func (s *stage) seedFor(name string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name))
	return hash.Sum64() + s.script.Seed
}

func (s *stage) build(piece Piece, ground render.Vec) []render.Solid {
	livery, sculpt := props.Team(float64(piece.Army)*0.61), props.Trooper
	if s.script.Varied {
		livery, sculpt = props.NewChance(s.seedFor("army")+uint64(piece.Army)).Livery(ground), props.Miniature
	}
	own, long, wide := s.seedFor(cmp.Or(piece.Copies, piece.Name)), float64(piece.Base.Length.Inches())/2, float64(piece.Base.Width.Inches())/2
	switch piece.Kind {
	case Vehicle:
		return props.Vehicle(livery, long, wide, own)
	case Slab:
		form := render.Block
		if piece.Base.Shape == models.Ellipse {
			form = render.Drum
		}
		slab := props.NewChance(own).Slab(form, long, wide, float64(piece.Height))
		return render.Place(slab, render.Standing(render.V(0, 0, -float64(piece.Height)), 0, 1))
	case Roof:
		floor := props.NewChance(own).Slab(render.Block, long, wide, 0.15)
		return render.Place(floor, render.Standing(render.V(0, 0, float64(RoofHeight)), 0, 1))
	case Die:
		return props.NewChance(own).Die().Solids
	case Ruler:
		return props.NewChance(own).Ruler().Solids
	}
	kit := cmp.Or(piece.Kit, piece.Unit)
	if piece.Leader {
		kit += " leader"
	}
	return sculpt(livery, piece.Base, s.seedFor(kit), own)
}

// furnish lays the marker sheets, and scatters scenery and clutter where no model goes.
func (s *stage) furnish(chance props.Chance, size render.Vec) {
	var taken takenGround
	radii := map[string]float64{}
	for _, piece := range s.script.Pieces {
		radii[piece.Name] = float64(piece.Base.Length.Inches())/2 + 0.4
		taken = append(taken, vector(piece.At, models.Inches(radii[piece.Name])))
	}
	for _, act := range s.script.Acts {
		moves := slices.Clone(act.Moves)
		for _, gesture := range act.Gestures {
			moves = append(moves, gesture.Put...)
		}
		for _, move := range moves {
			taken = append(taken, vector(move.To.At, models.Inches(radii[move.Name])))
		}
	}
	inset := render.V(min(4.8, size.X/2-4.4), min(4.8, size.Y/2-4.4), 0) // on a small table they hang over the edge
	for _, at := range []render.Vec{inset, size.Sub(inset), render.V(inset.X, size.Y-inset.Y, 0), render.V(size.X-inset.X, inset.Y, 0), size.Scale(0.5)} {
		if len(s.sheets) < 4 || size.X >= 36 {
			s.sheets = append(s.sheets, render.Standing(at, chance.Range(-0.15, 0.15), 1))
		}
	}
	terrain, clutter := chance.Terrain, chance.Clutter
	if !s.script.Varied {
		terrain = func() props.Thing { return props.Pick(chance, chance.Ruin, chance.Wood, chance.Rocks)() }
		clutter = func() props.Thing { return props.Pick(chance, chance.Die, chance.Die, chance.Token)() }
	}
	s.scatter(chance, &taken, s.script.Scenery, terrain)
	s.scatter(chance, &taken, s.script.Clutter, clutter)
}

func (s *stage) scatter(chance props.Chance, taken *takenGround, count int, invent func() props.Thing) {
	size := vector(s.script.Table, 0)
	for range count {
		thing := invent()
		radius := thing.Radius * 1.4
		if radius == 0 {
			radius = 3.5
		}
		for range 40 {
			if at := render.V(chance.Range(2, size.X-2), chance.Range(2, size.Y-2), 0); taken.claim(at, 0, radius, radius) {
				s.scenery = append(s.scenery, render.Place(thing.Solids, render.Standing(at, chance.Angle(), 1)))
				break
			}
		}
	}
}

// markerCells are the white cells of ArUco 4x4_50's first markers, row by row from the top bit.
var markerCells = [...]uint16{0xb532, 0x0f9a, 0x332d, 0x9946, 0x549e}

// withSheets is the ground with the marker sheets lying on it.
func (s *stage) withSheets(x, y float64) render.Vec {
	for id, sheet := range s.sheets {
		offset := render.V(x, y, 0).Sub(sheet.Origin)
		column, row := math.Floor(offset.Dot(sheet.X))+2, math.Floor(offset.Dot(sheet.Y))+2
		switch ring := max(-column, -row, column-3, row-3); {
		case ring > 2:
			continue
		case ring == 2 || (ring <= 0 && markerCells[id]>>(15-int(row*4+column))&1 == 1):
			return render.Grey(0.8)
		}
		return render.Grey(0.02)
	}
	return s.world.Ground(x, y)
}

// hidesAMarker reports whether a solid stands on a marker's black square, or could lean or cast a shadow over it.
func (s *stage) hidesAMarker(solid render.Solid) bool {
	frame := solid.Frame
	reach := 3.3 + max(frame.X.Length(), frame.Y.Length(), frame.Z.Length()) + 0.5*frame.Origin.Z
	return slices.ContainsFunc(s.sheets, func(sheet render.Frame) bool {
		offset := frame.Origin.Sub(sheet.Origin)
		return max(math.Abs(offset.Dot(sheet.X)), math.Abs(offset.Dot(sheet.Y))) < reach
	})
}

// lens is the camera after some knocks.
func (s *stage) lens(knocked Knock) render.Lens {
	focal, tilt := 0.72*float64(s.script.Width), s.script.TiltDeg*math.Pi/180
	middle, distance := vector(s.script.Table, 0).Scale(0.5), focal/s.pxPerIn
	if s.script.FisheyeDeg > 0 {
		width, height := float64(s.script.Width), float64(s.script.Height)
		focal = math.Hypot(width, height) / (s.script.FisheyeDeg * math.Pi / 180)
		distance = max(middle.X/math.Tan(0.45*width/focal), middle.Y/math.Tan(0.45*height/focal))
	}
	distance += math.Sin(tilt) * float64(s.script.Table.Y) * 0.3
	eye := middle.Add(render.V(0, math.Sin(tilt), math.Cos(tilt)).Scale(distance)).Add(vector(knocked.Shift, 0))
	lens := render.Aim(eye, middle.Add(vector(knocked.Aim, 0)), knocked.TurnDeg*math.Pi/180, focal, s.script.Distortion, s.script.Width, s.script.Height)
	if s.script.FisheyeDeg > 0 {
		return lens.Fisheye()
	}
	return lens
}

package scene

import (
	"image"
	"math"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
	"tapeless/models"
)

// TileSide is the width and height of a Tile's picture.
const TileSide = 448

// Tile is a crowded square of a flattened table, for training.
type Tile struct {
	Picture *Picture `json:"-"`
	PxPerIn float64  `json:"px_per_in"`
	// Eye is the camera's place in inches from the tile's top left corner: x, y and height.
	Eye   [3]float64 `json:"eye"`
	Bases []Label    `json:"bases"`
	// Decoys are the centres of things that are not miniatures, in pixels.
	Decoys []models.Pixel `json:"decoys"`
}

// Label is a base's underside as a Tile shows it, in pixels and radians.
type Label struct {
	Centre  models.Pixel `json:"centre"`
	Length  float64      `json:"length"`
	Width   float64      `json:"width"`
	Angle   float64      `json:"angle"`
	RimSeen float64      `json:"rim_seen"`
}

// tileMaker is a Tile being laid out.
type tileMaker struct {
	props.Chance
	side   float64
	mat    *props.Mat
	floor  floor
	solids []render.Solid
	bases  []render.Solid
	decoys []render.Vec
}

// NewTile renders the tile for a seed. One in eight is twice as wide, to hold the largest bases.
func NewTile(seed uint64) Tile {
	t := tileMaker{Chance: props.NewChance(seed), side: 8}
	if seed%8 == 0 {
		t.side = 14
	}
	pxPerIn := TileSide / t.side
	t.mat = t.Mat(t.side, t.side, pxPerIn, props.Pick(t.Chance, 0.0, 6, 14, 30)*8/t.side)
	units, terrain, clutter := 1+t.IntN(7), props.Pick(t.Chance, 0, 0, 1, 1, 2, 3, 4), t.IntN(5)
	if t.Odds(0.45) { // most of what is round on a table is no miniature
		units, terrain, clutter = 1+t.IntN(3), 1+t.IntN(6), 3+t.IntN(12)
	}
	if t.Odds(0.2) {
		t.scatter(3, t.Works)
	}
	t.scatter(terrain, t.Terrain)
	t.scatter(clutter/2, t.Clutter)
	livery := t.Livery(t.mat.Tone)
	for range units {
		if t.Odds(0.7) {
			livery = t.Livery(t.mat.Tone)
		}
		t.deploy(livery)
	}
	t.scatter(clutter, t.Clutter)
	if t.Odds(0.04) {
		grip := t.anywhere().Add(render.V(0, 0, t.Range(0.5, 2)))
		t.solids = append(t.solids, props.Arm(grip.Add(t.Around(16)).Add(render.V(0, 0, 5)), grip, t.Uint64())...)
	}
	tilt := props.Pick(t.Chance, 30.0, 42, 42, 56) * math.Sqrt(t.Float64()) * math.Pi / 180
	height := t.Range(28, 65)
	view := render.Flat{From: t.Around(height * math.Tan(tilt)).Add(render.V(t.side/2, t.side/2, height)), PxPerIn: pxPerIn}
	world := render.World{Ground: t.mat.At, GroundGloss: props.Pick(t.Chance, 0, 0, 0, 0.1), Solids: t.solids, Light: t.Lighting()}
	return t.label(view, world.Shoot(view, image.Rect(0, 0, TileSide, TileSide), pxPerIn*0.45))
}

func (t *tileMaker) anywhere() render.Vec { return render.V(t.Range(0, t.side), t.Range(0, t.side), 0) }

func (t *tileMaker) scatter(count int, invent func() props.Thing) {
	for range count {
		thing, at, scale := invent(), t.anywhere(), 1.0
		if t.side > 8 {
			scale = t.Range(1, 1.5)
		}
		if t.floor.claim(at, 0, thing.Radius*scale, thing.Radius*scale) {
			t.solids = append(t.solids, render.Place(thing.Solids, render.Standing(at, t.Angle(), scale))...)
			t.decoys = append(t.decoys, at)
		}
	}
}

// anyBase is a base of nearly a standard size, so that a network learns to measure sizes and not to name them.
func (t *tileMaker) anyBase() models.Base {
	stretch := models.Millimetres(t.Scale(0.93, 1.08))
	base := models.Round(props.Pick[models.Millimetres](t.Chance, 25, 25, 25, 25, 27, 28.5, 30, 32, 32, 32, 36, 40, 40, 45, 50, 60))
	switch large := t.side > 8; {
	case large && t.Odds(0.75):
		base = props.Pick(t.Chance, models.StandardBases()[7:]...)
	case t.Odds(0.05):
		base = models.Round(props.Pick[models.Millimetres](t.Chance, 65, 80, 90, 100))
	case t.Odds(0.07):
		base = props.Pick(t.Chance, models.Oval(60, 35), models.Oval(75, 42), models.Oval(90, 52))
	}
	return models.Oval(base.Length*stretch, base.Width*stretch)
}

// deploy sets down one unit: loose, huddled, in ranks, or on a tray.
func (t *tileMaker) deploy(livery props.Livery) {
	base, sculpt, facing := t.anyBase(), t.Uint64(), t.Angle()
	long, short := float64(base.Length.Inches())/2, float64(base.Width.Inches())/2
	count, spacing := 1+t.IntN(1+int(min(9, 6/(long*short*4)*t.side/6))), props.Pick(t.Chance, 0, 0, 0.3, 1, 1.6)
	ranks := render.Standing(t.anywhere(), facing, 1)
	inRanks, files, lift := t.Odds(0.17), 2+t.IntN(3), 0.0
	if inRanks && t.Odds(0.4) {
		lift = 0.08
		rows := float64((count + files - 1) / files)
		middle := ranks.Point(render.V(long*(rows-1), short*float64(files-1), 0))
		tray := t.Slab(render.Block, long*rows+0.15, short*float64(files)+0.15, lift)
		t.solids = append(t.solids, render.Place(tray, render.Standing(middle, facing, 1))...)
	}
	placed := []render.Vec{ranks.Origin}
	for try := 0; try < count*6 && len(placed) <= count; try++ {
		at, turn := props.Pick(t.Chance, placed...).Add(t.Around(long+short+0.01+spacing*t.Float64())), facing+t.NormFloat64()*props.Pick(t.Chance, 0.3, 2)
		if inRanks {
			at, turn = ranks.Point(render.V(float64(try/files)*(2*long+0.01), float64(try%files)*(2*short+0.01), lift)), facing
			if try >= count {
				break
			}
		}
		if min(at.X, at.Y) < -0.5 || max(at.X, at.Y) > t.side+0.5 || !t.floor.claim(at, turn, long, short) {
			continue
		}
		placed = append(placed, at)
		parts := render.Place(props.Miniature(livery, base, sculpt, t.Uint64()), render.Standing(at, turn, 1))
		if lift == 0 || t.Odds(0.85) { // a tray has gaps where casualties stood
			parts[0].Tag = int32(len(t.bases) + 1)
			t.bases, t.solids = append(t.bases, parts[0]), append(t.solids, parts...)
		} else {
			slot := render.Upright(render.Drum, at, render.V(short, short, 0.004), render.Plain(t.mat.Tone.Scale(0.3)))
			t.solids, t.decoys = append(t.solids, slot), append(t.decoys, at)
		}
	}
}

func (t *tileMaker) label(view render.Flat, shot render.Shot) Tile {
	tile := Tile{Picture: newPicture(TileSide, TileSide), PxPerIn: view.PxPerIn, Eye: [3]float64{view.From.X, view.From.Y, view.From.Z}}
	for i, colour := range shot.Colours {
		tile.Picture.set(i%TileSide, i/TileSide, colour)
	}
	for _, base := range t.bases {
		underside := base.Frame.Point(render.V(0, 0, -1))
		x, y := view.Project(underside)
		scale := 2 * view.PxPerIn * view.From.Z / (view.From.Z - underside.Z)
		tile.Bases = append(tile.Bases, Label{
			Centre: models.Pixel{x, y}, Length: base.Frame.X.Length() * scale, Width: base.Frame.Y.Length() * scale,
			Angle: math.Atan2(base.Frame.X.Y, base.Frame.X.X), RimSeen: rimSeen(view, shot, base),
		})
	}
	for _, decoy := range t.decoys {
		x, y := view.Project(decoy)
		tile.Decoys = append(tile.Decoys, models.Pixel{x, y})
	}
	return tile
}

// rimSeen is the share of a base's upper edge that a shot shows.
func rimSeen(view render.View, shot render.Shot, base render.Solid) float64 {
	const points = 32
	seen := 0.0
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		reach := base.Taper - 0.02/base.Frame.Y.Length()
		x, y := view.Project(base.Frame.Point(render.V(cos*reach, sin*reach, 1)))
		if tag, _ := shot.TagAt(int(math.Round(x)), int(math.Round(y))); tag == base.Tag {
			seen++
		}
	}
	return seen / points
}

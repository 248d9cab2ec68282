package scene

import (
	"image"
	"math"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
	"tapeless/models"
)

// TileSide is the width and height of a Tile's pictures.
const TileSide = 384

// A tile is narrowTile inches across, or wideTile to hold vehicles and the largest bases.
const narrowTile, wideTile = 8, 14

// Tile is a crowded square of a flattened table, for training.
type Tile struct {
	// Empty is the same square before the game. Some of its scenery and its light may differ.
	Picture, Empty *Picture `json:"-"`
	PxPerIn        float64  `json:"px_per_in"`
	// Eye is the camera's place in inches from the tile's top left corner: x, y and height.
	Eye   [3]float64 `json:"eye"`
	Bases []Label    `json:"bases"`
	// Decoys are the centres of things that are not miniatures, in pixels.
	Decoys []models.Pixel `json:"decoys"`
}

// tileMaker is a Tile being laid out.
type tileMaker struct {
	props.Chance
	side   float64
	tricky bool
	mat    *props.Mat
	taken  takenGround
	// solids are what is on the table in play, and before what was on it when it was empty.
	solids, before []render.Solid
	models         []placedModel
	decoys         []render.Vec
}

// NewTile renders the tile for a seed. One in five is wide. A tricky one has more that is like a model,
// and more models that hide their rims.
func NewTile(seed uint64, tricky bool) Tile {
	t := tileMaker{Chance: props.NewChance(seed), side: narrowTile, tricky: tricky}
	if seed%5 == 0 || tricky && seed%4 == 0 {
		t.side = wideTile
	}
	pxPerIn := TileSide / t.side
	t.mat = t.Mat(t.side, t.side, pxPerIn, props.Pick(t.Chance, 0.0, 6, 14, 30)*narrowTile/t.side)
	switch {
	case tricky && t.side == wideTile:
		t.scatter(5, t.Belonging, 0.1)
	case tricky && t.Odds(0.4):
		t.scatter(14, t.Marker, 0.1)
	case tricky && t.Odds(0.5):
		t.scatter(4, t.Works, 0.7)
	}
	t.furnish()
	tilt := props.Pick(t.Chance, 30.0, 42, 42, 56) * math.Sqrt(t.Float64()) * math.Pi / 180
	height := t.Range(28, 65)
	view := render.Flat{From: t.Around(height * math.Tan(tilt)).Add(render.V(t.side/2, t.side/2, height)), PxPerIn: pxPerIn}
	world := render.World{Ground: t.mat.At, GroundGloss: props.Pick(t.Chance, 0, 0, 0, 0.1), Solids: t.solids, Light: t.Lighting()}
	whole := image.Rect(0, 0, TileSide, TileSide)
	shot := world.Shoot(view, whole, pxPerIn*0.5)
	if world.Solids = t.before; t.Odds(0.15) {
		world.Light = t.Lighting()
	}
	tile := Tile{
		Picture: tilePicture(shot), Empty: tilePicture(world.Shoot(view, whole, pxPerIn*0.5)),
		PxPerIn: pxPerIn, Eye: [3]float64{view.From.X, view.From.Y, view.From.Z},
	}
	for _, model := range t.models {
		tile.Bases = append(tile.Bases, model.label(view, shot))
	}
	for _, decoy := range t.decoys {
		x, y := view.Project(decoy)
		tile.Decoys = append(tile.Decoys, models.Pixel{x, y})
	}
	return tile
}

func tilePicture(shot render.Shot) *Picture {
	picture := newPicture(TileSide, TileSide)
	for i, colour := range shot.Colours {
		picture.set(i%TileSide, i/TileSide, colour)
	}
	return picture
}

func (t *tileMaker) furnish() {
	const terrainFirst, clutterFirst = 0.85, 0.2 // the shares that were there before the game
	units, terrain, clutter := 2+t.IntN(6), props.Pick(t.Chance, 0, 0, 1, 1, 2, 3), t.IntN(5)
	if t.Odds(0.36) { // most of what is round on a table is no miniature
		units, terrain, clutter = 1+t.IntN(3), 1+t.IntN(6), 3+t.IntN(12)
	}
	if t.side == wideTile {
		for range props.Pick(t.Chance, 0, 2, 3, 5, 8) {
			t.park(t.Livery(t.mat.Tone))
		}
	}
	if t.Odds(0.17) {
		t.scatter(3, t.Works, terrainFirst)
	}
	if t.Odds(0.2) {
		t.scatter(1, t.Ruin, terrainFirst)
	}
	t.scatter(terrain, t.Terrain, terrainFirst)
	t.scatter(clutter/2, t.Clutter, clutterFirst)
	if t.Odds(0.15) { // something has been taken away since
		gone := props.Pick(t.Chance, t.Terrain, t.Clutter, t.Clutter)()
		t.before = append(t.before, render.Place(gone.Solids, render.Standing(t.anywhere(), t.Angle(), 1))...)
	}
	invent := props.Pick(t.Chance, t.Livery, t.Livery, t.Livery, t.Camouflage)
	if t.tricky && t.Odds(0.4) {
		invent = t.TintedRim
	}
	livery := invent(t.mat.Tone)
	for range units {
		if t.Odds(0.7) {
			livery = invent(t.mat.Tone)
		}
		t.deploy(livery)
	}
	t.scatter(clutter, t.Clutter, clutterFirst)
	if t.Odds(0.06) {
		grip := t.anywhere().Add(render.V(0, 0, t.Range(0.5, 2)))
		t.solids = append(t.solids, props.Arm(grip.Add(t.Around(16)).Add(render.V(0, 0, 5)), grip, t.Uint64())...)
		t.decoys = append(t.decoys, grip)
	}
}

func (t *tileMaker) anywhere() render.Vec { return render.V(t.Range(0, t.side), t.Range(0, t.side), 0) }

// scatter sets down things that are no miniatures, of which a share are part of the empty table.
func (t *tileMaker) scatter(count int, invent func() props.Thing, share float64) {
	for range count {
		thing, at, scale := invent(), t.anywhere(), 1.0
		if t.side == wideTile {
			scale = t.Range(1, 1.5)
		}
		if !t.taken.claim(at, 0, thing.Radius*scale, thing.Radius*scale) {
			continue
		}
		parts := render.Place(thing.Solids, render.Standing(at, t.Angle(), scale))
		t.solids, t.decoys = append(t.solids, parts...), append(t.decoys, at)
		if t.Odds(share) {
			t.before = append(t.before, parts...)
		}
	}
}

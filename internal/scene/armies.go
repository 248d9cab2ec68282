package scene

import (
	"fmt"
	"math"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
	"tapeless/models"
)

// Squad is a unit in loose ranks, so many files wide, from a top left model. Its models are called "UNIT 1" and so on,
// and the first leads.
func Squad(unit string, army int, base models.Base, count, files int, corner models.Point, spacing models.Inches) []Piece {
	pieces := make([]Piece, count)
	for i := range pieces {
		file, rank := models.Inches(i%files), models.Inches(i/files)
		wander := models.Point{X: (spacing - base.Length.Inches()) * 0.2}.Turn(float64(i) * 137)
		pieces[i] = Piece{
			Name: fmt.Sprintf("%s %d", unit, i+1), Army: army, Unit: unit, Leader: i == 0, Base: base,
			Place: Place{At: corner.Add(models.Point{X: file * spacing, Y: rank * spacing}).Add(wander), AngleDeg: float64(army%2*180 + i*47%60 - 30)},
		}
	}
	return pieces
}

// Battle is two varied armies of count models in all, deployed among scenery, with no acts.
func Battle(seed uint64, table models.Point, count int) Script {
	chance := props.NewChance(seed + 1)
	area := float64(table.X * table.Y)
	script := Script{
		Seed: seed, Table: table, Varied: true, Scenery: int(area / 250), Clutter: int(area / 100),
		TiltDeg: chance.Range(0, 12), Distortion: chance.Range(-0.05, 0.02),
	}
	var taken takenGround
	for unit := 0; len(script.Pieces) < count && unit < count*4; unit++ {
		base := models.Round(props.Pick[models.Millimetres](chance, 25, 25, 28.5, 32, 32, 32, 40, 50))
		radius, spacing := float64(base.Length.Inches())/2, props.Pick(chance, 0.05, 0.6, 1.2)
		size, members := 3+chance.IntN(int(4/radius)), 0
		last := vector(table, 0).Tint(vector(models.Point{X: models.Inches(chance.Float64()), Y: models.Inches(chance.Float64())}, 0))
		for try := 0; try < 40 && members < size && len(script.Pieces) < count; try++ {
			at := last.Add(chance.Around(2*radius + 0.01 + spacing*chance.Float64()))
			if min(at.X, at.Y, float64(table.X)-at.X, float64(table.Y)-at.Y) < 2 || !taken.claim(at, 0, radius, radius) {
				continue
			}
			last = at
			members++
			script.Pieces = append(script.Pieces, Piece{
				Name: fmt.Sprintf("unit %d model %d", unit, members), Army: unit % 2, Unit: fmt.Sprintf("unit %d", unit), Leader: members == 1,
				Base: base, Place: Place{At: models.Point{X: models.Inches(at.X), Y: models.Inches(at.Y)}, AngleDeg: chance.Angle() * 180 / math.Pi},
			})
		}
	}
	return script
}

// Armour is a Battle of vehicles, and of blocks on square and rectangular bases, with no round base in it.
func Armour(seed uint64, table models.Point, vehicles, blocks int) Script {
	script, chance := Battle(seed, table, 0), props.NewChance(seed+2)
	var taken takenGround
	room := func(long, short float64) (frame render.Frame, angleDeg float64, found bool) {
		inset := math.Hypot(long, short) + 1
		for range 40 {
			at, turn := render.V(chance.Range(inset, float64(table.X)-inset), chance.Range(inset, float64(table.Y)-inset), 0), chance.Angle()
			if taken.claimBox(at, turn, long+0.5, short+0.5) {
				return render.Standing(at, turn, 1), turn * 180 / math.Pi, true
			}
		}
		return frame, 0, false
	}
	add := func(piece Piece, at render.Vec, angleDeg float64) {
		piece.Name, piece.Place = fmt.Sprint(piece.Unit, " ", len(script.Pieces)), Place{At: models.Point{X: models.Inches(at.X), Y: models.Inches(at.Y)}, AngleDeg: angleDeg}
		script.Pieces = append(script.Pieces, piece)
	}
	for i := range vehicles {
		long := chance.Range(1.6, 3)
		wide := long * chance.Range(0.55, 0.75)
		if frame, angleDeg, found := room(long, wide); found {
			hull := models.Rect(models.Inches(2*long).Millimetres(), models.Inches(2*wide).Millimetres())
			add(Piece{Kind: Vehicle, Army: i % 2, Unit: fmt.Sprint("vehicle ", i), Base: hull}, frame.Origin, angleDeg)
		}
	}
	for i := range blocks {
		base, gap := props.Pick(chance, models.SquareBases()[:7]...), props.Pick(chance, 0.01, 0.01, 0.4)
		rank, file, ranks, files := float64(base.Length.Inches())+gap, float64(base.Width.Inches())+gap, 1+chance.IntN(2), 2+chance.IntN(3)
		frame, angleDeg, found := room(rank*float64(ranks)/2, file*float64(files)/2)
		for n := 0; found && n < ranks*files; n++ {
			at := render.V((float64(n/files)-float64(ranks-1)/2)*rank, (float64(n%files)-float64(files-1)/2)*file, 0)
			add(Piece{Army: i % 2, Unit: fmt.Sprint("block ", i), Base: base}, frame.Point(at), angleDeg)
		}
	}
	return script
}

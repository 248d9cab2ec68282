package scene

import (
	"fmt"
	"math"

	"tapeless/internal/scene/props"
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
	var taken floor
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

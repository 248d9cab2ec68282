package scene

import (
	"math"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
	"tapeless/models"
)

// anyBase is a base of nearly a standard size, so that a network learns to measure sizes and not to name them.
func (t *tileMaker) anyBase() models.Base {
	base := models.Round(props.Pick[models.Millimetres](t.Chance, 25, 25, 25, 25, 27, 28.5, 30, 32, 32, 32, 36, 40, 40, 45, 50, 60))
	switch wide := t.side == wideTile; {
	case t.Odds(0.11):
		base = props.Pick(t.Chance, models.SquareBases()[:7]...)
		if wide {
			base = props.Pick(t.Chance, models.SquareBases()[3:]...)
		}
	case wide && t.Odds(0.65):
		base = props.Pick(t.Chance, models.StandardBases()[7:]...)
	case t.Odds(0.05):
		base = models.Round(props.Pick[models.Millimetres](t.Chance, 65, 80, 90, 100))
	case t.Odds(0.07):
		base = props.Pick(t.Chance, models.Oval(60, 35), models.Oval(75, 42), models.Oval(90, 52))
	}
	stretch := models.Millimetres(t.Scale(0.93, 1.08))
	base.Length, base.Width = base.Length*stretch, base.Width*stretch
	return base
}

// deploy sets down one unit: loose, huddled, in ranks, or on a tray.
func (t *tileMaker) deploy(livery props.Livery) {
	base, sculpt, facing := t.anyBase(), t.Uint64(), t.Angle()
	long, short := float64(base.Length.Inches())/2, float64(base.Width.Inches())/2
	count, spacing := 1+t.IntN(1+int(min(9, t.side/(long*short*4)))), props.Pick(t.Chance, 0, 0, 0.3, 1, 1.6)
	kind, build, claim, rankShare := roundKind, props.Miniature, t.taken.claim, 0.14
	if base.Shape == models.Rectangle {
		kind, claim, rankShare = squareKind, t.taken.claimBox, 0.55
	}
	if t.Odds(0.04) || short > 0.75 && t.Odds(0.14) || t.tricky && t.Odds(0.2) {
		build = props.Monster
	}
	ranks := render.Standing(t.anywhere(), facing, 1)
	inRanks, files, lift := t.Odds(rankShare), 2+t.IntN(3), 0.0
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
			if claim = t.taken.claim; try >= count {
				break
			}
		}
		if min(at.X, at.Y) < -0.5 || max(at.X, at.Y) > t.side+0.5 || !claim(at, turn, long, short) {
			continue
		}
		placed = append(placed, at)
		model, parts := placedModel{kind: kind, long: long, short: short}, build(livery, base, sculpt, t.Uint64())
		switch {
		case lift > 0 && t.Odds(0.15): // a tray has gaps where casualties stood
			slot := render.Upright(render.Drum, at, render.V(short, short, 0.004), render.Plain(t.mat.Tone.Scale(0.3)))
			t.solids, t.decoys = append(t.solids, slot), append(t.decoys, at)
			continue
		case inRanks || long > 1:
		case base.IsRound() && t.Odds(0.05) && t.taken.claim(at.Add(render.V(math.Cos(turn), math.Sin(turn), 0).Scale(1.8*long)), 0, 0.75*long, 0.75*long):
			model.kind, parts = fallenKind, props.Toppled(parts, t.Angle(), t.Range(1.2, 1.7))
		case t.Odds(0.06):
			at.Z = t.putObjectiveUnder(at)
		}
		t.stand(model, parts, render.Standing(at, turn, 1))
	}
}

// putObjectiveUnder prints a ring or lays a token about a place, and returns its height.
func (t *tileMaker) putObjectiveUnder(at render.Vec) float64 {
	const thickness = 0.04
	at = at.Add(t.Around(t.Range(0, 0.7)))
	t.decoys = append(t.decoys, at)
	if t.Odds(0.5) {
		t.PrintObjective(t.mat, at)
		return 0
	}
	token := t.Token().Solids[0]
	token.Frame.Origin, token.Frame.Z = at.Add(render.V(0, 0, thickness/2)), render.V(0, 0, thickness/2)
	t.solids = append(t.solids, token)
	return thickness
}

// park sets down a vehicle, if there is room.
func (t *tileMaker) park(livery props.Livery) {
	long := t.Scale(1.4, 3.4)
	wide, turn := long*t.Range(0.48, 0.8), t.Angle()
	at := render.V(t.Range(long*0.7, t.side-long*0.7), t.Range(long*0.7, t.side-long*0.7), 0)
	if t.taken.claimBox(at, turn, long, wide) {
		t.stand(placedModel{kind: vehicleKind, long: long, short: wide}, props.Vehicle(livery, long, wide, t.Uint64()), render.Standing(at, turn, 1))
	}
}

// stand adds a model, with its parts tagged so that a shot tells them from all else.
func (t *tileMaker) stand(model placedModel, parts []render.Solid, frame render.Frame) {
	parts = render.Place(parts, frame)
	for i := range parts {
		parts[i].Tag = int32(2*len(t.models) + 1 + min(i, 1))
	}
	model.frame, model.base = frame, parts[0]
	t.models, t.solids = append(t.models, model), append(t.solids, parts...)
}

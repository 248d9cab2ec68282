package scene

import (
	"math"

	"tapeless/internal/scene/render"
	"tapeless/models"
)

// The kinds of model, in the order of the networks' outputs.
const (
	roundKind = iota
	squareKind
	vehicleKind
	fallenKind
)

// Label is a base's underside, or the rectangle round a vehicle's hull, as a Tile shows it, in pixels and radians.
// A fallen model's centre is where its base touches the table.
type Label struct {
	Kind    int          `json:"kind"`
	Centre  models.Pixel `json:"centre"`
	Length  float64      `json:"length"`
	Width   float64      `json:"width"`
	Angle   float64      `json:"angle"`
	RimSeen float64      `json:"rim_seen"`
	// InView is the share of the rim that nothing hides but the model itself.
	InView float64 `json:"in_view"`
}

// placedModel is a model on a tile. Its first part, base, has one tag, and the others the next.
type placedModel struct {
	kind        int
	long, short float64
	frame       render.Frame
	base        render.Solid
}

func (m placedModel) label(view render.Flat, shot render.Shot) Label {
	const points = 32
	x, y := view.Project(m.frame.Origin)
	scale := 2 * view.PxPerIn * view.From.Z / (view.From.Z - m.frame.Origin.Z)
	label := Label{Kind: m.kind, Centre: models.Pixel{x, y}, Length: m.long * scale, Width: m.short * scale, Angle: math.Atan2(m.frame.X.Y, m.frame.X.X)}
	for i := range points {
		x, y := view.Project(m.onRim(2 * math.Pi * float64(i) / points))
		tag, _ := shot.TagAt(int(math.Round(x)), int(math.Round(y)))
		if tag == m.base.Tag || tag == m.base.Tag+1 {
			label.InView += 1.0 / points
		}
		if tag == m.base.Tag || tag == m.base.Tag+1 && m.kind >= vehicleKind {
			label.RimSeen += 1.0 / points
		}
	}
	return label
}

// onRim is a place just inside the upper edge of the base, or on a hull's deck.
func (m placedModel) onRim(angle float64) render.Vec {
	sin, cos := math.Sincos(angle)
	if m.kind == vehicleKind {
		return m.frame.Point(render.V(cos*m.long*0.8, sin*m.short*0.8, m.short/2))
	}
	reach := m.base.Taper - 0.025/m.short
	if m.kind == squareKind {
		reach /= max(math.Abs(sin), math.Abs(cos))
	}
	return m.base.Frame.Point(render.V(cos*reach, sin*reach, 1))
}

package rules

import "tapeless/models"

// Ring is the part of the table that lies within Range of a base. Around a round base it is a circle.
type Ring struct {
	// Model is the ID of the model that it surrounds, if there is one.
	Model    string        `json:"model,omitempty"`
	Centre   models.Point  `json:"centre"`
	Base     models.Base   `json:"base_mm"`
	AngleDeg float64       `json:"angle_deg,omitempty"`
	Height   models.Inches `json:"z,omitempty"`
	Range    models.Inches `json:"range_in"`
}

func ringAround(model models.Model, reach models.Inches) Ring {
	return Ring{model.ID, model.Centre, model.Base, model.AngleDeg, model.Height, reach}
}

// Outline returns that many points on the ring's edge, in order, for drawing it.
func (r Ring) Outline(points int) models.Polygon {
	const steps, nearEnough = 30, 1e-3
	base := models.Footprint{Centre: r.Centre, Base: r.Base, AngleDeg: r.AngleDeg}
	outline := make(models.Polygon, points)
	for i := range outline {
		inwards := models.Point{X: -1}.Turn(360 * float64(i) / float64(points))
		at := r.Centre.Sub(inwards.Scale(float64(r.Base.Radius() + r.Range)))
		// Walking in by the distance still to go can never overshoot the edge.
		for range steps {
			excess := models.Gap(models.Footprint{Centre: at}, base) - r.Range
			if excess < nearEnough {
				break
			}
			at = at.Add(inwards.Scale(float64(excess)))
		}
		outline[i] = at
	}
	return outline
}

package board

import "tapeless/models"

const (
	// floorError bounds the error in a floor's height.
	floorError models.Inches = 0.06
	// With no idea where the camera is, a raised base may be displaced by this much for each inch of height.
	unknownSlant = 0.7
)

// Eye is a models.Eye as it is saved.
type Eye struct {
	Foot        models.Point  `json:"foot"`
	Height      models.Inches `json:"height_in,omitempty"`
	HeightError models.Inches `json:"height_error_in,omitempty"`
}

func eyeOf(e models.Eye) Eye {
	return Eye{RoundedPoint(e.Foot), Rounded(e.Height), Rounded(e.HeightError)}
}

// Storey returns the terrain that a piece is on, if any, with its floor and that floor's height.
func (b *Board) Storey(p *Piece) (terrain *Zone, floor int, height models.Inches) {
	terrain = b.terrain.ZoneAt(p.Apparent(), Hill, Ruin)
	if chosen := b.terrain.Zone(p.Terrain); chosen != nil && p.Floor <= len(chosen.Floors) {
		terrain, floor = chosen, p.Floor
	} else if terrain != nil {
		floor = terrain.AsTerrain().DefaultFloor()
	}
	if terrain == nil {
		return nil, 0, p.At.Z
	}
	height, _ = terrain.AsTerrain().FloorHeight(floor)
	return terrain, floor, height
}

// stepDown forgets a piece's floor once it has left the terrain. An upper floor appears to overhang
// the outline, so a piece on one has left only when its true place is outside too.
func (b *Board) stepDown(p *Piece) {
	chosen := b.terrain.Zone(p.Terrain)
	if chosen == nil || !chosen.Outline.Contains(p.Apparent()) && !chosen.Outline.Contains(b.PlaceOf(p).Point) {
		p.Terrain, p.Floor = "", 0
	}
}

// PlaceOf returns where a piece really is.
func (b *Board) PlaceOf(p *Piece) Place {
	_, _, height := b.Storey(p)
	at := p.At
	if p.Placed != nil {
		at = *p.Placed
	} else if height > 0 {
		at = b.Eye.lower(at, height)
	}
	at.Z = height
	return at
}

// Footprint is a piece's base where it really is.
func (b *Board) Footprint(p *Piece) models.Footprint { return p.FootprintAt(b.PlaceOf(p)) }

// lower corrects the sighting of a base that stands z above the table, and widens its error to match.
func (e Eye) lower(seen Place, z models.Inches) Place {
	if e.Height <= 2*z {
		seen.Error += unknownSlant * z
		return seen
	}
	fromFoot := seen.Sub(e.Foot)
	slant := fromFoot.Length() / e.Height
	seen.Point = e.Foot.Add(fromFoot.Scale(float64(1 - z/e.Height)))
	seen.Error += slant * (z*e.HeightError/e.Height + floorError)
	return seen
}

// raise is the inverse of lower: where the camera sees a point that is z above the table.
func (e Eye) raise(p models.Point, z models.Inches) models.Point {
	if e.Height <= 2*z {
		return p
	}
	return e.Foot.Add(p.Sub(e.Foot).Scale(float64(1 / (1 - z/e.Height))))
}

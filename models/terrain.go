package models

// Polygon is an outline's corners in order. It may be concave.
type Polygon []Point

// Contains reports whether p lies inside the outline.
func (outline Polygon) Contains(p Point) bool {
	inside := false
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}

// Zone is a part of the table where models are out of play, such as a dead pile or a dice tray.
type Zone struct {
	Name    string  `json:"name"`
	Outline Polygon `json:"outline"`
}

// Terrain is a piece that models can stand on.
type Terrain struct {
	Name    string  `json:"name"`
	Outline Polygon `json:"outline"`
	// Hill is set when there is no ground floor to stand on. Otherwise the piece is a ruin.
	Hill bool `json:"hill,omitempty"`
	// Floors are the heights of floors 1, 2 and so on. Floor 0 is the table.
	Floors []Inches `json:"floors"`
}

// DefaultFloor is where a model stands until a player says otherwise: on top of a hill, at the foot of a ruin.
func (t Terrain) DefaultFloor() int {
	if t.Hill && len(t.Floors) > 0 {
		return 1
	}
	return 0
}

// FloorHeight returns the height of a floor, and whether the piece has it.
func (t Terrain) FloorHeight(floor int) (Inches, bool) {
	if floor < 1 || floor > len(t.Floors) {
		return 0, floor == 0
	}
	return t.Floors[floor-1], true
}

// Objective is a marker that models hold by standing near it.
type Objective struct {
	Name   string `json:"name"`
	Centre Point  `json:"centre"`
	Height Inches `json:"z,omitempty"`
	// Error is the marker's share of the error in a distance.
	Error Inches `json:"error_in,omitempty"`
	// Marker is its diameter, and Range runs from its edge. Zero takes the rule set's figure.
	Marker Millimetres `json:"marker_mm,omitempty"`
	Range  Inches      `json:"range,omitempty"`
}

package view

import "tapeless/models"

// Area is a circle, or a polygon when it has an Outline.
type Area struct {
	X       models.Inches  `json:"x"`
	Y       models.Inches  `json:"y"`
	Z       models.Inches  `json:"z,omitempty"`
	Radius  models.Inches  `json:"radius_in,omitempty"`
	Outline []models.Point `json:"outline,omitempty"`
}

// Centre is the area's middle.
func (a Area) Centre() models.Point { return models.Point{X: a.X, Y: a.Y} }

// Reach is how far the area extends from its centre.
func (a Area) Reach() models.Inches {
	reach := a.Radius
	for _, corner := range a.Outline {
		reach = max(reach, corner.Distance(a.Centre()))
	}
	return reach
}

// Base is something that stands on the table.
type Base struct {
	ID string `json:"id"`
	Area
	Size      Size          `json:"base_mm"`
	Shape     string        `json:"shape"`
	AngleDeg  *float64      `json:"angle_deg,omitempty"`
	Error     models.Inches `json:"error_in"`
	Pixel     *models.Pixel `json:"px,omitempty"`
	Unseen    bool          `json:"unseen,omitempty"`
	Name      string        `json:"name"`
	Number    int           `json:"number,omitempty"`
	Unit      string        `json:"unit,omitempty"`
	Side      string        `json:"side,omitempty"`
	Leader    bool          `json:"leader,omitempty"`
	Paint     string        `json:"paint"`
	OutOfPlay bool          `json:"out_of_play,omitempty"`
	Pinned    bool          `json:"pinned,omitempty"`
	Doubtful  bool          `json:"doubtful,omitempty"`
	Terrain   string        `json:"terrain,omitempty"`
	Floor     int           `json:"floor,omitempty"`
}

// Measure is the tape laid between two models.
type Measure struct {
	From      string        `json:"from"`
	To        string        `json:"to"`
	FromPoint models.Point  `json:"from_point"`
	ToPoint   models.Point  `json:"to_point"`
	Distance  models.Inches `json:"distance_in"`
	Error     models.Inches `json:"error_in"`
	Unseen    bool          `json:"unseen,omitempty"`
	Text      string        `json:"text"`
}

// Ring is a range about a model, with the models that it reaches.
type Ring struct {
	Model  string        `json:"model"`
	Range  models.Inches `json:"range_in"`
	Text   string        `json:"text"`
	Area   Area          `json:"area"`
	Within []string      `json:"within"`
	Close  []string      `json:"close"`
}

// Objective is a marker, with the models in range of it.
type Objective struct {
	ID     string         `json:"id"`
	Name   string         `json:"name"`
	X      models.Inches  `json:"x"`
	Y      models.Inches  `json:"y"`
	Radius models.Inches  `json:"radius_in"`
	Area   Area           `json:"area"`
	Within []string       `json:"within"`
	Close  []string       `json:"close"`
	Sides  map[string]int `json:"sides"`
	// Holder is the side that holds it. Doubtful is set when that is too close to call, or rests on a hidden model.
	Holder   string `json:"holder,omitempty"`
	Doubtful bool   `json:"doubtful,omitempty"`
	Text     string `json:"text"`
}

// Zone is a marked part of the table: terrain, or a place that is out of play.
type Zone struct {
	ID      string          `json:"id"`
	Kind    string          `json:"kind"`
	Name    string          `json:"name"`
	Outline []models.Point  `json:"outline"`
	Floors  []models.Inches `json:"floors_in,omitempty"`
}

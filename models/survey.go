package models

// Sighting is a base that the camera has found.
type Sighting struct {
	// ID lasts while the model is on the table, wherever it is moved. It is 0 in a single picture.
	ID int
	Footprint
	// Pixel is the centre of the base's underside in the camera's picture.
	Pixel Pixel
	// Paint is the model's average colour: red, green and blue.
	Paint [3]uint8
}

// Equal reports whether s and other say the same of one base.
func (s Sighting) Equal(other Sighting) bool {
	return s.ID == other.ID && s.Centre == other.Centre && s.Base.SameSize(other.Base) && s.AngleDeg == other.AngleDeg &&
		s.Error == other.Error && s.Unseen == other.Unseen && s.Pixel == other.Pixel
}

// Survey is what the camera knows of the table at one moment.
type Survey struct {
	// Sightings are in the order in which they last came to rest. A standing base's centre is refined once,
	// by hundredths of an inch, about a second after it lands, and then stays exactly the same.
	// One that is covered or lifted stays, Unseen. One that is gone from a clear spot and has appeared
	// nowhere else is left out, and returns under its ID if it is recognised later.
	Sightings []Sighting
	// Mixups are groups of IDs that have just come to rest and look too alike to be sure which is which.
	// Each group is reported in one survey only.
	Mixups [][]int
	// Busy is set while something, such as an arm, is moving over the table.
	Busy bool
	// Trouble says why the positions cannot be trusted. It is empty when they can.
	Trouble string
	// Eye is where the camera hangs.
	Eye Eye
}

// Eye is a camera's place above the table. A base that stands z high and is sighted at p
// is really at Foot + (p − Foot) × (1 − z/Height).
type Eye struct {
	Foot Point
	// Height is 0 when the calibration says nothing of it.
	Height Inches
	// HeightError bounds the error in Height.
	HeightError Inches
}

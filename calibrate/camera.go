// Package calibrate turns markers, a mat's corners or a rough scale into a Camera, which maps pixels to
// inches on the table and knows how well it does so. It is arithmetic only, and needs no OpenCV.
package calibrate

import (
	"fmt"
	"math"
	"slices"

	"tapeless/models"
)

// How a Camera was made.
const (
	byMarkers = "markers"
	byCorners = "corners"
	byScale   = "scale"
)

// Camera maps between a picture and the table. It never changes, and is cheap to copy and safe to share.
// The zero Camera has no size and maps everything to NaN.
type Camera struct{ made *model }

// model is a record with everything that follows from it worked out.
type model struct {
	record
	view view
	eye  models.Eye
	// nudged holds the view a small step along each of the record's doubts.
	nudged []view
}

var blank model

func newCamera(r record) Camera {
	m := &model{record: r, view: newView(&r.Terms, r.size())}
	for _, doubt := range r.Doubts {
		nudged := r.Terms.nudged(doubt)
		m.nudged = append(m.nudged, newView(&nudged, r.size()))
	}
	m.eye = r.eye()
	return Camera{m}
}

func (c Camera) model() *model {
	if c.made == nil {
		return &blank
	}
	return c.made
}

// IsZero reports whether c is the zero Camera.
func (c Camera) IsZero() bool { return c.made == nil }

// Size is the size in pixels of the pictures that c describes.
func (c Camera) Size() (width, height int) { return c.model().Width, c.model().Height }

// Rough reports whether c was made from a scale alone, with nothing known of the lens or the tilt.
func (c Camera) Rough() bool { return c.model().Method == byScale }

// Eye is where the camera hangs. Its Height is 0 for a rough scale, until WithHeight gives one.
func (c Camera) Eye() models.Eye { return c.model().eye }

// Table is the mat's four corners, or nil unless the calibration was made from them.
func (c Camera) Table() []models.Point { return slices.Clone(c.model().Edge) }

// ToTable is the place of whatever px shows, given its height above the table.
// It is NaN for a pixel above the horizon or beyond the lens model's reach.
func (c Camera) ToTable(px models.Pixel, height models.Inches) models.Point {
	m := c.model()
	p := m.view.locate(px)
	if height == 0 || m.eye.Height == 0 {
		return p
	}
	return m.eye.Foot.Add(p.Sub(m.eye.Foot).Scale(float64(1 - height/m.eye.Height)))
}

// ToPixel is where something at p, height above the table, appears. The pixel may lie outside the picture.
// It is NaN behind the camera and where the lens model folds back.
func (c Camera) ToPixel(p models.Point, height models.Inches) models.Pixel {
	m := c.model()
	below := true
	if height != 0 && m.eye.Height != 0 {
		below, p = height < m.eye.Height, behind(m.eye, p, height)
	}
	if px, seen := m.view.project(p); seen && below {
		return px
	}
	return models.Pixel{math.NaN(), math.NaN()}
}

// WithHeight returns c with the lens's height above the table as measured with a tape. Only the
// correction for raised models changes. A height that the picture contradicts is refused.
func (c Camera) WithHeight(height models.Inches) (Camera, error) {
	if !(height >= 4 && height <= 600) {
		return Camera{}, fmt.Errorf("a camera %g in above the table is not possible; give the lens's height in inches, such as 55", height)
	}
	r := c.model().record
	r.GivenHeight = 0
	if fitted := r.eye(); fitted.Height > 0 {
		allowed := math.Log1p(0.15) + 1.5*float64(fitted.HeightError/fitted.Height)
		if math.Abs(math.Log(float64(height/fitted.Height))) > allowed {
			return Camera{}, fmt.Errorf("the picture puts the camera about %.0f in above the table, not %.0f in; "+
				"measure from the table to the lens, and check the unit and the markers' size", fitted.Height, height)
		}
	}
	r.GivenHeight = height
	return r.camera()
}

// Rescaled returns c for the same view at another resolution. A picture of another shape is cropped in a
// way that cannot be known, and is refused.
func (c Camera) Rescaled(width, height int) (Camera, error) {
	r := c.model().record
	if err := (picture{width, height}).check(); err != nil {
		return Camera{}, err
	}
	// Resizing rounds each side to a whole pixel, so 854×480 is still 16:9.
	mismatch := math.Abs(float64(width*r.Height - height*r.Width))
	if mismatch > float64(max(min(r.Width, r.Height), min(width, height))) {
		return Camera{}, fmt.Errorf("the picture is %d×%d but the calibration is for %d×%d, which is another shape; "+
			"put the camera back to that size, or calibrate again", width, height, r.Width, r.Height)
	}
	r.Width, r.Height = width, height
	return r.camera()
}

// Reframed returns c with its table coordinates turned about their origin and then shifted, so that a new
// calibration can take over the coordinates of a game in progress.
func (c Camera) Reframed(turnDeg float64, shift models.Point) Camera {
	if c.IsZero() || !finite(turnDeg, float64(shift.X), float64(shift.Y)) {
		return c
	}
	carry := func(points ...models.Point) (carried []models.Point) {
		for _, p := range points {
			carried = append(carried, p.Turn(turnDeg).Add(shift))
		}
		return carried
	}
	r := c.made.record
	aim := carry(r.Terms.aim())[0]
	r.Terms[termAimX], r.Terms[termAimY] = float64(aim.X), float64(aim.Y)
	r.Terms[termTurn] += turnDeg * math.Pi / 180
	r.Edge, r.Markers, r.Ignored = carry(r.Edge...), carry(r.Markers...), carry(r.Ignored...)
	return newCamera(r)
}

func (p picture) check() error {
	if min(p.width, p.height) < 16 || max(p.width, p.height) > 1<<16 {
		return fmt.Errorf("a picture of %d×%d pixels cannot show a table; use one of 1280×720 or more", p.width, p.height)
	}
	return nil
}

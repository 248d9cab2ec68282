package calibrate

import (
	"fmt"
	"math"
	"slices"

	"tapeless/models"
)

const (
	// fineError is the error in 12 in at which the calibration no longer matters beside the detector's.
	fineError = 0.06
	// fewestPixelsPerInch is the scale below which 25 mm bases are missed or given the wrong size.
	fewestPixelsPerInch = 18
)

// Quality is how good a calibration is over the table, or over the middle of the picture while the
// table's edge is unknown.
type Quality struct {
	// Method is "markers", "corners" or "scale".
	Method string `json:"method"`
	// Markers are the centres of the markers used, and Ignored of those that disagreed with the rest.
	Markers []models.Point `json:"markers,omitempty"`
	Ignored []models.Point `json:"ignored,omitempty"`
	// TypicalError and WorstError bound the calibration's error in a distance of 12 in.
	TypicalError models.Inches `json:"typical_error_in"`
	WorstError   models.Inches `json:"worst_error_in"`
	// PixelsPerInch is typical, and LeastPixelsPerInch is at the far end, the way that is foreshortened.
	PixelsPerInch      float64 `json:"px_per_in"`
	LeastPixelsPerInch float64 `json:"least_px_per_in"`
	TiltDeg            float64 `json:"tilt_deg"`
	// NextMarker is where in the picture another marker would help most; nil when none is needed.
	NextMarker *models.Pixel `json:"next_marker_px,omitempty"`
	// Advice is what to change, in sentences; empty when all is well.
	Advice []string `json:"advice,omitempty"`
}

// Quality reports how well c measures and what would improve it.
func (c Camera) Quality() Quality {
	m := c.model()
	q := Quality{Method: m.Method, Markers: slices.Clone(m.Markers), Ignored: slices.Clone(m.Ignored)}
	spots := c.spots()
	if len(spots) == 0 {
		q.TypicalError, q.WorstError = 2*halfSpan, 2*halfSpan
		q.Advice = []string{"The table is not in the picture. Calibrate again."}
		return q
	}
	var errs []models.Inches
	var scales []float64
	worstError := models.Inches(fineError)
	for _, p := range spots {
		err := 2 * c.ErrorAt(p)
		errs, scales = append(errs, err), append(scales, c.pixelsPerInch(p))
		taken := slices.ContainsFunc(m.Markers, func(marker models.Point) bool { return marker.Distance(p) < 8 })
		if m.Method == byMarkers && err > worstError && !taken {
			worstError, q.NextMarker = err, new(c.ToPixel(p, 0))
		}
	}
	q.TypicalError, q.WorstError = median(errs), slices.Max(errs)
	q.PixelsPerInch, q.LeastPixelsPerInch = median(scales), slices.Min(scales)
	q.TiltDeg = math.Acos(m.Terms.tilt()[8]) * 180 / math.Pi
	q.Advice = c.advise(q)
	return q
}

// spots is a grid of the places that count, each far enough in for a marker to lie there.
func (c Camera) spots() []models.Point {
	const steps = 12
	m := c.model()
	marginX, marginY := 0.2, 0.12
	if m.Edge != nil {
		marginX, marginY = 0.06, 0.1
	}
	var spots []models.Point
	for i := range steps * steps {
		x := marginX + (1-2*marginX)*float64(i%steps)/(steps-1)
		y := marginY + (1-2*marginY)*float64(i/steps)/(steps-1)
		p := c.ToTable(models.Pixel{x * float64(m.Width), y * float64(m.Height)}, 0)
		if finite(c.pixelsPerInch(p)) && (m.Edge == nil || models.Polygon(m.Edge).Contains(p)) {
			spots = append(spots, p)
		}
	}
	return spots
}

func (c Camera) pixelsPerInch(p models.Point) float64 {
	at, right, down := c.ToPixel(p, 0), c.ToPixel(p.Add(point(1, 0)), 0), c.ToPixel(p.Add(point(0, 1)), 0)
	return min(math.Hypot(right[0]-at[0], right[1]-at[1]), math.Hypot(down[0]-at[0], down[1]-at[1]))
}

func (c Camera) advise(q Quality) []string {
	var advice []string
	say := func(format string, args ...any) { advice = append(advice, fmt.Sprintf(format, args...)) }
	for _, p := range q.Ignored {
		say("The marker %s disagrees with the others and was left out. Lay it flat on the mat, and check its size.", c.describe(c.ToPixel(p, 0)))
	}
	switch {
	case q.Method == byScale:
		say("A rough scale cannot settle close calls. Calibrate with markers.")
	case q.Method == byCorners && !c.model().Sides:
		say("The mat's sides could not be made out, so the lens is taken to be an ordinary one. With a wide lens, use markers.")
	case q.Method == byCorners:
		say("Markers are several times as exact as corners, so fewer calls would be too close.")
	case q.NextMarker != nil:
		say("Another marker %s would help most.", c.describe(*q.NextMarker))
	}
	if q.PixelsPerInch < fewestPixelsPerInch {
		say("At %.0f pixels an inch small bases will be missed; %d are needed. "+
			"Bring the camera closer until the table fills the picture, or use a higher resolution.", q.PixelsPerInch, fewestPixelsPerInch)
	}
	if q.TiltDeg > 35 {
		say("The camera is tilted %.0f°, so models and terrain hide bases. Hang it higher, and nearer the middle of the table.", q.TiltDeg)
	}
	return advice
}

// describe names the ninth of the picture that px is in.
func (c Camera) describe(px models.Pixel) string {
	width, height := c.Size()
	third := func(at float64, size int) int { return min(2, max(0, int(3*at/float64(size)))) }
	names := [3][3]string{
		{"at the top left", "at the top", "at the top right"},
		{"on the left", "in the middle", "on the right"},
		{"at the bottom left", "at the bottom", "at the bottom right"},
	}
	return names[third(px[1], height)][third(px[0], width)] + " of the picture"
}

// String sums the calibration up in a line.
func (q Quality) String() string {
	source := map[string]string{byCorners: "the mat's corners", byScale: "a rough scale"}[q.Method]
	if len(q.Markers) == 1 {
		source = "1 marker"
	} else if q.Method == byMarkers {
		source = fmt.Sprintf("%d markers", len(q.Markers))
	}
	return fmt.Sprintf("Calibrated from %s: 12 in is good to %.2f in (%.2f at worst), at %.0f pixels an inch.",
		source, q.TypicalError, q.WorstError, q.PixelsPerInch)
}

package calibrate

import "fmt"

// FromScale describes a picture taken from straight above at about pixelsPerInch. The origin is its top left pixel.
func FromScale(width, height int, pixelsPerInch float64) (Camera, error) {
	size := picture{width, height}
	if err := size.check(); err != nil {
		return Camera{}, err
	}
	if !(pixelsPerInch >= 2 && pixelsPerInch <= 5000) {
		return Camera{}, fmt.Errorf("a scale of %g pixels an inch is outside 2 to 5000; "+
			"a 25 mm base is about an inch wide, so count the pixels across one", pixelsPerInch)
	}
	r := record{Method: byScale, Width: width, Height: height, Slack: roughSlack}
	r.Terms = plainLens.usual(pixelsPerInch / size.halfDiagonal())
	r.Terms.anchor(size)
	return r.camera()
}

// anchor puts the origin where the top left pixel would be if the camera looked straight down.
func (t *terms) anchor(size picture) {
	pixelsPerInch := t.pixelsPerInch(size)
	t[termAimX], t[termAimY] = size.centre()[0]/pixelsPerInch, size.centre()[1]/pixelsPerInch
}
